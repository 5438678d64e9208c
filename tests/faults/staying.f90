! A loop that stays on the host, for injected.c, as in regions.f90.

! No kernel has reals of this kind, so the host borrows the device's values.
subroutine run_on_host(n, x, y, total) bind(C)
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  implicit none
  integer(c_int), value :: n
  real(c_double), intent(in) :: x(n)
  real(c_double), intent(inout) :: y(n), total
  integer :: i

  !$acc data copyin(x) copy(y)
  !$acc serial
  y(1) = 0
  !$acc end serial
  do concurrent (i = 1:n)
    y(i) = real(2*real(x(i), 16) + 1, c_double)
  end do
  !$acc end data
  total = sum(y)
end subroutine
