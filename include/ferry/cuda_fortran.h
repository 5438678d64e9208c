/* What translated CUDA Fortran calls. Programs never need it.
   Names that end in an underscore are for libferry-fortran alone, and may change.

   Device data lies at ordinary addresses of the host, whose pages are never touched, and is
   resident for as long as it exists. */
#ifndef FERRY_CUDA_FORTRAN_H
#define FERRY_CUDA_FORTRAN_H

#include <ferry/loops.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ferry_claim_kind {
  FERRY_CLAIM_UNDEFINED = 1,   /* device data */
  FERRY_CLAIM_ZEROED = 2,      /* static device data */
  FERRY_CLAIM_INITIALISED = 3, /* device data that starts with the value in the host's memory */
  FERRY_CLAIM_MANAGED = 4,     /* the host's, which goes to the device and back around a launch */
  FERRY_CLAIM_PINNED = 5
} ferry_claim_kind;

/* Makes a variable's storage of that kind, until it is freed or forgotten. Quickly does nothing if
   it is so already. */
FERRY_API ferry_status ferry_cuda_claim(void *address, size_t bytes, int kind, const char *name);

/* free and realloc, for storage that may have been claimed. */
FERRY_API void ferry_free_block(void *block);
FERRY_API void *ferry_resize_block(void *block, size_t bytes);

/* The same view, flagged FERRY_ON_DEVICE if it holds a real device address. The functions below do
   this themselves. */
FERRY_API ferry_array ferry_cuda_located_(ferry_array array);
/* 1 for an address in device or managed data. */
FERRY_API int ferry_cuda_is_device_data_(const void *address);

/* to = from. `place` begins any message. Waits unless `from` is a scalar or both are on the device.
 */
FERRY_API ferry_status ferry_cuda_transfer(ferry_array from, ferry_array to, const char *place);
/* Copies device data into the host's pages at its address, and gives those pages back. */
FERRY_API ferry_status ferry_cuda_show(ferry_array array);
FERRY_API ferry_status ferry_cuda_hide(ferry_array array);
/* Waits, and sets `*address` to what another library must be given for `data`. */
FERRY_API ferry_status ferry_cuda_device_address_(void *data, void **address);
/* Waits for the whole device, other libraries' work included. */
FERRY_API ferry_status ferry_cuda_wait_for_all_(void);

/* What stands between <<< and >>>, for this thread's next launch. */
FERRY_API void ferry_cuda_configure(const ferry_grid *grid, int64_t stream);

/* Queues a kernel whose parameters are `values` and a pointer for each use, on the grid that this
   thread has just configured. A use that has no end reaches to that of the array which it lies in.
   A bad launch is left for cudaGetLastError. Other failures go to the error handler. */
FERRY_API void ferry_cuda_launch(ferry_kernel *kernel, uint32_t flags, const void *values,
                                 size_t value_bytes, int use_count, const ferry_use *uses);

/* ---- Behind the module cudafor ----
   These return CUDA's error codes, and keep a failure for ferry_cuda_last_code. */

/* Keeps `code` unless it is 0, and returns it. */
FERRY_API int ferry_cuda_raise(int code);
/* The same for the status of one of Ferry's calls. */
FERRY_API int ferry_cuda_code_for_(ferry_status status);
FERRY_API int ferry_cuda_last_code(int clears);

FERRY_API int ferry_cuda_describe(char name[256], int64_t *memory_bytes);
FERRY_API int ferry_cuda_attribute(int which, int *value);
FERRY_API int ferry_cuda_get_limit_(int which, int64_t *value);
FERRY_API int ferry_cuda_set_limit_(int which, int64_t value);
FERRY_API int ferry_cuda_memory(int64_t *free_bytes, int64_t *total_bytes);
FERRY_API int ferry_cuda_versions(int *driver, int *runtime);

/* A handle that `is_small` fits in 32 bits, and means nothing to other libraries. */
FERRY_API int ferry_cuda_create_stream_(int is_small, int64_t *stream);
FERRY_API int ferry_cuda_destroy_stream_(int64_t stream);
/* Refuses only one that was destroyed, since others may come from CUDA itself. */
FERRY_API int ferry_cuda_check_stream_(int64_t stream);

FERRY_API int ferry_cuda_create_event_(int is_timed, int64_t *event);
FERRY_API int ferry_cuda_destroy_event_(int64_t event);
FERRY_API int ferry_cuda_record_event_(int64_t event);
FERRY_API int ferry_cuda_query_event_(int64_t event);
FERRY_API int ferry_cuda_await_event_(int64_t event);
FERRY_API int ferry_cuda_check_event_(int64_t event);
FERRY_API int ferry_cuda_time_between_(int64_t start, int64_t end, float *milliseconds);

/* Memory of a ferry_claim_kind that belongs to no variable. Device memory has its real address. */
FERRY_API int ferry_cuda_allocate_(int kind, int64_t bytes, void **address);
FERRY_API int ferry_cuda_free(void *address);
/* Ends the pinning of storage that goes on. */
FERRY_API int ferry_cuda_unpin(void *address);
/* From now on kernels may use the pinned memory that holds `address`, as they do managed data. */
FERRY_API int ferry_cuda_map_pinned_(void *address);

#ifdef __cplusplus
}
#endif

#endif
