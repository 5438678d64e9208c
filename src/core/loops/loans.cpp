#include "core/loops/loans.hpp"

#include "core/loaded_objects.hpp"
#include "core/loops/changes.hpp"

#include <ferry/loops.h>

#include <algorithm>

namespace ferry {
namespace {

constexpr const char *ending_in_profile = "ending a loop on the host";

class Loan {
public:
  explicit Loan(Resident &resident)
      : resident_(resident), span_(resident.span()), hosts_(host_pool().take(span_.bytes())),
        devices_(host_pool().take(span_.bytes())) {
    resident.download(span_, devices_.data());
    if (resident.annex() != nullptr) resident.annex()->restore_descriptors(span_, devices_.data());
    memcpy(hosts_.data(), span_.data(), span_.bytes());
    store_changes(hosts_.data(), devices_.data(), span_.data(), span_.bytes());
  }

  // What the loop wrote stays on the host too if it may be the descriptor of a new allocation.
  void end() {
    const Span changed = changed_span();
    if (changed.bytes() > 0) send(changed);
    char *now = span_.data();
    const char *hosts = hosts_.data(), *devices = devices_.data();
    if (resident_.is_independent() &&
        (resident_.annex() == nullptr || !resident_.annex()->may_hold_descriptors()))
      return void(memcpy(now, hosts, span_.bytes()));
    for (size_t k = 0; k < span_.bytes(); k++)
      if (now[k] == devices[k] && now[k] != hosts[k]) now[k] = hosts[k];
  }

private:
  // From the first change to the last.
  Span changed_span() const {
    const char *now = span_.data(), *end = now + span_.bytes(), *before = devices_.data();
    if (memcmp(now, before, span_.bytes()) == 0) return {};
    const char *first = std::mismatch(now, end, before).first;
    while (end[-1] == before[end - 1 - now]) end--;
    return span_at(first, end - first);
  }

  void send(Span changed) {
    Call call(ending_in_profile);
    call.place_on(home_device());
    const char *before = devices_.data() + (changed.begin - span_.begin);
    send_changes(call, before, changed.data(), resident_, resident_.on_device(changed));
    if (Watch *watch = resident_.watch()) watch->after_loan(changed, before);
  }

  Resident &resident_;
  Span span_;
  Block hosts_, devices_; // the two copies, as they were
};

struct Loans {
  HostCopies::Exclusive alone;
  std::map<const Resident *, Loan> by_array;
};

// No destructor, because exit handlers run after those of thread-local objects.
thread_local struct {
  int loop_depth;
  Loans *loans;
} self;

void lend_all(const char *call) {
  if (Residents::none()) return;
  ferry_check(entry(call, [] {
    if (self.loop_depth == 0) refuse("no loop has begun");
    if (home_device().shares_host_memory()) {
      if (Resident::any_remembers()) Residents::table().mark_changed(all_memory);
      return;
    }
    if (self.loans == nullptr) self.loans = new Loans;
    Residents::table().for_each_in(all_memory, [](Resident &resident) {
      // A dummy argument may stand for a constant, which the loop can read where it is.
      if (!is_read_only(resident.span())) self.loans->by_array.try_emplace(&resident, resident);
    });
  }));
}

} // namespace

bool in_host_loop() { return self.loop_depth > 0; }

bool is_lent(const Resident &resident) {
  return self.loans != nullptr && self.loans->by_array.contains(&resident);
}

void end_residency(Resident &resident) {
  if (self.loans != nullptr) self.loans->by_array.erase(&resident);
  Residents::table().remove(resident);
}

} // namespace ferry

using namespace ferry;

void ferry_begin_host_loop() {
  ferry_hold_nothing();
  self.loop_depth++;
}

void ferry_lend_all() { lend_all(__func__); }

void ferry_end_host_loop() {
  if (self.loop_depth > 0) self.loop_depth--;
  if (self.loop_depth > 0 || self.loans == nullptr) return;
  ferry_check(entry(__func__, [] {
    const std::unique_ptr<Loans> loans(std::exchange(self.loans, nullptr));
    for (auto &[array, loan] : loans->by_array) loan.end();
  }));
}
