! The host runs a region's scalar statements on variables of its own, which stand for only one name.
module other_names_data
  implicit none
  integer :: level = 1, counts(1)

contains

  pure integer function the_level()
    !$acc routine seq
    the_level = level
  end function

  subroutine set_level(k)
    !$acc routine seq
    integer, intent(in) :: k
    level = k
  end subroutine

  subroutine set_in_common(k)
    !$acc routine seq
    integer, intent(in) :: k
    integer :: same
    common/other_names_block/same
    same = k
  end subroutine

  pure integer function first_count()
    first_count = counts(1)
  end function

end module

program other_names
  use checks, only: check, finish
  implicit none

  call set_by_another_name()
  call renamed()
  call read_by_the_host(command_argument_count() > 0)
  call finish()

contains

  subroutine set_by_another_name()
    use other_names_data, only: set_in_common
    integer :: a(4), pair(2), second, named, shared
    integer, target :: aim
    integer, pointer :: arrow
    common/other_names_block/shared
    equivalence(pair(2), second)

    a = 0; aim = 1; named = 1; shared = 1; second = 1
    arrow => aim
    associate (alias => named)
      !$acc kernels
      arrow = 3; alias = 3; pair(2) = 3
      call set_in_common(3)
      if (aim == 3) then
        a(1:1) = 1
      end if
      if (named == 3) then
        a(2:2) = 1
      end if
      if (second == 3) then
        a(3:3) = 1
      end if
      if (shared == 3) then
        a(4:4) = 1
      end if
      !$acc end kernels
    end associate
    call check(a(1) == 1, 'through a pointer')
    call check(a(2) == 1, 'through an associate name')
    call check(a(3) == 1, 'through an equivalence')
    call check(a(4) == 1, 'through a common block')
  end subroutine

  subroutine renamed()
    use other_names_data, only: depth => level, set_level, the_level
    integer :: a(9), i

    !$acc kernels
    depth = 5
    do i = 1, 9
      a(i) = the_level()
    end do
    !$acc end kernels
    call check(all(a == 5), 'a procedure reads a variable that is renamed here')
    !$acc kernels
    call set_level(7)
    if (depth == 7) then
      a = 0
    end if
    !$acc end kernels
    call check(all(a == 0) .and. depth == 7, 'a procedure sets it')
  end subroutine

  subroutine read_by_the_host(offloads)
    use other_names_data
    logical, intent(in) :: offloads
    integer :: a(9), i
    integer, target :: aim
    integer, pointer :: arrow

    a = 0; level = 1; aim = 1; counts = 1
    arrow => aim
    !$acc kernels
    level = 4
    aim = 2
    do i = 1, the_level()
      a(i) = 1
    end do
    do i = 1, arrow
      a(i) = a(i) + 1
    end do
    !$acc end kernels
    call check(sum(a) == 6, 'a function and a pointer in bounds')
    !$acc kernels if(offloads)
    level = 6
    do i = 1, 9
      a(i) = the_level()
    end do
    !$acc end kernels
    call check(all(a == 6), 'a procedure in a region that the host runs')
    !$acc kernels copy(counts)
    counts = 9
    a(1:first_count()) = 0
    !$acc end kernels
    call check(all(a == 0), 'a function in the bound of a section')
  end subroutine

end program
