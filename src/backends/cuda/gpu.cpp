#include "backends/cuda/gpu.hpp"

#include "backends/cuda/blas.hpp"
#include "backends/cuda/driver.hpp"
#include "backends/cuda/services.hpp"
#include "backends/cuda/staging.hpp"

namespace ferry::cuda {

void throw_error(cudaError_t error) {
  cudaGetLastError(); // or a later launch would be blamed for it
  if (error == cudaErrorCudartUnloading) throw_shut_down();
  throw Error(error == cudaErrorMemoryAllocation ? FERRY_OUT_OF_MEMORY : FERRY_DEVICE_ERROR,
              std::string("CUDA reports: ") + cudaGetErrorString(error) + " (" +
                  cudaGetErrorName(error) + ")");
}

Gpu::Gpu(int device_index)
    : index(device_index), staging(std::make_unique<Staging>()), blas(std::make_unique<Blas>()),
      services(std::make_unique<Services>()) {
  const Driver &driver = Driver::get();
  CUcontext users = nullptr;
  driver.current_context(&users);
  check(cudaSetDevice(index));
  driver.current_context(&context);
  if (users != nullptr) driver.set_context(users);

  const Current current(*this);
  const auto attribute = [this](cudaDeviceAttr which) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, index));
    return value;
  };
  multiprocessors = attribute(cudaDevAttrMultiProcessorCount);
  architecture = 10 * attribute(cudaDevAttrComputeCapabilityMajor) +
                 attribute(cudaDevAttrComputeCapabilityMinor);
  reaches_ordinary_memory = attribute(cudaDevAttrPageableMemoryAccess) != 0;
  // A blocking stream, so that it is also ordered against users' work on the default stream.
  check(cudaStreamCreate(&own_stream));
  stream = own_stream;
  const auto allocate_zeroed = [this](auto *&address) {
    check(cudaMalloc(reinterpret_cast<void **>(&address), sizeof *address));
    check(cudaMemsetAsync(address, 0, sizeof *address, stream));
  };
  allocate_zeroed(partials);
  allocate_zeroed(loop_partials);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has already loaded the driver
Gpu::~Gpu() {
  const Current current(*this);
  cudaStreamSynchronize(stream);
  services.reset();
  blas.reset();
  staging.reset();
  cudaFree(partials);
  cudaFree(loop_partials);
  cudaStreamDestroy(own_stream);
}

// For any other GPU, CUDA must first copy the bytes to a buffer of its own.
void Gpu::upload(void *to, const void *from, size_t bytes) const {
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyHostToDevice, stream));
  if (reaches_ordinary_memory) check(cudaStreamSynchronize(stream));
}

// Not cudaSetDevice, whose way back would start a context on device 0 for a thread that had none.
Current::Current(const Gpu &gpu) {
  const Driver &driver = Driver::get();
  driver.current_context(&displaced_);
  if (displaced_ == gpu.context)
    displaced_ = nullptr;
  else
    driver.set_context(gpu.context);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has already loaded the driver
Current::~Current() {
  if (displaced_ != nullptr) Driver::get().set_context(displaced_);
}

} // namespace ferry::cuda
