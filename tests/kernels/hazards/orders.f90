! Iterations whose order matters, though a part of the program says that it does not.
module orders_data
  implicit none
  integer :: chain(0:1000), scratch

  interface
    pure module integer function link_before(i)
      integer, intent(in) :: i
    end function
    pure module integer function in_scratch()
    end function
  end interface
end module

submodule(orders_data) orders_bodies
  implicit none
contains
  module procedure link_before
    link_before = chain(i - 1)
  end procedure
  module procedure in_scratch
    in_scratch = scratch
  end procedure
end submodule

program orders
  use checks, only: check, finish
  use orders_data
  implicit none
  type :: view
    integer, pointer :: cells(:, :)
  end type

  call promise_within_a_trip()
  call pointer_components()
  call unseen_procedures()
  call unseen_writers()
  call atomics()
  call overlays()
  call past_a_column()
  call wavefront()
  call behind_a_value()
  call two_roots()
  call total_of_teams()
  call finish()

contains

  subroutine promise_within_a_trip()
    integer, parameter :: n = 64, steps = 20, planes = 8
    integer :: a(n, steps, planes), plain(n, steps, planes), i, j, k

    a = 0
    a(:, 1, :) = spread([(i, i=1, n)], 2, planes)
    plain = a
    do k = 2, steps
      plain(:, k, :) = plain([1, (i, i=1, n - 1)], k - 1, :) + plain([(i, i=2, n), n], k - 1, :)
    end do
    !$acc parallel loop gang copy(a)
    do j = 1, planes
      !$acc loop seq
      do k = 2, steps
        !$acc loop vector
        do i = 1, n
          a(i, k, j) = a(max(i - 1, 1), k - 1, j) + a(min(i + 1, n), k - 1, j)
        end do
      end do
    end do
    call check(all(a == plain), 'a vector loop within a sequential one')
    a(:, 2:, :) = 0
    !$omp target teams distribute map(a)
    do j = 1, planes
      do k = 2, steps
        !$omp parallel do
        do i = 1, n
          a(i, k, j) = a(max(i - 1, 1), k - 1, j) + a(min(i + 1, n), k - 1, j)
        end do
      end do
    end do
    call check(all(a == plain), 'the same in OpenMP')
  end subroutine

  subroutine pointer_components()
    type :: sides
      integer, pointer :: left(:), right(:)
    end type
    type :: particle
      integer, pointer :: cell
    end type
    type(sides) :: faces, columns(4)
    type(particle) :: particles(4000)
    integer, target :: u(0:100), v(0:100, 4), cells(2)
    integer :: i, j

    u = 0
    faces = sides(u(0:99), u(1:100))
    !$acc kernels
    do i = 1, 100
      faces%right(i) = faces%left(i - 1 + lbound(faces%left, 1)) + 1
    end do
    !$acc end kernels
    call check(u(100) == 100, 'two components point into one array')
    faces = sides(u(0:49), u(100:51:-1))
    !$acc kernels
    faces%right = faces%left
    !$acc end kernels
    call check(all(u(100:51:-1) == u(0:49)), 'or into parts of it that lie apart')
    faces%left => u(59:10:-1)
    faces%right => u(1:50)
    u = 1
    !$acc kernels
    do i = 1, 50
      faces%right(i) = faces%left(i) + 1
    end do
    !$acc end kernels
    call check(all(u(:30) <= 2) .and. all(u(31:50) == 3), 'or one runs backwards')

    cells = 0
    do i = 1, size(particles)
      particles(i)%cell => cells(1 + mod(i, 2))
    end do
    !$acc kernels
    do i = 1, size(particles)
      particles(i)%cell = max(particles(i)%cell, 0) + 1
    end do
    !$acc end kernels
    call check(all(cells == 2000), 'many elements point to one target')

    v = 0
    do j = 1, 4
      columns(j)%left => v(1:, j)
    end do
    do concurrent (j=1:4)
      do i = 1, 100
        columns(j)%left(i) = v(i - 1, j) + 1
      end do
    end do
    call check(all(v(100, :) == 100), 'an inner loop writes through a component')
  end subroutine

  subroutine unseen_procedures()
    integer :: i

    chain = 0
    !$acc kernels
    do i = 1, 1000
      chain(i) = link_before(i) + 1
    end do
    !$acc end kernels
    call check(chain(1000) == 1000, 'a procedure that Ferry does not see reads what the loop writes')
    do concurrent (i=1:1000)
      scratch = i
      chain(i) = in_scratch()
    end do
    call check(sum(chain) == 500500, 'and a scalar that would be private')
  end subroutine

  subroutine unseen_writers()
    use unseen_data, only: layers, visits
    interface
      subroutine add_layer(k, j)
        !$acc routine seq
        integer, intent(in) :: k, j
      end subroutine
      subroutine visit()
        !$acc routine seq
      end subroutine
    end interface
    integer :: seen(3), j, k

    layers = 0
    !$acc parallel loop gang
    do j = 1, 30
      !$acc loop seq
      do k = 1, 40
        call add_layer(k, j)
      end do
    end do
    call check(all(layers(40, :) == 40), 'such a procedure writes what its next call reads')
    visits = 0
    !$acc update device(visits)
    !$acc serial
    do j = 1, 3
      call visit()
      seen(visits) = j
    end do
    !$acc end serial
    call check(all(seen == [1, 2, 3]), 'or changes a subscript')
  end subroutine

  subroutine atomics()
    type :: particle
      integer :: x, density, neighbours
    end type
    type(particle) :: p(40), plain(40)
    integer :: counts(2000), table(2, 10), counter, i, j

    !$acc parallel loop gang
    do j = 1, size(counts)
      counter = 0
      !$acc loop vector
      do i = 1, 200
        !$acc atomic
        counter = counter + 1
      end do
      counts(j) = counter
    end do
    call check(all(counts == 200), "a gang's own counter")

    p = [(particle(i, 0, 0), i=1, 40)]
    plain = p
    do j = 1, 40
      plain%density = mod(3*plain%density + j, 1001)
    end do
    !$acc parallel loop
    do i = 1, 40
      do j = 1, 40
        p(i)%density = mod(3*p(i)%density + p(j)%x, 1001)
        !$acc atomic
        p(j)%neighbours = p(j)%neighbours + 1
      end do
    end do
    call check(all(p%density == plain%density .and. p%neighbours == 40), 'a plain loop with an atomic')

    table = 0
    do concurrent (i=1:40000)
      call count_in(table(1, :), 1 + mod(i, 10))
    end do
    call check(all(table(1, :) == 4000), 'updates of a section that is passed as a copy')
    call count_all(table(2, :))
    call check(all(table(2, :) == 4000), 'and of a dummy that has gaps')
  end subroutine

  subroutine count_all(bins)
    integer, intent(inout) :: bins(:)
    integer :: i

    do concurrent (i=1:40000)
      call count_in(bins, 1 + mod(i, 10))
    end do
  end subroutine

  pure subroutine count_in(bins, k)
    integer, intent(inout) :: bins(10)
    integer, intent(in) :: k
    bins(k) = bins(k) + 1
  end subroutine

  subroutine overlays()
    integer :: first(0:40), second(0:40), both(0:81), k
    common/orders_block/first, second
    equivalence(both, first)

    both = 0
    !$acc kernels
    do k = 1, 40
      second(k) = both(40 + k) + 1
    end do
    !$acc end kernels
    call check(second(40) == 40, 'an equivalence runs over a COMMON block')
  end subroutine

  pure subroutine fill(x, n, value)
    integer, intent(in) :: n, value
    integer, intent(inout) :: x(n)
    x = value
  end subroutine

  subroutine past_a_column()
    integer :: a(4, 41), j

    !$acc kernels
    do j = 1, 40
      call fill(a(1, j), 8, j)
    end do
    !$acc end kernels
    call check(all(a(1, :40) == [(j, j=1, 40)]), 'a dummy runs on into the next column')
  end subroutine

  subroutine add_step(grid, k, j)
    !$acc routine seq
    type(view), value :: grid
    integer, intent(in) :: k, j
    grid%cells(k, j) = grid%cells(k - 1, j) + 1
  end subroutine

  subroutine behind_a_value()
    integer, target :: u(0:40, 30)
    type(view) :: grid
    integer :: j, k

    u = 0
    grid%cells => u
    !$acc parallel loop
    do j = 1, 30
      do k = 1, 40
        call add_step(grid, k, j)
      end do
    end do
    call check(all(u(40, :) == 40), 'a pointer in an argument that is passed by value')
  end subroutine

  subroutine two_roots()
    integer :: a(30), i, j

    !$acc parallel loop
    do j = 1, 30
      do i = 1, 40
        if ((i - 1)*(i - 40) == 0) a(j) = i
      end do
    end do
    call check(all(a == 40), 'an equation that two values of an index solve')
  end subroutine

  subroutine wavefront()
    integer :: paths(0:12, 0:12), i, j

    paths = 1
    !$omp target parallel do ordered(2) map(paths)
    do j = 1, 12
      do i = 1, 12
        !$omp ordered depend(sink: j - 1, i) depend(sink: j, i - 1)
        paths(i, j) = paths(i - 1, j) + paths(i, j - 1)
        !$omp ordered depend(source)
      end do
    end do
    call check(paths(12, 12) == 2704156, 'iterations that wait for their neighbours')
  end subroutine

  subroutine total_of_teams()
    integer :: bins(3), next, j

    bins = 0
    !$omp target map(bins)
    !$omp teams reduction(+:bins)
    !$omp distribute
    do j = 1, 300000
      next = bins(1 + mod(j, 3)) + 1
      bins(1 + mod(j, 3)) = next
    end do
    !$omp end teams
    !$omp end target
    call check(all(bins == 100000), 'an array that a teams directive of its own reduces')
  end subroutine

end program
