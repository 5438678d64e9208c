! For exits.f90, by way of a file that has no directive.
module declared_data
  implicit none
  integer, allocatable :: field(:)
  !$acc declare create(field)
end module
