! Kinds, operators, submodules, pointers and selected types, in and around loops.
module kinds
  use, intrinsic :: iso_fortran_env, only: wp => real64, int8, int16, int64
  implicit none
  integer, parameter :: sp = selected_real_kind(6,30), ik = selected_int_kind(12)
  real(wp), parameter :: pi = 4*atan(1.0_wp), third = 1._wp/3
  complex(wp), parameter :: ii = (0, 1), ph = ii*pi*third
  enum, bind(c)
    enumerator :: red = 1, green, blue
  end enum
  type :: dual
    real(wp) :: v, d = 0
  contains
    procedure, private :: mul, rmul
    procedure, pass(b) :: lmul
    generic :: operator(*) => mul, rmul, lmul
  end type
  type(dual), parameter :: one = dual(1.0_wp), pair(2) = [dual(1,2), dual(3,4)]
  interface assignment(=)
    module procedure from_real
  end interface
  interface dual
    module procedure seeded
  end interface
  interface
    pure module function outer(a, b) result(c)
      real(wp), intent(in) :: a(:), b(:)
      real(wp) :: c(size(a), size(b))
    end function
  end interface
  type grid
    integer :: nx, ny
    character(:), allocatable :: title
    class(*), allocatable :: extra
    real(wp), allocatable :: u(:, :)
    real(wp), pointer, contiguous :: w(:) => null()
  contains
    procedure :: step
  end type
  real(wp), pointer :: gp(:, :) => null()
contains
  pure type(dual) function seeded(k)
    integer, intent(in) :: k
    seeded%v = k; seeded%d = 1
  end function

  elemental type(dual) function mul(a, b)
    class(dual), intent(in) :: a
    type(dual), intent(in) :: b
    mul = dual(a%v*b%v, a%v*b%d + a%d*b%v)
  end function

  elemental type(dual) function rmul(a, b)
    class(dual), intent(in) :: a
    real(wp), intent(in) :: b
    rmul = dual(a%v*b, a%d*b)
  end function

  elemental type(dual) function lmul(a, b)
    real(wp), intent(in) :: a
    class(dual), intent(in) :: b
    lmul = b*a
  end function

  elemental subroutine from_real(a, x)
    type(dual), intent(out) :: a
    real(wp), intent(in) :: x
    a%v = x
  end subroutine

  elemental real(wp) function scaled(x, f)
    real(wp), intent(in) :: x
    real(wp), intent(in), optional :: f
    scaled = x
    if (present(f)) scaled = x*f
  end function

  subroutine step(self, f)
    class(grid), intent(inout) :: self
    real(wp), optional :: f
    integer :: i, j
    do concurrent (j=1:self%ny, i=1:self%nx)
      self%u(i, j) = scaled(self%u(i, j), f) + self%w(i) + gp(i, j)
    end do
    associate (u => self%u, n => self%nx)
      do concurrent (j=1:size(u, 2))
        u(1:n, j) = scaled(u(n:1:-1, j), f=f)
      end do
    end associate
    select type (e => self%extra)
    type is (real(wp))
      do concurrent (j=1:self%ny)
        self%u(2, j) = e
      end do
    end select
  end subroutine

  pure function sum_of_squares(a) result(s)
    real(wp), intent(in) :: a(:)
    real(wp) :: s, w(size(a))
    integer :: i
    s = 0
    do concurrent (i=1:size(a))
      w(i) = a(i)**2
      s = s + w(i)
    end do
  end function
end module

submodule (kinds) products
  implicit none
contains
  module procedure outer
    integer :: j
    do concurrent (j=1:size(b))
      c(:, j) = a*b(j)
    end do
  end procedure
end submodule

program modern
  use kinds
  implicit none
  type(dual) :: d(6), e
  type(grid) :: g
  real(wp), target :: t(8, 8), a(5, 6)
  real(wp), pointer :: q(:)
  complex(sp) :: z(6)
  integer(int8) :: b(6)
  logical(1) :: l(6)
  integer(ik) :: big
  integer :: i, j, code
  real(wp) :: r(6), mx
  t = reshape([(i, i=1, 64)], [8, 8]); a = t(:5, :6)
  do concurrent (i=1:6)
    e = 0.5_wp*i
    d(i) = 2.0_wp*dual(i)*e*one*pair(mod(i, 2) + 1)
    z(i) = cmplx(ii**i, kind=sp); z(i)%im = z(i)%re + aimag(ph)
    b(i) = int(ishft(i, 5) - 1, int8)
    l(i) = btest(b(i), 6) .eqv. i == green
    r(i) = sum(outer(a(:, i), a(:2, i))) + sum_of_squares(a(:, i)) + transfer(4607182418800017408_int64, 1.0_wp)
  end do
  print *, d, z, b, l, r
  g%nx = 3; g%ny = 2; g%u = a(:3, :2); g%w => t(:, 2); gp => t(1::2, 3:); g%extra = 4.0_wp
  call g%step(); call g%step(2.0_wp)
  print *, g%u
  big = 0; mx = 0
  do concurrent (integer(int64) :: k=3000000000_int64:3000000005_int64) reduce(+:big) reduce(max:mx)
    big = big + k; mx = max(mx, real(k, wp))
  end do
  print *, big, mx
  do concurrent (j=1:8)
    q => t(:, j)
    q(2) = q(1) + size(q)
  end do
  do concurrent (j=1:8) local(q)
    q(0:) => t(j, :)
    q(2) = q(1) + lbound(q, 1)
  end do
  print *, t
  code = 3
  do j = 1, 6
    do concurrent (i=1:5)
      a(i, j) = i*j
      if (a(i, j) < 0) error stop code
    end do
  end do
  do concurrent (i=1:2); write (*, 100) i, a(i, 1); write (6, *) 'x', z(i), (a(i, j), j=1, 2); end do
100 format(i2, f6.1)
end program
