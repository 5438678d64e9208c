// Kernels whose CUDA C text a program supplies while it runs.
#include "core/geometry.hpp"
#include "core/kernels/launch.hpp"

namespace ferry {
namespace {

// Kept for good: the backend's images refer to them.
struct Text {
  ferry_module module{};
  std::map<std::string, KernelState, std::less<>> kernels;
};

struct Found {
  const ferry_module *module;
  const char *name;
  KernelState *state;
};

template <class Map> auto &find_or_add(Map &map, std::string_view key) {
  const auto found = map.find(key);
  return found != map.end() ? *found : *map.try_emplace(std::string(key)).first;
}

Found find_kernel(const char *source, const char *name) {
  static std::mutex mutex;
  static auto &texts = *new std::map<std::string, Text, std::less<>>;
  const std::lock_guard lock(mutex);
  auto &[text, entry] = find_or_add(texts, source);
  if (entry.module.size == 0)
    entry.module = {sizeof entry.module,
                    FERRY_MODULE_VERSION,
                    FERRY_MODULE_FUSES,
                    0,
                    "source",
                    text.c_str(),
                    nullptr,
                    nullptr,
                    nullptr};
  auto &[kernel, state] = find_or_add(entry.kernels, name);
  return {&entry.module, kernel.c_str(), &state};
}

void describe(const ferry_array &array, ferry_parameter &parameter, ferry_argument &argument) {
  const View view(array, "arguments");
  parameter = {};
  parameter.name = view.name != nullptr ? view.name : "arguments";
  parameter.read_only = view.has(FERRY_READ_ONLY) ? 1 : 0;
  parameter.kind = view.has(FERRY_IMMEDIATE)   ? FERRY_PARAMETER_VALUE
                   : view.has(FERRY_ON_DEVICE) ? FERRY_PARAMETER_POINTER
                                               : FERRY_PARAMETER_ARRAY;
  argument = {view.has(FERRY_IMMEDIATE) ? static_cast<const void *>(array.extent) : view.data,
              view.bytes()};
  if (view.data != nullptr && !view.empty() &&
      (!is_contiguous(view) || lowest_address(view) != view.data))
    refuse("{} is not contiguous and forwards, so a pointer can't stand for it", view.label());
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_launch_source(const char *source, const char *kernel, ferry_grid grid,
                                 int argument_count, const ferry_array *arguments) {
  return entry(__func__, [&] {
    if (source == nullptr || kernel == nullptr)
      refuse("'{}' is null", source == nullptr ? "source" : "kernel");
    if (argument_count < 0 || argument_count > FERRY_MAX_PARAMETERS)
      refuse("'argument_count' is {}, but must be from 0 to {}", argument_count,
             FERRY_MAX_PARAMETERS);
    if (arguments == nullptr && argument_count > 0) refuse("'arguments' is null");
    ferry_parameter parameters[FERRY_MAX_PARAMETERS];
    ferry_argument values[FERRY_MAX_PARAMETERS];
    for (int k = 0; k < argument_count; k++) describe(arguments[k], parameters[k], values[k]);
    const Found found = find_kernel(source, kernel);
    ferry_kernel description{};
    description.size = sizeof description;
    description.module = found.module;
    description.name = description.entry = found.name;
    description.parameter_count = argument_count;
    description.parameters = parameters;
    launch_grid(description, *found.state, grid, values);
  });
}
