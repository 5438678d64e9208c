! What the host works out for a region must come from the values that a kernel would see.
module host_share_data
  implicit none
  integer :: counts(1)
  real, protected :: step = 2

contains

  pure integer function first_count()
    first_count = counts(1)
  end function

  integer function first_count_in_words()
    character(8) :: words
    write (words, '(i8)') counts(1)
    read (words, *) first_count_in_words
  end function

  pure real function spread_of(x)
    real, intent(in) :: x(:)
    spread_of = maxval(x) - minval(x)
  end function

  subroutine set(x, factor, by)
    !$acc routine seq
    real :: x
    integer, intent(in) :: factor
    real, intent(in) :: by
    x = factor*by
  end subroutine

  elemental real function divided(x, by)
    !$acc routine seq
    real, intent(in) :: x
    real, intent(in), optional :: by
    divided = x
    if (present(by)) divided = x/by
  end function

end module

program host_share
  use checks, only: check, finish
  use host_share_data
  implicit none
  type :: tile
    integer :: x, u(10)
  end type

  call values_from_the_device()
  call associate_name()
  call other_names()
  call passed_but_not_set(.true.)
  call array_statements()
  call finish()

contains

  subroutine values_from_the_device()
    type(tile) :: tiles(10)
    integer :: a(10), b(10), c(10), d(10), e(10), i, j, k, packed

    a = 1; c = 0; d = 0; e = 0; counts = 1; tiles = tile(0, 0); k = 1; j = 0
    !$acc data copy(a, counts, j, k)
    !$acc kernels
    a = 2
    counts = 10
    associate (total => sum(a))
      do i = 1, 10
        b(i) = total
      end do
    end associate
    tiles(1:counts(1))%x = 1
    do i = 1, first_count()
      c(i) = 1
    end do
    do i = 1, size(a(1:counts(1)))
      d(i) = 1
    end do
    do i = 1, first_count_in_words()
      e(i) = 1
    end do
    packed = size(pack(a, a > 1))
    k = counts(1)
    do j = 1, 10
      tiles(k)%u(j) = 1
    end do
    !$acc end kernels
    !$acc end data
    call check(all(b == 20), 'a selector')
    call check(all(tiles%x == 1), 'the bound of a section with a component')
    call check(all(c == 1), 'a function in a bound')
    call check(all(e == 1), 'a function that only the host can run, in a bound')
    call check(all(d == 1), 'an inquiry in a bound')
    call check(packed == 10, 'an inquiry in a scalar statement')
    call check(all(tiles(10)%u == 1) .and. all(tiles(1)%u == 0), 'the subscript of a parent')
    call check(j == 11, 'the final value of an index that is present')
  end subroutine

  subroutine associate_name()
    type(tile) :: one
    integer :: i

    one = tile(1, 0)
    !$acc data copy(one)
    one%x = 5
    associate (x => one%x)
      !$acc parallel loop
      do i = 1, 10
        one%u(i) = x
      end do
    end associate
    !$acc end data
    call check(all(one%u == 5), 'a scalar associate name is firstprivate')
  end subroutine

  pure integer function in_common()
    integer :: same
    common/host_share_block/same
    in_common = same
  end function

  subroutine other_names()
    integer :: a(9), b(9), c(9), named, shared, i
    integer, target :: aim
    integer, pointer :: arrow
    common/host_share_block/shared

    aim = 1; named = 1; shared = 1
    arrow => aim
    associate (alias => named)
      !$acc kernels
      aim = 3; named = 3; shared = 3
      do i = 1, 9
        a(i) = arrow; b(i) = alias; c(i) = in_common()
      end do
      !$acc end kernels
    end associate
    call check(all([a, b, c] == 3), 'a scalar that is set by one name and read by another')
  end subroutine

  subroutine passed_but_not_set(offloads)
    logical, intent(in) :: offloads
    real :: a(10), offset
    integer :: i, k

    do k = 1, 3
      !$acc kernels if(offloads)
      offset = k*step
      do i = 1, 10
        call set(a(i), k, step)
        a(i) = a(i) + offset
      end do
      !$acc end kernels
    end do
    call check(all(a == 12), "a host loop's index and a protected variable as arguments")
  end subroutine

  subroutine array_statements(absent)
    real, optional :: absent(:)
    real :: a(64), b(64), few(4), total, scaled(2)

    a = 2; few = [1, 2, 3, 4]
    !$acc kernels
    total = sum(spread_of(few)*a)
    scaled(1) = total
    total = sum(maxval(few)*a)
    scaled(2) = total
    total = sum(1.0/size(few)*a)
    b = divided(a, absent)
    !$acc end kernels
    call check(total == 32, 'an inquiry gives a sum no shape')
    call check(all(scaled == [384, 512]), 'nor does the argument of a scalar function')
    call check(all(b == 2), 'an absent argument of an elemental function')
  end subroutine

end program
