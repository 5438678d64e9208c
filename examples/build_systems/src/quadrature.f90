module quadrature
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none
  private
  public :: height

contains

  pure real(real64) function height(x)
    real(real64), intent(in) :: x
    height = 4/(1 + x**2)
  end function

end module
