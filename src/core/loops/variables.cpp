// Scalars that translated Fortran reads and sets around a loop, and that may lie in a resident
// array.
#include "core/loops/holds.hpp"
#include "core/loops/loans.hpp"
#include "core/selection.hpp"

#include <ferry/loops.h>

namespace ferry {
namespace {

// Calls visit(part, offset, resident) for each part of a variable, with null for one on the host.
template <class Visit> void for_each_part(const char *call, Span variable, Visit visit) {
  if (Residents::none() || home_device().shares_host_memory()) return visit(variable, 0, nullptr);
  ferry_check(entry(call, [&] {
    Residents::table().for_each_part(variable, [&](Span part, Resident *resident) {
      visit(part, part.begin - variable.begin,
            resident != nullptr && is_lent(*resident) ? nullptr : resident);
    });
  }));
}

void read(Span part, char *to, const Resident *resident) {
  if (resident == nullptr) return void(memcpy(to, part.data(), part.bytes()));
  const HostCopies::Shared unlent;
  if (Watch *watch = resident->watch()) {
    View value = part.view();
    value.argument = "a loop's scalar";
    watch->before_read(value, Reach::some, resident->name());
  }
  // While both copies are the same, the host's saves a wait.
  if (!resident->may_be_written()) return void(memcpy(to, part.data(), part.bytes()));
  resident->download(part, to);
}

void write(const char *from, Span part, Resident *resident) {
  if (resident == nullptr) return void(memcpy(part.data(), from, part.bytes()));
  const HostCopies::Shared unlent;
  resident->mark_written();
  home_device().copy(FERRY_TO_DEVICE, resident->on_device(part).data, from, part.bytes(),
                     resident->name().c_str());
  if (Watch *watch = resident->watch()) watch->after_write(part.view());
}

} // namespace
} // namespace ferry

using namespace ferry;

void ferry_read_value(const void *variable, void *to, size_t bytes) {
  bool is_held = false;
  if (Holds *holds = Holds::mine())
    ferry_check(entry(__func__, [&] { is_held = holds->read(span_at(variable, bytes), to); }));
  if (is_held) return;
  for_each_part(__func__, span_at(variable, bytes), [&](Span part, size_t at, Resident *resident) {
    read(part, static_cast<char *>(to) + at, resident);
  });
}

void ferry_write_value(const void *from, void *variable, size_t bytes) {
  if (Holds *holds = Holds::mine())
    ferry_check(entry(__func__, [&] { holds->let_go(span_at(variable, bytes)); }));
  if (Resident::any_remembers()) Residents::table().mark_changed(span_at(variable, bytes));
  for_each_part(__func__, span_at(variable, bytes), [&](Span part, size_t at, Resident *resident) {
    write(static_cast<const char *>(from) + at, part, resident);
  });
}

void ferry_note_address(const void *variable, int64_t *address) {
  *address = bits_as<int64_t>(variable);
}

void ferry_stay_in_order() {}
