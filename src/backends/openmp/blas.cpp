#include "backends/openmp/blas.hpp"

#include "common/forks.hpp"
#include "common/operation.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <climits>

namespace ferry::openmp {
namespace {

// The Fortran interface, whose scalars go by address for all four types.
template <class T>
using Gemm = void (*)(const char *, const char *, const int *, const int *, const int *, const T *,
                      const void *, const int *, const void *, const int *, const T *, void *,
                      const int *, size_t, size_t);

template <class T> Gemm<T> find_gemm() {
  static void *const library =
      FERRY_USE_BLAS ? dlopen("libopenblas.so.0", RTLD_NOW | RTLD_LOCAL) : nullptr;
  const char *name = is_complex<T> ? (sizeof(T) == 8 ? "cgemm_" : "zgemm_")
                                   : (sizeof(T) == 4 ? "sgemm_" : "dgemm_");
  return library != nullptr ? reinterpret_cast<Gemm<T>>(dlsym(library, name)) : nullptr;
}

template <class T> bool multiply_by_gemm(const ferry_operation &op) {
  static const Gemm<T> gemm = find_gemm<T>();
  const int64_t rows = op.extent[0], columns = op.extent[1], inner = op.extent[2];
  const BlasFactor a(op.operand[0], rows, inner), b(op.operand[1], inner, columns),
      c(op.operand[2], rows, columns);
  if (gemm == nullptr || is_forked_child() ||
      std::max({rows, columns, inner, a.leading, b.leading, c.leading}) > INT_MAX)
    return false;
  const int m = columns, n = rows, k = inner, lda = b.leading, ldb = a.leading, ldc = c.leading;
  const T one = convert<T>(1), zero{};
  gemm(b.transposed ? "T" : "N", a.transposed ? "T" : "N", &m, &n, &k, &one, op.operand[1].data,
       &lda, op.operand[0].data, &ldb, &zero, op.operand[2].data, &ldc, 1, 1);
  return true;
}

} // namespace

bool matmul_by_blas(const ferry_operation &op) {
  bool done = false;
  with_type<floating_types>(op.operand[0].type,
                            [&]<class T>(Tag<T>) { done = multiply_by_gemm<T>(op); });
  return done;
}

} // namespace ferry::openmp
