// The table of arrays that stay on the device, keyed by the host addresses that they cover.
#pragma once

#include "common/folds.hpp"
#include "core/geometry.hpp"
#include "core/pool.hpp"
#include "core/watch.hpp"

#include <atomic>
#include <map>
#include <memory>
#include <shared_mutex>
#include <span>
#include <utility>

namespace ferry {

// What was found when a linear view was checked as indices.
struct IndexFacts {
  folds::Bounds bounds;
  bool rising; // false if not checked
};

// What directives know of a resident array. It may outlast the array.
class Annex {
public:
  virtual ~Annex() = default;
  // The array is no longer resident.
  virtual void detach() noexcept = 0;
  // Sends the device what has reached the host for it.
  virtual void catch_up() = 0;
  virtual bool may_hold_descriptors() const = 0;
  // `received` holds the device's values of `part`. Puts the host's descriptors over stale ones.
  virtual void restore_descriptors(Span part, char *received) const = 0;
};

class Resident {
public:
  Resident(const View &array, Block storage, std::unique_ptr<Watch> watch);
  ~Resident();

  char *host_address() const { return host_; }
  Span span() const { return span_; }
  const std::string &name() const { return name_; }
  Watch *watch() const { return watch_.get(); }

  const std::shared_ptr<Annex> &annex() const { return annex_; }
  void set_annex(std::shared_ptr<Annex> annex) { annex_ = std::move(annex); }
  // While this is so, the annex is asked to catch up before each use of the device's copy.
  void set_may_lag(bool may_lag) { may_lag_.store(may_lag, std::memory_order_release); }

  char *device_address(char *host_address) const {
    if (may_lag_.load(std::memory_order_acquire)) annex_->catch_up();
    return bare_device_address(host_address);
  }
  char *bare_device_address(char *host_address) const {
    return storage_.data() == nullptr ? host_address : storage_.data() + (host_address - host_);
  }

  // Of a span that it covers.
  View on_device(Span part) const {
    return span_at(device_address(part.data()), part.bytes()).view();
  }

  // The device's values of such a span, into the host's memory at `to`.
  void download(Span part, char *to) const;

  bool may_be_written() const {
    return written_.load(std::memory_order_relaxed) || exposed_ || independent_;
  }
  void mark_written() {
    written_.store(true, std::memory_order_relaxed);
    mark_changed();
  }
  void mark_changed() { facts_hold_.store(false, std::memory_order_relaxed); }
  // After a push or fetch. Only one of the whole array makes both copies the same.
  void mark_copied(const View &section);
  // Its device address is known outside Ferry, so it can change at any time.
  void mark_exposed() { exposed_ = true; }
  // The host's copy is the program's own business, and never stands in for the device's.
  void mark_independent() { independent_ = true; }
  bool is_independent() const { return independent_; }

  std::optional<IndexFacts> known_facts(const View &indices);
  void remember(const View &indices, IndexFacts facts);
  // Until then, no writer need call mark_changed.
  static bool any_remembers() { return any_remembers_.load(std::memory_order_relaxed); }

private:
  struct Remembered {
    const char *data = nullptr;
    int64_t count = 0, stride = 0;
    int type = 0;
    IndexFacts facts{};
  };
  static constexpr size_t most_remembered = 8;
  static inline std::atomic<bool> any_remembers_ = false;

  char *host_;
  Span span_;
  std::string name_;
  Block storage_; // empty where memory is shared
  std::unique_ptr<Watch> watch_;
  std::shared_ptr<Annex> annex_;
  std::atomic<bool> written_ = false, exposed_ = false, facts_hold_ = false, may_lag_ = false;
  bool independent_ = false;
  std::mutex facts_mutex_;
  Remembered remembered_[most_remembered];
  size_t facts_added_ = 0;
};

class Residents {
public:
  static Residents &table();
  static bool none() { return count_.load(std::memory_order_acquire) == 0; }

  // Sets the `resident` of each view. Throws for one that is only partly resident.
  void locate(std::initializer_list<View *> views) const;
  bool covers(const View &view) const;
  // Whether work on these spans can run in the host's memory without more ado: each meets no
  // resident array, or lies in one whose `memory_is_shared`. If so, the last is marked as written.
  bool admit_on_host(const Span *spans, int count, bool memory_is_shared) const;
  // Sets the array that each span lies in. False if one lies in none.
  bool find_covering(std::span<const Span> spans, Resident **found) const;
  // The array that a pointer points into, or null. Just past one may lie another that is not
  // resident.
  Resident *holder_of(const void *pointer) const;
  // The lowest array that meets a span, or null.
  Resident *first_in(Span span) const;
  // In the order of their addresses. `visit` may remove the one that it is given.
  template <class Visit> void for_each_in(Span span, Visit visit) const {
    while (Resident *resident = first_in(span)) {
      span.begin = resident->span().end;
      visit(*resident);
    }
  }
  // Calls visit(part, resident) for all of a span in order, with null for a part that is in none.
  template <class Visit> void for_each_part(Span span, Visit visit) const {
    uintptr_t done = span.begin;
    const auto continue_to = [&](uintptr_t end, Resident *resident) {
      if (end > done) visit(Span{std::exchange(done, end), end}, resident);
    };
    for_each_in(span, [&](Resident &resident) {
      continue_to(resident.span().begin, nullptr);
      continue_to(lesser(resident.span().end, span.end), &resident);
    });
    continue_to(span.end, nullptr);
  }
  // For a write in the host's memory, where that is the device's too.
  void mark_changed(Span span) const;
  // No resident array is smaller.
  static size_t least_bytes() { return least_bytes_.load(std::memory_order_relaxed); }

  // Both throw if any of `array` is resident.
  void require_absent(const View &array) const;
  void add(const View &array, std::unique_ptr<Resident> resident);
  void remove(const Resident &resident);

private:
  Resident *first_meeting(const View &view) const;
  void refuse_if_present(const View &array) const;

  static inline std::atomic<size_t> count_ = 0, least_bytes_ = SIZE_MAX;
  mutable std::shared_mutex mutex_;
  std::map<uintptr_t, std::unique_ptr<Resident>> by_end_;
};

} // namespace ferry
