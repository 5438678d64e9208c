! Integrates a function of another file, on the GPU or on every core.
program pi
  use, intrinsic :: iso_fortran_env, only: real64
  use quadrature, only: height
  implicit none
  integer, parameter :: n = 100000
  real(real64) :: area
  integer :: i

  area = 0
  do concurrent (i = 1:n) reduce(+:area)
    area = area + height((i - 0.5_real64)/n)/n
  end do
  print '(f10.8)', area
end program
