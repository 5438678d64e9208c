// Old code passes values within a warp through volatile shared memory, with no __syncwarp, since
// the lanes of early GPUs ran in lock step. This pass makes them do so on the CPU, from the first
// statement of a function that has to do with volatile memory:
//
//   if (t < 16) v[t] += v[t + 16];
//
//   { InStep a; if (t < 16) { InStep b; step(); v[t] += in_step(v[t + 16]); } }
//
// All lanes load before any stores, and an InStep waits for them where branches join. A thread
// that polls with an atomic function is made to give way to the block's other threads.
#pragma once

#include "compiler/cuda/edits.hpp"
#include "compiler/cuda/program.hpp"

namespace ferry::compiler::cuda {

// Returns the declarations that it changed.
std::set<const Declaration *> keep_warps_in_step(const Program &program, Edits &edits);

} // namespace ferry::compiler::cuda
