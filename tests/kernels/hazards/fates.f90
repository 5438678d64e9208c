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
