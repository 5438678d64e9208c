#include "backends/cuda/launch.hpp"

#include "backends/cuda/compiling.hpp"
#include "backends/cuda/driver.hpp"
#include "backends/cuda/loop_shape.hpp"
#include "backends/cuda/services.hpp"

#include <atomic>
#include <vector>

namespace ferry::cuda {
namespace {

struct Image {
  CUmodule handle = nullptr;
  bool needs_heap = false;
};

struct Function {
  bool needs_heap = false;
  CUfunction handle = nullptr;
  std::string name;
  std::vector<size_t> parameter_bytes;
  std::atomic<int64_t> most_dynamic_bytes = 0; // of shared memory, as last allowed
  int resident_blocks = 0;                     // of a loop, on one multiprocessor
};

void check_arguments(const Function &function, const ferry_launch &launch) {
  const size_t hidden = launch.loop_rank > 0 ? 1 : 0,
               count = function.parameter_bytes.size() - hidden;
  if (count != static_cast<size_t>(launch.argument_count))
    throw Error(FERRY_INVALID_ARGUMENT, "'" + function.name + "' takes " + std::to_string(count) +
                                            " arguments, not " +
                                            std::to_string(launch.argument_count));
  for (size_t k = 0; k < count; k++)
    if (function.parameter_bytes[k + hidden] != static_cast<size_t>(launch.argument_bytes[k]))
      throw Error(FERRY_INVALID_ARGUMENT,
                  "parameter " + std::to_string(k + 1) + " of '" + function.name + "' has " +
                      std::to_string(function.parameter_bytes[k + hidden]) +
                      " bytes, but its argument has " + std::to_string(launch.argument_bytes[k]));
}

template <class Threads>
void queue(const Gpu &gpu, const Function &function, const int64_t *blocks, const Threads *threads,
           int64_t shared_bytes, void **arguments) {
  const CUresult result =
      Driver::get().launch(function.handle, blocks[0], blocks[1], blocks[2], threads[0], threads[1],
                           threads[2], shared_bytes, gpu.stream, arguments, nullptr);
  if (result == CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES)
    throw Error(FERRY_INVALID_ARGUMENT,
                "'grid' has more threads in a block than this GPU has registers for; use "
                "fewer, or give the kernel __launch_bounds__");
  Driver::get().check(result);
}

void launch_grid(const Gpu &gpu, Function &function, const ferry_launch &launch) {
  const ferry_grid &grid = launch.grid;
  if (grid.shared_bytes > function.most_dynamic_bytes) {
    static std::mutex raising; // or a smaller request could undo a larger one
    const std::lock_guard lock(raising);
    const int64_t bytes = greater(grid.shared_bytes, function.most_dynamic_bytes.load());
    const CUresult result = Driver::get().set_attribute(
        function.handle, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, static_cast<int>(bytes));
    if (result == CUDA_ERROR_INVALID_VALUE)
      throw Error(FERRY_INVALID_ARGUMENT, "'grid' has shared_bytes = " + std::to_string(bytes) +
                                              ", which is more than this GPU has");
    Driver::get().check(result);
    function.most_dynamic_bytes = bytes;
  }
  queue(gpu, function, grid.blocks, grid.threads, grid.shared_bytes, launch.arguments);
}

void launch_loop(const Gpu &gpu, const Function &function, const ferry_launch &launch) {
  const LoopShape shape(launch.loop_rank, launch.loop, launch.crossing, gpu.multiprocessors);
  ferry_loop loop = launch.loop;
  loop.partials = gpu.loop_partials;
  loop.each = shape.each;
  loop.skew = shape.skew;
  launch.arguments[-1] = &loop;
  int64_t blocks[3];
  if (launch.fixed_order != 0) {
    constexpr int64_t in_line[3] = {LoopShape::block_threads, 1, 1};
    return queue(gpu, function, in_line, in_line, 0, launch.arguments - 1);
  }
  if (launch.reduction_count > 0) {
    // Whole waves of blocks, each of which goes on to further tiles.
    const int64_t wave = int64_t{function.resident_blocks} * gpu.multiprocessors;
    int64_t room = greater<int64_t>(LoopPartials::most_blocks / wave * wave,
                                    lesser<int64_t>(wave, LoopPartials::most_blocks));
    // Each block ends by combining, which a later wave only makes up for in a long loop.
    constexpr int64_t least_tiles = 48;
    if (launch.loop_rank == 1)
      room = lesser(room, greater<int64_t>(shape.blocks(loop, 0) / least_tiles / wave, 1) * wave);
    for (int d = 0; d < 3; room /= blocks[d++]) blocks[d] = lesser(shape.blocks(loop, d), room);
    return queue(gpu, function, blocks, shape.threads, 0, launch.arguments - 1);
  }
  // A nest that needs more blocks than a grid can have takes several launches.
  const auto launch_parts = [&](const auto &next, int d) -> void {
    if (d == 3) return queue(gpu, function, blocks, shape.threads, 0, launch.arguments - 1);
    const int along = shape.loop_of[d];
    const int64_t count = along < 0 ? 1 : launch.loop.count[along],
                  most = (LoopShape::most_blocks[d] - 1) * shape.tile[d];
    for (int64_t done = 0; done < count; done += most) {
      if (along >= 0) {
        loop.first[along] = launch.loop.first[along] + done;
        loop.count[along] = lesser(most, count - done);
      }
      blocks[d] = shape.blocks(loop, d);
      next(next, d + 1);
    }
  };
  launch_parts(launch_parts, 0);
  launch.arguments[-1] = nullptr;
}

} // namespace

void *prepare_image(const Gpu &gpu, const ferry_unit *units, int count) {
  const std::string binary = compile_units(gpu, units, count);
  Services::deepen_stacks_for(gpu, binary);
  auto image = std::make_unique<Image>();
  Driver::get().check(Driver::get().load_image(&image->handle, binary.data()));
  gpu.services->connect(gpu, image->handle);
  image->needs_heap = Services::needs_heap(binary);
  return image.release();
}

void *find_kernel(void *image, const ferry_kernel &kernel) {
  const Driver &driver = Driver::get();
  auto function = std::make_unique<Function>();
  function->name = kernel.name;
  function->needs_heap = static_cast<Image *>(image)->needs_heap;
  const CUresult result =
      driver.find_function(&function->handle, static_cast<Image *>(image)->handle, kernel.entry);
  if (result == CUDA_ERROR_NOT_FOUND)
    throw Error(FERRY_INVALID_ARGUMENT,
                std::string("the text has no extern \"C\" __global__ function '") + kernel.entry +
                    "'");
  driver.check(result);
  size_t offset = 0, bytes = 0;
  while (driver.describe_parameter(function->handle, function->parameter_bytes.size(), &offset,
                                   &bytes) == CUDA_SUCCESS)
    function->parameter_bytes.push_back(bytes);
  driver.check(
      driver.occupancy(&function->resident_blocks, function->handle, LoopShape::block_threads, 0));
  function->resident_blocks = greater(function->resident_blocks, 1);
  return function.release();
}

void *find_variable(void *image, const char *symbol) {
  CUdeviceptr address = 0;
  Driver::get().check(
      Driver::get().find_variable(&address, nullptr, static_cast<Image *>(image)->handle, symbol));
  return bits_as<void *>(address);
}

void launch_kernel(Gpu &gpu, const ferry_launch &launch) {
  Function &function = *static_cast<Function *>(launch.function);
  check_arguments(function, launch);
  std::unique_lock<std::mutex> heap;
  if (function.needs_heap) heap = gpu.services->lend_heap(gpu, launch);
  if (launch.loop_rank > 0)
    launch_loop(gpu, function, launch);
  else
    launch_grid(gpu, function, launch);
  gpu.suspects.add(function.name.c_str());
}

} // namespace ferry::cuda
