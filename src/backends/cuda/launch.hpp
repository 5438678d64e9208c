// Users' kernels: loading them on this GPU, and launching them.
#pragma once

#include "backends/cuda/gpu.hpp"

namespace ferry::cuda {

void *prepare_image(const Gpu &gpu, const ferry_unit *units, int count);
void *find_kernel(void *image, const ferry_kernel &kernel);
void *find_variable(void *image, const char *symbol);
void launch_kernel(Gpu &gpu, const ferry_launch &launch);

} // namespace ferry::cuda
