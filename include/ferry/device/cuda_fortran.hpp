// What CUDA Fortran's kernels add to Fortran's. On the CPU they run as CUDA C's do.

#ifdef FERRY_ON_GPU

#define FERRY_TOP
#define FERRY_GRID_KERNEL extern "C" __global__
#define FERRY_PLACE
#define FERRY_PLACED(name) name
#ifdef FERRY_STRIDED
#define FERRY_IS_STRIDED(values) true
#else
#define FERRY_IS_STRIDED(values) false
#endif
#define FERRY_SHARED(name, bytes, label) __shared__ __align__(16) char name[bytes]
// Runs what follows for each block that this one stands for; see FERRY_RUN_MERGES_BLOCKS.
#define FERRY_EACH_MERGED_BLOCK(asked)                                                           \
  _Pragma("unroll 1") for (ferry::fortran::MergedBlocks merged(asked); merged.at.x < merged.end; \
                           merged.at.x++) if (const uint3 blockIdx = merged.at,                  \
                                              gridDim = merged.grid;                             \
                                              true)

namespace ferry::fortran {

struct MergedBlocks {
  uint3 at, grid;
  unsigned end;

  FERRY_INLINE explicit MergedBlocks(unsigned asked) {
    const unsigned each = asked != 0 ? 4 : 1;
    at = {blockIdx.x * each, blockIdx.y, blockIdx.z};
    grid = {asked != 0 ? asked : gridDim.x, gridDim.y, gridDim.z};
    end = min(at.x + each, grid.x);
  }
};

} // namespace ferry::fortran

#define FERRY_STEP
#define FERRY_IN_STEP(value) (value)
#define FERRY_JOIN_AT_END

#else

#include <ferry/cuda_fortran.h>
#include <ferry/device/cuda_prelude.hpp>

#include <ferry/device/cuda_launch.hpp>

#define FERRY_GRID_KERNEL static inline
#define FERRY_PLACE                                                                \
  FERRY_TOP::uint3 threadIdx, FERRY_TOP::uint3 blockIdx, FERRY_TOP::dim3 blockDim, \
      FERRY_TOP::dim3 gridDim, ferry::Row &,
#define FERRY_PLACED(name) FERRY_TOP::FERRY_BUILT_IN(name)
#define FERRY_IS_STRIDED(values) values.is_strided
#define FERRY_SHARED(name, bytes, label) \
  thread_local char *const name = FERRY_TOP::ferry_static_shared<char[bytes]>(label)
#define FERRY_EACH_MERGED_BLOCK(asked)

#define FERRY_STEP FERRY_TOP::ferry_step()
#define FERRY_IN_STEP(value) FERRY_TOP::ferry_in_step(value)
#define FERRY_JOIN_AT_END const ferry::InStep joining

#endif

#define FERRY_GIVEN(name) name

// Of a thread in its grid, from 1.
#define FERRY_POSITION                                                                             \
  (1 + ferry::fortran::number_in(gridDim, blockIdx) * long(blockDim.x * blockDim.y * blockDim.z) + \
   ferry::fortran::number_in(blockDim, threadIdx))

namespace ferry::fortran {

template <class Extents, class Place> FERRY_INLINE long number_in(Extents extents, Place place) {
  return (long(place.z) * extents.y + place.y) * extents.x + place.x;
}

template <int Base, class Dim3, class Given> FERRY_INLINE Dim3 counted_from(Given given) {
  return {int(given.x) + Base, int(given.y) + Base, int(given.z) + Base};
}

// The shared memory that a launch asks for. Automatic arrays take their parts of it in turn, and
// all those of assumed size begin where these end.
class DynamicShared {
public:
  template <class T> FERRY_INLINE T *take(long count) {
    used_ = aligned<T>() + count * sizeof(T);
    return (T *)(start() + used_) - count;
  }
  template <class T> FERRY_INLINE T *rest() const { return (T *)(start() + aligned<T>()); }

private:
  template <class T> FERRY_INLINE unsigned aligned() const {
    return (used_ + alignof(T) - 1) / alignof(T) * alignof(T);
  }
  FERRY_INLINE static char *start() {
#ifdef FERRY_ON_GPU
    extern __shared__ __align__(16) char ferry_dynamic_shared[];
    return ferry_dynamic_shared;
#else
    return &FERRY_TOP::ferry_dynamic_shared<char>();
#endif
  }

  unsigned used_ = 0;
};

template <int Operation, class T> FERRY_INLINE T update(T *target, T value) {
  return update<Operation>(*target, value);
}

template <class T> FERRY_INLINE T exchange(T *target, T value) {
  using Word = typename AtomicWord<sizeof(T)>::Type;
  return __builtin_bit_cast(T,
                            FERRY_TOP::atomicExch((Word *)target, __builtin_bit_cast(Word, value)));
}

template <class T> FERRY_INLINE T compare_and_swap(T *target, T expected, T value) {
  using Word = typename AtomicWord<sizeof(T)>::Type;
  return __builtin_bit_cast(T,
                            FERRY_TOP::atomicCAS((Word *)target, __builtin_bit_cast(Word, expected),
                                                 __builtin_bit_cast(Word, value)));
}

} // namespace ferry::fortran
