! Which elements a loop touches, and which of them the host touches between loops.
module places_procedures
  implicit none
  integer, target :: field(64)

contains

  function the_field()
    integer, pointer :: the_field(:)
    the_field => field
  end function

  subroutine add_up(x, total)
    integer :: x(3), total, i
    do concurrent (i=1:3)
      total = total + x(i)
    end do
  end subroutine

  pure subroutine fill(count, x)
    integer, intent(in) :: count
    integer, intent(inout) :: x(count)
    x = 1
  end subroutine

  pure subroutine fill_but_first(count, x)
    integer, intent(in) :: count
    integer, intent(inout) :: x(count)
    call fill(count - 1, x(2))
  end subroutine

  pure integer function sum_of(count, x)
    integer, intent(in) :: count, x(count)
    sum_of = sum(x)
  end function

  pure integer function sum_but_first(count, x)
    integer, intent(in) :: count, x(count)
    sum_but_first = sum_of(count - 1, x(2))
  end function

  pure integer function sum_from_second_row(plane)
    integer, intent(in) :: plane(4, 3)
    sum_from_second_row = sum_of(11, plane(2, 1))
  end function

  pure integer function size_of(x)
    integer, intent(in) :: x(:)
    size_of = size(x)
  end function

  pure integer function last_of(x)
    integer, intent(in) :: x(:)
    integer :: k
    last_of = 0
    do k = 1, size(x)
      last_of = max(last_of, x(size(x) + 1 - k))
    end do
  end function

end module

program places
  use checks, only: check, finish
  use places_procedures
  implicit none
  integer :: zero

  zero = command_argument_count()
  call gathers_between_loops()
  call elements_of_sections()
  call empty_sections()
  call bounds_not_from_one()
  call soil_stack()
  call undefined_pointers(zero > 0)
  call finish()

contains

  subroutine gathers_between_loops()
    integer :: u(64), v(64), picks(3), totals(3), i, step

    u = 0; v = 0; field = 0; totals = 0; picks = [1, 5, 9]
    associate (alias => the_field())
      do step = 1, 4
        do concurrent (i=1:64)
          field(i) = field(i) + 1
        end do
        totals(1) = totals(1) + 3*alias(1)
      end do
    end associate
    do step = 1, 4
      do concurrent (i=1:64)
        u(i) = u(i) + 1
        v(i) = v(i) + 1
      end do
      associate (picked => u(picks))
        do concurrent (i=1:3)
          totals(2) = totals(2) + picked(i)
        end do
      end associate
      call add_up(v(abs(picks)), totals(3))
    end do
    call check(all(totals == 30), 'the host reads what a host loop would keep on the device')
  end subroutine

  subroutine elements_of_sections()
    integer :: a(8, 100), cube(4, 3, 3), sums(100), j

    a = 0
    do concurrent (j=1:100)
      call fill_but_first(8, a(:, j))
    end do
    call check(sum(a) == 700, 'writing on from an element of a column')
    do concurrent (j=1:100)
      sums(j) = sum_but_first(8, a(:, j))
    end do
    call check(all(sums == 7), 'reading on from it')
    cube = 1
    do concurrent (j=1:3)
      sums(j) = sum_from_second_row(cube(:, :, j)) + sum_from_second_row(cube(:, j, :))
    end do
    call check(all(sums(:3) == 22), 'reading on from an element of a plane')
  end subroutine

  subroutine empty_sections()
    integer :: x(100), y(50), z(50), w(9), i

    x = [(i, i=1, 100)]
    w = 0
    do concurrent (i=1:50)
      y(i) = x(i + size(w(2:zero)))
    end do
    do concurrent (i=1:50)
      z(i) = x(i + size_of(w(2:zero)))
    end do
    call check(all(y == x(:50)) .and. all(z == x(:50)), 'an empty section has a size of 0')
    do concurrent (i=10:50)
      y(i) = x(20 + size_of(w(i:9)) + i)
    end do
    do concurrent (i=10:50)
      z(i) = last_of(x(2*i:60))
    end do
    call check(all(y(10:) == x(30:70)), 'also where its bounds vary')
    call check(all(z(10:30) == 60) .and. all(z(31:) == 0), 'a loop over such a section')
  end subroutine

  subroutine bounds_not_from_one()
    type :: point
      integer :: x, y
    end type
    type(point) :: p(0:9)
    integer :: picked(10), i

    p%x = [(i, i=1, 10)]
    do concurrent (i=1:10)
      associate (x => p%x)
        picked(i) = x(i)
      end associate
    end do
    call check(all(picked == p%x), 'a name for the components of an array counts from 1')
  end subroutine

  subroutine soil_stack()
    integer(8), volatile :: litter(2000)
    litter = 123456789012_8
  end subroutine

  subroutine undefined_pointers(is_weighted)
    logical, intent(in) :: is_weighted
    integer, pointer :: weights(:), factor
    integer :: b(64), i

    if (is_weighted) weights => field
    if (is_weighted) factor => field(1)
    do concurrent (i=1:64)
      b(i) = 1
      if (is_weighted) b(i) = weights(i)*factor
    end do
    call check(all(b == 1), 'undefined pointers that are not followed')
  end subroutine

end program
