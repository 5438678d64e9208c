// Running a translated Fortran loop, or saying why its caller must.
#include "core/loops/run.hpp"

#include "core/kernels/launch.hpp"
#include "core/loops/globals.hpp"
#include "core/loops/records.hpp"
#include "core/loops/settled.hpp"

namespace ferry {
namespace {

constexpr size_t most_argument_bytes = 32000; // a little under what CUDA allows

void explain(KernelState &state, const char *reason) {
  if (!state.explained.load(std::memory_order_relaxed) && !state.explained.exchange(true))
    std::fprintf(stderr, "Ferry warning: %s: this loop runs on one core of the host: %s\n",
                 state.label.c_str(), reason);
}

class Loop {
public:
  Loop(const ferry_kernel &kernel, KernelState &state, uint32_t flags, const void *values,
       size_t value_bytes, std::span<const ferry_use> uses)
      : kernel_(kernel), state_(state), flags_(flags), uses_(uses), call_(state.label.c_str()) {
    launch.size = sizeof launch;
    launch.kernel = &kernel;
    launch.function = nullptr;
    launch.memo = &state.memo;
    launch.arguments = arguments_ + 1;
    launch.argument_bytes = argument_bytes_;
    launch.argument_count = 1;
    launch.region_count = launch.reduction_count = launch.stale_count = 0;
    launch.regions = nullptr;
    launch.reductions = reductions_;
    launch.stale = nullptr;
    launch.crossing = (flags & FERRY_RUN_CROSSES_OUTERMOST) != 0 ? 1
                      : (flags & FERRY_RUN_CROSSES_MIDDLE) != 0  ? 2
                                                                 : 0;
    launch.arguments[0] = const_cast<void *>(values);
    argument_bytes_[0] = static_cast<int64_t>(value_bytes);
  }

  // False, with nothing changed, if the caller must run it.
  bool run() {
    const Reached &reached = reached_by(kernel_, state_);
    if (!reached.lack.empty()) return decline(reached.lack);
    if (!is_within_limits()) return false;
    const bool may_go_home = needs_home(reached) || !Residents::none() ||
                             takes_device_addresses() ||
                             (holds_ != nullptr && holds_->is_at_home());
    Device &likely = may_go_home ? home_device() : streaming_device();
    const bool in_place =
        likely.shares_host_memory() && likely.profile() == nullptr && likely.kernels() != nullptr;
    if (SettledUses settled(uses_); !likely.shares_host_memory() && !likely.checks() &&
                                    reached.globals.empty() && settled.find())
      return run_settled(likely, settled);
    if (!in_place || prints_ || !reached.globals.empty())
      return run_with_room(reached, in_place ? &likely : nullptr);
    call_.place_on(likely);
    if (holds_ != nullptr) holds_->count_on_cpu(uses_);
    mark_changes_in_place(uses_);
    bind([&](size_t k) { return uses_[k].origin; });
    call_.launch(launch);
    return true;
  }

  ferry_launch launch;

private:
  bool is_grid() const { return launch.loop_rank == 0; }
  bool needs_home(const Reached &reached) const { return reached.has_variables || is_grid(); }
  bool takes_device_addresses() const { return (flags_ & FERRY_RUN_DEVICE_ADDRESSES) != 0; }

  // A grid's kernel has no copy that the caller could run.
  bool decline(const std::string &reason) {
    if (is_grid()) refuse("{}", reason);
    explain(state_, reason.c_str());
    return false;
  }

  bool is_within_limits() {
    if (uses_.size() > FERRY_MAX_USES)
      return decline(fmt::format("it uses more than {} arrays", FERRY_MAX_USES));
    int reductions = 0;
    for (const ferry_use &use : uses_) {
      if (use.access < FERRY_ACCESS_READ || use.access > FERRY_ACCESS_PRINT)
        refuse("'{}' has an unknown kind of access", use.name);
      prints_ |= use.access == FERRY_ACCESS_PRINT;
      if (use.access != FERRY_ACCESS_REDUCE) continue;
      if (use.origin == nullptr)
        return decline(fmt::format("'{}' is absent, or not allocated", use.name));
      if (use.touched.type > FERRY_MASK64 ||
          (use.touched.type == FERRY_OPAQUE && use.reduction != FERRY_LOOP_LATEST))
        refuse("'{}' is reduced, but is no number", use.name);
      reductions++;
    }
    if (reductions > FERRY_MAX_REDUCTIONS)
      return decline(fmt::format("it has more than {} reductions", FERRY_MAX_REDUCTIONS));
    return true;
  }

  template <class Pointer> void bind(Pointer pointer_of) {
    for (size_t k = 0; k < uses_.size(); k++) {
      const ferry_use &use = uses_[k];
      pointers_[k] = pointer_of(k);
      if (use.access == FERRY_ACCESS_REDUCE)
        reductions_[launch.reduction_count++] = {use.name, pointers_[k], use.touched.type,
                                                 use.reduction};
      launch.arguments[launch.argument_count] = static_cast<void *>(&pointers_[k]);
      argument_bytes_[launch.argument_count++] = sizeof(void *);
    }
  }

  // An index says nothing of an address in Fortran, so warps are aligned to the first array
  // written.
  void align_rows() {
    launch.loop.skew = 0;
    for (size_t k = 0; k < uses_.size(); k++) {
      const ferry_use &use = uses_[k];
      if (use.access == FERRY_ACCESS_READ || use.access == FERRY_ACCESS_REDUCE ||
          use.access == FERRY_ACCESS_PRINT || use.has_no_end || use.touched.rank < 2 ||
          use.touched.stride[0] != use.touched.element_size)
        continue;
      const auto number = [](const void *address) { return reinterpret_cast<uintptr_t>(address); };
      const uintptr_t first = number(pointers_[k]) + number(use.touched.data) - number(use.origin);
      launch.loop.skew = static_cast<int32_t>(first / use.touched.element_size % 16);
      return;
    }
  }

  // Null if the kernel can't be had for this device.
  const KernelState::Compiled *compile(Device &device, bool apart) {
    const bool is_compiled_now =
        device.kernels() == nullptr || device.kernels()->prepare != nullptr;
    if (is_compiled_now && state_.uncompilable && !is_grid()) return nullptr;
    try {
      if (is_compiled_now &&
          argument_bytes_[0] + uses_.size() * sizeof(void *) > most_argument_bytes)
        refuse("its scalars and bounds take more than {} bytes", most_argument_bytes);
      return &compiled_for(device, kernel_, state_,
                           Variant{apart, (flags_ & FERRY_RUN_STRIDED) != 0});
    } catch (const Error &error) {
      if (error.status() != FERRY_INVALID_ARGUMENT && error.status() != FERRY_UNSUPPORTED) throw;
      state_.uncompilable = true;
      decline(error.what());
      return nullptr;
    }
  }

  bool run_settled(Device &device, const SettledUses &settled) {
    call_.place_on(device);
    const KernelState::Compiled *compiled = compile(device, true);
    if (compiled == nullptr) return false;
    launch.function = compiled->function;
    bind([&](size_t k) { return settled.pointer(k); });
    align_rows();
    settled.mark_written();
    call_.launch(launch);
    settled.mark_written();
    if ((flags_ & FERRY_RUN_QUEUED) == 0) device.wait();
    return true;
  }

  // `in_place` is the device, if it is known to use the host's memory.
  [[gnu::noinline]] bool run_with_room(const Reached &reached, Device *in_place) {
    Arena arena;
    Globals globals(reached, arena);
    if (in_place != nullptr) {
      mark_changes_in_place(uses_);
      mark_changes_in_place(globals.uses());
      return run_on(*in_place, globals, nullptr);
    }
    const bool is_apart = takes_device_addresses() && !home_device().shares_host_memory();
    Placement placement(uses_, globals.uses(), arena, is_apart ? &home_device() : nullptr);
    // With nothing resident, the copies would take longer than the loop does on the CPU.
    const bool at_home = placement.draws_home() || needs_home(reached);
    Device &device = at_home ? home_device() : streaming_device();
    if (const std::string reason = placement.obstacle(device); !reason.empty())
      return decline(reason);
    return run_on(device, globals, &placement);
  }

  bool run_on(Device &device, Globals &globals, Placement *placement) {
    call_.place_on(device);
    if (holds_ != nullptr && device.shares_host_memory()) holds_->count_on_cpu(uses_);
    const KernelState::Compiled *compiled =
        compile(device, placement != nullptr && placement->lie_apart());
    if (compiled == nullptr) return false;
    launch.function = compiled->function;
    std::optional<Log> log;
    try {
      if (prints_) {
        log_region_ = log.emplace(device).region();
        launch.regions = &log_region_;
        launch.region_count = 1;
      }
      if (placement != nullptr) placement->copy_in(device, launch);
    } catch (const Error &error) {
      if (error.status() != FERRY_OUT_OF_MEMORY) throw;
      return decline(error.what());
    }
    bind([&](size_t k) -> void * {
      if (uses_[k].access == FERRY_ACCESS_PRINT && log) return log->address();
      return placement != nullptr ? placement->pointer(k) : uses_[k].origin;
    });
    align_rows();
    std::exception_ptr failure;
    try {
      globals.launch(call_, launch, compiled->image, placement, uses_.size());
      if (placement != nullptr) placement->copy_out();
      const bool has_waited = !device.shares_host_memory() && !device.may_be_busy();
      if (log || ((flags_ & FERRY_RUN_QUEUED) == 0 && !has_waited)) device.wait();
    } catch (const Error &) {
      if (!log) throw;
      failure = std::current_exception();
    }
    if (log) log->publish(failure, state_.label.c_str());
    return true;
  }

  const ferry_kernel &kernel_;
  KernelState &state_;
  uint32_t flags_;
  std::span<const ferry_use> uses_;
  Holds *holds_ = Holds::mine();
  bool prints_ = false;
  Call call_;
  // A checking backend lets a kernel read the stack, so its arguments must lie here.
  void *pointers_[FERRY_MAX_USES], *arguments_[2 + FERRY_MAX_USES];
  int64_t argument_bytes_[1 + FERRY_MAX_USES];
  ferry_reduced reductions_[FERRY_MAX_REDUCTIONS];
  ferry_region log_region_;
};

// Calls body(state), and tells the error handler of a failure.
template <class Body> void with_state(const char *call, ferry_kernel *kernel, Body body) {
  if (!is_well_formed(kernel)) return ferry_check(refuse_kernel(call));
  KernelState *state = nullptr;
  ferry_status status = entry(call, [&] {
    require_current(*kernel->module);
    state = &state_of(*kernel);
  });
  if (status == FERRY_OK) status = entry(state->label.c_str(), [&] { body(*state); });
  if (status != FERRY_OK) ferry_check(status);
}

} // namespace

void run_grid(ferry_kernel &kernel, const ferry_grid &grid, uint32_t flags, const void *values,
              size_t value_bytes, std::span<const ferry_use> uses) {
  drop_records();
  require_current(*kernel.module);
  Loop loop(kernel, state_of(kernel), flags, values, value_bytes, uses);
  loop.launch.loop_rank = 0;
  loop.launch.grid = grid;
  loop.run();
}

} // namespace ferry

using namespace ferry;

int ferry_run_loop(ferry_kernel *kernel, int rank, const int64_t *bounds, uint32_t flags,
                   const void *values, size_t value_bytes, int use_count, const ferry_use *uses) {
  if (in_host_loop()) return 0;
  drop_records();
  bool is_done = true; // also after a failure, when part of it may have run
  with_state(__func__, kernel, [&](KernelState &state) {
    if (use_count < 0 || (uses == nullptr && use_count > 0) || values == nullptr)
      refuse("'uses' or 'values' is null, or 'use_count' is negative");
    Loop loop(*kernel, state, flags, values, value_bytes, {uses, static_cast<size_t>(use_count)});
    if (!set_loop(loop.launch, *kernel, rank, bounds)) return require_backend();
    is_done = loop.run();
  });
  return is_done ? 1 : 0;
}

void ferry_explain_host_loop(ferry_kernel *kernel, const char *reason) {
  if (!in_host_loop())
    with_state(__func__, kernel, [&](KernelState &state) { explain(state, reason); });
}
