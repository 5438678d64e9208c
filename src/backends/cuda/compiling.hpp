// From modules' text to machine code for this GPU, ahead of need where cores are free.
#pragma once

#include "backends/cuda/gpu.hpp"

namespace ferry::cuda {

void require_nvrtc();

// Throws if they don't compile.
std::string compile_units(const Gpu &gpu, const ferry_unit *units, int count);

bool was_compiled(const Gpu &gpu, const ferry_unit *units, int count);
void foresee(const Gpu &gpu, const ferry_unit *units, int count);

} // namespace ferry::cuda
