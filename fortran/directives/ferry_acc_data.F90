! OpenACC's routines for data. A number of bytes, or a queue, is type(*) so that it may be an
! integer of any kind.
module ferry_acc_data
  use, intrinsic :: iso_c_binding, only: c_bool, c_int, c_ptr
  implicit none
  private :: c_bool, c_int, c_ptr

! gfortran 12 passes no C descriptors to a procedure that is declared with an abstract interface.
#define ON_DATA(routine, label) \
  subroutine routine(data_arg, bytes) bind(C, name=label); \
    type(*), dimension(..), intent(in), target, optional :: data_arg, bytes; \
  end subroutine
! Of two arguments, the second is the queue.
#define ON_DATA_ASYNC(routine, label) \
  subroutine routine(data_arg, bytes, async_arg) bind(C, name=label); \
    type(*), dimension(..), intent(in), target, optional :: data_arg, bytes, async_arg; \
  end subroutine

  interface
    ON_DATA(acc_copyin, "ferry_f_acc_copyin")
    ON_DATA_ASYNC(acc_copyin_async, "ferry_f_acc_copyin_async")
    ON_DATA(acc_create, "ferry_f_acc_create")
    ON_DATA_ASYNC(acc_create_async, "ferry_f_acc_create_async")
    ON_DATA(acc_copyout, "ferry_f_acc_copyout")
    ON_DATA_ASYNC(acc_copyout_async, "ferry_f_acc_copyout_async")
    ON_DATA(acc_copyout_finalize, "ferry_f_acc_copyout_finalize")
    ON_DATA_ASYNC(acc_copyout_finalize_async, "ferry_f_acc_copyout_finalize_async")
    ON_DATA(acc_delete, "ferry_f_acc_delete")
    ON_DATA_ASYNC(acc_delete_async, "ferry_f_acc_delete_async")
    ON_DATA(acc_delete_finalize, "ferry_f_acc_delete_finalize")
    ON_DATA_ASYNC(acc_delete_finalize_async, "ferry_f_acc_delete_finalize_async")
    ON_DATA(acc_update_device, "ferry_f_acc_update_device")
    ON_DATA_ASYNC(acc_update_device_async, "ferry_f_acc_update_device_async")
    ON_DATA(acc_update_self, "ferry_f_acc_update_self")
    ON_DATA_ASYNC(acc_update_self_async, "ferry_f_acc_update_self_async")

    logical(c_bool) function ferry_is_present(data_arg, bytes) &
      bind(C, name="ferry_f_acc_is_present")
      import
      type(*), dimension(..), intent(in), target, optional :: data_arg
      type(*), dimension(..), intent(in), optional :: bytes
    end function

    subroutine ferry_attach(ptr_addr, async_arg) bind(C, name="ferry_f_acc_attach")
      type(*), dimension(..), intent(in), target, optional :: ptr_addr, async_arg
    end subroutine

    type(c_ptr) function acc_malloc(bytes) bind(C, name="ferry_f_acc_malloc")
      import
      type(*), dimension(..), intent(in) :: bytes
    end function

    subroutine acc_free(data_dev) bind(C, name="ferry_f_acc_free")
      import
      type(c_ptr), value :: data_dev
    end subroutine

    subroutine acc_map_data(data_arg, data_dev, bytes) bind(C, name="ferry_f_acc_map_data")
      import
      type(*), dimension(..), intent(in), target :: data_arg
      type(c_ptr), value :: data_dev
      type(*), dimension(..), intent(in) :: bytes
    end subroutine

    subroutine acc_unmap_data(data_arg) bind(C, name="ferry_f_acc_unmap_data")
      type(*), dimension(..), intent(in), target :: data_arg
    end subroutine

    type(c_ptr) function acc_deviceptr(data_arg) bind(C, name="ferry_f_acc_deviceptr")
      import
      type(*), dimension(..), intent(in), target :: data_arg
    end function

    type(c_ptr) function acc_hostptr(data_dev) bind(C, name="ferry_host_address_of")
      import
      type(c_ptr), value :: data_dev
    end function

    subroutine ferry_memcpy_to_device(data_dev_dest, data_host_src, bytes, async_arg) &
      bind(C, name="ferry_f_acc_memcpy_to_device")
      import
      type(c_ptr), value :: data_dev_dest
      type(*), dimension(..), intent(in), target :: data_host_src, bytes
      type(*), dimension(..), intent(in), optional :: async_arg
    end subroutine

    subroutine ferry_memcpy_from_device(data_host_dest, data_dev_src, bytes, async_arg) &
      bind(C, name="ferry_f_acc_memcpy_from_device")
      import
      type(*), dimension(..), intent(inout), target :: data_host_dest
      type(c_ptr), value :: data_dev_src
      type(*), dimension(..), intent(in) :: bytes
      type(*), dimension(..), intent(in), optional :: async_arg
    end subroutine

    subroutine ferry_memcpy_device(data_dev_dest, data_dev_src, bytes, async_arg) &
      bind(C, name="ferry_f_acc_memcpy_device")
      import
      type(c_ptr), value :: data_dev_dest, data_dev_src
      type(*), dimension(..), intent(in) :: bytes
      type(*), dimension(..), intent(in), optional :: async_arg
    end subroutine

    subroutine ferry_memcpy_d2d(data_arg_dest, data_arg_src, bytes, dev_num_dest, dev_num_src, &
                                async_arg_src) bind(C, name="ferry_f_acc_memcpy_d2d")
      import
      type(*), dimension(..), intent(in), target :: data_arg_dest, data_arg_src, bytes
      integer(c_int), value :: dev_num_dest, dev_num_src
      type(*), dimension(..), intent(in), optional :: async_arg_src
    end subroutine
  end interface

  ! Further names for those.
  interface acc_pcopyin
    procedure acc_copyin
  end interface
  interface acc_present_or_copyin
    procedure acc_copyin
  end interface
  interface acc_pcreate
    procedure acc_create
  end interface
  interface acc_present_or_create
    procedure acc_create
  end interface
  interface acc_attach
    procedure ferry_attach
  end interface
  interface acc_attach_async
    procedure ferry_attach
  end interface
  interface acc_detach
    procedure ferry_attach
  end interface
  interface acc_detach_async
    procedure ferry_attach
  end interface
  interface acc_detach_finalize
    procedure ferry_attach
  end interface
  interface acc_detach_finalize_async
    procedure ferry_attach
  end interface
  interface acc_memcpy_to_device
    procedure ferry_memcpy_to_device
  end interface
  interface acc_memcpy_to_device_async
    procedure ferry_memcpy_to_device
  end interface
  interface acc_memcpy_from_device
    procedure ferry_memcpy_from_device
  end interface
  interface acc_memcpy_from_device_async
    procedure ferry_memcpy_from_device
  end interface
  interface acc_memcpy_device
    procedure ferry_memcpy_device
  end interface
  interface acc_memcpy_device_async
    procedure ferry_memcpy_device
  end interface
  interface acc_memcpy_d2d
    procedure ferry_memcpy_d2d
  end interface
  interface acc_memcpy_d2d_async
    procedure ferry_memcpy_d2d
  end interface

contains

  logical function acc_is_present(data_arg, bytes)
    type(*), dimension(..), intent(in), target, optional :: data_arg
    type(*), dimension(..), intent(in), optional :: bytes

    acc_is_present = .false.
    if (.not. present(data_arg)) return
    if (present(bytes)) then
      acc_is_present = ferry_is_present(data_arg, bytes)
    else
      acc_is_present = ferry_is_present(data_arg)
    end if
  end function

end module
