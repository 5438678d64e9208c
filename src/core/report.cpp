// What the library says about itself and its backends.
#include "core/errors.hpp"
#include "core/per_thread.hpp"
#include "core/selection.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ferry {
namespace {

using Json = nlohmann::ordered_json;

Json devices_of(const Plugin &plugin) {
  Json devices = Json::array();
  try {
    for (int index = 0; index < most_devices; index++) {
      const ferry_device_info info = plugin.describe(index);
      devices.push_back({{"index", index},
                         {"name", info.name},
                         {"memory_bytes", info.memory_bytes},
                         {"threads", info.threads}});
    }
  } catch (const Error &error) {
    if (error.status() != FERRY_OUT_OF_RANGE) throw;
  }
  return devices;
}

std::string why_not_selected(const std::string &name, const char *selected) {
  if (selected == nullptr || name == selected) return "";
  if (requested_backend() != "auto") return "FERRY_BACKEND names " + requested_backend();
  return name == "openmp" ? "auto uses it only for work that is not worth copying to the GPU"
                          : "auto never chooses it; name it in FERRY_BACKEND";
}

Json describe_backend(const std::string &name, const char *selected) {
  Json backend = {{"name", name},
                  {"path", plugin_path(name)},
                  {"usable", false},
                  {"reason", ""},
                  {"devices", Json::array()}};
  const auto examine = [&] {
    if (plugin_path(name).empty()) fail(FERRY_NO_BACKEND, "it was not built, or is not installed");
    const Plugin plugin = load_plugin(name);
    backend["devices"] = devices_of(plugin);
    device_index(plugin);
    const std::string failure = passed_over_because(name);
    backend["usable"] = failure.empty();
    backend["reason"] = failure.empty() ? why_not_selected(name, selected) : failure;
  };
  status_of(examine, [&](const char *message) { backend["reason"] = message; });
  return backend;
}

Json describe_all() {
  Json report = {
      {"version", FERRY_VERSION}, {"requested", requested_backend()}, {"selected", nullptr}};
  const char *selected = nullptr;
  status_of([&] { report["selected"] = selected = home_backend(); },
            [&](const char *message) { report["error"] = message; });
  std::vector<std::string> names = {"cuda", "openmp"};
  for (const std::string &name : plugin_names())
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  for (const std::string &name : names)
    report["backends"].push_back(describe_backend(name, selected));
  return report;
}

} // namespace
} // namespace ferry

const char *ferry_version() { return FERRY_VERSION; }

const char *ferry_backend_name() {
  const char *name = nullptr;
  ferry::entry(__func__, [&] { name = ferry::home_backend(); });
  return name;
}

const char *ferry_backends_json() {
  struct Report {
    std::string text;
  };
  const char *result = nullptr;
  ferry::entry(__func__, [&] {
    std::string &text = ferry::per_thread<Report>().text;
    text = ferry::describe_all().dump(2, ' ', false, ferry::Json::error_handler_t::replace);
    result = text.c_str();
  });
  return result;
}
