! OpenACC's routines for async queues. All of those are Ferry's one queue, which runs in order: so
! a wait for any is a wait for all, and no queue need wait for another.
module ferry_acc_queues
  implicit none
  private
  public :: acc_wait, acc_wait_device, acc_wait_all, acc_wait_all_device, acc_wait_async, &
            acc_wait_device_async, acc_wait_all_async, acc_wait_all_device_async, acc_wait_any, &
            acc_wait_any_device, acc_async_wait, acc_async_wait_all, acc_async_test, &
            acc_async_test_device, acc_async_test_all, acc_async_test_all_device, &
            acc_get_default_async, acc_set_default_async, ferry_acc_wait

  integer, parameter, public :: acc_handle_kind = 4
  integer(acc_handle_kind), parameter, public :: acc_async_noval = -1, acc_async_sync = -2, &
                                                 acc_async_default = -3

  integer(acc_handle_kind) :: default_queue = 0

  ! A queue or device is type(*) where its value does not matter, so that it may have any kind.
  interface
    subroutine ferry_acc_wait(wait_arg, dev_num) bind(C, name="ferry_f_acc_wait")
      type(*), intent(in), optional :: wait_arg, dev_num
    end subroutine
  end interface

  interface acc_wait
    procedure ferry_acc_wait
  end interface
  interface acc_wait_device
    procedure ferry_acc_wait
  end interface
  interface acc_wait_all
    procedure ferry_acc_wait
  end interface
  interface acc_wait_all_device
    procedure ferry_acc_wait
  end interface
  interface acc_async_wait
    procedure ferry_acc_wait
  end interface
  interface acc_async_wait_all
    procedure ferry_acc_wait
  end interface

contains

  logical function is_synchronous(async_arg)
    class(*), intent(in) :: async_arg

    select type (async_arg)
    type is (integer(4))
      is_synchronous = async_arg == acc_async_sync
    type is (integer(8))
      is_synchronous = async_arg == acc_async_sync
    class default
      is_synchronous = .true.
    end select
  end function

  subroutine acc_wait_async(wait_arg, async_arg)
    type(*), intent(in) :: wait_arg
    class(*), intent(in) :: async_arg

    if (is_synchronous(async_arg)) call ferry_acc_wait(wait_arg)
  end subroutine

  subroutine acc_wait_device_async(wait_arg, async_arg, dev_num)
    type(*), intent(in) :: wait_arg, dev_num
    class(*), intent(in) :: async_arg

    if (is_synchronous(async_arg)) call ferry_acc_wait(wait_arg, dev_num)
  end subroutine

  subroutine acc_wait_all_async(async_arg)
    class(*), intent(in) :: async_arg

    if (is_synchronous(async_arg)) call ferry_acc_wait()
  end subroutine

  subroutine acc_wait_all_device_async(async_arg, dev_num)
    class(*), intent(in) :: async_arg
    type(*), intent(in) :: dev_num

    if (is_synchronous(async_arg)) call ferry_acc_wait(dev_num=dev_num)
  end subroutine

  integer function acc_wait_any(count, wait_arg) result(position)
    integer, intent(in) :: count
    integer(acc_handle_kind), intent(in) :: wait_arg(count)

    position = acc_wait_any_device(count, wait_arg, 0)
  end function

  integer function acc_wait_any_device(count, wait_arg, dev_num) result(position)
    integer, intent(in) :: count
    integer(acc_handle_kind), intent(in) :: wait_arg(count)
    type(*), intent(in) :: dev_num

    call ferry_acc_wait(dev_num=dev_num)
    do position = 1, count
      if (wait_arg(position) /= acc_async_sync) return
    end do
    position = -1
  end function

  ! A backend can only be waited for, so a test waits, and is true.
  logical function acc_async_test_device(wait_arg, dev_num) result(is_done)
    type(*), intent(in) :: wait_arg, dev_num

    call ferry_acc_wait(wait_arg, dev_num)
    is_done = .true.
  end function

  logical function acc_async_test(wait_arg) result(is_done)
    type(*), intent(in) :: wait_arg

    is_done = acc_async_test_device(wait_arg, 0)
  end function

  logical function acc_async_test_all_device(dev_num) result(is_done)
    type(*), intent(in) :: dev_num

    is_done = acc_async_test_device(acc_async_noval, dev_num)
  end function

  logical function acc_async_test_all() result(is_done)
    is_done = acc_async_test_device(acc_async_noval, 0)
  end function

  integer(acc_handle_kind) function acc_get_default_async()
    acc_get_default_async = default_queue
  end function

  subroutine acc_set_default_async(async_arg)
    integer(acc_handle_kind), intent(in) :: async_arg

    if (async_arg == acc_async_noval) return
    default_queue = merge(0, async_arg, async_arg == acc_async_default)
  end subroutine

end module
