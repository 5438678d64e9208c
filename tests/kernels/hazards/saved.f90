! With -fno-automatic, variables keep their values from one call to the next.
program saved
  use checks, only: check, finish
  use ferry, only: ferry_keep, ferry_release
  implicit none
  integer, target :: ones(8)

  ones = 1
  call visit(1)
  call visit(2)
  call finish()

contains

  subroutine visit(number)
    integer, intent(in) :: number
    integer, pointer :: steps(:)
    integer :: totals(8), i

    if (number == 1) then
      steps => ones
      totals = 0
      call ferry_keep(totals)
    end if
    do concurrent (i=1:8)
      totals(i) = totals(i) + steps(i)
    end do
    if (number == 1) return
    call ferry_release(totals)
    call check(all(totals == 2), 'a pointer and a resident array outlast a call')
  end subroutine

end program
