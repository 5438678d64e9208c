#include "backends/cuda/services.hpp"

#include "backends/cuda/driver.hpp"
#include "common/halt.hpp"

#include <cstdlib>

namespace ferry::cuda {
namespace {

constexpr size_t mebibyte = size_t{1} << 20;

// 0 if the variable is not set.
size_t requested(const char *variable) {
  const char *text = std::getenv(variable);
  if (text == nullptr || *text == '\0') return 0;
  char *end = nullptr;
  const long long number = std::strtoll(text, &end, 10);
  if (*end != '\0' || number < 1 || number > 1 << 24)
    throw Error(FERRY_NO_BACKEND,
                std::string(variable) + " is '" + text + "', but must be a number from 1");
  return number;
}

size_t spare_bytes() {
  size_t free = 0, total = 0;
  check(cudaMemGetInfo(&free, &total));
  return lesser(total / 8, free / 2);
}

size_t wanted_heap_bytes() {
  const size_t megabytes = requested("FERRY_HEAP_MB");
  return megabytes > 0 ? megabytes * mebibyte : greater(spare_bytes(), mebibyte);
}

} // namespace

Services::~Services() {
  cudaFreeHost(halt_);
  cudaFree(on_device_);
}

// The compiler drops the allocator's message together with the allocator.
bool Services::needs_heap(std::string_view binary) {
  return binary.find("heap for temporary arrays is full") != std::string_view::npos;
}

// CUDA sizes a stack for its kernel, but can't where there is recursion, and then allows 1 KiB.
void Services::deepen_stacks_for(const Gpu &gpu, std::string_view binary) {
  if (binary.find("ferry_needs_deep_stack") == std::string_view::npos) return;
  size_t wanted = requested("FERRY_STACK_KB") << 10, present = 0;
  const size_t threads = size_t{2048} * gpu.multiprocessors;
  if (wanted == 0) wanted = lesser(spare_bytes() / threads >> 10, size_t{16}) << 10;
  check(cudaDeviceGetLimit(&present, cudaLimitStackSize));
  if (wanted <= present || cudaDeviceSetLimit(cudaLimitStackSize, wanted) == cudaSuccess) return;
  cudaGetLastError();
  throw Error(FERRY_OUT_OF_MEMORY, "the GPU has no room for stacks of " +
                                       std::to_string(wanted >> 10) + " KiB; lower FERRY_STACK_KB");
}

void Services::connect(const Gpu &gpu, CUmodule image) {
  CUdeviceptr variable = 0;
  const CUresult result =
      Driver::get().find_variable(&variable, nullptr, image, "ferry_device_services");
  if (result == CUDA_ERROR_NOT_FOUND) return;
  Driver::get().check(result);
  const std::lock_guard lock(mutex_);
  if (halt_ == nullptr) {
    void *mapped = nullptr;
    check(cudaHostAlloc(&mapped, sizeof(Halt), cudaHostAllocMapped));
    halt_ = new (mapped) Halt{};
  }
  if (on_device_ == nullptr) {
    check(cudaMalloc(reinterpret_cast<void **>(&on_device_), sizeof *on_device_));
    const OnDevice start{halt_, 0, 0, nullptr, nullptr, 0, 0};
    gpu.upload(on_device_, &start, sizeof start);
  }
  gpu.upload(bits_as<void *>(variable), static_cast<const void *>(&on_device_), sizeof(void *));
}

std::unique_lock<std::mutex> Services::lend_heap(const Gpu &gpu, const ferry_launch &launch) {
  std::unique_lock lock(mutex_);
  if (heap_bytes_ == 0) heap_bytes_ = wanted_heap_bytes();
  // The numbers of the multiprocessors may have gaps.
  const unsigned list_count = 2 * 2048 * gpu.multiprocessors;
  const size_t list_bytes = list_count * sizeof(uint64_t);
  void *memory = launch.scratch(launch.scratch_owner, list_bytes + heap_bytes_);
  // Resident arrays may have taken the room since the last launch.
  for (int tries = 0; memory == nullptr && tries < 3; tries++) {
    heap_bytes_ = greater(heap_bytes_ / 4, mebibyte);
    memory = launch.scratch(launch.scratch_owner, list_bytes + heap_bytes_);
  }
  if (memory == nullptr)
    throw Error(FERRY_OUT_OF_MEMORY,
                "the GPU has no memory left for temporary arrays; release some arrays");
  char *lists = static_cast<char *>(memory);
  const OnDevice start{halt_, 0, list_count, lists, lists + list_bytes, heap_bytes_, 0};
  check(cudaMemsetAsync(lists, 0, list_bytes, gpu.stream));
  gpu.upload(on_device_, &start, sizeof start);
  return lock;
}

void Services::throw_if_halted() const {
  const Halt *halt = halt_;
  if (halt == nullptr || __atomic_load_n(&halt->kind, __ATOMIC_ACQUIRE) == 0) return;
  std::string text = halt->text;
  if (needs_heap(text))
    text += ", with " + std::to_string(heap_bytes_ / mebibyte) +
            " MiB for all threads; set FERRY_HEAP_MB to more, or FERRY_BACKEND=openmp";
  const Error error = error_for_halt(halt->kind, halt->code, text.c_str(), halt->file, halt->line);
  // The GPU is lost, so freeing memory and asking again would not help.
  throw Error(error.status() == FERRY_OUT_OF_MEMORY ? FERRY_DEVICE_ERROR : error.status(),
              error.what());
}

} // namespace ferry::cuda
