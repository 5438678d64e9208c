#include "core/selection.hpp"

#include "common/ranks.hpp"
#include "core/errors.hpp"
#include "core/kernels/modules.hpp"

#include <charconv>
#include <cstring>
#include <optional>

namespace ferry {

std::atomic<Device *> opened_home, opened_for_streaming;
std::atomic<bool> reproducible;

namespace {

// The estimate by which `auto` places work, in nanoseconds. docs/memory.md states it too.
constexpr double copy_per_byte = 0.04, gpu_latency = 50e3, gpu_start = 500e6;

// A backend on its way from a name to an open device. A failure is final, and remembered.
class Candidate {
public:
  explicit Candidate(std::string name) : name_(std::move(name)) {}

  const std::string &name() const { return name_; }
  const std::string &reason() const { return reason_; }
  bool is_open() const { return device_ != nullptr; }
  // These three only after a probe that succeeded.
  const Plugin &plugin() const { return plugin_.value(); } // NOLINT(*-unchecked-optional-access)
  int index() const { return index_; }
  void set_index(int index) { index_ = index; }

  bool probe() {
    return plugin_.has_value() ? reason_.empty() : attempt([this] {
      plugin_ = load_plugin(name_);
      choose_index(*plugin_);
      require_fit_for_kernels(*plugin_, requested_backend() == "auto");
    });
  }

  Device *open() {
    if (device_ == nullptr && probe()) attempt([this] { device_ = new Device(*plugin_, index_); });
    return device_;
  }

private:
  // The user expects a GPU there, and the machine has others.
  void choose_index(const Plugin &plugin) try {
    index_ = device_index(plugin);
  } catch (const Error &error) {
    if (error.status() == FERRY_OUT_OF_RANGE && requested_backend() == "auto")
      std::fprintf(stderr, "Ferry warning: running on the CPU: %s\n", error.what());
    throw;
  }

  template <class Step> bool attempt(Step step) {
    if (reason_.empty()) status_of(step, [this](const char *message) { reason_ = message; });
    return reason_.empty();
  }

  std::string name_, reason_;
  std::optional<Plugin> plugin_;
  int index_ = 0;
  Device *device_ = nullptr;
};

std::optional<int> requested_index() {
  const char *text = std::getenv("FERRY_DEVICE");
  if (text == nullptr || *text == '\0') return std::nullopt;
  int index = 0;
  const char *end = text + std::strlen(text);
  const auto [stop, problem] = std::from_chars(text, end, index);
  if (problem != std::errc{} || stop != end || index < 0)
    fail(FERRY_NO_BACKEND, "FERRY_DEVICE is '{}', but must be a number from 0; see ferry-info",
         text);
  return index;
}

struct Selection {
  const bool automatic = requested_backend() == "auto";
  std::mutex mutex;
  Candidate first{automatic ? "cuda" : requested_backend()}, cpu{"openmp"};

  // `auto` must not take a mistake in these for a reason to pass a backend over.
  Selection() {
    requested_index();
    reproducible = asks_for_reproducible();
    Profile::active();
  }

  [[noreturn]] void give_up() const {
    if (!automatic)
      fail(FERRY_NO_BACKEND, "FERRY_BACKEND={} can't start: {}", first.name(), first.reason());
    fail(FERRY_NO_BACKEND, "no backend can start. cuda: {}. openmp: {}", first.reason(),
         cpu.reason());
  }

  Device &open(Candidate &preferred, Candidate &other) {
    Device *device = (automatic ? preferred : first).open();
    if (device == nullptr && automatic) device = other.open();
    if (device == nullptr) give_up();
    return *device;
  }

  Candidate &home() {
    if (first.probe()) return first;
    if (automatic && cpu.probe()) return cpu;
    give_up();
  }
};

Selection &selection() {
  static Selection &only = *new Selection;
  return only;
}

} // namespace

std::optional<bool> switch_in(const char *variable) {
  const char *text = std::getenv(variable);
  if (text == nullptr || *text == '\0') return std::nullopt;
  const std::string_view value = text;
  if (value != "0" && value != "1") refuse("{} is '{}', but must be 0 or 1", variable, value);
  return value == "1";
}

bool asks_for_reproducible() { return switch_in("FERRY_REPRODUCIBLE").value_or(false); }

const std::string &requested_backend() {
  static const std::string &name = *[] {
    const char *text = std::getenv("FERRY_BACKEND");
    return new std::string(text != nullptr && *text != '\0' ? text : "auto");
  }();
  return name;
}

int device_index(const Plugin &plugin) {
  const std::optional<int> requested = is_on_cpu(plugin) ? 0 : requested_index();
  const int rank = requested ? 0 : local_rank();
  const int index = rank > 0 ? rank % device_count(plugin) : requested.value_or(0);
  plugin.describe(index);
  return index;
}

int device_count(const Plugin &plugin) {
  plugin.describe(0);
  int count = 1;
  status_of(
      [&] {
        for (; count < most_devices; count++) plugin.describe(count);
      },
      [](const char *) {});
  return count;
}

Device &open_home_device() {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  Device &device = chosen.open(chosen.first, chosen.cpu);
  opened_home.store(&device, std::memory_order_release);
  return device;
}

Device &choose_device(Cost cost, double bytes_to_copy) {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  Device &usual = chosen.open(chosen.cpu, chosen.first);
  opened_for_streaming.store(&usual, std::memory_order_release);
  if (!chosen.automatic || !usual.shares_host_memory()) return usual;
  const double on_cpu = cost.on_one_core / std::max(usual.info().threads, 1);
  const double on_gpu = cost.on_gpu + bytes_to_copy * copy_per_byte + gpu_latency +
                        (chosen.first.is_open() ? 0 : gpu_start);
  if (on_gpu >= on_cpu) return usual;
  Device &faster = chosen.open(chosen.first, chosen.cpu);
  opened_home.store(&faster, std::memory_order_release);
  return faster;
}

const char *home_backend() { return home_plugin().name.c_str(); }

const Plugin &home_plugin() {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  return chosen.home().plugin();
}

int home_index() {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  return chosen.home().index();
}

void choose_home_index(int index) {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  Candidate &home = chosen.home();
  const int count = device_count(home.plugin());
  // Programs pass their rank, and must still run where there is no GPU.
  if (is_on_cpu(home.plugin())) return;
  if (index >= count)
    fail(FERRY_OUT_OF_RANGE, "there is no device {}: {} has {}, numbered from 0", index,
         home.name(), count);
  if (index < 0 || requested_index()) index = device_index(home.plugin());
  if (home.is_open() && index != home.index())
    fail(FERRY_UNSUPPORTED,
         "device {} is in use already, and a process can use only one; choose device {} before "
         "the first data or kernel goes there, or run a process for each device",
         home.index(), index);
  home.set_index(index);
}

std::string passed_over_because(const std::string &backend) {
  Selection &chosen = selection();
  const std::lock_guard lock(chosen.mutex);
  return backend == chosen.first.name() ? chosen.first.reason() : "";
}

} // namespace ferry
