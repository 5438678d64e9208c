! What Ferry adds to a program must not rely on names that the program hides or lacks.
module names_types
  implicit none
  type :: vector
    real :: x
  end type
  type(vector) :: scratch
end module

program names
  use checks, only: check, finish
  implicit none

  call hidden_intrinsics(2, 10)
  call hidden_inquiries()
  call renamed_type()
  call type_that_is_not_imported()
  call finish()

contains

  subroutine hidden_intrinsics(kind, max)
    integer, intent(in) :: kind, max
    integer :: a(10), b(10), i, int, t

    int = 1
    !$acc kernels
    do i = int, max
      a(i) = kind
    end do
    !$acc end kernels
    call check(i == 11 .and. all(a == 2), 'a final index')
    do concurrent (i=1:10) local(t)
      t = i*kind
      a(i) = t
    end do
    !$acc parallel loop private(t)
    do i = 1, 10
      t = i*kind
      b(i) = t
    end do
    call check(a(10) == 20 .and. b(10) == 20, 'private scalars')
  end subroutine

  subroutine hidden_inquiries()
    integer :: lbound, ubound, all, allocated, a(10), own(2), i
    integer, allocatable :: b(:)

    lbound = 2; ubound = 9; all = 3; allocated = 1
    allocate (b(10), source=0)
    a = 0
    !$acc enter data copyin(a)
    !$acc kernels copy(b)
    b(lbound:ubound) = all
    !$acc end kernels
    !$acc parallel loop private(own)
    do i = lbound, ubound
      own = allocated
      a(i) = own(2)
    end do
    !$acc update self(a)
    call check(sum(a) == 8 .and. sum(b) == 24, 'variables named like inquiries')
  end subroutine

  subroutine renamed_type()
    use names_types, only: arrow => vector
    type(arrow) :: own
    real :: a(10)
    integer :: i

    !$acc parallel loop private(own)
    do i = 1, 10
      own%x = i
      a(i) = own%x
    end do
    call check(sum(a) == 55, 'a renamed type')
  end subroutine

  subroutine type_that_is_not_imported()
    use names_types, only: scratch
    real :: a(10)
    integer :: i

    do concurrent (i=1:10) local(scratch)
      scratch%x = i
      a(i) = scratch%x
    end do
    call check(sum(a) == 55, 'a type that is not imported')
  end subroutine

end program
