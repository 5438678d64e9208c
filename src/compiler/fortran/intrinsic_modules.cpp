#include "compiler/fortran/intrinsic_modules.hpp"

#include "compiler/fortran/built_ins.hpp"

namespace ferry::compiler::fortran {

std::string intrinsic_module(const std::string &name) {
  if (name == "iso_fortran_env")
    return R"(module iso_fortran_env
integer, parameter :: int8 = 1, int16 = 2, int32 = 4, int64 = 8, real32 = 4, real64 = 8, &
  real128 = 16, input_unit = 5, output_unit = 6, error_unit = 0, character_storage_size = 8, &
  file_storage_size = 8, iostat_end = -1, iostat_eor = -2, atomic_int_kind = 4, &
  atomic_logical_kind = 4, integer_kinds(5) = [1, 2, 4, 8, 16], &
  logical_kinds(5) = [1, 2, 4, 8, 16], real_kinds(4) = [4, 8, 10, 16]
end)";
  if (name == "iso_c_binding")
    return R"(module iso_c_binding
integer, parameter :: c_signed_char = 1, c_short = 2, c_int = 4, c_long = 8, c_long_long = 8, &
  c_size_t = 8, c_intptr_t = 8, c_ptrdiff_t = 8, c_intmax_t = 8, c_int8_t = 1, c_int16_t = 2, &
  c_int32_t = 4, c_int64_t = 8, c_int_least8_t = 1, c_int_least16_t = 2, c_int_least32_t = 4, &
  c_int_least64_t = 8, c_int_fast8_t = 1, c_int_fast16_t = 8, c_int_fast32_t = 8, &
  c_int_fast64_t = 8, c_float = 4, c_double = 8, c_long_double = 10, c_float_complex = 4, &
  c_double_complex = 8, c_long_double_complex = 10, c_bool = 1, c_char = 1
type c_ptr
  integer(8), private :: address
end type
type c_funptr
  integer(8), private :: address
end type
end)";
  if (name == built_in_module) return built_in_declarations();
  if (name == "cudadevice") return "module cudadevice\nend";
  if (name == "cudafor")
    return R"(module cudafor
use iso_c_binding
integer, parameter :: cuda_stream_kind = 8, cuda_count_kind = 8
type dim3
  integer(4) :: x, y, z
end type
end)";
  if (name == "openacc")
    return R"(module openacc
integer, parameter :: acc_device_kind = 4, acc_handle_kind = 4, acc_device_none = 0, &
  acc_device_default = 1, acc_device_host = 2, acc_device_not_host = 4, acc_device_nvidia = 5
end)";
  if (name == "ieee_arithmetic")
    return R"(module ieee_arithmetic
intrinsic :: ieee_is_nan, ieee_is_finite, ieee_is_negative, ieee_is_normal, ieee_copy_sign, &
  ieee_value, ieee_selected_real_kind
integer, parameter :: ieee_signaling_nan = 1, ieee_quiet_nan = 2, ieee_negative_inf = 3, &
  ieee_positive_inf = 10
end)";
  return {};
}

} // namespace ferry::compiler::fortran
