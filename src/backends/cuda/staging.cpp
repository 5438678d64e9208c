#include "backends/cuda/staging.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>

namespace ferry::cuda {
namespace {

constexpr int most_threads = 8;
constexpr size_t buffer_bytes = 2 << 20;
constexpr size_t least_chunk_bytes = 256 << 10, least_staged_bytes = 1 << 20;

bool is_pinned(const void *address) {
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, address));
  return attributes.type != cudaMemoryTypeUnregistered;
}

} // namespace

struct Staging::Job {
  char *to;
  const char *from;
  size_t bytes, chunk;
  cudaStream_t stream;
  std::atomic<size_t> next = 0;
  std::atomic<cudaError_t> error = cudaSuccess;

  struct Piece {
    size_t offset, bytes;
  };

  // Of no bytes when there is nothing left to do.
  Piece take() {
    const size_t offset = next.fetch_add(chunk);
    return {offset, offset < bytes && error == cudaSuccess ? std::min(chunk, bytes - offset) : 0};
  }

  // No exception may leave a parallel region.
  void note(cudaError_t result) {
    if (result != cudaSuccess) error = result;
  }
};

Staging::~Staging() {
  for (const Buffer &buffer : buffers_) cudaEventDestroy(buffer.copied);
  cudaFreeHost(pinned_);
}

void Staging::pin_buffers() {
  const size_t count = 2 * std::clamp(omp_get_num_procs(), 1, most_threads);
  if (pinned_ == nullptr)
    check(cudaMallocHost(reinterpret_cast<void **>(&pinned_), count * buffer_bytes));
  while (buffers_.size() < count) {
    cudaEvent_t event = nullptr;
    check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    buffers_.push_back({pinned_ + buffers_.size() * buffer_bytes, event});
  }
}

void Staging::upload(Job &job, const Buffer *pair) {
  for (int turn = 0;; turn ^= 1) {
    const Job::Piece piece = job.take();
    if (piece.bytes == 0) return;
    const Buffer &buffer = pair[turn];
    job.note(cudaEventSynchronize(buffer.copied));
    memcpy(buffer.memory, job.from + piece.offset, piece.bytes);
    job.note(cudaMemcpyAsync(job.to + piece.offset, buffer.memory, piece.bytes,
                             cudaMemcpyHostToDevice, job.stream));
    job.note(cudaEventRecord(buffer.copied, job.stream));
  }
}

void Staging::download(Job &job, const Buffer *pair) {
  const auto request = [&](const Buffer &buffer) {
    const Job::Piece piece = job.take();
    if (piece.bytes == 0) return piece;
    job.note(cudaMemcpyAsync(buffer.memory, job.from + piece.offset, piece.bytes,
                             cudaMemcpyDeviceToHost, job.stream));
    job.note(cudaEventRecord(buffer.copied, job.stream));
    return piece;
  };
  Job::Piece arriving = request(pair[0]);
  for (int turn = 0; arriving.bytes > 0; turn ^= 1) {
    const Job::Piece following = request(pair[turn ^ 1]);
    job.note(cudaEventSynchronize(pair[turn].copied));
    if (job.error == cudaSuccess)
      memcpy(job.to + arriving.offset, pair[turn].memory, arriving.bytes);
    arriving = following;
  }
}

void Staging::copy(const Gpu &gpu, ferry_direction direction, char *to, const char *from,
                   size_t bytes) {
  const bool up = direction == FERRY_TO_DEVICE;
  const char *host = up ? from : to;
  const bool pinned = is_pinned(host);
  // CUDA refuses a copy of memory that is only partly pinned.
  if (pinned == is_pinned(host + bytes - 1) && (pinned || bytes < least_staged_bytes)) {
    if (up && !pinned) return gpu.upload(to, from, bytes);
    check(cudaMemcpyAsync(to, from, bytes, up ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost,
                          gpu.stream));
    return check(cudaStreamSynchronize(gpu.stream));
  }
  const std::lock_guard lock(mutex_);
  pin_buffers();
  const int threads = std::min(static_cast<int>(buffers_.size() / 2), omp_get_max_threads());
  const size_t chunk = std::clamp(divide_up<size_t>(bytes / threads / 4, 4096) * 4096,
                                  least_chunk_bytes, buffer_bytes);
  Job job{to, from, bytes, chunk, gpu.stream};
  // A smaller team than the program's would make libgomp end the other threads, and start them
  // anew.
#pragma omp parallel
  if (omp_get_thread_num() < threads) {
    const Current current(gpu);
    (up ? upload : download)(job, &buffers_[2 * omp_get_thread_num()]);
  }
  check(job.error);
}

} // namespace ferry::cuda
