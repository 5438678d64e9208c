/* Reads Fortran's C descriptors, with the oddities of those that gfortran makes. */
#include "descriptor.h"

#include <stdio.h>
#include <string.h>

/* Arbitrary bits, and an address that only this file knows. */
static const uint64_t seal = 0xd1c3b05f6e2a9487;

device_view seal_device_view(ferry_array view) {
  const device_view sealed = {{seal, (uintptr_t)&seal}, view};
  return sealed;
}

static bool is_device_view(descriptor array) {
  const uint64_t expected[2] = {seal, (uintptr_t)&seal};
  return array->type == CFI_type_struct && array->rank == 0 &&
         array->elem_len == sizeof(device_view) && array->base_addr &&
         memcmp(array->base_addr, expected, sizeof expected) == 0;
}

static ferry_type type_of(descriptor array) {
  switch (array->type) {
  case CFI_type_int8_t: return FERRY_INT8;
  case CFI_type_int16_t: return FERRY_INT16;
  case CFI_type_int32_t: return FERRY_INT32;
  case CFI_type_int64_t: return FERRY_INT64;
  case CFI_type_float: return FERRY_FLOAT;
  case CFI_type_double: return FERRY_DOUBLE;
  case CFI_type_float_Complex: return FERRY_COMPLEX_FLOAT;
  case CFI_type_double_Complex: return FERRY_COMPLEX_DOUBLE;
  case CFI_type_Bool: return FERRY_MASK8;
#ifdef CFI_type_Logical /* The standard has no codes for wider logicals; these are gfortran's. */
  case CFI_type_Logical + (2 << CFI_type_kind_shift): return FERRY_MASK16;
  case CFI_type_Logical + (4 << CFI_type_kind_shift): return FERRY_MASK32;
  case CFI_type_Logical + (8 << CFI_type_kind_shift): return FERRY_MASK64;
#endif
  default: return FERRY_OPAQUE;
  }
}

/* Both an unallocated array and a temporary such as [real ::] have a null address. The bounds of
   the first are stale or were never set. */
static bool is_unallocated(descriptor array) {
  if (array->base_addr) return false;
  if (array->rank == 0 || array->dim[0].sm != (CFI_index_t)array->elem_len) return true;
  for (int d = 0; d < array->rank; d++)
    if (array->dim[d].extent == 0) return false;
  return true;
}

ferry_array view_of(descriptor array) {
  if (is_device_view(array)) return ((const device_view *)array->base_addr)->view;

  ferry_array view;
  view.data = array->base_addr;
  view.element_size = array->elem_len <= UINT32_MAX ? (uint32_t)array->elem_len : 0; /* refused */
  view.type = (uint8_t)type_of(array);
  view.rank = (uint8_t)array->rank;
  view.flags = FERRY_COLUMN_MAJOR | FERRY_ONE_BASED;
  view.reserved = 0;
  const bool unallocated = is_unallocated(array);
  for (int d = 0; d < array->rank; d++) {
    /* gfortran gives upper - lower + 1, which for an empty array may be negative. */
    const int64_t extent = array->dim[d].extent < 0 ? 0 : array->dim[d].extent;
    view.extent[d] = unallocated ? 1 : extent;
    view.stride[d] = unallocated ? (int64_t)array->elem_len : array->dim[d].sm;
  }
  return view;
}

/* a(*) has -1 as its last extent, and so has a(k + 2:k). Only the second can be strided, and if
   another dimension is empty the difference does not matter. */
static bool may_be_assumed_size(descriptor array) {
  const int last = array->rank - 1;
  if (last < 0 || !array->base_addr || array->dim[last].extent != -1) return false;
  CFI_index_t contiguous_stride = (CFI_index_t)array->elem_len;
  for (int d = 0; d < last; d++) {
    if (array->dim[d].extent <= 0 || array->dim[d].sm != contiguous_stride) return false;
    contiguous_stride *= array->dim[d].extent;
  }
  return array->dim[last].sm == contiguous_stride;
}

ferry_status check_sizes(const char *call, const argument *arguments) {
  for (; arguments->name; arguments++)
    if (may_be_assumed_size(arguments->value))
      return refuse(call, arguments->name,
                    "has no known size. If it is an assumed-size array, a(*), pass a section: "
                    "a(1:n). If it is empty with bounds like a(k+2:k), which look the same, write "
                    "a(i:max(j, i-1))");
  return FERRY_OK;
}

bool read_integer(descriptor integers, int64_t index, int64_t *value) {
  if (!integers->base_addr) return false;
  const void *element =
      (const char *)integers->base_addr + (integers->rank ? index * integers->dim[0].sm : 0);
  switch (integers->type) {
  case CFI_type_int8_t: *value = (int64_t) * (const int8_t *)element; return true;
  case CFI_type_int16_t: *value = *(const int16_t *)element; return true;
  case CFI_type_int32_t: *value = *(const int32_t *)element; return true;
  case CFI_type_int64_t: *value = *(const int64_t *)element; return true;
#if defined(CFI_type_int128_t) && defined(__SIZEOF_INT128__)
  case CFI_type_int128_t: {
    const __int128_t wide = *(const __int128_t *)element;
    *value = (int64_t)wide;
    return *value == wide;
  }
#endif
  default: return false;
  }
}

ferry_status refuse(const char *call, const char *name, const char *reason) {
  char message[512];
  snprintf(message, sizeof message, "%s: %s %s", call, name, reason);
  return ferry_set_last_error(FERRY_INVALID_ARGUMENT, message);
}

void report(ferry_status status, int *stat, descriptor errmsg) {
  if (stat) *stat = status;
  if (status == FERRY_OK) return;
  if (errmsg && errmsg->base_addr) {
    const char *message = ferry_last_error();
    char *padded = errmsg->base_addr;
    for (size_t i = 0; i < errmsg->elem_len; i++) padded[i] = (char)(*message ? *message++ : ' ');
  }
  if (!stat) ferry_check(status);
}
