! For exits.f90. This file must have no directive.
module allocation
  use declared_data, only: field
  implicit none

contains

  subroutine allocate_field(n)
    integer, intent(in) :: n
    allocate (field(n))
  end subroutine

end module
