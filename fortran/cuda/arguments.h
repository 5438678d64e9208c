/* What the shims of the module cudafor share. Their functions return CUDA's error codes. */
#ifndef FERRY_FORTRAN_CUDA_ARGUMENTS_H
#define FERRY_FORTRAN_CUDA_ARGUMENTS_H

#include "layout.h"

#include <ferry/cuda_fortran.h>

enum { cuda_invalid_value = 1, cuda_out_of_memory = 2, cuda_invalid_pitch = 12 };

static inline int invalid_value(void) { return ferry_cuda_raise(cuda_invalid_value); }

/* An integer of any kind. 0 if it is absent, and -1 if it is anything else. */
static inline int64_t number_in(descriptor item) {
  int64_t value = 0;
  return !item || (item->rank == 0 && read_integer(item, 0, &value)) ? value : -1;
}

static inline int check_stream(descriptor stream) {
  const int64_t handle = number_in(stream);
  return handle < 0 ? invalid_value() : ferry_cuda_check_stream_(handle);
}

#endif
