// The modules that the program holds, and the images that a GPU backend has made of them.
#pragma once

#include "core/device.hpp"

#include <ferry/loops.h>

#include <atomic>
#include <optional>

namespace ferry {

// Throws for a module that another version of ferryc wrote.
void require_current(const ferry_module &module);

// Throws if the backend can't run the kernels that the program is known to have.
void require_fit_for_kernels(const Plugin &plugin, bool needs_compiler_now);

const ferry_kernels_extension &kernels_of(Device &device);

// The module compiled and linked with the modules that it needs.
void *image_for(Device &device, const ferry_module &module);

// What a kernel can call in other files.
struct Reached {
  std::vector<const ferry_globals *> globals;
  bool has_variables = false; // which exist only on the home device
  std::string lack;           // why it can't be linked, or ""
};

// What Ferry remembers of a kernel between launches.
struct KernelState {
  struct Compiled {
    std::atomic<void *> function = nullptr, image = nullptr;
  };
  Compiled compiled[4]; // by Variant
  uint64_t memo = 0;
  std::atomic<const Reached *> reached = nullptr; // null again when a module comes or goes
  std::string label;                              // for messages and the profile, with its line
  std::atomic<bool> explained = false, uncompilable = false;
};

KernelState &state_of(ferry_kernel &kernel);
const Reached &reached_by(const ferry_kernel &kernel, KernelState &state);

// What a loop is compiled for.
struct Variant {
  bool apart = false, strided = false;
};

// Both are null on a backend that runs the CPU versions. A grid has no variant.
const KernelState::Compiled &compiled_for(Device &device, const ferry_kernel &kernel,
                                          KernelState &state, std::optional<Variant> variant);

// Where a device keeps a variable. `image` is null on a backend that runs the CPU versions.
void *address_of(const ferry_variable &variable, Device &device, void *image);

} // namespace ferry
