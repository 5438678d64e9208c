// What a plugin can hand back to the openmp backend: the slots `run_on_cpu` of ferry/backend.h.
#pragma once

#include <ferry/backend.h>

namespace ferry {

ferry_status run_operation_on_cpu(const ferry_operation *operation, ferry_failure *failure);
ferry_status run_launch_on_cpu(const ferry_launch *launch, ferry_failure *failure);

} // namespace ferry
