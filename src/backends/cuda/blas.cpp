#include "backends/cuda/blas.hpp"

#include "backends/cuda/driver.hpp"

#include <cublas_v2.h>

namespace ferry::cuda {
namespace {

struct Cublas {
  void *library;
  decltype(&cublasCreate) create = FERRY_SYMBOL(library, cublasCreate);
  decltype(&cublasDestroy) destroy = FERRY_SYMBOL(library, cublasDestroy);
  decltype(&cublasSetStream) set_stream = FERRY_SYMBOL(library, cublasSetStream);
  decltype(&cublasGetStatusString) describe = FERRY_SYMBOL(library, cublasGetStatusString);
  decltype(&cublasSgemm_64) sgemm = FERRY_SYMBOL(library, cublasSgemm_64);
  decltype(&cublasDgemm_64) dgemm = FERRY_SYMBOL(library, cublasDgemm_64);
  decltype(&cublasCgemm_64) cgemm = FERRY_SYMBOL(library, cublasCgemm_64);
  decltype(&cublasZgemm_64) zgemm = FERRY_SYMBOL(library, cublasZgemm_64);

  void check(cublasStatus_t status) const {
    if (status != CUBLAS_STATUS_SUCCESS)
      throw Error(status == CUBLAS_STATUS_ALLOC_FAILED ? FERRY_OUT_OF_MEMORY : FERRY_DEVICE_ERROR,
                  std::string("cuBLAS reports: ") + describe(status));
  }
};

const Cublas *cublas() {
  static const Cublas *const loaded = []() -> const Cublas * {
    const std::string path =
        nvrtc::find_toolkit_library({"libcublas.so." + std::to_string(CUBLAS_VER_MAJOR)});
    return path.empty() ? nullptr : new Cublas{nvrtc::open_library(path)};
  }();
  return loaded;
}

template <class T, class Gemm>
cublasStatus_t multiply_by(Gemm gemm, cublasHandle_t handle, T one, const ferry_operation &op) {
  const int64_t rows = op.extent[0], columns = op.extent[1], inner = op.extent[2];
  const BlasFactor a(op.operand[0], rows, inner), b(op.operand[1], inner, columns),
      out(op.operand[2], rows, columns);
  const auto form = [](const BlasFactor &factor) {
    return factor.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  };
  const T zero{};
  return gemm(handle, form(b), form(a), columns, rows, inner, &one, dense<T>(op.operand[1]),
              b.leading, dense<T>(op.operand[0]), a.leading, &zero, dense<T>(op.operand[2]),
              out.leading);
}

} // namespace

Blas::~Blas() {
  if (handle_ != nullptr) cublas()->destroy(handle_);
}

bool Blas::matmul(const Gpu &gpu, const ferry_operation &op) {
  const int type = op.operand[0].type;
  // CUDA's complex types are aligned to their whole size, and C's and Fortran's to half of it.
  for (int k = 0; k < op.operand_count; k++)
    if (reinterpret_cast<uintptr_t>(op.operand[k].data) % size_of(type) != 0) return false;
  const Cublas *library = contains(floating_types, type) ? cublas() : nullptr;
  if (library == nullptr) return false;
  const std::lock_guard lock(mutex_);
  if (handle_ == nullptr) library->check(library->create(&handle_));
  library->check(library->set_stream(handle_, gpu.stream));
  library->check(type == FERRY_FLOAT    ? multiply_by(library->sgemm, handle_, 1.0F, op)
                 : type == FERRY_DOUBLE ? multiply_by(library->dgemm, handle_, 1.0, op)
                 : type == FERRY_COMPLEX_FLOAT
                     ? multiply_by(library->cgemm, handle_, cuComplex{1, 0}, op)
                     : multiply_by(library->zgemm, handle_, cuDoubleComplex{1, 0}, op));
  return true;
}

} // namespace ferry::cuda
