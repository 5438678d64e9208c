// An open device of a backend: its slots, with errors thrown, memory pooled and work profiled.
#pragma once

#include "core/plugin.hpp"
#include "core/pool.hpp"
#include "core/profile.hpp"

#include <atomic>
#include <vector>

namespace ferry {

// Never closed, so that exit handlers and static destructors can use it.
class Device {
public:
  Device(Plugin plugin, int index);

  const Plugin &plugin() const { return plugin_; }
  const ferry_device_info &info() const { return info_; }
  void *handle() const { return handle_; }
  bool shares_host_memory() const { return shares_host_memory_; }

  bool checks() const { return plugin_.has(FERRY_BACKEND_CHECKS) && !shares_host_memory_; }
  Profile *profile() const { return profile_; }

  Block allocate(size_t bytes) { return memory_.take(bytes); }
  Block allocate_mapped(size_t bytes) { return mapped_.take(bytes); }
  void trim();

  // `call` and `array` are names for the profile.
  void run(const ferry_operation &operation, const char *call) {
    queue(plugin_.table->run, &operation, call);
  }
  void launch(const ferry_launch &launch, const char *call) {
    queue(kernels_->launch, &launch, call);
  }
  void copy(ferry_direction direction, void *to, const void *from, size_t bytes, const char *array);
  // For checks: a copy to the host that no profile shows.
  std::vector<char> peek(const void *address, size_t bytes);
  void wait() {
    const uint64_t queued = queued_.load(std::memory_order_acquire);
    use(plugin_.table->wait);
    if (!shares_host_memory_) awaited_.store(queued, std::memory_order_release);
  }
  // Whether a run, launch or copy has been queued since the latest wait began.
  bool may_be_busy() const {
    return queued_.load(std::memory_order_acquire) != awaited_.load(std::memory_order_acquire);
  }

  void *stream() const;
  // Whether this is an address in the device's own memory, as far as the backend can tell.
  bool owns(const void *address) const;
  const ferry_kernels_extension *kernels() const { return kernels_; }

  // Calls a slot that takes the device first and a failure last.
  template <class Slot, class... Args> void use(Slot slot, Args... args) {
    ferry_failure failure;
    failure.message[0] = '\0';
    const ferry_status status = slot(handle_, args..., &failure);
    if (status != FERRY_OK) throw_failure(status, failure);
  }

private:
  Pool make_pool(ferry_memory_kind kind);

  void note_queued() {
    if (!shares_host_memory_) queued_.fetch_add(1, std::memory_order_release);
  }

  template <class Slot, class Work> void queue(Slot slot, const Work *work, const char *call) {
    if (profile_ == nullptr) {
      use(slot, work);
      return note_queued();
    }
    wait();
    const auto start = Profile::Clock::now();
    use(slot, work);
    wait();
    profile_->record_kernel(call, plugin_.name, start);
  }

  Plugin plugin_;
  bool shares_host_memory_;
  ferry_device_info info_;
  Profile *profile_;
  const ferry_interop_extension *interop_;
  const ferry_kernels_extension *kernels_;
  void *handle_ = nullptr;
  Pool memory_, mapped_;
  std::atomic<uint64_t> queued_ = 0, awaited_ = 0;
};

} // namespace ferry
