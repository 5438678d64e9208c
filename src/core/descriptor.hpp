// An allocatable or pointer array as gfortran stores it, since version 8.
#pragma once

#include <ferry/array.h>

#include <cstddef>
#include <cstdint>

namespace ferry {

struct Descriptor {
  struct Kinds {
    int32_t version;
    uint8_t rank, type;
    int16_t attribute;
  };
  struct Dimension {
    int64_t stride, lower, upper;
  };

  char *base;
  int64_t offset, element_bytes;
  Kinds kinds;
  int64_t span;
  Dimension dim[FERRY_MAX_RANK]; // only as many as its rank are there

  static constexpr size_t bytes(int rank) {
    return rank == 0 ? sizeof base : offsetof(Descriptor, dim) + rank * sizeof(Dimension);
  }
};

} // namespace ferry
