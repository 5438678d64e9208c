// The fortified longjmp refuses to leave the stack of a fiber.
#undef _FORTIFY_SOURCE

#include "backends/host/shares.hpp"

#include "common/folds.hpp"
#include "common/halt.hpp"

#include <ferry/loops.h>
#include <sys/mman.h>

#include <span>

namespace ferry::host {
namespace {

struct ThreadMemory {
  char *address = nullptr;
  size_t bytes = 0;

  // A launch from an exit handler may still come after this.
  ~ThreadMemory() { release(); }
  void release() {
    if (address != nullptr) munmap(address, bytes);
    *const_cast<char *volatile *>(&address) = nullptr;
    *const_cast<volatile size_t *>(&bytes) = 0;
  }
};

thread_local ThreadMemory thread_memory;

void *lend_memory(const ferry_work *work, size_t bytes) {
  if (bytes <= thread_memory.bytes) return thread_memory.address;
  thread_memory.release();
  void *mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED)
    Worker::stop(work, FERRY_OUT_OF_MEMORY, "the host has no memory left for a block's threads");
  // Stacks use a page here and there.
  madvise(mapped, bytes, MADV_NOHUGEPAGE);
  thread_memory.address = static_cast<char *>(mapped);
  thread_memory.bytes = bytes;
  return mapped;
}

void halt_worker(const ferry_work *work, int kind, int code, const char *text, const char *file,
                 int line) {
  ferry_failure failure;
  const ferry_status status =
      slot(&failure, [&] { throw error_for_halt(kind, code, text, file, line); });
  Worker::stop(work, status, failure.message);
}

void *allocate_temporary(const ferry_work *work, size_t bytes) {
  void *address = Worker::of(work).heap.allocate(bytes);
  if (address != nullptr) return address;
  char message[100];
  std::snprintf(message, sizeof message,
                "the host has no memory left for a temporary array of %zu bytes", bytes);
  Worker::stop(work, FERRY_OUT_OF_MEMORY, message);
}

// For a ferry_loop_reduction.
void combine_bytes(const ferry_reduced &reduced, char *into, const char *other) {
  if (reduced.reduction == FERRY_LOOP_LATEST) {
    int64_t a = 0, b = 0;
    memcpy(&a, into, sizeof a);
    memcpy(&b, other, sizeof b);
    if (b > a) memcpy(into, other, FERRY_REDUCTION_BYTES);
    return;
  }
  for (int64_t k = 0; k < size_of(reduced.type); k++)
    into[k] = static_cast<char>(reduced.reduction == FERRY_LOOP_AND  ? into[k] & other[k]
                                : reduced.reduction == FERRY_LOOP_OR ? into[k] | other[k]
                                                                     : into[k] ^ other[k]);
}

// With `keeps_nan`, as `if (x > *peak) *peak = x` does for a NaN that the variable starts with.
void combine(const ferry_reduced &reduced, char *into, const char *other, bool keeps_nan = false) {
  if (reduced.reduction >= FERRY_LOOP_AND && reduced.reduction <= FERRY_LOOP_LATEST)
    return combine_bytes(reduced, into, other);
  const auto combine_numbers = [&]<class Fold>(Fold) {
    typename Fold::In a, b;
    memcpy(&a, into, sizeof a);
    memcpy(&b, other, sizeof b);
    if (keeps_nan && is_nan(a)) return;
    a = Fold::finish(Fold::combine(Fold::lift(a, {}, 0), Fold::lift(b, {}, 0)), 0);
    memcpy(into, &a, sizeof a);
  };
  if (!with_segment_fold(reduced.reduction, reduced.type, combine_numbers))
    throw Error(FERRY_UNSUPPORTED, std::string("'") + reduced.name + "' has no such reduction");
}

} // namespace

void Outcome::report(ferry_status status, const char *message) {
  const std::lock_guard lock(mutex_);
  if (failed()) return;
  std::snprintf(failure_.message, sizeof failure_.message, "%s", message);
  __atomic_store_n(&status_, status, __ATOMIC_RELAXED);
}

void Outcome::throw_if_failed() const {
  if (failed()) throw Error(status_, failure_.message);
}

Worker::Worker(const ferry_launch &launched, Outcome &shared_outcome)
    : launch(launched), outcome(shared_outcome) {
  size = sizeof(ferry_work);
  reserved = 0;
  if (launch.loop_rank > 0)
    loop = launch.loop;
  else
    grid = launch.grid;
  arguments = launch.arguments;
  memory = lend_memory;
  fail = [](const ferry_work *work, const char *message) {
    stop(work, FERRY_DEVICE_ERROR, message);
  };
  check = [](const ferry_work *, const void *, size_t, int) {};
  owner = this;
  halt = halt_worker;
  allocate = allocate_temporary;
  release = [](const ferry_work *work, void *address) { of(work).heap.release(address); };
}

void Worker::run(ferry_host_kernel kernel, int64_t first, int64_t last, char *partials) {
  begin = first;
  end = last;
  loop.partials = partials;
  if (outcome.failed()) return;
  if (_setjmp(escape) == 0) kernel(this);
}

void Worker::stop(const ferry_work *work, ferry_status status, const char *message) {
  Worker &worker = of(work);
  worker.outcome.report(status, message);
  _longjmp(worker.escape, 1);
}

ferry_region Worker::lent_memory() {
  return {"", thread_memory.address, thread_memory.address + thread_memory.bytes};
}

int64_t amount_of_work(const ferry_launch &launch) {
  const int64_t *extents = launch.loop_rank > 0 ? launch.loop.count : launch.grid.blocks;
  return extents[0] * extents[1] * extents[2];
}

int64_t partial_bytes(const ferry_launch &launch) {
  return int64_t{launch.reduction_count} * FERRY_REDUCTION_BYTES;
}

void combine_partials(const ferry_launch &launch, char *into, const char *other) {
  for (int64_t k = 0; k < launch.reduction_count; k++)
    combine(launch.reductions[k], into + k * FERRY_REDUCTION_BYTES,
            other + k * FERRY_REDUCTION_BYTES);
}

void finish_reductions(const ferry_launch &launch, char *partials, int64_t shares) {
  const int64_t pitch = partial_bytes(launch);
  for (int64_t gap = 1; gap < shares; gap *= 2)
    for (int64_t s = 0; s + gap < shares; s += 2 * gap)
      combine_partials(launch, partials + s * pitch, partials + (s + gap) * pitch);
  for (const ferry_reduced &reduced : std::span(launch.reductions, launch.reduction_count)) {
    combine(reduced, static_cast<char *>(reduced.variable), partials, true);
    partials += FERRY_REDUCTION_BYTES;
  }
}

} // namespace ferry::host
