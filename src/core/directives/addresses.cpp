// Device addresses in the program's hands: host_data, and memory that belongs to no variable.
#include "core/directives/items.hpp"
#include "core/directives/regions.hpp"
#include "core/memory.hpp"
#include "core/operations.hpp"

#include <ferry/backend_cuda.h>

#include <algorithm>

namespace ferry {
namespace {

// Under the MappingLock. Never destroyed, so that exit handlers can use them.
struct HandedOut {
  struct Allocation {
    Block block;
    size_t bytes;
  };
  std::map<const void *, Allocation> allocations;
  std::vector<std::shared_ptr<Mapping>> receiving; // staged for requests that may end later
};

HandedOut &handed_out() {
  static HandedOut &only = *new HandedOut;
  return only;
}

std::atomic<bool> any_receives_late;

void *address_for_region(const ferry_item &item, int flags) {
  Regions &regions = Regions::of_thread();
  Region &region = regions.innermost();
  char *first = static_cast<char *>(item.array.data);
  Resident *resident = Residents::table().holder_of(first);
  if (resident == nullptr) {
    const Span span = span_of(view_of(item));
    if ((flags & FERRY_ADDRESS_IF_PRESENT) != 0 && Residents::table().first_in(span) == nullptr)
      return first;
    // Of a whole array, only a later section may be present.
    resident = Residents::table().first_in(span);
    if (resident == nullptr) refuse_absent(item);
    if ((flags & FERRY_ADDRESS_FOR_MPI) != 0) refuse_partly_present(item, span, *resident);
  }
  if (is_lent(*resident)) return first;
  expose(*resident);
  if ((flags & FERRY_ADDRESS_FOR_MPI) != 0 && mpi_needs_staging()) {
    const std::shared_ptr<Mapping> mapping = Mapping::of(*resident);
    const Staging &staging = mapping->stage();
    regions.staged.push_back(mapping);
    return staging.address_for(first);
  }
  region.is_exposed = true;
  char *address = resident->device_address(first);
  home_device().wait();
  return address;
}

template <class Visit> void for_each_receiving(const char *call, Visit visit) {
  if (!any_receives_late.load(std::memory_order_acquire)) return;
  ferry_check(entry(call, [&] {
    const MappingLock lock;
    auto &receiving = handed_out().receiving;
    std::erase_if(receiving, [](const auto &mapping) { return mapping->resident() == nullptr; });
    for (const std::shared_ptr<Mapping> &mapping : receiving) visit(*mapping->staging());
  }));
}

// They may have used streams of their own.
void await_other_libraries(Device &device) {
  if (const auto *cuda = device.plugin().extension<ferry_cuda_extension>(FERRY_CUDA_EXTENSION))
    device.use(cuda->synchronize);
}

void require_device_memory(const void *address, const char *role) {
  if (address == nullptr) refuse("the {} is null", role);
  if (!home_device().shares_host_memory() && !home_device().owns(address))
    refuse("the {}, {}, is no address on the device", role, address);
}

} // namespace

void end_use_of_addresses(const Region &region, std::span<const std::shared_ptr<Mapping>> staged) {
  if (region.is_exposed) await_other_libraries(home_device());
  const MappingLock lock;
  auto &receiving = handed_out().receiving;
  for (const std::shared_ptr<Mapping> &mapping : staged) {
    mapping->staging()->settle();
    if (!region.receives_late) continue;
    mapping->staging()->expect_late_receives();
    std::erase_if(receiving, [&](const auto &other) {
      return other == mapping || other->resident() == nullptr;
    });
    receiving.push_back(mapping);
    any_receives_late.store(true, std::memory_order_release);
  }
}

} // namespace ferry

using namespace ferry;

void *ferry_use_device_(const ferry_item *item, int flags) {
  void *address = item->array.data;
  if (is_nothing(*item)) return address;
  ferry_check(entry_at(*item, [&] {
    const MappingLock lock;
    address = address_for_region(*item, flags);
  }));
  return address;
}

void ferry_no_late_receives() {
  ferry_check(entry(__func__, [] { Regions::of_thread().innermost().receives_late = false; }));
}

void ferry_settle_staged() {
  for_each_receiving("storing what MPI received",
                     [](Staging &staging) { staging.after_completion(); });
}

void ferry_refresh_staged() {
  for_each_receiving("staging data for MPI", [](Staging &staging) {
    staging.refresh();
    staging.expect_late_receives();
  });
}

void *ferry_device_address_of_(const void *host_address) {
  void *address = nullptr;
  ferry_check(entry(__func__, [&] {
    Resident *resident = Residents::table().holder_of(host_address);
    if (resident == nullptr) return;
    expose(*resident);
    address = resident->device_address(span_at(host_address, 1).data());
    if (home_device().may_be_busy()) home_device().wait();
  }));
  return address;
}

void *ferry_host_address_of(const void *device_address) {
  const MappingLock lock;
  void *address = nullptr;
  Residents::table().for_each_in(all_memory, [&](const Resident &resident) {
    const Span there =
        span_at(resident.bare_device_address(resident.host_address()), resident.span().bytes());
    if (there.covers(span_at(device_address, 1)))
      address = resident.host_address() + (bits_as<uintptr_t>(device_address) - there.begin);
  });
  return address;
}

void *ferry_device_malloc_(size_t bytes) {
  if (bytes == 0 || bytes > size_t{1} << 56) return nullptr;
  void *address = nullptr;
  const ferry_status status = entry(__func__, [&] {
    Block block = home_device().allocate(bytes);
    address = block.data();
    const MappingLock lock;
    handed_out().allocations.try_emplace(address, HandedOut::Allocation{std::move(block), bytes});
  });
  if (status != FERRY_OUT_OF_MEMORY) ferry_check(status);
  return status == FERRY_OK ? address : nullptr;
}

void ferry_device_free_(const char *call, void *address) {
  if (address == nullptr) return;
  ferry_check(entry(call, [&] {
    const MappingLock lock;
    if (handed_out().allocations.erase(address) == 0)
      refuse("{} is not from acc_malloc or omp_target_alloc, or has been freed", address);
  }));
}

uint64_t ferry_bytes_in_use() {
  const MappingLock lock;
  uint64_t bytes = 0;
  for (const auto &[address, allocation] : handed_out().allocations) bytes += allocation.bytes;
  Residents::table().for_each_in(all_memory, [&](Resident &resident) {
    if (Mapping::of(resident)->owner != Mapping::Owner::association)
      bytes += resident.span().bytes();
  });
  return bytes;
}

void ferry_device_memcpy_(const char *call, void *to, int to_device, const void *from,
                          int from_device, size_t bytes) {
  if (bytes == 0) return;
  ferry_check(builtin(call, [&](Call &work) {
    if (to == nullptr || from == nullptr) refuse("an address is null");
    if (bytes > size_t{1} << 56) refuse("the number of bytes is negative");
    if ((to_device == 0 && from_device == 0) || home_device().shares_host_memory())
      return void(memmove(to, from, bytes));
    if (to_device != 0) require_device_memory(to, "destination");
    if (from_device != 0) require_device_memory(from, "source");
    Device &device = home_device();
    work.place_on(device);
    if (to_device != 0 && from_device != 0)
      copy_elements(work, span_at(from, bytes).view(), span_at(to, bytes).view());
    else
      device.copy(to_device != 0 ? FERRY_TO_DEVICE : FERRY_TO_HOST, to, from, bytes, call);
    device.wait();
  }));
}

ferry_status ferry_associate_(const ferry_item *item, void *device_address) {
  return entry_at(*item, [&] {
    if (is_nothing(*item)) refuse("the host's data is null or empty");
    require_device_memory(device_address, "device's memory");
    const MappingLock lock;
    View whole = span_of(view_of(*item)).view();
    const std::string name(name_of(*item));
    whole.argument = whole.name = name.c_str();
    if (const Resident *resident = Residents::table().first_in(span_of(whole))) {
      if (resident->bare_device_address(whole.data) == device_address) return;
      fail(FERRY_BAD_RESIDENCY, "the host's data is present already, as '{}'", resident->name());
    }
    if (home_device().shares_host_memory() && device_address != whole.data)
      fail(FERRY_UNSUPPORTED,
           "the {} backend works on variables where they lie, so it can't give one other memory; "
           "create the variable with a data clause, and ask for its device address",
           home_backend());
    auto resident =
        std::make_unique<Resident>(whole, Block(nullptr, device_address, whole.bytes()), nullptr);
    resident->mark_independent();
    resident->mark_exposed();
    Mapping::of(*resident, Mapping::Owner::association);
    Residents::table().add(whole, std::move(resident));
  });
}

ferry_status ferry_dissociate_(const ferry_item *item) {
  return entry_at(*item, [&] {
    const MappingLock lock;
    Resident *resident = Residents::table().holder_of(item->array.data);
    if (resident == nullptr || resident->host_address() != item->array.data ||
        Mapping::of(*resident)->owner != Mapping::Owner::association)
      fail(FERRY_BAD_RESIDENCY, "the host's data was not given device memory by the program");
    if (Mapping::of(*resident)->structured > 0)
      fail(FERRY_BAD_RESIDENCY, "a data region still holds the host's data");
    end_residency(*resident);
  });
}
