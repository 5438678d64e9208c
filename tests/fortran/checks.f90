! What every Fortran test shares: finding the backend, counting checks, and sample data.
module checks
  use, intrinsic :: iso_fortran_env, only: real64
  use, intrinsic :: ieee_arithmetic, only: ieee_quiet_nan, ieee_value
  use ferry, only: ferry_backend_name, ferry_last_error
  implicit none
  private
  public :: check, finish, in_context, nan, noise, runs_on, start

  integer :: passed = 0, failed = 0
  character(40) :: context = ''

contains

  ! Only a GPU may be missing, and that is a skip unless FERRY_TEST_REQUIRE_GPU is 1.
  subroutine start()
    character(16) :: backend, required
    integer :: length, i
    call random_seed(size=length)
    call random_seed(put=[(i, i=1, length)])
    if (ferry_backend_name() /= '') return
    print '(a)', ferry_last_error()
    call get_environment_variable('FERRY_BACKEND', backend)
    call get_environment_variable('FERRY_TEST_REQUIRE_GPU', required)
    stop merge(77, 1, backend == 'cuda' .and. required /= '1'), quiet=.true.
  end subroutine

  logical function runs_on(backend)
    character(*), intent(in) :: backend
    runs_on = ferry_backend_name() == backend
  end function

  subroutine in_context(what, kind)
    character(*), intent(in) :: what
    integer, intent(in) :: kind
    write (context, '(2a, i0, a)') what, '(', kind, '):'
  end subroutine

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what
    if (condition) then
      passed = passed + 1
    else
      failed = failed + 1
      print '(a, 1x, a, 1x, a)', 'FAILED', trim(context), what
    end if
  end subroutine

  subroutine finish()
    print '(i0, a, i0, 2a)', passed, ' checks held and ', failed, ' did not, on ', &
      ferry_backend_name()
    if (failed > 0 .or. passed == 0) stop 1, quiet=.true.
  end subroutine

  ! Whole numbers from `low` to `high`: sums of them are exact in any order, and ties are common.
  function noise(count, low, high)
    integer, intent(in) :: count, low, high
    integer :: noise(count)
    real(real64) :: uniform(count)
    call random_number(uniform)
    noise = low + int(uniform*(high - low + 1))
  end function

  real(real64) function nan()
    nan = ieee_value(0.0_real64, ieee_quiet_nan)
  end function
end module
