#include "core/call.hpp"

#include "core/operations.hpp"

namespace ferry {
namespace {

// A kernel writes up to this much straight into the host's memory, which saves a copy's latency.
constexpr int64_t most_mapped_bytes = 256;

const char *name_in_profile(const View &view) {
  if (view.resident != nullptr) return view.resident->name().c_str();
  return view.name != nullptr ? view.name : view.argument;
}

bool same_strides(const View &a, const View &b) {
  for (int d = 0; d < a.rank; d++)
    if (a.dim[d].extent > 1 && a.dim[d].stride != b.dim[d].stride) return false;
  return true;
}

// Between a section of the host's memory and its packed form there. One core is several times
// slower than the bus, so where `auto` has the CPU's backend, that does it. False if nothing has.
bool copy_on_all_cores(const View &from, const View &to) {
  constexpr int64_t least_bytes = 1 << 20;
  if (from.bytes() < least_bytes || overlaps_itself(to) || !streaming_device().shares_host_memory())
    return false;
  Call call("packing a section");
  call.place_on(streaming_device());
  copy_elements(call, from, to);
  call.device().wait();
  return true;
}

Watch *watch_of(const View &view) {
  return view.resident != nullptr ? view.resident->watch() : nullptr;
}

} // namespace

void Call::place(std::initializer_list<View *> views, Cost cost) {
  if (!Residents::none()) Residents::table().locate(views);
  bool at_home = false;
  for (const View *view : views) {
    if (view == nullptr) continue;
    at_home |= view->resident != nullptr;
    if (!view->has(FERRY_ON_DEVICE) || view->empty()) continue;
    at_home = true;
    if (!home_device().shares_host_memory() && !home_device().owns(view->data))
      refuse("{} is flagged FERRY_ON_DEVICE, but {} is no address on this device", view->label(),
             static_cast<void *>(view->data));
  }
  if (at_home) {
    device_ = &home_device();
  } else if (cost.on_one_core == 0) {
    device_ = &streaming_device();
  } else {
    double bytes = 0;
    for (const View *view : views)
      bytes += view != nullptr ? 2 * static_cast<double>(view->bytes()) : 0;
    device_ = &choose_device(cost, bytes);
  }
}

char *Call::scratch(size_t bytes) { return blocks_.add(device_->allocate(bytes)).data(); }

void *Call::lend_scratch(void *call, size_t bytes) noexcept {
  void *memory = nullptr;
  status_of([&] { memory = static_cast<Call *>(call)->scratch(bytes); }, [](const char *) {});
  return memory;
}

View Call::backed(const View &packed, bool in_mapped_memory) {
  const size_t bytes = span_of(packed).bytes();
  try {
    Block block = in_mapped_memory ? device_->allocate_mapped(bytes) : device_->allocate(bytes);
    return lying_at(blocks_.add(std::move(block)).data(), packed);
  } catch (const Error &error) {
    fail(error.status(), "no room for {}: {}", packed.label(), error.what());
  }
}

View Call::temporary(int type, int64_t count) { return backed(View(nullptr, type, count)); }

View Call::mapped(int type, int64_t count) { return backed(View(nullptr, type, count), true); }

View Call::temporary_like(const View &model, int type, bool element_order) {
  View packed =
      packed_like(model, type == FERRY_OPAQUE ? model.size : size_of(type), element_order);
  packed.type = static_cast<uint8_t>(type);
  return backed(packed);
}

void Call::upload(const View &from, const View &to) {
  const View packed = packed_like(from, from.size, false);
  const size_t bytes = span_of(packed).bytes();
  const View landing = same_strides(packed, to) ? to : backed(packed);
  Block buffer;
  if (!same_strides(packed, from)) {
    buffer = host_pool().take(bytes);
    if (!copy_on_all_cores(from, lying_at(buffer.data(), packed))) pack(from, buffer.data());
  }
  device_->copy(FERRY_TO_DEVICE, lowest_address(landing),
                buffer.data() != nullptr ? buffer.data() : lowest_address(from), bytes,
                name_in_profile(from));
  if (landing.data != to.data) copy_elements(*this, landing, to);
}

void Call::download(const View &from, const View &to) {
  const View packed = packed_like(to, to.size, false);
  const size_t bytes = span_of(packed).bytes();
  const View leaving = same_strides(packed, from) ? from : backed(packed);
  if (leaving.data != from.data) copy_elements(*this, from, leaving);
  // The bytes between the elements of a section may be another writer's.
  const Block buffer = same_strides(packed, to) ? Block() : host_pool().take(bytes);
  device_->copy(FERRY_TO_HOST, buffer.data() != nullptr ? buffer.data() : lowest_address(to),
                lowest_address(leaving), bytes, name_in_profile(to));
  if (buffer.data() != nullptr && !copy_on_all_cores(lying_at(buffer.data(), packed), to))
    unpack(buffer.data(), to);
}

bool Call::travels(const View &view) const {
  return view.resident == nullptr && !view.has(FERRY_ON_DEVICE) && !device_->shares_host_memory();
}

// With the values that the user expects there.
View Call::on_device(const View &view) {
  if (travels(view)) {
    const View copy = temporary_like(view, view.type);
    upload(view, copy);
    return copy;
  }
  View placed = view;
  if (view.resident != nullptr) placed.data = view.resident->device_address(view.data);
  return placed;
}

void Call::push(const View &section) {
  section.resident->mark_changed();
  if (!device_->shares_host_memory()) upload(section, on_device(section));
  section.resident->mark_copied(section);
  if (Watch *watch = watch_of(section)) watch->after_copy(section);
}

void Call::fetch(const View &section) {
  if (!section.resident->may_be_written() || device_->shares_host_memory()) return device_->wait();
  Watch *watch = watch_of(section);
  if (watch != nullptr) watch->before_fetch(section, section.resident->name());
  download(on_device(section), section);
  section.resident->mark_copied(section);
  if (watch != nullptr) watch->after_copy(section);
}

void Call::prepare_input(View &view, Layout layout, Reach reach) {
  if (view.empty()) {
    view.data = nullptr;
    return;
  }
  if (Watch *watch = watch_of(view)) watch->before_read(view, reach, view.resident->name());
  if (!view.has(FERRY_IMMEDIATE)) {
    view = on_device(view);
    if (has_layout(view, layout)) return;
  }
  const View copy = temporary_like(view, view.type, layout > Layout::strided);
  copy_elements(*this, view, copy);
  view = copy;
}

void Call::prepare_output(View &view, Layout layout, InPlace in_place,
                          std::optional<Reach> old_values) {
  if (view.empty()) return;
  Watch *watch = watch_of(view);
  if (watch != nullptr && old_values) watch->before_read(view, *old_values, view.resident->name());
  const bool arrives_empty = travels(view) && !old_values;
  const bool is_mapped = arrives_empty && view.bytes() <= most_mapped_bytes;
  const View placed =
      arrives_empty ? backed(packed_like(view, view.size, false), is_mapped) : on_device(view);
  const bool redirected = !has_layout(placed, layout) || meets_input(placed, in_place);
  const View working =
      redirected ? temporary_like(placed, view.type, layout > Layout::strided) : placed;
  if (redirected && old_values) copy_elements(*this, placed, working);
  if (view.resident != nullptr) view.resident->mark_written();
  if (redirected || travels(view) || watch != nullptr)
    outputs_.add({view, placed, working,
                  is_mapped       ? Output::mapped
                  : travels(view) ? Output::travels
                                  : Output::stays});
  view = working;
}

void Call::deliver_outputs() {
  for (const Output &output : outputs_)
    if (output.working.data != output.placed.data)
      copy_elements(*this, output.working, output.placed);
  for (const Output &output : outputs_) {
    if (output.journey == Output::travels) {
      download(output.placed, output.user);
    } else if (output.journey == Output::mapped) {
      device_->wait();
      unpack(lowest_address(output.placed), output.user);
    } else if (Watch *watch = watch_of(output.user)) {
      watch->after_write(output.user);
    }
  }
}

} // namespace ferry
