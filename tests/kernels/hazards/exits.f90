! The less usual ways into a scope and out of it, and into being allocated.
module exits_procedures
  implicit none
  integer, allocatable :: declared(:)
  !$acc declare create(declared)

contains

  subroutine add_one(x)
    integer :: x(9), last, i
    integer, pointer :: arrow(:)

    do concurrent (i=1:9)
      x(i) = x(i) + 1
    end do
    return
    entry note_last(x, last, arrow)
    do concurrent (i=1:9)
      last = x(i) + i
      arrow(i) = last
    end do
  end subroutine

  integer function nothing(x)
    integer :: x(9), last_positive, i

    nothing = 0
    return
    entry last_positive(x)
    last_positive = 0
    do concurrent (i=1:9)
      if (x(i) > 0) last_positive = i
    end do
  end function

end module

program exits
  use checks, only: check, finish
  use exits_procedures
  implicit none

  call entries()
  call jumps_out_of_blocks()
  call allocated_by_assignment()
  call allocated_elsewhere()
  call finish()

contains

  subroutine entries()
    integer :: x(9), last
    integer, target :: y(9)
    integer, pointer :: arrow(:)

    x = 0; last = 0
    arrow => y
    call add_one(x)
    call check(all(x == 1), "another entry's pointer is left alone")
    call note_last(x, last, arrow)
    call check(last == 10 .and. y(9) == 10, "an entry's argument outlives the loop")
    call check(last_positive(x) == 9, "so does an entry's result")
  end subroutine

  subroutine jumps_out_of_blocks()
    integer :: a(9), k
    character :: word

    a = 0
    !$acc data copy(a)
    do k = 1, 9
      step: block
        integer :: scratch(9)
        !$acc declare create(scratch)
        !$acc kernels
        scratch = k
        a = a + scratch
        !$acc end kernels
        if (k == 1) cycle
        if (k == 2) exit step
        write (word, '(i1)', err=10) k
        go to(5, 5, 10) k
5       continue
        if (k == 4) go to 20
        exit
10    end block step
20    continue
    end do
    !$acc end data
    call check(all(a == 15), "a jump out of a block ends its data, and not the enclosing region's")
  end subroutine

  subroutine allocated_by_assignment()
    integer :: length, i

    do length = 3, 5
      if (length > 0) declared = [(i, i=1, length)]
      !$acc update device(declared)
      !$acc parallel loop present(declared)
      do i = 1, length
        declared(i) = 2*declared(i)
      end do
      !$acc update self(declared)
      call check(sum(declared) == length*(length + 1), 'an assignment allocates declared data')
    end do
  end subroutine

  subroutine allocated_elsewhere()
    use allocation, only: allocate_field, field

    call allocate_field(5)
    !$acc kernels present(field)
    field(:) = 3
    !$acc end kernels
    !$acc update self(field)
    call check(sum(field) == 15, 'a file without directives allocates declared data')
  end subroutine

end program
