! The Fortran API of OpenACC 3.3. A translated `use openacc` uses this module.
module ferry_openacc
  use ferry_acc_data
  use ferry_acc_devices
  use ferry_acc_queues
  implicit none
  ! Only here, since gfortran 12 warns of a private bind(C) name where that is declared.
  private :: ferry_acc_wait, ferry_attach, ferry_is_present, ferry_memcpy_d2d, ferry_memcpy_device, &
             ferry_memcpy_from_device, ferry_memcpy_to_device

  integer, parameter :: openacc_version = 202211
end module
