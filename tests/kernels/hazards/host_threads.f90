! Loops and regions within the host's own OpenMP constructs.
module host_threads_data
  implicit none
  integer :: factor = 3, table(8) = 2

contains

  pure integer function scaled(k)
    !$acc routine seq
    integer, intent(in) :: k
    scaled = factor*table(k)
  end function

  subroutine double_table()
    integer :: i

    do concurrent (i=1:8)
      table(i) = 2*table(i)
    end do
  end subroutine

end module

program host_threads
  use checks, only: check, finish
  use host_threads_data
  implicit none

  call first_in_a_construct()
  call named_only_by_procedures()
  call finish()

contains

  subroutine first_in_a_construct()
    integer :: a(8), b(8), c(8), i

    !$omp parallel num_threads(2)
    !$omp single
    do concurrent (i=1:8)
      a(i) = i
    end do
    !$omp end single
    !$omp master
    !$acc parallel loop
    do i = 1, 8
      b(i) = 2
    end do
    b(1) = 3
    !$omp end master
    !$omp sections
    !$omp section
    do concurrent (i=1:8)
      c(i) = 1
    end do
    c(1) = 2
    !$omp end sections
    !$omp end parallel
    call check(sum(a) == 36 .and. sum(b) == 17 .and. sum(c) == 9, 'first in a construct')
  end subroutine

  subroutine named_only_by_procedures()
    integer :: a(8, 2), i, j, step

    !$omp parallel do default(private) shared(a)
    do j = 1, 2
      do concurrent (i=1:8)
        a(i, j) = scaled(i)
      end do
    end do
    call check(all(a == 6), 'default(private)')
    !$omp parallel do default(none) shared(a) private(i)
    do j = 1, 2
      !$acc parallel loop
      do i = 1, 8
        a(i, j) = j + scaled(i)
      end do
    end do
    call check(sum(a) == 120, 'default(none)')
    !$omp parallel do private(factor)
    do j = 1, 2
      factor = 10
      do concurrent (i=1:8)
        a(i, j) = factor + scaled(i)
      end do
    end do
    call check(all(a == 16), "a thread's copy beside the original")
    !$omp parallel do
    do factor = 1, 2
      do concurrent (i=1:8)
        a(i, factor) = scaled(i)
      end do
    end do
    call check(all(a == 6), "the index of the host's loop")
    !$omp parallel default(none) private(step) num_threads(1)
    do step = 1, 3
      call double_table()
    end do
    !$omp end parallel
    call check(all(table == 16), 'a loop that would keep an array on the device')
  end subroutine

end program
