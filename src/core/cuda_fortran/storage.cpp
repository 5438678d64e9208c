#include "core/cuda_fortran/storage.hpp"

#include "core/cuda_fortran/codes.hpp"
#include "core/loops/loans.hpp"
#include "core/memory.hpp"
#include "core/operations.hpp"
#include "core/storage_end.hpp"

#include <cstdlib>

namespace ferry::cuda_fortran {
namespace {

// Locking pages takes longer than staging a smaller array many times.
constexpr size_t least_locked_bytes = 64 << 10;

struct Claim {
  Span span;
  bool is_shadow = false, is_managed = false, is_pinned = false, is_locked = false;
};

class Claims {
public:
  static Claims &table() {
    static Claims &only = *new Claims;
    return only;
  }
  static bool any_managed() { return any_managed_.load(std::memory_order_acquire); }

  std::optional<Claim> around(const void *address) const {
    const Span byte = span_at(address, 1);
    const std::shared_lock lock(mutex_);
    const auto after = by_end_.upper_bound(byte.begin);
    if (after == by_end_.end() || !after->second.span.meets(byte)) return std::nullopt;
    return after->second;
  }

  // It must meet no other, or have the very span of the one that it replaces.
  void put(const Claim &claim) {
    const std::lock_guard lock(mutex_);
    by_end_.insert_or_assign(claim.span.end, claim);
    least_bytes_ = lesser(least_bytes_.load(), claim.span.bytes());
    if (claim.is_managed) any_managed_ = true;
  }

  void drop(Span span) {
    if (!meets(span)) return;
    const std::lock_guard lock(mutex_);
    for (auto at = by_end_.upper_bound(span.begin);
         at != by_end_.end() && at->second.span.meets(span); at = by_end_.erase(at))
      if (at->second.is_locked) try_on_gpu(gpu_runtime()->unlock_pages, at->second.span.data());
  }

  template <class Slot, class... Args> static bool try_on_gpu(Slot slot, Args... args) {
    ferry_failure ignored;
    return slot(home_device().handle(), args..., &ignored) == FERRY_OK;
  }

private:
  Claims() {
    // Nearly every free of the program comes here for nothing.
    on_storage_end([](Span span) {
      if (span.bytes() >= least_bytes_.load(std::memory_order_relaxed)) table().drop(span);
    });
  }

  bool meets(Span span) const {
    const std::shared_lock lock(mutex_);
    const auto after = by_end_.upper_bound(span.begin);
    return after != by_end_.end() && after->second.span.meets(span);
  }

  static inline std::atomic<bool> any_managed_ = false;
  static inline std::atomic<size_t> least_bytes_ = SIZE_MAX; // that any claim has had
  mutable std::shared_mutex mutex_;
  std::map<uintptr_t, Claim> by_end_;
};

// Threads that enter a procedure together claim the same static data. None may go on before it has
// its first value.
std::mutex claiming;
std::atomic<int> unfinished_claims = 0;

bool lies_in_resident(Span span) {
  const Resident *resident = Residents::table().first_in(span);
  return resident != nullptr && resident->span().covers(span);
}

void claim_for_device(Span span, int kind, const char *name) {
  if (lies_in_resident(span) && unfinished_claims == 0) return;
  const std::lock_guard lock(claiming);
  if (lies_in_resident(span)) return;
  struct Unfinished {
    Unfinished() { unfinished_claims++; }
    ~Unfinished() { unfinished_claims--; }
  } const unfinished;
  View bytes = span.view();
  bytes.argument = "device data";
  bytes.name = name;
  Call call("clearing device data");
  const Resident &resident =
      make_resident(call, bytes, kind == FERRY_CLAIM_INITIALISED, HostCopy::is_independent);
  Claims::table().drop(span);
  Claims::table().put({.span = span, .is_shadow = true});
  if (kind != FERRY_CLAIM_ZEROED || call.device().shares_host_memory()) return;
  const int64_t width = int64_t{1} << std::countr_zero(span.bytes() | 8);
  fill(call, 0,
       View(resident.device_address(span.data()), unsigned_type(width), bytes.count / width));
}

void claim_on_host(Span span, bool is_managed) {
  const auto is_claimed = [&] {
    const std::optional<Claim> claim = Claims::table().around(span.data());
    return claim && claim->span.covers(span) && (is_managed ? claim->is_managed : claim->is_pinned);
  };
  if (is_claimed()) return;
  const std::lock_guard lock(claiming);
  if (is_claimed()) return;
  Claims::table().drop(span);
  const bool is_locked = !is_managed && span.bytes() >= least_locked_bytes &&
                         gpu_runtime() != nullptr &&
                         Claims::try_on_gpu(gpu_runtime()->lock_pages, span.data(), span.bytes());
  Claims::table().put(
      {.span = span, .is_managed = is_managed, .is_pinned = !is_managed, .is_locked = is_locked});
}

void claim(Span span, int kind, const char *name) {
  if (kind < FERRY_CLAIM_UNDEFINED || kind > FERRY_CLAIM_PINNED)
    refuse("'kind' is {}, which is no ferry_claim_kind", kind);
  if (span.begin == 0 || span.bytes() == 0) return;
  if (kind == FERRY_CLAIM_MANAGED || kind == FERRY_CLAIM_PINNED)
    return claim_on_host(span, kind == FERRY_CLAIM_MANAGED);
  claim_for_device(span, kind, name);
}

// What ferry_cuda_allocate_ has handed out.
struct Allocations {
  static Allocations &table() {
    static Allocations &only = *new Allocations;
    return only;
  }

  std::mutex mutex;
  std::map<void *, Block> by_address; // the block is empty for the host's memory
};

void *allocate_on_host(size_t bytes, int kind) {
  constexpr size_t alignment = 256; // as CUDA promises
  void *address = nullptr;
  if (posix_memalign(&address, alignment, bytes) != 0) throw std::bad_alloc();
  std::unique_ptr<void, decltype(&ferry_free_block)> owner(address, ferry_free_block);
  claim(span_at(address, bytes), kind, "memory from cudaMalloc");
  return owner.release();
}

} // namespace

std::optional<Span> managed_around(const void *address) {
  if (!Claims::any_managed()) return std::nullopt;
  const std::optional<Claim> claim = Claims::table().around(address);
  return claim && claim->is_managed ? std::optional(claim->span) : std::nullopt;
}

bool is_shadow(Span span) {
  const std::optional<Claim> claim = Claims::table().around(span.data());
  return claim && claim->is_shadow && claim->span.covers(span);
}

bool is_device_address(const void *address) {
  return address != nullptr && Residents::table().holder_of(address) == nullptr &&
         !home_device().shares_host_memory() && home_device().owns(address);
}

} // namespace ferry::cuda_fortran

using namespace ferry;

ferry_status ferry_cuda_claim(void *address, size_t bytes, int kind, const char *name) {
  return entry(__func__, [&] { cuda_fortran::claim(span_at(address, bytes), kind, name); });
}

void ferry_free_block(void *block) {
  ferry_forget_block(block);
  std::free(block);
}

void *ferry_resize_block(void *block, size_t bytes) {
  ferry_forget_block(block);
  return std::realloc(block, bytes);
}

ferry_array ferry_cuda_located_(ferry_array array) {
  // If there is no backend, the call that takes the view says so.
  entry(__func__, [&] {
    if (cuda_fortran::is_device_address(array.data)) array.flags |= FERRY_ON_DEVICE;
  });
  return array;
}

int ferry_cuda_is_device_data_(const void *address) {
  using namespace cuda_fortran;
  bool found = false;
  entry(__func__, [&] {
    found = Residents::table().holder_of(address) != nullptr || managed_around(address) ||
            is_device_address(address);
  });
  return found ? 1 : 0;
}

int ferry_cuda_allocate_(int kind, int64_t bytes, void **address) {
  using namespace cuda_fortran;
  *address = nullptr;
  return answer("cudaMalloc", [&] {
    if (bytes <= 0) return bytes == 0 ? success : invalid_value;
    Block block;
    if (kind == FERRY_CLAIM_UNDEFINED && !home_device().shares_host_memory())
      block = home_device().allocate(bytes);
    *address = block.data() != nullptr ? block.data() : allocate_on_host(bytes, kind);
    const std::lock_guard lock(Allocations::table().mutex);
    Allocations::table().by_address.emplace(*address, std::move(block));
    return success;
  });
}

int ferry_cuda_free(void *address) {
  using namespace cuda_fortran;
  return answer("cudaFree", [&] {
    if (address == nullptr) return success;
    const std::lock_guard lock(Allocations::table().mutex);
    const auto leaving = Allocations::table().by_address.extract(address);
    if (leaving.empty()) return invalid_value;
    if (leaving.mapped().data() == nullptr) ferry_free_block(address);
    return success;
  });
}

int ferry_cuda_unpin(void *address) {
  using namespace cuda_fortran;
  return answer("cudaHostUnregister", [&] {
    const std::optional<Claim> claim = Claims::table().around(address);
    if (!claim || !claim->is_pinned) return not_registered;
    Claims::table().drop(claim->span);
    return success;
  });
}

int ferry_cuda_map_pinned_(void *address) {
  using namespace cuda_fortran;
  return answer("cudaHostGetDevicePointer", [&] {
    const std::lock_guard lock(claiming);
    std::optional<Claim> claim = Claims::table().around(address);
    if (!claim || !claim->is_pinned) return invalid_value;
    claim->is_managed = true;
    Claims::table().put(*claim);
    return success;
  });
}
