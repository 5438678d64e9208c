#include "core/storage_end.hpp"

#include "core/errors.hpp"
#include "core/loaded_objects.hpp"
#include "core/loops/loans.hpp"

#include <ferry/loops.h>
#include <malloc.h>

#include <algorithm>

namespace ferry {
namespace {

struct Observer {
  void (*notify)(Span);
  const Observer *next;
};

std::atomic<const Observer *> observers;

void notify_observers(const char *call, Span span) {
  for (const Observer *observer = observers.load(std::memory_order_acquire); observer != nullptr;
       observer = observer->next)
    ferry_check(entry(call, [&] { observer->notify(span); }));
}

void forget(const char *call, Span span) {
  if (Residents::table().first_in(span) == nullptr) return;
  ferry_check(entry(call, [&] {
    const HostCopies::Shared unlent;
    Residents::table().for_each_in(span, end_residency);
  }));
}

// Both ends are included, and either may be the lower.
Span span_between(const void *first, const void *last) {
  const auto [low, high] = std::minmax({bits_as<uintptr_t>(first), bits_as<uintptr_t>(last)});
  return {low, high + 1};
}

} // namespace

void on_storage_end(void (*observer)(Span)) {
  auto *added = new Observer{observer, observers.load()};
  while (!observers.compare_exchange_weak(added->next, added)) {
  }
}

} // namespace ferry

using namespace ferry;

void ferry_forget(const void *first, const void *last) {
  if (first == nullptr || last == nullptr) return;
  notify_observers(__func__, span_between(first, last));
  forget(__func__, span_between(first, last));
}

void ferry_forget_library(const void *within) {
  const Span library = library_around(within);
  if (library.bytes() == 0) return;
  notify_observers(__func__, library);
  forget(__func__, library);
}

// Every free of the program comes by here, so most must pass without a lock.
void ferry_forget_block(void *block) {
  if (block == nullptr) return;
  if (Residents::none() && observers.load(std::memory_order_relaxed) == nullptr) return;
  const size_t bytes = malloc_usable_size(block);
  notify_observers(__func__, span_at(block, bytes));
  if (bytes >= Residents::least_bytes()) forget(__func__, span_at(block, bytes));
}
