! Ferry's own arithmetic signals no exception to a program that watches for them.
program traps
  use, intrinsic :: ieee_arithmetic
  use checks, only: check, finish
  implicit none
  real :: a(1000), least
  real(8) :: b(1000), greatest
  logical :: signals(size(ieee_usual))
  integer :: i

  a = [(i, i=1, 1000)]
  b = a
  least = 5
  greatest = 5
  call ieee_set_flag(ieee_usual, .false.)
  do concurrent (i=1:1000) reduce(min:least) reduce(max:greatest)
    least = min(least, a(i))
    greatest = max(greatest, b(i))
  end do
  call ieee_get_flag(ieee_usual, signals)
  call check(least == 1 .and. greatest == 1000, 'the extremes')
  call check(.not. any(signals), 'no exception')
  call finish()
end program
