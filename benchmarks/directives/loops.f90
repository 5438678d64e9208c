! OpenACC loops on resident arrays. Prints the median seconds of each, and checks its answer.
program loops
  use, intrinsic :: iso_fortran_env, only: int64, real64
  implicit none
  integer, parameter :: n = 2**28, side = 512, few = 4096, rounds = 15, small_calls = 200
  real(real64), allocatable :: a(:), b(:), c(:), u(:, :, :), v(:, :, :)
  real(real64) :: seconds(rounds), total
  integer(int64) :: start
  integer :: round, repeat, i, j, k

  allocate (a(n), b(n), c(n), u(side, side, side), v(side, side, side))
  !$acc data create(a, b, c, u, v)
  !$acc parallel loop
  do i = 1, n
    b(i) = 1
    c(i) = mod(i, 2)
  end do
  !$acc parallel loop collapse(3)
  do k = 1, side
    do j = 1, side
      do i = 1, side
        u(i, j, k) = i*i + j + k
      end do
    end do
  end do

  do round = 1, rounds
    call system_clock(start)
    !$acc parallel loop
    do i = 1, n
      a(i) = b(i) + 3*c(i)
    end do
    seconds(round) = since(start)
  end do
  !$acc update self(a(n - 1:n))
  call report('triad', nint(a(n - 1)) == 4 .and. nint(a(n)) == 1)

  do round = 1, rounds
    call system_clock(start)
    total = 0
    !$acc parallel loop reduction(+:total)
    do i = 1, n
      total = total + b(i)*c(i)
    end do
    seconds(round) = since(start)
  end do
  call report('dot', nint(total) == n/2)

  ! gfortran's reductions take about as long at any size.
  do round = 1, rounds
    call system_clock(start)
    total = 0
    !$acc parallel loop reduction(+:total)
    do i = 1, n/4
      total = total + b(i)*c(i)
    end do
    seconds(round) = since(start)
  end do
  call report('dot/4', nint(total) == n/8)

  do round = 1, rounds
    call system_clock(start)
    !$acc parallel loop collapse(3)
    do k = 2, side - 1
      do j = 2, side - 1
        do i = 2, side - 1
          v(i, j, k) = u(i - 1, j, k) + u(i + 1, j, k) + u(i, j - 1, k) + u(i, j + 1, k) + &
                       u(i, j, k - 1) + u(i, j, k + 1) - 6*u(i, j, k)
        end do
      end do
    end do
    seconds(round) = since(start)
  end do
  !$acc update self(v(2:side - 1, 7, side - 1))
  call report('stencil', all(nint(v(2:side - 1, 7, side - 1)) == 2))

  do round = 1, rounds
    call system_clock(start)
    do repeat = 1, small_calls
      !$acc parallel loop
      do i = 1, few
        b(i) = b(i) + 1
      end do
      ! After each loop, so that Ferry waits for each as gfortran does.
      seconds(round) = since(start)/small_calls
    end do
  end do
  !$acc update self(b(few:few))
  call report('small', nint(b(few)) == 1 + rounds*small_calls)
  !$acc end data

contains

  real(real64) function since(earlier)
    integer(int64), intent(in) :: earlier
    integer(int64) :: now, rate

    call system_clock(now, rate)
    since = real(now - earlier, real64)/real(rate, real64)
  end function

  subroutine report(name, is_right)
    character(*), intent(in) :: name
    logical, intent(in) :: is_right
    integer :: each

    if (.not. is_right) error stop name//' is wrong'
    do each = 1, rounds
      if (2*count(seconds <= seconds(each)) > rounds .and. &
          2*count(seconds >= seconds(each)) > rounds) exit
    end do
    print '(a, es12.4)', name, seconds(each)
  end subroutine

end program
