! For orders.f90, which sees only these procedures' interfaces.
module unseen_data
  implicit none
  integer :: layers(0:40, 30), visits
  !$acc declare create(visits)
end module

subroutine add_layer(k, j)
  use unseen_data, only: layers
  implicit none
  !$acc routine seq
  integer, intent(in) :: k, j
  layers(k, j) = layers(k - 1, j) + 1
end subroutine

subroutine visit()
  use unseen_data, only: visits
  implicit none
  !$acc routine seq
  visits = visits + 1
end subroutine
