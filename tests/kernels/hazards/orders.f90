! Iterations whose order matters, though a part of the program says that it does not.
module orders_data
  implicit none
  integer :: chain(0:1000), scratch

  interface
    pure module integer function link_before(i)
      integer, intent(in) :: i
    end function
    pure module integer function in_scratch()
    end function
  end interface
end module

submodule(orders_data) orders_bodies
  implicit none
contains
  module procedure link_before
    link_before = chain(i - 1)
  end procedure
  module procedure in_scratch
    in_scratch = scratch
  end procedure
end submodule

program orders
  use checks, only: check, finish
  use orders_data
  implicit none

  call promise_within_a_trip()
  call pointer_components()
  call unseen_procedures()
  call finish()

contains

  subroutine promise_within_a_trip()
    integer, parameter :: n = 64, steps = 20, planes = 8
    integer :: a(n, steps, planes), plain(n, steps, planes), i, j, k

    a = 0
    a(:, 1, :) = spread([(i, i=1, n)], 2, planes)
    plain = a
    do k = 2, steps
      plain(:, k, :) = plain([1, (i, i=1, n - 1)], k - 1, :) + plain([(i, i=2, n), n], k - 1, :)
    end do
    !$acc parallel loop gang copy(a)
    do j = 1, planes
      !$acc loop seq
      do k = 2, steps
        !$acc loop vector
        do i = 1, n
          a(i, k, j) = a(max(i - 1, 1), k - 1, j) + a(min(i + 1, n), k - 1, j)
        end do
      end do
    end do
    call check(all(a == plain), 'a vector loop within a sequential one')
    a(:, 2:, :) = 0
    !$omp target teams distribute map(a)
    do j = 1, planes
      do k = 2, steps
        !$omp parallel do
        do i = 1, n
          a(i, k, j) = a(max(i - 1, 1), k - 1, j) + a(min(i + 1, n), k - 1, j)
        end do
      end do
    end do
    call check(all(a == plain), 'the same in OpenMP')
  end subroutine

  subroutine pointer_components()
    type :: sides
      integer, pointer :: left(:), right(:)
    end type
    type :: particle
      integer, pointer :: cell
    end type
    type(sides) :: faces, columns(4)
    type(particle) :: particles(4000)
    integer, target :: u(0:100), v(0:100, 4), cells(2)
    integer :: i, j

    u = 0
    faces = sides(u(0:99), u(1:100))
    !$acc kernels
    do i = 1, 100
      faces%right(i) = faces%left(i - 1 + lbound(faces%left, 1)) + 1
    end do
    !$acc end kernels
    call check(u(100) == 100, 'two components point into one array')

    cells = 0
    do i = 1, size(particles)
      particles(i)%cell => cells(1 + mod(i, 2))
    end do
    !$acc kernels
    do i = 1, size(particles)
      particles(i)%cell = max(particles(i)%cell, 0) + 1
    end do
    !$acc end kernels
    call check(all(cells == 2000), 'many elements point to one target')

    v = 0
    do j = 1, 4
      columns(j)%left => v(1:, j)
    end do
    do concurrent (j=1:4)
      do i = 1, 100
        columns(j)%left(i) = v(i - 1, j) + 1
      end do
    end do
    call check(all(v(100, :) == 100), 'an inner loop writes through a component')
  end subroutine

  subroutine unseen_procedures()
    integer :: i

    chain = 0
    !$acc kernels
    do i = 1, 1000
      chain(i) = link_before(i) + 1
    end do
    !$acc end kernels
    call check(chain(1000) == 1000, 'a procedure that Ferry does not see reads what the loop writes')
    do concurrent (i=1:1000)
      scratch = i
      chain(i) = in_scratch()
    end do
    call check(sum(chain) == 500500, 'and a scalar that would be private')
  end subroutine

end program
