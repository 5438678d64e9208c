// Variables, vector types, the library, templates, structs, and calls into other files.
#include "formulas.h"
#include "mesh.h"

#include <algorithm>
#include <cmath>
#include <cuComplex.h>
#include <cuda_runtime.h>
#include <limits>
#include <math_constants.h>

// ---- Variables ----

__constant__ float weights[4] = {1, 2, 3, 4};
__device__ int launches = 100;
namespace settings {
static __constant__ double offset;
}

__global__ void weigh(double *x) {
  x[threadIdx.x] = x[threadIdx.x] * weights[threadIdx.x % 4] + settings::offset;
  if (threadIdx.x == 0) launches++;
}

// ---- Vector types ----

__device__ static float4 operator*(float4 v, float by) {
  return make_float4(v.x * by, v.y * by, v.z * by, v.w * by);
}

__global__ void turn(float *x, float3 by, double2 shift, uchar4 order) {
  float4 &own = reinterpret_cast<float4 *>(x)[threadIdx.x];
  const float4 v = own * by.z;
  const float parts[] = {v.x, v.y, v.z, v.w};
  own = {parts[order.x] + float(shift.y), parts[order.y], parts[order.z], parts[order.w]};
}

struct __align__(32) octet {
  float parts[8];
};

__global__ void copy_wide(const void *from, void *to) {
  static_cast<float4 *>(to)[0] = static_cast<const float4 *>(from)[0];
  static_cast<double2 *>(to)[1] = static_cast<const double2 *>(from)[1];
  static_cast<octet *>(to)[1] = static_cast<const octet *>(from)[1];
}

static_assert(sizeof(float3) == 12 && alignof(float2) == 8 && alignof(int4) == 16 &&
              alignof(char4) == 4 && alignof(short3) == 2 && sizeof(dim3) == 12);

// ---- The library ----

#define STORE(formula, plain) *results++ = formula;

__global__ void evaluate_doubles(double x, double *results) { DOUBLE_FORMULAS(STORE); }
__global__ void evaluate_floats(float x, double *results) { FLOAT_FORMULAS(STORE); }
__global__ void evaluate_integers(int one, long long *results) { INTEGER_FORMULAS(STORE); }

// ---- Templates and other C++ ----

template <int power, class T> __host__ __device__ __forceinline__ T raised(T x) {
  if constexpr (power == 0)
    return 1;
  else
    return x * raised<power - 1>(x);
}

template <class T, int power = 2> __global__ void raise_all(T *x, T plus) {
  __shared__ T staged[8];
  staged[threadIdx.x] = raised<power>(x[threadIdx.x]);
  __syncthreads();
  x[threadIdx.x] = staged[7 - threadIdx.x] + plus;
}
template __global__ void raise_all<int, 3>(int *, int);
template __global__ void raise_all<double>(double *, double);

namespace series {
template <class T> class Total {
public:
  __device__ explicit Total(T first) : sum_(first) {}
  __device__ Total &operator+=(T term);
  __device__ operator T() const { return sum_; }
  void print() const { fprintf(stderr, "only the host can do this"); }

private:
  T sum_;
};

template <class T> __device__ Total<T> &Total<T>::operator+=(T term) {
  sum_ += term;
  return *this;
}

constexpr int unrolled = 2;

template <class Term> __device__ int sum(int count, Term term) {
  Total<int> total(0);
#pragma unroll(2 * unrolled)
  for (int k = 0; k < count; k++) total += term(k);
  return total;
}
} // namespace series

__device__ static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

extern "C" __global__ void sum_series(int *x) {
  x[threadIdx.x] =
      series::sum(5, [=] __host__ __device__(int k) { return k * threadIdx.x + fibonacci(k + 3); });
}

// ---- Structs with pointers ----

__global__ void combine(mesh m) {
  for (const field &input : m.inputs)
    if (threadIdx.x < input.count) m.output[threadIdx.x] += m.tag * input.values[threadIdx.x];
  if (m.unused != nullptr) m.output[threadIdx.x] = -1;
}

// ---- Other files ----

namespace elsewhere {
__device__ int next_in_block(int value);
extern __constant__ int step;
} // namespace elsewhere
extern "C" __device__ double written_in_cuda(double x), written_in_c(double x);

__global__ void call_others(double *x) {
  x[threadIdx.x] = written_in_c(elsewhere::next_in_block(x[threadIdx.x])) + elsewhere::step;
}
