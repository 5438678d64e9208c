! Variables that no statement declares, and that a loop or a region is the first to name.
program implicit
  use checks, only: check, finish

  call set_in_a_region()
  call set_in_a_loop()
  call set_further_down()
  call set_on_the_host()
  call finish()
end program

subroutine set_in_a_region()
  use checks, only: check
  dimension a(100)

  a = 2
  !$acc kernels
  amax = maxval(a)
  !$acc end kernels
  !$acc kernels
  a = a/amax
  !$acc end kernels
  call check(amax == 2 .and. all(a == 1), 'one region sets it for the next')
end subroutine

subroutine set_in_a_loop()
  use checks, only: check
  dimension a(100)
  character(60) :: text
  namelist /sizes/ a

  a = 1
  a(7) = -1
  do concurrent (i=1:100)
    t = 2*i
    if (a(i) < 0) ibad = i
  end do
  call check(t == 200 .and. ibad == 7, 'a loop leaves its last value')
  write (text, sizes, iostat=ios)
  call check(inner() == 7, 'an internal procedure sees it')

contains

  integer function inner()
    inner = ibad
  end function
end subroutine

subroutine set_further_down()
  use checks, only: check
  dimension a(100)

  a = 0
  do k = 1, 3
    do concurrent (i=1:100)
      if (k > 1) a(i) = a(i) + beta
    end do
    beta = 6
  end do
  call check(all(a == 12), 'a loop reads what a later statement has set')
end subroutine

subroutine set_on_the_host()
  use checks, only: check
  character(8) :: word

  word = 'four'
  !$acc kernels
  length = len_trim(word)
  !$acc end kernels
  call check(length == 4, 'a region that stays on the host sets it')
end subroutine
