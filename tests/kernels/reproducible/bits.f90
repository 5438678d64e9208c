! Prints the bits of results that depend on the order of their terms. Each must also lie near what a
! plain loop gives.
program bits
  use, intrinsic :: iso_fortran_env, only: dp => real64, int32, int64
  use ferry
  implicit none
  integer :: k
  integer, parameter :: sides(3, 6) = reshape([1, 1, 1, 32, 1, 1, 33, 2, 1, 5, 7, 11, 257, 19, 23, 70001, 1, 2], [3, 6])

  do k = 1, size(sides, 2)
    call try(sides(1, k), sides(2, k), sides(3, k))
  end do

contains

  subroutine try(nx, ny, nz)
    integer, intent(in) :: nx, ny, nz
    real(dp), allocatable, target :: x(:)
    real(dp), pointer :: u(:, :, :)

    allocate (x(nx*ny*nz))
    call ferry_random_normal(nx, 0, x)
    x = x*(1 + x**4)
    u(1:nx, 1:ny, 1:nz) => x
    call in_loops(u, x)
    call in_loops(u(::2, :, :), x(::3))
    call in_built_ins(u, x, real(x), size(x))
    call in_c(x)
  end subroutine

  subroutine in_c(x)
    use, intrinsic :: iso_c_binding, only: c_double, c_int
    real(dp), intent(in) :: x(:)
    interface
      subroutine add_terms(n, x, total) bind(C)
        import :: c_double, c_int
        integer(c_int), value :: n
        real(c_double), intent(in) :: x(n)
        real(c_double), intent(inout) :: total
      end subroutine
    end interface
    real(dp) :: total

    total = 0
    call add_terms(size(x), x, total)
    call show('C kernel', [total], [sum(x*x/3 - x)])
  end subroutine

  subroutine in_loops(u, x)
    real(dp), intent(in) :: u(:, :, :), x(:)
    real(dp) :: total, peak, factor, last
    real :: single
    complex(dp) :: wave
    integer :: i, j, k

    total = 1
    factor = 1
    do concurrent (i = 1:size(x)) reduce(+:total) reduce(*:factor)
      total = total + sqrt(abs(x(i)))/(3 + x(i)*x(i)) - x(i)*0.1_dp
      factor = factor*(1 + x(i)/1e6_dp)
    end do
    call show('vector', [total, factor], [1 + sum(sqrt(abs(x))/(3 + x*x) - x*0.1_dp), product(1 + x/1e6_dp)])

    single = 0
    peak = -huge(peak)
    wave = 0
    do concurrent (k = 1:size(u, 3), j = 1:size(u, 2), i = 1:size(u, 1)) reduce(+:single, wave) reduce(max:peak)
      single = single + real(abs(u(i, j, k)))
      wave = wave + u(i, j, k)*(1.0_dp, 0.3_dp)
      peak = max(peak, u(i, j, k))
    end do
    call show('nest', [real(single, dp), wave%re, wave%im, peak], [sum(abs(u)), sum(u), 0.3_dp*sum(u), maxval(u)])

    total = 0
    !$omp target teams distribute parallel do collapse(2) reduction(+:total) lastprivate(last)
    do j = 1, size(u, 2)
      do i = 1, size(u, 1)
        last = u(i, j, 1)/3
        total = total + last
      end do
    end do
    call show('region', [total, last], [sum(u(:, :, 1))/3, u(size(u, 1), size(u, 2), 1)/3])
  end subroutine

  subroutine in_built_ins(u, x, single, n)
    integer, intent(in) :: n
    real(dp), intent(in) :: u(:, :, :), x(n)
    real, intent(in) :: single(n)
    real(dp) :: along(size(u, 1), size(u, 3)), out(n), plain(n)
    integer :: places(n), keys(n), found(n), starts(n/3 + 2), runs, i

    call show('whole', [ferry_sum(u), ferry_dot(x, x(n:1:-1)), ferry_norm2(x), ferry_product(1 + x/1e6_dp), &
                        real(ferry_sum(single), dp)], &
              [sum(u), dot_product(x, x(n:1:-1)), norm2(x), product(1 + x/1e6_dp), sum(real(single, dp))])
    call ferry_sum_along(u, 2, along)
    call show('along', pack(along, .true.), pack(sum(u, 2), .true.))

    call ferry_cumsum(x, out)
    plain(1) = x(1)
    do i = 2, n
      plain(i) = plain(i - 1) + x(i)
    end do
    call show('cumsum', out, plain)

    places = [(1 + mod(int(abs(x(i))*7), n), i = 1, n)]
    out = x
    plain = x
    call ferry_scatter_add(x, places, out)
    do i = 1, n
      plain(places(i)) = plain(places(i)) + x(i)
    end do
    call show('scatter_add', out, plain)

    keys = [(int(sqrt(real(i))), i = 1, n)]
    call ferry_reduce_by_key(ferry_reduce_sum, keys, x, found, out, runs)
    call show('by key', out(:runs), [(sum(x(i*i:min(i*(i + 2), n))), i = 1, runs)])

    starts = [(min(1 + (i*i)/5, n + 1), i = 0, size(starts)/9), (n + 1, i = size(starts)/9 + 2, size(starts))]
    runs = size(starts) - 1
    call ferry_spmv(starts, places, x, x, out(:runs))
    call show('spmv', out(:runs), &
              [(sum(x(starts(i):starts(i + 1) - 1)*x(places(starts(i):starts(i + 1) - 1))), i = 1, runs)])
  end subroutine

  subroutine show(name, found, plain)
    character(*), intent(in) :: name
    real(dp), intent(in) :: found(:), plain(:)
    integer(int64) :: checksum
    integer :: i

    if (any(.not. abs(found - plain) <= 1e-5_dp*(1 + abs(plain)))) error stop name//' is wrong'
    checksum = 0
    do i = 1, size(found)
      checksum = ieor(ishftc(checksum, 7_int32), transfer(found(i), checksum))
    end do
    print '(a12, z17)', name, checksum
  end subroutine

end program
