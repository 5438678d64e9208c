#include "backends/cuda/compiling.hpp"

#include "common/ranks.hpp"
#include "nvrtc/workshop.hpp"

#include <cuda.h>
#include <sched.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace ferry::cuda {
namespace {

const nvrtc::Compiler &compiler() {
  static const auto &found = *new std::optional(nvrtc::Compiler::find(CUDA_VERSION / 1000));
  if (found) return *found;
  throw Error(FERRY_NO_BACKEND,
              "this program's kernels need NVRTC (libnvrtc.so." +
                  std::to_string(CUDA_VERSION / 1000) +
                  "), which was not found; set CUDA_HOME, or FERRY_NVRTC to its path");
}

// Of this rank's share of the node, beside the one that the program runs on.
int spare_cores() {
  constexpr int most = 15;
  cpu_set_t allowed;
  const int all = static_cast<int>(std::thread::hardware_concurrency());
  const int mine = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : all;
  return std::clamp(std::min(mine, all / local_ranks()) - 1, 0, most);
}

// A process has one GPU.
nvrtc::Workshop &workshop(const Gpu &gpu) {
  static auto &only =
      *new nvrtc::Workshop(compiler(), gpu.architecture, nvrtc::cache_folder(), spare_cores());
  return only;
}

std::vector<nvrtc::Source> sources_of(const ferry_unit *units, int count) {
  std::vector<nvrtc::Source> sources;
  std::transform(units, units + count, std::back_inserter(sources), [](const ferry_unit &unit) {
    std::istringstream words(unit.definitions);
    const ferry_module &module = *unit.module;
    return nvrtc::Source{module.file,
                         module.text,
                         (module.flags & FERRY_MODULE_FUSES) != 0,
                         (module.flags & FERRY_MODULE_FAST_MATH) != 0,
                         {std::istream_iterator<std::string>(words), {}}};
  });
  return sources;
}

} // namespace

void require_nvrtc() { compiler(); }

std::string compile_units(const Gpu &gpu, const ferry_unit *units, int count) {
  nvrtc::Result built = workshop(gpu).build(sources_of(units, count));
  if (!built.succeeded)
    throw Error(FERRY_INVALID_ARGUMENT, "its text does not compile for this GPU:\n" + built.log);
  return std::move(built.binary);
}

bool was_compiled(const Gpu &gpu, const ferry_unit *units, int count) {
  return workshop(gpu).was_cached(sources_of(units, count));
}

void foresee(const Gpu &gpu, const ferry_unit *units, int count) {
  workshop(gpu).stop_at_exit();
  workshop(gpu).order(sources_of(units, count));
}

} // namespace ferry::cuda
