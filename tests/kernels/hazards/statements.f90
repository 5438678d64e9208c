! Array statements in kernels regions, and forall.
module statements_data
  implicit none
  integer :: calls = 0
  type :: cell
    integer :: x = 0
  end type
  type, extends(cell) :: wide_cell
    integer :: y = 7
  end type
  type :: view
    integer, pointer :: p(:)
  end type

contains

  integer function counted()
    !$acc routine seq
    calls = calls + 1
    counted = calls
  end function

end module

program statements
  use checks, only: check, finish
  use statements_data
  implicit none
  integer :: b(9), a(3, 3)

  call assumed_sizes(b, a, 9)
  call hidden_size(b, 4)
  call classes()
  call overlaps()
  call called_once()
  call given_constants(1, [1, 2, 3, 4])
  call finish()

contains

  subroutine assumed_sizes(b, a, n)
    integer :: b(*), a(3, *), n

    a(:, 1:3) = 0
    !$acc kernels copy(b(1:n), a(:, 1:3))
    b(1:n) = 1
    a(:, 2) = 2
    !$acc end kernels
    call check(sum(b(1:n)) == n .and. sum(a(:, 1:3)) == 6, 'sections of an assumed size')
  end subroutine

  subroutine hidden_size(b, size)
    integer :: b(*), size, c(9)

    c = 0
    !$acc kernels copy(b(1:size))
    b(1:size) = 5
    c(2:size) = 1
    !$acc end kernels
    call check(sum(b(1:9)) == 25 .and. sum(c) == 3, 'a bound that is named size')
  end subroutine

  subroutine classes()
    class(cell), allocatable :: cells(:), none(:)
    integer :: i

    allocate (wide_cell :: cells(5), none(0))
    do concurrent (i=1:5)
      cells(i)%x = i + size(none)
    end do
    call check(cells(5)%x == 5, 'a polymorphic array that is allocatable')
    call set_all(cells)
    call check(cells(1)%x == 2 .and. cells(5)%x == 2, 'a component of a polymorphic array')
    select type (cells)
    type is (wide_cell)
      call check(all(cells%y == 7), "the extension's components")
    end select
  end subroutine

  subroutine set_all(cells)
    class(cell) :: cells(:)

    !$acc kernels
    cells%x = 2
    !$acc end kernels
  end subroutine

  subroutine overlaps()
    integer :: one(100), same(100), i
    integer, target :: aim(100)
    type(view) :: window
    equivalence(one, same)

    one = [(i, i=1, 100)]
    aim = one
    !$acc kernels
    one(2:100) = same(1:99)
    !$acc end kernels
    call check(one(100) == 99, 'by an equivalence')
    window%p => aim
    !$acc kernels
    forall (i=1:100) window%p(i) = aim(101 - i)
    !$acc end kernels
    call check(aim(1) == 100 .and. aim(100) == 1, 'by a pointer component')
  end subroutine

  subroutine given_constants(one, table)
    integer, intent(in) :: one, table(4)
    integer, parameter :: square(2, 2) = reshape([1, 2, 3, 4], shape(square))
    integer :: c(4), step
    character(2) :: word

    !$acc data copyin(one, table) copy(c)
    !$acc kernels
    word = 'a'
    c = one + table + len_trim(word)
    !$acc end kernels
    !$acc end data
    call check(all(c == [3, 4, 5, 6]), 'a region on the host, with constants on the device')
    do step = 1, 3
      !$acc kernels
      c = c + table*square(1, 2)
      !$acc end kernels
    end do
    call check(all(c == [12, 22, 32, 42]), 'a loop that keeps a constant on the device')
  end subroutine

  subroutine called_once()
    integer :: c(50)

    c = 0
    !$acc kernels
    c = c + counted()
    !$acc end kernels
    call check(calls == 1 .and. all(c == 1), 'a scalar function is called once')
  end subroutine

end program
