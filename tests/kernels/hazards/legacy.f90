! What old programs do with declarations, names and labels.
module legacy_data
  integer, parameter :: order = 3
  real :: dt = 2, field(100) = 0
end module

program legacy
  use checks, only: finish

  call implied_do_in_data()
  call attributes_of_outer_names()
  call named_like_others()
  call data_in_a_region()
  call undeclared_like_intrinsics()
  call impure_statement_function()
  call shared_label()
  call element_under_a_name()
  call finish()
end program

subroutine implied_do_in_data()
  use checks, only: check
  use legacy_data
  dimension a(10), c(order)
  data(c(i), i=1, order)/1., 2., 3./

  do concurrent (j=1:10)
    a(j) = c(order) + order
  end do
  call check(all(a == 6), "a module's constant in the control of a data statement")
end subroutine

subroutine attributes_of_outer_names()
  use checks, only: check
  use legacy_data
  asynchronous :: dt
  volatile :: order_of_mine
  integer :: order_of_mine
  dimension a(10)

  order_of_mine = 1
  !$acc kernels
  dt = 4
  do j = 1, 10
    a(j) = step()
  end do
  !$acc end kernels
  call check(all(a == 4), "an asynchronous statement for a module's variable")

contains

  pure real function step()
    use legacy_data, only: same => dt
    step = same
  end function
end subroutine

subroutine named_like_others()
  use checks, only: check
  use legacy_data

  do k = 1, 3
    do concurrent (j=1:100)
      field(j) = field(j) + 1
    end do
    call unpack(k)
  end do
  call check(all(field == 14), 'a subroutine with the name of an intrinsic function')
  !$acc kernels
  field = 1
  t = dif(3)
  n = int(t, kind=4)
  field = field + n
  !$acc end kernels
  call check(all(field == 2), 'a function whose name ends in if, and an argument keyword')
end subroutine

subroutine unpack(k)
  use legacy_data
  field = 2*field
end subroutine

function dif(k)
  use legacy_data
  !$acc routine seq
  dif = field(k)
end function

subroutine data_in_a_region()
  use checks, only: check
  dimension a(10)

  !$acc kernels
  block
    real :: weight
    a = 0
    data weight/5./
    a = weight
  end block
  !$acc end kernels
  call check(all(a == 5), 'a data statement of a block within a region')
end subroutine

subroutine undeclared_like_intrinsics()
  use checks, only: check
  dimension a(4)
  real, allocatable :: b(:)

  allocate (b(4))
  !$acc kernels copyout(b)
  a = 1
  b = 2
  !$acc end kernels
  size = sum(a)
  allocated = sum(b)
  call check(size == 4 .and. allocated == 8, 'implicit variables named like intrinsics')
end subroutine

subroutine impure_statement_function()
  use checks, only: check
  use legacy_data
  dimension a(5)
  next(k) = counted(k)

  field = 0
  !$acc kernels
  do i = 1, 5
    a(i) = next(i)
  end do
  !$acc end kernels
  call check(all(a == [1, 2, 3, 4, 5]), 'a statement function that calls an impure one')
end subroutine

function counted(k)
  use legacy_data
  !$acc routine seq
  field(1) = field(1) + 1
  counted = field(1)
end function

subroutine shared_label()
  use checks, only: check
  dimension a(10, 4)

  a = 0
  !$acc kernels
  do 10 j = 1, 4
    if (j == 5) go to 10
    do 10 i = 1, 10
      a(i, j) = j
10    continue
      !$acc end kernels
      call check(sum(a) == 100, 'a jump to the end of two loops')
end subroutine

subroutine element_under_a_name()
  use checks, only: check
  dimension a(100), b(100)

  a = 0
  associate (first => a(1))
    do k = 1, 3
      !$acc parallel loop
      do i = 1, 100
        a(i) = a(i) + 1
      end do
      !$acc parallel loop
      do i = 1, 100
        b(i) = first
      end do
    end do
  end associate
  call check(all(b == 3), 'an element of an array that a loop could keep on the device')
end subroutine
