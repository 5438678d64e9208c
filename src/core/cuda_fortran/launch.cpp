// call kernel<<<grid, block, bytes, stream>>>(...)
#include "core/kernels/launch.hpp"

#include "core/cuda_fortran/codes.hpp"
#include "core/cuda_fortran/storage.hpp"
#include "core/loops/loans.hpp"
#include "core/loops/pieces.hpp"
#include "core/loops/run.hpp"
#include "core/memory.hpp"

#include <algorithm>

namespace ferry::cuda_fortran {
namespace {

struct Configuration {
  ferry_grid grid;
  int64_t stream;
  bool is_set;
};

thread_local Configuration next_launch;

// Managed data, which is resident while this lasts.
class Visitors {
public:
  Visitors() = default;
  Visitors(const Visitors &) = delete;
  Visitors &operator=(const Visitors &) = delete;
  ~Visitors() {
    if (visitors_.empty()) return;
    const HostCopies::Shared unlent;
    for (const Visitor &visitor : visitors_) end_residency(*visitor.resident);
  }

  void admit(Span variable, const ferry_use &use) {
    if (home_device().shares_host_memory()) return;
    // Another thread's launch would take the data for resident, and then lose it.
    static std::mutex one_launch;
    if (!lock_) lock_ = std::unique_lock(one_launch);
    Resident *resident = Residents::table().first_in(variable);
    if (resident == nullptr) {
      View bytes = variable.view();
      bytes.argument = "managed data";
      bytes.name = use.name;
      Call call(in_profile);
      visitors_.reserve(visitors_.size() + 1);
      resident = &make_resident(call, bytes, true, HostCopy::is_independent);
      visitors_.push_back({resident, {}});
    }
    const auto visitor = std::ranges::find(visitors_, resident, &Visitor::resident);
    if (visitor == visitors_.end() || use.access == FERRY_ACCESS_READ) return;
    View touched(use.touched, use.name);
    if (use.has_no_end != 0 || !variable.covers(span_of(touched)))
      touched = Span{greater(span_of(touched).begin, variable.begin), variable.end}.view();
    touched.resident = resident;
    visitor->written.push_back(touched);
  }

  // The rest of an array may be another thread's to write meanwhile.
  void send_home() const {
    for (const Visitor &visitor : visitors_)
      for (const View &section : visitor.written) {
        Call call(in_profile);
        call.place_on(home_device());
        call.fetch(section);
      }
  }

private:
  static constexpr const char *in_profile = "moving managed data";

  struct Visitor {
    Resident *resident;
    std::vector<View> written;
  };

  std::unique_lock<std::mutex> lock_;
  std::vector<Visitor> visitors_;
};

// The code for a launch that CUDA would refuse too, from the words of check_grid or the backend.
Code code_for_refusal(const Error &error) {
  const std::string_view message = error.what();
  if (error.status() != FERRY_INVALID_ARGUMENT || !message.starts_with("'grid' has"))
    return success;
  if (message.find("shared_bytes") != std::string_view::npos) return invalid_value;
  return message.find("registers") != std::string_view::npos ? out_of_resources
                                                             : invalid_configuration;
}

// Kernels often declare more than they are passed, and test their indices. What lies beyond the
// array must not be copied.
bool overshoots(const ferry_use &use, const Resident &holder) {
  return use.has_no_end == 0 && span_of(View(use.touched, use.name)).end > holder.span().end;
}

// A GPU starts about one block in each clock cycle, which is too few for a brief kernel to use all
// of the memory's bandwidth. Returns the values that go with the smaller grid, if it made one.
std::vector<char> merge_blocks(ferry_grid &grid, const void *values, size_t value_bytes) {
  constexpr int64_t least_blocks = 1 << 15, merged = 4; // as in ferry/device/cuda_fortran.hpp
  const auto asked = static_cast<int32_t>(grid.blocks[0]);
  if (asked < least_blocks || value_bytes < sizeof asked) return {};
  const ferry_kernels_extension *kernels = home_device().kernels();
  if (kernels == nullptr || kernels->prepare == nullptr) return {};
  const auto *bytes = static_cast<const char *>(values);
  std::vector<char> changed(bytes, bytes + value_bytes);
  memcpy(changed.data(), &asked, sizeof asked);
  grid.blocks[0] = divide_up(grid.blocks[0], merged);
  return changed;
}

void launch(ferry_kernel &kernel, ferry_grid grid, uint32_t flags, const void *values,
            size_t value_bytes, std::span<const ferry_use> uses) {
  check_grid(kernel, grid);
  std::vector<char> merged;
  if ((flags & FERRY_RUN_MERGES_BLOCKS) != 0) merged = merge_blocks(grid, values, value_bytes);
  if (!merged.empty()) values = merged.data();
  Visitors visitors;
  std::vector<ferry_use> trimmed;
  for (size_t k = 0; k < uses.size(); k++) {
    const ferry_use &use = uses[k];
    if (!has_memory(use) || use.access == FERRY_ACCESS_REDUCE) continue;
    const std::optional<Span> managed = managed_around(use.touched.data);
    if (managed) visitors.admit(*managed, use);
    if (const Resident *holder = Residents::table().holder_of(use.touched.data)) {
      // An empty array has one byte, by which it is known.
      const bool is_empty = holder->span().bytes() < use.touched.element_size;
      if (!is_empty && !overshoots(use, *holder)) continue;
      if (trimmed.empty()) trimmed.assign(uses.begin(), uses.end());
      if (is_empty) trimmed[k].origin = nullptr;
      trimmed[k].has_no_end = 1;
      trimmed[k].touched.rank = 0;
    } else if (!managed && is_device_address(use.touched.data)) {
      flags |= FERRY_RUN_DEVICE_ADDRESSES;
    } else if (!managed && use.components == nullptr) {
      fail(FERRY_BAD_RESIDENCY,
           "'{}' is in the host's memory, which a kernel can't use; give what is passed for it the "
           "device or managed attribute",
           use.name);
    }
  }
  run_grid(kernel, grid, flags | FERRY_RUN_QUEUED, values, value_bytes,
           trimmed.empty() ? uses : std::span<const ferry_use>(trimmed));
  visitors.send_home();
}

} // namespace
} // namespace ferry::cuda_fortran

using namespace ferry;

void ferry_cuda_configure(const ferry_grid *grid, int64_t stream) {
  cuda_fortran::next_launch = {*grid, stream, true};
}

void ferry_cuda_launch(ferry_kernel *kernel, uint32_t flags, const void *values, size_t value_bytes,
                       int use_count, const ferry_use *uses) {
  using namespace cuda_fortran;
  const Configuration configuration = std::exchange(next_launch, {});
  if (!is_well_formed(kernel)) return ferry_check(refuse_kernel(__func__));
  if (ferry_cuda_check_stream_(configuration.stream) != success) return;
  ferry_check(entry(kernel->name, [&] {
    if (!configuration.is_set) refuse("a kernel must be called with <<<grid, block>>>");
    if (use_count < 0 || (uses == nullptr && use_count > 0) || values == nullptr)
      refuse("'uses' or 'values' is null, or 'use_count' is negative");
    try {
      launch(*kernel, configuration.grid, flags, values, value_bytes,
             {uses, static_cast<size_t>(use_count)});
    } catch (const Error &error) {
      if (ferry_cuda_raise(code_for_refusal(error)) == success) throw;
      record_error(kernel->name, error.what());
    }
  }));
}
