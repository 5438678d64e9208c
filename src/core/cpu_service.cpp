#include "core/cpu_service.hpp"

#include "common/operation.hpp"
#include "core/kernels/modules.hpp"

namespace ferry {
namespace {

template <class Use> ferry_status with_cpu(ferry_failure *failure, Use use) {
  return slot(failure, [&] {
    static Device &cpu = *new Device(load_plugin("openmp"), 0);
    use(cpu);
  });
}

} // namespace

ferry_status run_operation_on_cpu(const ferry_operation *operation, ferry_failure *failure) {
  return with_cpu(failure, [&](Device &cpu) { cpu.use(cpu.plugin().table->run, operation); });
}

ferry_status run_launch_on_cpu(const ferry_launch *launch, ferry_failure *failure) {
  return with_cpu(failure, [&](Device &cpu) { cpu.use(kernels_of(cpu).launch, launch); });
}

} // namespace ferry
