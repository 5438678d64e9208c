#include "backends/debug/launch.hpp"

#include "backends/host/strips.hpp"
#include "common/poison.hpp"

#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

namespace ferry::debug {
namespace {

constexpr int64_t most_shares = 256;

struct Stretch {
  uintptr_t begin = 0, end = 0;
  const char *name = nullptr; // of an argument

  static Stretch of(const void *start, size_t bytes, const char *name = nullptr) {
    return {reinterpret_cast<uintptr_t>(start), reinterpret_cast<uintptr_t>(start) + bytes, name};
  }
  static Stretch of(ferry_region region) {
    return of(region.begin,
              static_cast<const char *>(region.end) - static_cast<const char *>(region.begin),
              region.name);
  }
  bool covers(const Stretch &access) const {
    return begin <= access.begin && access.end <= end && access.begin < access.end;
  }
  const void *start() const { return bits_as<const void *>(begin); }
  // Whether this holds an address within `array`, as a table of device addresses does.
  bool points_into(const Stretch &array) const {
    constexpr size_t word = sizeof(uintptr_t);
    for (uintptr_t at = divide_up(begin, word) * word; at + word <= end; at += word) {
      uintptr_t address = 0;
      std::memcpy(&address, bits_as<const void *>(at), word);
      if (array.begin <= address && address < array.end) return true;
    }
    return false;
  }
  uintptr_t distance_to(const Stretch &access) const {
    return access.begin < begin ? begin - access.begin
                                : access.begin - std::min(access.begin, end - 1);
  }
};

Stretch own_stack() {
  pthread_attr_t attributes;
  void *lowest = nullptr;
  size_t bytes = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {};
  pthread_attr_getstack(&attributes, &lowest, &bytes);
  pthread_attr_destroy(&attributes);
  return Stretch::of(lowest, bytes);
}

// The segment of a loaded object, or its thread-local block, that holds an access.
Stretch static_storage_at(Stretch access) {
  std::pair<Stretch, Stretch> search{access, {}};
  const auto examine = [](dl_phdr_info *object, size_t, void *data) {
    auto &[wanted, found] = *static_cast<std::pair<Stretch, Stretch> *>(data);
    for (int k = 0; k < object->dlpi_phnum; k++) {
      const auto &header = object->dlpi_phdr[k];
      const uintptr_t start = header.p_type == PT_TLS
                                  ? reinterpret_cast<uintptr_t>(object->dlpi_tls_data)
                                  : object->dlpi_addr + header.p_vaddr;
      const Stretch segment{start, start + header.p_memsz};
      if ((header.p_type == PT_LOAD || header.p_type == PT_TLS) && start != 0 &&
          segment.covers(wanted))
        found = segment;
    }
    return found.end != 0 ? 1 : 0;
  };
  dl_iterate_phdr(examine, &search);
  return search.second;
}

class CheckedWorker : public host::Worker {
public:
  const Memory &memory;

  CheckedWorker(const ferry_launch &launched, host::Outcome &shared_outcome,
                const Memory &device_memory)
      : Worker(launched, shared_outcome), memory(device_memory) {
    check = [](const ferry_work *work, const void *address, size_t bytes, int is_write) {
      if (bytes > 0)
        static_cast<CheckedWorker &>(of(work)).examine(Stretch::of(address, bytes), is_write != 0);
    };
    allocate_unset_ = std::exchange(allocate, [](const ferry_work *work, size_t bytes) {
      void *address = static_cast<CheckedWorker &>(of(work)).allocate_unset_(work, bytes);
      poison(static_cast<char *>(address), bytes);
      return address;
    });
    thread_local const Stretch stack = own_stack();
    allowed_.push_back(stack);
    for (int k = 0; k < launch.region_count; k++) {
      ferry_region region = launch.regions[k];
      if (region.end == nullptr)
        std::tie(region.begin, region.end) = device_memory.allocation_at(region.begin);
      (k < most_searched ? allowed_ : sorted_).push_back(Stretch::of(region));
    }
    std::sort(sorted_.begin(), sorted_.end(),
              [](const Stretch &a, const Stretch &b) { return a.begin < b.begin; });
    // What another covers is of no use, and without those the ends rise too.
    sorted_.erase(std::unique(sorted_.begin(), sorted_.end(),
                              [](const Stretch &a, const Stretch &b) { return b.end <= a.end; }),
                  sorted_.end());
  }

  void allow(Stretch stretch) { allowed_.push_back(stretch); }

private:
  static constexpr int most_searched = 32; // one by one; components bring any number of regions

  void examine(Stretch access, bool is_write) {
    for (const ferry_stale &stale : std::span(launch.stale, launch.stale_count))
      examine_stale(stale, access, is_write);
    for (const Stretch &stretch : allowed_)
      if (stretch.covers(access)) return;
    const auto after = std::partition_point(
        sorted_.begin(), sorted_.end(), [&](const Stretch &s) { return s.begin <= access.begin; });
    if (after != sorted_.begin() && after[-1].covers(access)) return;
    if (heap.holds(access.begin, access.end) || Stretch::of(lent_memory()).covers(access)) return;
    const Stretch storage = static_storage_at(access);
    if (storage.end != 0) return allow(storage);
    const auto [begin, end] = memory.allocation_at(access.start());
    const Stretch array = Stretch::of({nullptr, begin, end});
    // The stack comes first, and proves nothing: the stray address itself is there.
    if (array.covers(access) &&
        std::any_of(allowed_.begin() + 1, allowed_.end(),
                    [&](const Stretch &table) { return table.points_into(array); }))
      return allow(array);
    refuse(access, is_write);
  }

  void examine_stale(const ferry_stale &stale, Stretch access, bool is_write) const {
    const Stretch array = Stretch::of(stale.region);
    const uintptr_t last = std::min(access.end, array.end);
    for (uintptr_t at = std::max(access.begin, array.begin); at < last; at++) {
      if (std::exchange(stale.flags[at - array.begin], 0) == 0 || is_write) continue;
      char message[512];
      std::snprintf(message, sizeof message,
                    "the kernel read '%s', which the host changed (at byte %zu) without a "
                    "ferry_push, so a GPU would read the old value; push it first",
                    array.name, at - array.begin);
      stop(this, FERRY_BAD_RESIDENCY, message);
    }
  }

  [[noreturn]] void refuse(Stretch access, bool is_write) const {
    const Stretch *nearest = nullptr;
    for (const std::vector<Stretch> *list : {&allowed_, &sorted_})
      for (const Stretch &stretch : *list)
        if (stretch.name != nullptr &&
            (nearest == nullptr || stretch.distance_to(access) < nearest->distance_to(access)))
          nearest = &stretch;
    const char *verb = is_write ? "wrote" : "read";
    const size_t bytes = access.end - access.begin;
    constexpr uintptr_t null_page = 1 << 16;
    char message[512];
    if (nearest == nullptr || access.begin < null_page) {
      std::snprintf(message, sizeof message,
                    "the kernel at %s:%d %s %zu bytes out of bounds, at address %#zx: through a "
                    "null pointer, or in none of its arrays",
                    launch.kernel->module->file, launch.kernel->line, verb, bytes, access.begin);
    } else {
      const auto offset = static_cast<ptrdiff_t>(access.begin - nearest->begin);
      std::snprintf(message, sizeof message,
                    "the kernel at %s:%d %s out of bounds of '%s': %zu bytes at offset %td, where "
                    "the array has %zu (element %td of %zu)",
                    launch.kernel->module->file, launch.kernel->line, verb, nearest->name, bytes,
                    offset, nearest->end - nearest->begin, offset / static_cast<ptrdiff_t>(bytes),
                    (nearest->end - nearest->begin) / bytes);
    }
    stop(this, FERRY_OUT_OF_RANGE, message);
  }

  std::vector<Stretch> allowed_, sorted_;
  decltype(allocate) allocate_unset_;
};

} // namespace

void run_checked_kernel(const ferry_launch &launch, const Memory &memory) {
  const int64_t amount = host::amount_of_work(launch), pitch = host::partial_bytes(launch);
  const auto strips = launch.fixed_order != 0 ? std::optional(host::Strips(launch)) : std::nullopt;
  const int64_t each = divide_up(amount, most_shares),
                shares = strips ? strips->count() : divide_up(amount, each);
  std::vector<char> partials((shares + 1) * pitch);
  host::Outcome outcome;
  CheckedWorker worker(launch, outcome, memory);
  worker.allow(Stretch::of(partials.data(), partials.size()));
  for (int64_t s = shares - 1; s >= 0; s--) {
    char *own = partials.data() + s * pitch;
    if (strips)
      strips->run(worker, launch.kernel->checked, s, own, partials.data() + shares * pitch);
    else
      worker.run(launch.kernel->checked, s * each, lesser((s + 1) * each, amount), own);
  }
  outcome.throw_if_failed();
  host::finish_reductions(launch, partials.data(), shares);
}

} // namespace ferry::debug
