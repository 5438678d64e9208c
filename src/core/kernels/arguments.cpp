#include "core/kernels/arguments.hpp"

#include "core/travel.hpp"

#include <algorithm>
#include <span>

namespace ferry {
namespace {

// Opens no GPU for the purpose.
bool open_device_owns(const void *address) {
  const Device *home = opened_home.load(std::memory_order_acquire);
  return (home != nullptr ? *home : streaming_device()).owns(address);
}

} // namespace

View Arguments::Memory::view() const {
  View bytes(begin, FERRY_UINT8, end - begin);
  bytes.argument = parameter->name;
  bytes.resident = resident;
  return bytes;
}

Arguments::Arguments(const ferry_kernel &kernel, const ferry_argument *arguments)
    : kernel_(kernel), arguments_(arguments) {
  if (kernel.parameter_count < 0 || kernel.parameter_count > FERRY_MAX_PARAMETERS)
    refuse("it has {} arguments, and the limit is {}", kernel.parameter_count,
           FERRY_MAX_PARAMETERS);
  if (arguments == nullptr && kernel.parameter_count > 0) refuse("'arguments' is null");
  size_t value_bytes = 0;
  int reductions = 0;
  const ferry_argument *last_value = nullptr;
  for (int k = 0; k < kernel.parameter_count; k++) {
    const ferry_parameter &parameter = kernel.parameters[k];
    if (parameter.kind == FERRY_PARAMETER_VALUE) {
      last_value = &arguments[k];
      value_bytes += last_value->bytes;
    } else if (parameter.kind == FERRY_PARAMETER_ARRAY) {
      add_sized(parameter, arguments[k].data, arguments[k].bytes);
    } else if (parameter.kind == FERRY_PARAMETER_REDUCTION &&
               ++reductions <= FERRY_MAX_REDUCTIONS) {
      add_sized(parameter, arguments[k].data, size_of(parameter.type));
    } else if (parameter.kind == FERRY_PARAMETER_POINTER) {
      add_pointer(parameter, arguments[k].data);
    } else if (parameter.kind == FERRY_PARAMETER_MEMBER_POINTER && last_value != nullptr) {
      const void *pointer = nullptr;
      memcpy(&pointer, static_cast<const char *>(last_value->data) + parameter.offset,
             sizeof pointer);
      add_pointer(parameter, pointer);
    } else {
      refuse("'{}' is of an unknown kind, or one reduction more than the limit of {}",
             parameter.name, FERRY_MAX_REDUCTIONS);
    }
  }
  if (value_bytes > most_value_bytes)
    refuse("it takes {} bytes by value, and the limit is {}; pass large tables as arrays",
           value_bytes, most_value_bytes);
}

void Arguments::add_sized(const ferry_parameter &parameter, const void *data, int64_t bytes) {
  if (bytes < 0 || bytes > int64_t{1} << 56)
    refuse("the declared size of '{}' is negative, or overflows", parameter.name);
  if (data == nullptr && parameter.kind == FERRY_PARAMETER_REDUCTION)
    refuse("'{}' is null", parameter.name);
  char *begin = static_cast<char *>(const_cast<void *>(data));
  // C programs pass null for an array that a call will not use.
  if (begin == nullptr || bytes == 0) {
    memory_[memory_count_++] = {&parameter, nullptr, nullptr, nullptr, nullptr, nullptr, false};
    return;
  }
  Memory &memory =
      memory_[memory_count_++] = {&parameter, begin, begin, begin + bytes, nullptr, begin, false};
  if (!Residents::none()) {
    View view = memory.view();
    Residents::table().locate({&view});
    memory.resident = view.resident;
  }
  memory.is_device_address = memory.resident == nullptr && open_device_owns(begin);
  any_on_device_ = any_on_device_ || !memory.travels();
}

void Arguments::add_pointer(const ferry_parameter &parameter, const void *pointer) {
  char *address = static_cast<char *>(const_cast<void *>(pointer));
  Memory &memory =
      memory_[memory_count_++] = {&parameter, address, nullptr, nullptr, nullptr, address, false};
  if (address == nullptr) return;
  any_on_device_ = true;
  memory.resident = Residents::table().holder_of(address);
  // The end of an earlier argument's array, as in kernel(begin, end).
  for (const Memory &earlier : std::span(memory_, &memory - memory_))
    if (memory.resident == nullptr && earlier.end == address) memory.resident = earlier.resident;
  if (memory.resident != nullptr) {
    memory.begin = memory.resident->host_address();
    memory.end = memory.begin + memory.resident->span().bytes();
  } else if (!home_device().owns(address)) {
    fail(FERRY_BAD_RESIDENCY,
         "'{}' points to {}, which is not resident. A bare pointer has no size, so its array can't "
         "travel: ferry_keep or ferry_reserve it first",
         parameter.name, pointer);
  }
}

bool Arguments::lie_apart() const {
  for (const Memory &a : std::span(memory_, memory_count_))
    for (const Memory &b : std::span(memory_, &a - memory_))
      if ((a.is_written() || b.is_written()) && a.meets(b)) return false;
  return true;
}

std::vector<char> Arguments::snapshot(Device &device, const Memory &memory) const {
  return device.peek(memory.device_begin(), memory.end - memory.begin);
}

void Arguments::place_resident(Device &device, Memory &memory) {
  memory.on_device = memory.resident->device_address(memory.pointer);
  if (Watch *watch = memory.resident->watch()) {
    watch->before_read(memory.view(), memory.is_reduction() ? Reach::all : Reach::some,
                       memory.resident->name());
    if (memory.is_written()) watched_.emplace_back(&memory, snapshot(device, memory));
  }
}

void Arguments::upload_travellers(Call &call) {
  Memory *travellers[FERRY_MAX_PARAMETERS];
  size_t count = 0;
  for (Memory &memory : std::span(memory_, memory_count_))
    if (memory.travels() && !memory.is_reduction()) travellers[count++] = &memory;
  if (count == 0) return;
  // Calls visit(group, span, offset) for each group, and returns the bytes that all take.
  const auto lay_out = [&](auto visit) {
    uintptr_t offset = 0;
    const auto span = [](const Memory &each) { return span_at(each.begin, each.end - each.begin); };
    for_each_group(std::span(travellers, count), span, [&](std::span<Memory *> group, Span all) {
      offset = next_offset(offset, all);
      visit(group, all, offset);
      offset += all.bytes();
    });
    return offset;
  };
  char *block = call.scratch(lay_out([](std::span<Memory *>, Span, uintptr_t) {}));
  lay_out([&](std::span<Memory *> group, Span all, uintptr_t offset) {
    call.device().copy(FERRY_TO_DEVICE, block + offset, all.data(), all.bytes(),
                       group[0]->parameter->name);
    for (Memory *memory : group) memory->on_device = block + offset + (memory->begin - all.data());
  });
}

void Arguments::map_reductions(Call &call) {
  for (Memory &memory : std::span(memory_, memory_count_)) {
    if (!memory.travels() || !memory.is_reduction()) continue;
    // One variable passed for two reductions takes both results.
    Memory *first = std::find_if(memory_, &memory, [&](const Memory &m) {
      return m.is_reduction() && m.begin == memory.begin;
    });
    memory.on_device =
        first != &memory ? first->on_device : call.mapped(memory.parameter->type, 1).data;
    memcpy(memory.on_device, memory.begin, memory.end - memory.begin);
  }
}

void Arguments::bind(Call &call, ferry_launch &launch) {
  Device &device = call.device();
  for (Memory &memory : std::span(memory_, memory_count_))
    if (memory.resident != nullptr) place_resident(device, memory);
  if (!device.shares_host_memory()) {
    upload_travellers(call);
    map_reductions(call);
  }
  launch.arguments = values_ + 1;
  launch.argument_bytes = value_bytes_;
  launch.regions = regions_;
  launch.reductions = reductions_;
  launch.argument_count = launch.region_count = launch.reduction_count = launch.stale_count = 0;
  launch.stale = nullptr;
  launch.crossing = 0;
  Memory *memory = memory_;
  char *spare = patched_;
  int last_value = 0, last_patched = -1;
  for (int k = 0; k < kernel_.parameter_count; k++) {
    const ferry_parameter &parameter = kernel_.parameters[k];
    if (parameter.kind == FERRY_PARAMETER_VALUE) {
      last_value = launch.argument_count++;
      launch.arguments[last_value] = const_cast<void *>(arguments_[k].data);
      value_bytes_[last_value] = arguments_[k].bytes;
      continue;
    }
    if (parameter.kind == FERRY_PARAMETER_MEMBER_POINTER) {
      if (std::exchange(last_patched, last_value) != last_value) {
        launch.arguments[last_value] =
            memcpy(spare, launch.arguments[last_value], value_bytes_[last_value]);
        spare += divide_up<int64_t>(value_bytes_[last_value], 16) * 16;
      }
      memcpy(static_cast<char *>(launch.arguments[last_value]) + parameter.offset,
             &memory->on_device, sizeof(void *));
    } else {
      launch.arguments[launch.argument_count] = &memory->on_device;
      value_bytes_[launch.argument_count++] = sizeof(void *);
    }
    if (memory->is_reduction())
      reductions_[launch.reduction_count++] = {parameter.name, memory->on_device, parameter.type,
                                               parameter.reduction};
    if (memory->begin != nullptr)
      regions_[launch.region_count++] = {parameter.name, memory->device_begin(),
                                         memory->device_begin() + (memory->end - memory->begin)};
    else if (memory->pointer != nullptr)
      regions_[launch.region_count++] = {parameter.name, memory->pointer, nullptr};
    if (memory->resident != nullptr && memory->is_written()) memory->resident->mark_written();
    memory++;
  }
}

void Arguments::deliver(Device &device) {
  // A kernel often leaves out `const`, so poison only what it did change.
  for (const auto &[memory, before] : watched_)
    if (snapshot(device, *memory) != before) memory->resident->watch()->after_write(memory->view());
  if (device.shares_host_memory()) return;
  for (const Memory &memory : std::span(memory_, memory_count_))
    if (memory.travels() && memory.is_written() && !memory.is_reduction())
      device.copy(FERRY_TO_HOST, memory.begin, memory.on_device, memory.end - memory.begin,
                  memory.parameter->name);
  bool waited = false;
  for (const Memory &memory : std::span(memory_, memory_count_)) {
    if (!memory.travels() || !memory.is_reduction()) continue;
    if (!std::exchange(waited, true)) device.wait();
    memcpy(memory.begin, memory.on_device, memory.end - memory.begin);
  }
}

} // namespace ferry
