! A region that can't move runs on the host, with the device's data.
program staying
  use openacc
  implicit none
  real(8) :: a(8), factor
  real(16) :: wide
  integer :: i
  logical :: apart

  a = 1; factor = 2; wide = 3
  !$acc data copy(a)
  !$acc kernels
  a = a + 1
  !$acc end kernels
  !$acc parallel ! fate: 'wide' is real(16)
  factor = 2*factor
  !$acc loop
  do i = 1, 8
    a(i) = real(wide*a(i), 8) + factor
  end do
  !$acc end parallel
  !$acc parallel loop
  do i = 2, 8 ! fate: in order, on one thread, since an iteration may use
    a(i) = a(i) + a(i - 1)
  end do
  !$acc end data
  print *, a, factor

  ! As on the device, what it writes reaches the host only by a copy.
  a = 1
  !$acc serial copy(apart)
  apart = .not. acc_on_device(acc_device_host)
  !$acc end serial
  ! A plugin may have memory of its own, and yet hand its kernels to the host.
  if (.not. apart) apart = acc_get_device_type() == acc_device_not_host
  !$acc parallel copyin(a) copyout(factor) ! fate: 'wide' is real(16)
  a(1) = real(wide, 8)
  factor = a(1) + a(2)
  !$acc end parallel
  print *, factor, a(1) == merge(1, 3, apart)
end program
