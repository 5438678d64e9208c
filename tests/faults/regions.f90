! Directives and loops for injected.c, which counts on y = 2 x + 1, and on its sum.
subroutine run_regions(n, x, y, total) bind(C)
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  implicit none
  integer(c_int), value :: n
  real(c_double), intent(in) :: x(n)
  real(c_double), intent(inout) :: y(n), total
  real(c_double), allocatable :: work(:)
  integer :: i

  allocate (work(n))
  !$acc enter data create(work)
  !$acc data copyin(x) copyout(y)
  !$acc parallel loop async
  do i = 1, n
    work(i) = 2*x(i)
  end do
  !$acc update self(work(1:n:2)) wait
  !$acc kernels
  y(:) = work + 1
  !$acc end kernels
  !$acc end data
  do concurrent (i = 1:n) reduce(+:total)
    total = total + y(i)
  end do
  deallocate (work)
end subroutine

! The host loop keeps the arrays on the device.
subroutine run_steps(n, x, y, total) bind(C)
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  implicit none
  integer(c_int), value :: n
  real(c_double), intent(in) :: x(n)
  real(c_double), intent(inout) :: y(n), total
  integer :: i, step

  do step = 1, 3
    do concurrent (i = 1:n)
      y(i) = 2*x(i) + step - 2
    end do
  end do
  total = sum(y)
end subroutine

! A receive into device data. Where MPI can't take that, it goes by way of the host.
subroutine run_exchange(n, x, y, total) bind(C)
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  implicit none
  integer(c_int), value :: n
  real(c_double), intent(in) :: x(n)
  real(c_double), intent(inout) :: y(n), total
  integer :: i

  !$acc data copy(y)
  !$acc host_data use_device(y)
  call mpi_irecv(y)
  !$acc end host_data
  call mpi_wait()
  !$acc parallel loop
  do i = 1, n
    y(i) = y(i) + x(i) + 1
  end do
  !$acc end data
  total = sum(y)

contains

  ! Ferry knows MPI by its routines' names.
  subroutine mpi_irecv(buffer)
    real(c_double), intent(out) :: buffer(n)
    buffer = x
  end subroutine

  subroutine mpi_wait()
  end subroutine
end subroutine
