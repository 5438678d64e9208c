! While one thread's loop keeps an array on the device, another sets the rest of it.
program sharing
  implicit none
  integer, parameter :: n = 2000
  real(8) :: field(n, 4)
  integer :: part

  field = 1
  !$omp parallel do num_threads(4)
  do part = 1, 4
    call work_on(field, part)
  end do
  print *, sum(field, 1), field(n, :)
contains
  subroutine work_on(whole, column)
    real(8), intent(inout) :: whole(n, 4)
    integer, intent(in) :: column
    integer :: step, i

    if (column == 4) whole(:, column) = 7
    if (column == 4) return
    do step = 1, 20 ! fate: keeps whole on the device
      call with_a_local_type
      if (column == 1) then
        do concurrent (i=1:n)
          whole(i, 1) = step
        end do
      else
        do concurrent (i=1:n)
          whole(i, column + mod(i, 1)) = whole(i, column + mod(i, 1)) + column
        end do
      end if
    end do
  end subroutine

  subroutine with_a_local_type
    type :: pair
      integer :: first, second
    end type
    type(pair) :: local

    local%first = 1
  end subroutine
end program
