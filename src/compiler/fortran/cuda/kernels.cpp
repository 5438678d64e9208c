#include "compiler/fortran/cuda/kernels.hpp"

#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/host_text.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int64_t most_static_shared_bytes = 48 << 10;

// A kernel finds the bounds of an explicit-shape dummy itself, so that is only an address.
Capture dummy_capture(const Variable &dummy, bool is_written, Lowering &lowering) {
  Capture capture{.variable = &dummy, .is_written = is_written, .host_name = dummy.name};
  const Record *record = dummy.type.record;
  const bool holds_descriptors = record != nullptr && record->holds_descriptors();
  if (dummy.is_value) {
    capture.role = holds_descriptors ? Capture::shared : Capture::value;
    capture.is_written = false;
    capture.is_hosts_value = true;
  } else if (dummy.is_sequence()) {
    capture.variable = &lowering.add_variable(
        {.name = dummy.name, .type = dummy.type, .is_optional = dummy.is_optional});
    capture.has_no_end = true;
  }
  return capture;
}

void check_outer_variables(const Procedure &procedure) {
  for_each_body(procedure.body, [&](const Actions &body) {
    for_each_expr(body, [&](const ExprPtr &expr) {
      const Variable *variable = expr->kind == Expr::variable ? expr->target : nullptr;
      if (variable != nullptr && outer_variables(procedure).contains(variable) &&
          !is_thread_index(*variable) && !is_cuda_data(*variable) &&
          variable->symbol->declared_data.empty())
        refuse(variable->name,
               "device code uses '{}', which is the host's; declare it device, "
               "constant or managed, or pass it by value",
               variable->name);
    });
    for_each_action(body, [](const Action &action) {
      const Variable *root = action.kind == Action::assign ? action.operands[0]->root() : nullptr;
      if (root != nullptr && root->symbol != nullptr && root->symbol->is_constant_data)
        throw Refusal{action.statement, root->name,
                      fmt::format("device code can't change the constant '{}'", root->name)};
    });
  });
}

int64_t static_shared_bytes(const Procedure &kernel) {
  Variables declared;
  for_each_body(kernel.body, [&](const Actions &body) { declared.merge(declared_in(body)); });
  int64_t bytes = 0;
  for (const Variable *variable : declared)
    if (variable->symbol != nullptr && variable->symbol->space == Space::shared &&
        !variable->is_dummy())
      bytes += constant_size(*variable).value_or(0) * bytes_of(variable->type);
  if (bytes > most_static_shared_bytes)
    refuse(kernel.name,
           "'{}' has {} bytes of shared arrays of fixed size, and the limit is {}; ask for more "
           "at the launch",
           kernel.name, bytes, most_static_shared_bytes);
  return bytes;
}

std::unique_ptr<Plan> plan_grid(const Procedure &kernel, Scope &scope, Lowering &lowering) {
  if (kernel.result != nullptr) refuse(kernel.name, "only a subroutine can be global");
  check_outer_variables(kernel);
  auto plan = std::make_unique<Plan>();
  plan->site.takes_device_addresses = true;
  plan->statement = kernel.statement;
  plan->procedure = &kernel;
  plan->nest.body = kernel.body;
  plan->body = &kernel.body;
  plan->shared_bytes = static_shared_bytes(kernel);
  plan->merges_blocks = may_merge_blocks(kernel);
  if (const Syntax &bound = scope.heading->most_threads)
    plan->most_threads =
        integer_value(lowering.lower_expression(spelled(bound), scope)).value_or(0);
  Variables written;
  for_each_defined(kernel.body, [&](const ExprPtr &part) { written.insert(part->root()); });
  for (const Variable *dummy : kernel.dummies)
    plan->captures.push_back(dummy_capture(*dummy, written.contains(dummy), lowering));
  for (const Variable *outer : outer_variables(kernel))
    if (!is_thread_index(*outer))
      plan->captures.push_back({.variable = outer, .is_written = written.contains(outer)});
  locate_captures(*plan, scope, lowering);
  return plan;
}

// It names each dummy and the result, lest gfortran warn of them.
Rewriter::Statements never_run(const Node &procedure, Scope &scope) {
  Rewriter::Statements text = {"block", "interface"};
  (text += address_interface()) += {"end interface", "integer(8) :: ferry_address"};
  for (const auto &[name, symbol] : scope.symbols)
    if ((symbol.is_dummy || symbol.is_result) && symbol.role == Symbol::variable &&
        symbol.type.base != Base::derived)
      text.push_back(fmt::format("call ferry_note_address({}, ferry_address)", name));
  return text +=
         {"end block", fmt::format("error stop '{} is a device procedure'", procedure.name)};
}

} // namespace

void translate_device_procedure(const Node &procedure, Scope &scope, Work &work) {
  const Heading::Side side = scope.side();
  Rewriter::Statements stub;
  work.require(*procedure.statement, [&] {
    if (!scope.blind_spot.empty()) refuse("", "this procedure has {}", scope.blind_spot);
    const Procedure &lowered = work.lowering.lower_procedure(procedure, scope.host);
    if (side != Heading::global) {
      stub = never_run(procedure, scope);
      return;
    }
    const std::string launcher = work.adopt(work.tried(plan_grid(lowered, scope, work.lowering)));
    work.result.fates.push_back(fate_at(*procedure.statement));
    work.result.fates.back().is_loop = false;
    work.result.fates.back().moved = true;
    stub = launch_alone(*work.plans.back(), launcher);
  });
  if (side == Heading::both) return;
  for (const Node &node : Nodes(procedure.body).subspan(scope.first_action))
    for_each_statement(node, [&](const Statement &statement) {
      if (node.is_unit() || !Cursor(statement).keyword("format") ||
          is_assignment(Cursor(statement)))
        work.rewriter.remove(statement);
    });
  work.rewriter.insert_before(*procedure.end, stub);
}

} // namespace ferry::compiler::fortran
