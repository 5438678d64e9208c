! Variables that no statement declares, and that a loop or a region is the first to name.
program implicit
  use checks, only: check, finish

  call set_in_a_region()
  call set_in_a_loop()
  call set_further_down()
  call set_on_the_host()
  call names_of_other_things()
  call seen_by_procedures()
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

subroutine names_of_other_things()
  use, intrinsic :: iso_c_binding
  use checks, only: check
  dimension a(100)
  c_twice(x) = 2*x

  call idle()
  do concurrent (integer :: k=1:100)
    a(k) = k
  end do
  call run(idle)
  associate (total => a(2))
    call check(c_twice(total) == 4, 'a statement function, and a procedure without external')
  end associate
  call outer()

contains

  subroutine outer()
    total = 1
    k = 1
    call inner()
    call check(total == 1 .and. k == 1, "a construct's names are not the host's variables")
  end subroutine

  subroutine inner()
    total = 2
    k = 2
  end subroutine
end subroutine

subroutine idle()
end subroutine

subroutine run(work)
  call work()
end subroutine

subroutine seen_by_procedures()
  use checks, only: check
  dimension a(10), pair(2)
  character(8) :: word
  equivalence (pair(1), x), (pair(2), y)
  common /implicit_block/ t, i

  !$acc parallel loop
  do j = 1, 10
    x = j
    y = 2*j
    a(j) = pair(1) + pair(2)
  end do
  call check(sum(a) == 165, 'a scalar that the loop reads under another name')
  !$acc parallel loop
  do j = 1, 10
    t = j
    a(j) = in_common(0)
  end do
  call check(sum(a) == 55, 'or by way of a function')
  !$acc parallel loop
  do j = 1, 10
    t = 2*j
    write (word, '(i8)') j
    a(j) = in_common(0)
  end do
  call check(sum(a) == 110, 'the same in a region that stays on the host')
  a = 0
  t = 0
  !$acc kernels
  do j = 1, 10
    do i = 1, 3
      a(j) = a(j) + in_common(1)
    end do
  end do
  !$acc end kernels
  call check(all(a == 6), "a loop's index that a function reads")
end subroutine

integer function in_common(weight)
  integer :: weight
  common /implicit_block/ t, i
  in_common = t + weight*i
end function
