/* The device memory routines of module ferry_openmp: ferry_f_omp_NAME for each omp_NAME. */
#include "items.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* Without a GPU, device 0 is the host, and has a table of present data all the same. */
static bool is_host(const char *call, int device) {
  if (device == -1) return true;
  if (ferry_class_of_devices() == FERRY_CLASS_HOST) return false;
  if (device == ferry_count_devices()) return true;
  ferry_choose_device(call, device);
  return false;
}

FERRY_API int ferry_f_omp_is_host(int device) {
  return ferry_class_of_devices() != FERRY_CLASS_HOST && is_host("a device clause", device);
}

FERRY_API void *ferry_f_omp_target_alloc(size_t bytes, int device) {
  if (bytes == 0) return NULL;
  return is_host("omp_target_alloc", device) ? malloc(bytes) : ferry_device_malloc_(bytes);
}

FERRY_API void ferry_f_omp_target_free(void *address, int device) {
  if (is_host("omp_target_free", device))
    free(address);
  else
    ferry_device_free_("omp_target_free", address);
}

FERRY_API int ferry_f_omp_target_is_present(const void *address, int device) {
  ferry_item item;
  describe_bytes(&item, address, 1);
  name_after_call(&item, "omp_target_is_present");
  return is_host(item.place, device) || ferry_is_present(&item);
}

FERRY_API int ferry_f_omp_target_is_accessible(const void *address, size_t bytes, int device) {
  (void)address, (void)bytes;
  return is_host("omp_target_is_accessible", device) ||
         ferry_class_of_devices() == FERRY_CLASS_HOST;
}

FERRY_API void *ferry_f_omp_get_mapped_ptr(void *address, int device) {
  return is_host("omp_get_mapped_ptr", device) ? address : ferry_device_address_of_(address);
}

FERRY_API int ferry_f_omp_target_memcpy(char *to, const char *from, size_t bytes, size_t to_offset,
                                        size_t from_offset, int to_device, int from_device) {
  const char *call = "omp_target_memcpy";
  if (bytes == 0) return 0;
  if (!to || !from) return EINVAL;
  ferry_device_memcpy_(call, to + to_offset, !is_host(call, to_device), from + from_offset,
                       !is_host(call, from_device), bytes);
  return 0;
}

/* As in C, the last dimension varies fastest. */
FERRY_API int ferry_f_omp_target_memcpy_rect(char *to, const char *from, size_t element_bytes,
                                             int rank, const size_t *volume,
                                             const size_t *to_offsets, const size_t *from_offsets,
                                             const size_t *to_extents, const size_t *from_extents,
                                             int to_device, int from_device) {
  if (!to && !from) return INT_MAX; /* the ranks that it takes */
  if (!to || !from || rank < 1) return EINVAL;
  size_t rows = 1;
  for (int d = 0; d < rank; d++) {
    if (to_offsets[d] + volume[d] > to_extents[d] || from_offsets[d] + volume[d] > from_extents[d])
      return EINVAL;
    if (d < rank - 1) rows *= volume[d];
  }
  for (size_t row = 0; row < rows; row++) {
    size_t to_at = 0, from_at = 0, to_pitch = element_bytes, from_pitch = element_bytes, rest = row;
    for (int d = rank - 1; d >= 0; to_pitch *= to_extents[d], from_pitch *= from_extents[d--]) {
      const size_t subscript = d < rank - 1 ? rest % volume[d] : 0;
      if (d < rank - 1) rest /= volume[d];
      to_at += (to_offsets[d] + subscript) * to_pitch;
      from_at += (from_offsets[d] + subscript) * from_pitch;
    }
    ferry_f_omp_target_memcpy(to, from, volume[rank - 1] * element_bytes, to_at, from_at, to_device,
                              from_device);
  }
  return 0;
}

/* Few programs look at these two results. */
static int result_with_warning(ferry_status status) {
  if (status != FERRY_OK) fprintf(stderr, "Ferry warning: %s\n", ferry_last_error());
  return status == FERRY_OK ? 0 : EINVAL;
}

FERRY_API int ferry_f_omp_target_associate_ptr(const void *host, char *address, size_t bytes,
                                               size_t offset, int device) {
  ferry_item item;
  describe_bytes(&item, host, (int64_t)bytes);
  name_after_call(&item, "omp_target_associate_ptr");
  if (!address || is_host(item.place, device)) return EINVAL;
  return result_with_warning(ferry_associate_(&item, address + offset));
}

FERRY_API int ferry_f_omp_target_disassociate_ptr(const void *host, int device) {
  ferry_item item;
  describe_bytes(&item, host, 1);
  name_after_call(&item, "omp_target_disassociate_ptr");
  return is_host(item.place, device) ? EINVAL : result_with_warning(ferry_dissociate_(&item));
}
