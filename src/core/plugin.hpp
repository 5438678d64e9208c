// Finding and loading backends.
#pragma once

#include <ferry/backend.h>

#include <string>
#include <vector>

namespace ferry {

// Never unloaded.
struct Plugin {
  std::string name, path;
  const ferry_backend_table *table;

  bool has(ferry_backend_flag flag) const { return (table->flags & flag) != 0; }

  // Throws FERRY_NO_BACKEND, or FERRY_OUT_OF_RANGE past the last device.
  ferry_device_info describe(int index) const;

  // Null if the plugin lacks it, or has a shorter table.
  template <class Table> const Table *extension(const char *extension_name) const {
    const void *found = table->extension != nullptr ? table->extension(extension_name) : nullptr;
    const auto *typed = static_cast<const Table *>(found);
    return typed != nullptr && typed->size >= sizeof(Table) ? typed : nullptr;
  }
};

inline constexpr int most_devices = 1024; // in case a plugin never says that it has no more

// Of the plugins that can be found, in alphabetical order.
std::vector<std::string> plugin_names();

// Empty if there is no such plugin.
std::string plugin_path(const std::string &name);

// Throws FERRY_NO_BACKEND with the reason.
Plugin load_plugin(const std::string &name);

// Throws a slot's failure.
[[noreturn]] void throw_failure(ferry_status status, ferry_failure &failure);

} // namespace ferry
