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
