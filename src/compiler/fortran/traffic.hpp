// How a planned loop walks memory, as far as that changes the best way to run it.
#pragma once

#include "compiler/fortran/plan.hpp"

namespace ferry::compiler::fortran {

constexpr size_t most_streamed_outputs = 4, most_fetched_inputs = 4;

// For an array that the CPU may write past its caches: the dimensions that the launch's outer and
// middle loops walk, with -1 where it has no such loop.
std::optional<std::array<int, 2>> streamed_dimensions(const Plan &plan, const Capture &capture);

// The same for an array that such a loop only reads, and that the CPU may fetch ahead.
std::optional<std::array<int, 2>> fetched_dimensions(const Plan &plan, const Capture &capture);

// FERRY_RUN_CROSSES_OUTERMOST, FERRY_RUN_CROSSES_MIDDLE or 0.
int crossing_flag(const Plan &plan);

} // namespace ferry::compiler::fortran
