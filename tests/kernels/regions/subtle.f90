! Statements whose meaning is easily lost in a kernel. The oracle ignores the directives.
program subtle
  implicit none

  call overlapping_sections
  call statement_functions
  call own_subscripts
  call other_names
  call aliased_dummies
  call last_values
  call data_in_routines

contains

  subroutine overlapping_sections
    integer :: a(20, 20), b(20, 20, 2), i

    a = reshape([(i, i=1, 400)], shape(a))
    b = reshape([(i, i=1, 800)], shape(b))
    !$acc kernels
    a(2:, :) = a(:19, :) ! fate: in order, on one thread
    b(:, :, 1) = b(:, :, 2) + b(:, :, 1) ! fate: parallel over
    b(:, :, :) = b(:, 20:1:-1, :) ! fate: in order, on one thread
    !$acc end kernels
    print *, a(:, 3), b(4, :, :)
  end subroutine

  subroutine statement_functions
    integer :: a(3, 4), i, j, k, t, inner, outer
    inner(k) = k + 100*j + 1000*t
    outer(k) = inner(k) + 10*i

    j = 0
    t = 0
    !$acc parallel loop private(t)
    do i = 1, 4 ! fate: parallel over i
      t = i + 1
      !$acc loop
      do j = 1, 3
        a(j, i) = outer(7) - inner(i)/2
      end do
    end do
    print *, a
  end subroutine

  subroutine aliased_dummies
    integer, target :: x(64)

    x = 0
    call count_up(x, x)
    print *, x(64)
  end subroutine

  subroutine count_up(a, b)
    integer, target :: a(:), b(:)
    integer :: i

    !$acc kernels
    do i = 2, 64
      a(i) = b(i - 1) + 1
    end do
    !$acc end kernels
  end subroutine

  subroutine own_subscripts
    integer :: q(3, 2), r(3, 2), i, k
    complex(8) :: z(2)

    q = reshape([2, 3, 1, 2, 3, 1], shape(q))
    r = q
    do concurrent (i=1:2) ! fate: may change as it is assigned
      q(q(:, i), i) = [1, 2, 3]
    end do
    do concurrent (i=1:2) ! fate: may read what it assigns
      forall (k=1:3) r(r(k, i), i) = k
    end do
    do concurrent (i=1:2) ! fate: parallel over i
      z(i) = complex(0, 0.1_8*i)
    end do
    print *, q, r, z
  end subroutine

  subroutine other_names
    integer, target :: x(100), s, seen(1)
    integer, pointer :: whole(:), one
    integer :: i

    x = 0
    whole => x
    associate (b => x)
      associate (a => b)
        !$acc kernels
        do i = 2, 100 ! fate: may be the same memory
          x(i) = a(i - 1) + 1
        end do
        !$acc end kernels
      end associate
    end associate
    associate (a => whole)
      !$acc kernels
      do i = 2, 100 ! fate: may be the same memory
        x(i) = x(i) + a(i - 1)
      end do
      !$acc end kernels
    end associate
    s = 1
    one => s
    !$acc serial copy(s, seen)
    one = 2
    seen(1) = s
    !$acc end serial
    print *, x(100), seen
  end subroutine

  subroutine last_values
    integer :: a(100), t(4), y(4), i, x

    a = [(i, i=1, 100)]
    x = 0
    t = 0
    y = 0
    !$acc kernels
    do i = 1, 100 ! fate: can't keep what the loop leaves
      if (a(i) == 3) call set(x, 5)
      if (a(i) == 70) call set(x, 0)
    end do
    do i = 1, 20 ! fate: parallel over i
      t = i
      a(i) = sum(t)
    end do
    !$acc end kernels
    where ([.true., .false., .true., .false.])
      t = 1
      y = t(4:1:-1)
    end where
    print *, x, y
  end subroutine

  subroutine data_in_routines
    real :: x(10), factor(1)
    real(16) :: wide
    integer :: i

    x = 1
    factor = 2
    wide = 3
    !$acc parallel loop copy(x)
    do i = 1, 10 ! fate: parallel over i
      call scale_by(x(i), factor)
    end do
    !$acc parallel loop copy(x) ! fate: 'wide' is real(16)
    do i = 1, 10
      call scale_by(x(i), factor)
      x(i) = real(x(i)*wide)
    end do
    print *, x
  end subroutine

  subroutine scale_by(x, factor)
    !$acc routine seq
    real, intent(inout) :: x
    real, intent(in) :: factor(1)
    !$acc data present(x, factor)
    x = x*factor(1)
    !$acc end data
  end subroutine

  pure subroutine set(to, value)
    integer, intent(inout) :: to
    integer, intent(in) :: value
    to = value
  end subroutine

end program
