! Variables of which each thread was to have a copy.
program copies
  use checks, only: check, finish
  implicit none
  integer, parameter :: n = 2000

  call reduced_array()
  call first_private_array()
  call private_by_default()
  call own_allocatables()
  call private_in_one_part()
  call last_values()
  call totals_begun_anew(.true.)
  call totals_begun_anew(.false.)
  call totals_within_a_kernel()
  call totals_within_loops(.true.)
  call totals_within_loops(.false.)
  call set_without_an_assignment()
  call updated_twice()
  call finish()

contains

  subroutine reduced_array()
    integer :: counts(n), bins(n), i, next

    counts = 0
    bins = 1 + command_argument_count()
    do concurrent (i=1:n) reduce(+:counts) local(next)
      next = counts(bins(i)) + 1
      counts(bins(i)) = next
    end do
    call check(sum(counts) == n, 'an array that is reduced by way of a scalar')
  end subroutine

  subroutine first_private_array()
    integer :: x(n), rise(n), old, i

    x = 1
    !$omp target teams distribute parallel do firstprivate(x) private(old) map(from: rise)
    do i = 1, n
      old = x(i)
      x(i) = old + 1
      rise(i) = sum(x**2) - n
      x(i) = old
    end do
    call check(all(rise == 3), 'a firstprivate array that each iteration restores')
  end subroutine

  subroutine private_by_default()
    integer :: x(n), y(n), picked(400), i, j, k

    x = [(i, i=1, n)]
    !$omp target teams distribute parallel do default(private) shared(x, y)
    do i = 1, n
      k = 0
      do j = 1, 400
        if (mod(x(i) + j, 2) /= 0) cycle
        k = k + 1
        picked(k) = x(i)
      end do
      y(i) = sum(picked(1:k))
    end do
    call check(all(y == 200*x), 'default(private)')
  end subroutine

  subroutine own_allocatables()
    integer :: a(3, n), b(n), c(n), i
    integer, allocatable :: column(:)

    a = 1
    !$omp target teams distribute parallel do map(a, b)
    do i = 1, n
      block
        integer, allocatable :: twice(:)
        twice = 2*a(:, i)
        b(i) = sum(twice)
      end block
    end do
    !$omp target teams distribute parallel do map(a, c) private(column)
    do i = 1, n
      column = 2*a(:, i)
      c(i) = sum(column)
    end do
    call check(all(b == 6), "assignment allocates a block's array")
    call check(all(c == 6), 'assignment allocates a private array')
  end subroutine

  subroutine private_in_one_part()
    integer :: b(n), s, i

    s = 0
    !$omp target map(tofrom: s, b)
    !$omp parallel private(s)
    !$omp do
    do i = 1, n
      s = 2
      b(i) = s
    end do
    !$omp end parallel
    !$omp parallel do reduction(+:s)
    do i = 1, n
      s = s + b(i)
    end do
    !$omp end target
    call check(s == 2*n, 'a variable that is private in one construct and reduced in the next')
  end subroutine

  subroutine last_values()
    integer :: b(n), t, i, k

    t = 7
    k = 0
    !$omp target parallel do firstprivate(t) lastprivate(t)
    do i = 1, n
      if (i == n) t = t + 1
    end do
    call check(t == 8, 'firstprivate and lastprivate')
    !$omp target map(t)
    !$omp parallel do firstprivate(t) lastprivate(t)
    do i = 1, n
      if (i == n) t = t + 1
    end do
    !$omp end target
    call check(t == 9, 'the same within a region')
    !$omp target parallel do linear(k:1) map(b)
    do i = 1, n
      k = k + 1
      b(k) = i
    end do
    call check(k == n .and. b(n) == n, 'linear')
  end subroutine

  subroutine totals_begun_anew(offloads)
    logical, intent(in) :: offloads
    integer :: x(n), total, most, i
    character(4) :: word

    x = 1; total = 100; most = 5; word = 'host'
    !$acc parallel num_gangs(1) reduction(+:total) if(offloads)
    total = 0
    !$acc loop vector reduction(+:total)
    do i = 1, n
      total = total + x(i)
    end do
    !$acc end parallel
    call check(total == 100 + n, 'a region clears its own copy of a total')
    !$omp target map(total, most) if(offloads)
    !$omp parallel num_threads(1) reduction(+:total) reduction(max:most)
    total = sum(x)
    most = x(1)
    !$omp end parallel
    !$omp end target
    call check(total == 100 + 2*n .and. most == 5, 'so does a construct within a region')
    !$omp target map(total)
    !$omp parallel num_threads(1) reduction(+:total)
    total = len_trim(word)
    !$omp end parallel
    !$omp end target
    call check(total == 104 + 2*n, 'and within one that stays on the host')
  end subroutine

  subroutine totals_within_a_kernel()
    integer :: sums(n), total, bits(2), i

    !$omp target teams distribute private(total, bits) map(from: sums)
    do i = 1, n
      total = i
      bits = 4
      !$omp parallel num_threads(1) reduction(+:total) reduction(ior:bits)
      total = 1
      bits = 1
      !$omp end parallel
      sums(i) = total + sum(bits) - i
    end do
    call check(all(sums == 11), 'a construct within a loop begins its totals anew')
  end subroutine

  subroutine totals_within_loops(offloads)
    logical, intent(in) :: offloads
    integer :: sums(n), total, i

    total = 100
    !$acc serial loop reduction(+:total) if(offloads)
    do i = 1, n
      if (i == 1) total = 0
      total = total + 2
    end do
    call check(total == 2*n, 'a loop that runs in order reduces in place')
    !$omp target teams distribute private(total) map(from: sums) if(offloads)
    do i = 1, n
      total = i
      !$omp parallel num_threads(1) reduction(+:total)
      total = 3
      !$omp end parallel
      sums(i) = total - i
    end do
    call check(all(sums == 3), 'a construct within a loop has its own total on the host too')
  end subroutine

  integer function halved(k)
    !$acc routine seq
    integer, intent(inout) :: k
    k = k/2
    halved = k
  end function

  subroutine set_without_an_assignment()
    integer :: b(2), j, k

    j = 8; k = 8
    !$acc serial copyout(b)
    b(1) = halved(j)
    associate (alias => k)
      alias = 3
    end associate
    b(2) = k
    !$acc end serial
    call check(all(b == [4, 3]) .and. j == 8 .and. k == 8, "a region's scalars are firstprivate")
  end subroutine

  subroutine updated_twice()
    integer :: total, i

    total = 1
    !$acc parallel loop
    do i = 1, n
      total = total + 3
      total = total - 1
    end do
    call check(total == 1 + 2*n, 'a total with two updates and no clause')
  end subroutine

end program
