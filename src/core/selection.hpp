// Which device runs what: FERRY_BACKEND, FERRY_DEVICE and the choices of `auto`.
#pragma once

#include "core/device.hpp"

#include <atomic>
#include <optional>

namespace ferry {

// The time that work takes beyond streaming its operands, in nanoseconds. Without any, copying to a
// GPU costs more than the CPU needs for the whole job.
struct Cost {
  double on_one_core = 0, on_gpu = 0;
};

Device &open_home_device();
Device &choose_device(Cost cost, double bytes_to_copy);

// Null until first needed.
extern std::atomic<Device *> opened_home, opened_for_streaming;

// Where resident arrays live.
inline Device &home_device() {
  Device *device = opened_home.load(std::memory_order_acquire);
  return device != nullptr ? *device : open_home_device();
}

// For work that has no resident operand and no Cost.
inline Device &streaming_device() {
  Device *device = opened_for_streaming.load(std::memory_order_acquire);
  return device != nullptr ? *device : choose_device({}, 0);
}

inline bool is_on_cpu(const Plugin &plugin) {
  return plugin.has(FERRY_BACKEND_SHARES_HOST_MEMORY) || plugin.has(FERRY_BACKEND_CHECKS);
}

// Whether FERRY_REPRODUCIBLE is set. Known once a device has been chosen.
extern std::atomic<bool> reproducible;
inline bool is_reproducible() { return reproducible.load(std::memory_order_relaxed); }

// A variable of the environment that is 0 or 1, if it is set. Throws for any other value.
std::optional<bool> switch_in(const char *variable);

// "auto", or the backend that FERRY_BACKEND names.
const std::string &requested_backend();
// By FERRY_REPRODUCIBLE. Unlike is_reproducible, it is right before a backend is chosen.
bool asks_for_reproducible();

// The device of this plugin that FERRY_DEVICE asks for, or else the one that is this rank's turn.
// Throws if it can't be described.
int device_index(const Plugin &plugin);

// The name of the home device's backend, without opening the device.
const char *home_backend();

// These open no device either.
const Plugin &home_plugin();
int device_count(const Plugin &plugin);
int home_index();
// The program's choice, which FERRY_DEVICE overrules; a negative one withdraws it. Throws if there
// is no such device, or another is open.
void choose_home_index(int index);

// Why `auto` passed a backend over, or "".
std::string passed_over_because(const std::string &backend);

// Throws if the environment asks for what can't be had. Opens no GPU.
inline void require_backend() { streaming_device(); }

} // namespace ferry
