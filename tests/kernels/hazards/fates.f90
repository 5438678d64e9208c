! Races that a run shows only now and then.
subroutine neighbours(n, k, x, h)
  implicit none
  integer :: n, k, i
  real :: x(n), h(n + k)

  !$acc parallel loop reduction(+:h)
  do i = 1, n ! fate: atomic h
    h(i) = h(i) + x(i)
    h(i + k) = h(i + k) + x(i)
  end do
  !$acc parallel loop reduction(+:h)
  do i = 1, n ! fate: atomic h
    if (x(i) > 0) then
      h(i) = h(i) + x(i)
      h(i + 1) = h(i + 1) + x(i)
    end if
  end do
end subroutine

! A scalar that could have other names, but has none here, doesn't keep the host from steering.
subroutine steps(n, x)
  implicit none
  integer :: n, step, i
  real :: x(n)
  real, target :: factor
  common/clock/step

  !$acc kernels
  do step = 1, 10
    factor = 1.0/step
    do i = 1, n ! fate: parallel over i
      x(i) = factor*x(i)
    end do
  end do
  !$acc end kernels
end subroutine

subroutine two_updates(n, x, total)
  implicit none
  integer :: n, i
  real :: x(n), total

  do concurrent (i=1:n) ! fate: reduces total
    total = total + x(i)
    total = total - x(i)**2
  end do
end subroutine

! What stays parallel, though it is like what must not.
subroutine behind_pointers(n)
  implicit none
  type :: mesh
    real, allocatable :: a(:, :), b(:, :)
    real, pointer :: u(:), v(:)
    real :: step
  end type
  type :: domain
    type(mesh), pointer :: grid
  end type
  type(domain), save :: d
  type(mesh), target, save :: blocks(40)
  integer :: n, i, j

  !$acc kernels
  do j = 1, n ! fate: parallel over j, i
    do i = 1, n
      d%grid%a(i, j) = d%grid%b(i, j)
    end do
  end do
  do i = 1, n ! fate: parallel over i
    d%grid%u(i) = d%grid%v(i)*d%grid%step
  end do
  !$acc end kernels
  !$acc parallel loop
  do j = 1, 40 ! fate: parallel over j, i
    do i = 1, 40
      blocks(j)%u(i) = blocks(j)%step
    end do
  end do
end subroutine

subroutine red_and_black(n, colour, u)
  implicit none
  integer :: n, colour, first, i, j
  real :: u(0:n + 1, 0:n + 1)

  do concurrent (j=1:n) ! fate: parallel over j
    first = 1
    if (mod(j + colour, 2) == 0) first = 2
    do i = first, n, 2
      u(i, j) = u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1)
    end do
  end do
  do concurrent (j=1:n) ! fate: parallel over j
    do i = 1 + mod(j + colour, 2), n, 2
      u(i, j) = u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1)
    end do
  end do
end subroutine

subroutine temporary_in_common(n, a)
  implicit none
  integer :: n, i
  real :: a(n), scratch
  common/work/scratch
  interface
    subroutine elsewhere(x, y)
      !$acc routine seq
      real :: x, y
    end subroutine
  end interface

  !$acc parallel loop
  do i = 1, n ! fate: parallel over i
    if (a(i) > 0) then
      scratch = a(i)
      call elsewhere(scratch, a(i))
    end if
  end do
end subroutine

! The standard means the outer variable, and gfortran 12 the index.
subroutine index_seen_by_a_function(a)
  implicit none
  real :: a(10), shifted, x
  integer :: i
  shifted(x) = x + i

  do concurrent (i=1:10) ! fate: uses the loop's index 'i'
    a(i) = shifted(1.)
  end do
end subroutine

subroutine reversed_by_another_name(a)
  implicit none
  integer :: a(100), i

  associate (alias => a)
    !$acc kernels ! fate: this forall may read what it assigns
    forall (i=1:100) alias(i) = a(101 - i)
    !$acc end kernels
  end associate
end subroutine

subroutine constants_that_inquire_about_themselves(a)
  implicit none
  integer, parameter :: table(2, 2) = reshape([1, 2, 3, 4], shape(table))
  real, parameter :: small = epsilon(small)
  real :: a(2)
  integer :: i

  do concurrent (i=1:2) ! fate: parallel over i
    a(i) = table(i, 2) + small
  end do
end subroutine

subroutine forall_beside_a_pointer(x, y)
  implicit none
  type :: field
    sequence
    real :: u(9, 9)
    real, pointer :: other(:)
  end type
  type(field) :: x, y
  integer :: i, j

  do concurrent (i=1:9) ! fate: parallel over i
    forall (j=1:9) x%u(j, i) = y%u(j, i)
  end do
end subroutine

subroutine task_that_shares(a, c)
  implicit none
  integer :: a(9), c, i

  !$omp parallel shared(a, c)
  !$omp single
  !$omp task
  do concurrent (i=1:9) ! fate: parallel over i
    a(i) = offset()
  end do
  !$omp end task
  !$omp end single
  !$omp end parallel

contains

  pure integer function offset()
    offset = c
  end function
end subroutine
