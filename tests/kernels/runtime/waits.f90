! Kernels share one wait only where no call between them could read a clock.
module clocks
  implicit none
  type :: clock
    integer :: ticks = 0
  contains
    procedure :: now
  end type
  interface operator(.after.)
    module procedure later
  end interface
  interface assignment(=)
    module procedure set
  end interface
contains
  integer function now(this)
    class(clock), intent(in) :: this
    now = this%ticks
  end function

  integer function later(ticks)
    integer, intent(in) :: ticks
    later = ticks + 1
  end function

  subroutine set(this, ticks)
    type(clock), intent(out) :: this
    integer, intent(in) :: ticks
    this%ticks = ticks
  end subroutine

  ! Through C, to stay in order with what the backend prints.
  subroutine expect(what)
    use, intrinsic :: iso_c_binding, only: c_char, c_null_char
    character(*), intent(in) :: what
    interface
      subroutine puts(text) bind(C)
        import :: c_char
        character(kind=c_char), intent(in) :: text(*)
      end subroutine
    end interface
    call puts('expect '//what//c_null_char)
  end subroutine
end module

program waits
  use clocks
  implicit none
  type(clock) :: watch
  integer :: a(8), chosen(3), i, step, sweep, t

  a = 0
  chosen = [1, 0, 1]
  !$acc data copy(a)
  do concurrent (i = 1:8)
    a(i) = a(i) + 1
  end do
  call expect('LW alone')

  do step = 1, 3
    t = min(step, size(a)) + watch%ticks
    do concurrent (i = 1:8)
      a(i) = a(i) + t
    end do
    if (chosen(step) == 1 .and. t > 0) then
      !$acc kernels
      a = a + 1
      a(:4) = a(:4) + 1
      !$acc end kernels
    end if
  end do
  call expect('LLLLLLLW in a host loop')

  do 10 step = 1, 2
    do 10 sweep = 1, 2
      !$acc parallel loop
      do i = 1, 8
        a(i) = a(i) + 1
      end do
10 continue
  call expect('LLLLW in loops that share their end')

  do step = 1, 2
    if (step == 1) then
      do concurrent (i = 1:8)
        a(i) = a(i) + 1
      end do
      do concurrent (i = 1:8)
        a(i) = a(i) + 1
      end do
    else
      do concurrent (i = 1:8)
        a(i) = a(i) + 1
      end do
      exit
    end if
  end do
  call expect('LLWLW in branches')

  do step = 1, 2
    do concurrent (i = 1:8)
      a(i) = a(i) + 1
    end do
    t = later(t)
  end do
  call expect('LWLW around a function')

  do step = 1, 2
    do concurrent (i = 1:8)
      a(i) = a(i) + 1
    end do
    t = watch%now()
  end do
  call expect('LWLW around a bound function')

  do step = 1, 2
    do concurrent (i = 1:8)
      a(i) = a(i) + 1
    end do
    t = .after.t
  end do
  call expect('LWLW around an operator')

  do step = 1, 2
    do concurrent (i = 1:8)
      a(i) = a(i) + 1
    end do
    watch = step
  end do
  call expect('LWLW around a defined assignment')

  do step = 1, 2
    !$acc parallel loop async
    do i = 1, 8
      a(i) = a(i) + 1
    end do
  end do
  call expect('LL with async')
  !$acc end data

  if (any(a /= [(28, i = 1, 4), (26, i = 5, 8)])) error stop 'the sums are wrong'
end program
