! A loop that a device with its own memory declines as it runs, and that the host would get wrong.
program declined
  implicit none
  integer :: a(4), places(4)

  places = [4, 3, 2, 1]
  call scatter(a, places)
  print *, a

contains

  subroutine scatter(unsized, places)
    integer :: unsized(*), places(4), i, k, t, shifted
    shifted(k) = k + t

    t = 0
    !$acc parallel loop private(t)
    do i = 1, 4
      t = 10*i
      unsized(places(i)) = shifted(i)
    end do
  end subroutine

end program
