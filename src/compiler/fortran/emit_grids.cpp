// What only CUDA Fortran's kernels have: a grid, thread indices, and shared and device data.
#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/claims.hpp"
#include "compiler/fortran/emitter.hpp"

namespace ferry::compiler::fortran {

// `spelling` is the macro that gives CUDA C's variable of each name.
std::string Emitter::thread_indices(const Procedure &procedure, const char *spelling) {
  static const std::map<std::string, std::pair<const char *, int>> in_c = {
      {"threadidx", {"threadIdx", 1}},
      {"blockidx", {"blockIdx", 1}},
      {"blockdim", {"blockDim", 0}},
      {"griddim", {"gridDim", 0}}};
  std::string text;
  for (const Variable *variable : outer_variables(procedure)) {
    if (!is_thread_index(*variable)) continue;
    uses_cuda_ = true;
    const auto &[name, base] = in_c.at(variable->name);
    text += fmt::format("auto {} = counted_from<{}, {}>({}({})); ", name_of(*variable), base,
                        spelled(variable->type), spelling, name);
  }
  return text;
}

std::string Emitter::shared_declaration(const Variable &variable) {
  uses_cuda_ = frame_.has_memory = true;
  const std::string name = name_of(variable), type = spelled(variable.type),
                    label = string_literal(variable.name);
  std::string text, data = fmt::format("({} *){}_room", type, name);
  if (variable.is_pointer || variable.is_allocatable)
    refuse(variable.name, "the shared '{}' can't be allocatable or a pointer", variable.name);
  if (const std::optional<int64_t> size = constant_size(variable))
    text = fmt::format("FERRY_SHARED({}_room, {}, {}); ", name,
                       std::max<int64_t>(*size * bytes_of(variable.type), 1), label);
  else if (variable.symbol->owner->side() != Heading::global)
    refuse(variable.name, "only a global subroutine's shared arrays can vary in size, unlike '{}'",
           variable.name);
  else
    data = variable.shape == Variable::assumed_size
               ? fmt::format("dynamic_shared.rest<{}>()", type)
               : fmt::format("dynamic_shared.take<{}>(Layout<{}>::of({}).size())", type,
                             variable.rank(), bounds_of(variable));
  if (variable.rank() == 0) return fmt::format("{}{} &{} = *{}; ", text, type, name, data);
  return fmt::format("{}auto {} = bounded({}, {}).named({}){}; ", text, name, data,
                     bounds_of(variable), label,
                     variable.shape == Variable::assumed_size ? ".open_ended()" : "");
}

// The host's statements claim what they name, but only a kernel may know of a module's variable.
std::string Emitter::claim(const Variable &variable, const std::string &address) {
  if (!is_cuda_data(variable) || !variable.symbol->owner->is_module() ||
      variable.shape == Variable::deferred || variable.is_indirect())
    return {};
  uses_cuda_ = true;
  return fmt::format("  ferry_check(ferry_cuda_claim({}, {}, {}, {}));\n", address,
                     constant_size(variable).value_or(0) * bytes_of(variable.type),
                     claim_kind(*variable.symbol), string_literal(variable.name));
}

// Its heading and body. Adds what runs it on the CPU.
std::string Emitter::grid_kernel(const Plan &plan, const Passing &passing, const std::string &entry,
                                 const Texts &parameters) {
  const Procedure &procedure = *plan.procedure;
  uses_cuda_ = true;
  Texts arguments;
  for (size_t k = 0; k < procedure.dummies.size(); k++) {
    const Variable &dummy = *procedure.dummies[k], &passed = *plan.captures[k].variable;
    arguments.push_back((dummy.is_sequence() && !passed.is_indirect() ? "&" : "") +
                        name_of(passed));
  }
  const std::string call = invocation(procedure, arguments);
  std::string numbers;
  for (size_t k = 0; k < parameters.size(); k++) numbers += fmt::format(", {}", k);
  cpu_text_ += fmt::format(
      "extern \"C\" [[gnu::visibility(\"hidden\")]] void FERRY_VERSIONED({})(const ferry_work "
      "*work) {{ ferry::run<{}, ferry::Threads::{}, ferry::Shape{{}}{}>(work); }}\n",
      launcher_name(settings_, plan), entry, threads_wait(procedure) ? "waiting" : "independent",
      numbers);
  return fmt::format(
      "FERRY_GRID_KERNEL {}void {}(FERRY_PLACE {}) {{ {}{{ const bool is_strided = "
      "FERRY_IS_STRIDED(values); const long position = FERRY_POSITION; {}{}{}; }} }}",
      plan.most_threads > 0 ? fmt::format("__launch_bounds__({}) ", plan.most_threads) : "", entry,
      listed(parameters), plan.merges_blocks ? "FERRY_EACH_MERGED_BLOCK(values.asked_blocks) " : "",
      thread_indices(procedure, "FERRY_GIVEN"), passing.device_setup, call);
}

} // namespace ferry::compiler::fortran
