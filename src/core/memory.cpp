// The calls that make arrays resident, copy them, and let them go.
#include "core/memory.hpp"

#include "core/loops/loans.hpp"

namespace ferry {
namespace {

View host_array(const ferry_array &array, const char *argument) {
  View view(array, argument);
  if (view.has(FERRY_IMMEDIATE) || view.has(FERRY_ON_DEVICE))
    refuse("{} must be in the host's memory, but is {}", view.label(),
           view.has(FERRY_IMMEDIATE) ? "a FERRY_VALUE" : "flagged FERRY_ON_DEVICE");
  require_backend();
  return view;
}

void keep_array(Call &call, const ferry_array &array, bool copy_in) {
  const View view = host_array(array, "array");
  if (view.empty()) return;
  if (!is_contiguous(view))
    refuse("{} is not contiguous; keep the whole array that it is a section or component of",
           view.label());
  make_resident(call, view, copy_in, HostCopy::mirrors);
}

// Empty, or else with its `resident` set and the call placed.
View resident_section(Call &call, const ferry_array &array, const char *argument) {
  View view = host_array(array, argument);
  if (view.empty()) return view;
  Residents::table().locate({&view});
  if (view.resident == nullptr)
    fail(
        FERRY_BAD_RESIDENCY,
        "{} is not resident: it was never kept or reserved, or has been released. (The value of an "
        "expression is a temporary, which is never resident.)",
        view.label());
  call.place_on(home_device());
  return view;
}

void leave(Call &call, const ferry_array &array, bool fetch) {
  const HostCopies::Shared unlent;
  const View view = resident_section(call, array, "array");
  if (view.empty()) return;
  if (static_cast<size_t>(view.bytes()) != view.resident->span().bytes() || !is_contiguous(view))
    fail(FERRY_BAD_RESIDENCY, "{} is only a part of {}; pass all {} bytes that were kept",
         view.label(), view.resident->name(), view.resident->span().bytes());
  if (fetch) call.fetch(view);
  end_residency(*view.resident);
}

template <class Use> void for_each_open_device(Use use) {
  require_backend();
  Device *home = opened_home.load(), *streaming = opened_for_streaming.load();
  if (home != nullptr && home != streaming) use(*home);
  use(*streaming);
}

} // namespace

Resident &make_resident(Call &call, const View &array, bool copy_in, HostCopy host_copy) {
  Residents::table().require_absent(array);
  Device &device = home_device();
  call.place_on(device);
  Block storage;
  try {
    if (!device.shares_host_memory()) storage = device.allocate(array.bytes());
  } catch (const Error &error) {
    fail(error.status(), "no room for {}: {}", array.label(), error.what());
  }
  const bool is_watched = device.checks() && host_copy == HostCopy::mirrors;
  auto resident = std::make_unique<Resident>(
      array, std::move(storage), is_watched ? std::make_unique<Watch>(array, copy_in) : nullptr);
  Resident &made = *resident;
  if (host_copy == HostCopy::is_independent) made.mark_independent();
  if (copy_in) {
    View kept = array;
    kept.resident = &made;
    call.push(kept);
  }
  Residents::table().add(array, std::move(resident));
  return made;
}

void expose(Resident &resident) {
  resident.mark_exposed();
  if (Watch *watch = resident.watch()) watch->after_exposure();
}

char *expose(const View &section) {
  expose(*section.resident);
  return section.resident->device_address(section.data);
}

} // namespace ferry

using namespace ferry;

ferry_status ferry_keep(ferry_array array) {
  return builtin(__func__, [&](Call &call) { keep_array(call, array, true); });
}

ferry_status ferry_reserve(ferry_array array) {
  return builtin(__func__, [&](Call &call) { keep_array(call, array, false); });
}

ferry_status ferry_push(ferry_array section) {
  return builtin(__func__, [&](Call &call) {
    const HostCopies::Shared unlent;
    const View view = resident_section(call, section, "section");
    if (!view.empty()) call.push(view);
  });
}

ferry_status ferry_fetch(ferry_array section) {
  return builtin(__func__, [&](Call &call) {
    const HostCopies::Shared unlent;
    const View view = resident_section(call, section, "section");
    if (!view.empty()) call.fetch(view);
  });
}

ferry_status ferry_release(ferry_array array) {
  return builtin(__func__, [&](Call &call) { leave(call, array, true); });
}

ferry_status ferry_discard(ferry_array array) {
  return builtin(__func__, [&](Call &call) { leave(call, array, false); });
}

int ferry_is_resident(ferry_array section) {
  bool resident = false;
  entry(__func__, [&] { resident = Residents::table().covers(View(section, "section")); });
  return resident ? 1 : 0;
}

ferry_status ferry_wait() {
  return entry(__func__, [] { for_each_open_device([](Device &device) { device.wait(); }); });
}

ferry_status ferry_trim() {
  return entry(__func__, [] {
    for_each_open_device([](Device &device) { device.trim(); });
    host_pool().trim();
  });
}

ferry_status ferry_device_pointer(ferry_array section, void **address, void **stream) {
  return builtin(__func__, [&](Call &call) {
    if (address == nullptr) refuse("'address' is null");
    const View view = resident_section(call, section, "section");
    Device &device = home_device();
    if (device.stream() == nullptr) device.wait();
    if (stream != nullptr) *stream = device.stream();
    *address = view.empty() ? nullptr : expose(view);
  });
}
