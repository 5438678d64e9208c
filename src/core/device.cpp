#include "core/device.hpp"

namespace ferry {

Device::Device(Plugin plugin, int index)
    : plugin_(std::move(plugin)),
      shares_host_memory_(plugin_.has(FERRY_BACKEND_SHARES_HOST_MEMORY)),
      info_(plugin_.describe(index)), profile_(Profile::active()),
      interop_(plugin_.extension<ferry_interop_extension>(FERRY_INTEROP_EXTENSION)),
      kernels_(plugin_.extension<ferry_kernels_extension>(FERRY_KERNELS_EXTENSION)),
      memory_(make_pool(FERRY_MEMORY_DEVICE)), mapped_(make_pool(FERRY_MEMORY_MAPPED)) {
  ferry_failure failure{};
  if (plugin_.table->open(index, &handle_, &failure) != FERRY_OK)
    throw_failure(FERRY_NO_BACKEND, failure);
}

Pool Device::make_pool(ferry_memory_kind kind) {
  const auto allocate = [this, kind](size_t bytes) {
    void *address = nullptr;
    use(plugin_.table->allocate, kind, bytes, &address);
    return address;
  };
  const auto release = [this, kind](void *address) {
    plugin_.table->release(handle_, kind, address);
  };
  // The rest is left to the program's other libraries.
  const size_t quarter = info_.memory_bytes > 0 ? info_.memory_bytes / 4 : size_t{1} << 30;
  return {allocate, release, plugin_.has(FERRY_BACKEND_CHECKS) ? 0 : quarter};
}

void Device::trim() {
  memory_.trim();
  mapped_.trim();
}

void Device::copy(ferry_direction direction, void *to, const void *from, size_t bytes,
                  const char *array) {
  if (profile_ == nullptr) {
    use(plugin_.table->copy, direction, to, from, bytes);
    if (direction == FERRY_TO_DEVICE) note_queued();
    return;
  }
  wait();
  const auto start = Profile::Clock::now();
  use(plugin_.table->copy, direction, to, from, bytes);
  wait();
  profile_->record_copy(direction, array, bytes, plugin_.name, start);
}

std::vector<char> Device::peek(const void *address, size_t bytes) {
  std::vector<char> values(bytes);
  use(plugin_.table->copy, FERRY_TO_HOST, static_cast<void *>(values.data()), address, bytes);
  return values;
}

void *Device::stream() const { return interop_ != nullptr ? interop_->stream(handle_) : nullptr; }

bool Device::owns(const void *address) const {
  return interop_ != nullptr && interop_->owns(handle_, address) != 0;
}

} // namespace ferry
