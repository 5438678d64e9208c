! With -finit-local-zero, a procedure's variables begin as 0.
program zeroed
  use checks, only: check, finish
  implicit none
  real :: totals(50)
  integer :: i

  do concurrent (i=1:50)
    totals(i) = total_of(i)
  end do
  call check(all(totals == [(2*i, i=1, 50)]), 'local arrays and scalars')
  call finish()

contains

  pure real function total_of(n)
    integer, intent(in) :: n
    real :: fixed(9), automatic(n), rest
    logical :: is_odd(2)

    fixed(1 + mod(n, 9)) = n
    automatic(n) = n
    total_of = sum(fixed) + sum(automatic) + rest + count(is_odd)
  end function

end program
