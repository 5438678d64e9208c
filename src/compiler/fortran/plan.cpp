#include "compiler/fortran/plan.hpp"

#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/host_threads.hpp"
#include "compiler/fortran/hoisting.hpp"
#include "compiler/fortran/liveness.hpp"
#include "compiler/fortran/sharing.hpp"

#include <ferry/loops.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ferry::compiler::fortran {
namespace {

constexpr size_t most_merged_loops = 4;
constexpr int64_t longest_unmerged_loop = 15, longest_unrolled_row = 4;

bool is_longer(const LoopIndex &index, int64_t trips) {
  const auto first = integer_value(index.first), last = integer_value(index.last);
  return !first || !last || std::abs(*last - *first) >= trips;
}

// The loop that is all of these actions, but for blocks, whose variables go into `sunk`.
const Action *only_loop(const Actions &actions, Variables &sunk) {
  if (actions.size() != 1) return nullptr;
  const Action &action = actions[0];
  if (action.kind == Action::block) {
    for (const Variable *variable : action.variables) {
      if (variable->rank() > 0 && !constant_size(*variable)) return nullptr;
      sunk.insert(variable);
    }
    return only_loop(action.body, sunk);
  }
  if (action.kind != Action::nest && action.kind != Action::loop) return nullptr;
  // A short loop is best unrolled where it is.
  const auto is_long = [](const LoopIndex &index) {
    return is_longer(index, longest_unmerged_loop);
  };
  return std::ranges::any_of(action.indices, is_long) ? &action : nullptr;
}

// The index that most subscripts walk memory with goes innermost.
void order_indices(Plan &plan, const std::set<int> &in_order) {
  std::map<int, double> nearness;
  for (const auto &[root, accesses] : plan.iteration.accesses)
    for (const Access &access : accesses) {
      double weight = access.writes ? 2 : 1;
      for (size_t d = access.first_near_step; d < access.box.size(); d++, weight /= 16)
        for (const ParallelIndex &index : plan.indices) {
          const Polynomial factor = access.box[d].low.coefficient(index.atom).value_or(0);
          const int64_t stride = std::min<int64_t>(std::abs(factor.constant().value_or(8)), 8);
          if (stride != 0) nearness[index.atom] += weight / static_cast<double>(stride);
        }
    }
  for (size_t k = 0; k < plan.indices.size(); k++)
    (in_order.contains(plan.indices[k].atom) ? plan.serial : plan.parallel).push_back(k);
  std::ranges::stable_sort(plan.parallel, {},
                           [&](size_t k) { return nearness[plan.indices[k].atom]; });
  // Rows of a few elements would fill no vector.
  if (plan.parallel.size() > 1 &&
      !is_longer(plan.indices[plan.parallel.back()].loop, longest_unrolled_row)) {
    plan.serial.push_back(plan.parallel.back());
    plan.parallel.pop_back();
    std::ranges::sort(plan.serial);
  }
}

// False if no further loop can be merged.
bool merge_inner_loop(Plan &plan, Scope &scope, Variables &captured) {
  Variables sunk = plan.sunk;
  const Action *inner = only_loop(*plan.body, sunk);
  if (inner == nullptr) return false;
  // What only the inner loop reduces is best left to one thread.
  const bool is_promised =
      inner->is_promised && std::ranges::all_of(inner->reductions, [&](const auto &entry) {
        return plan.nest.reductions.contains(entry.first);
      });
  for (const LoopIndex &index : inner->indices) {
    if (captured.contains(index.variable) && plan.site.outlives(*index.variable, scope))
      return false;
    captured.erase(index.variable);
    sunk.erase(index.variable);
    plan.indices.push_back({.loop = index, .is_merged = true, .is_promised = is_promised});
  }
  plan.sunk = sunk;
  plan.body = &inner->body;
  return true;
}

// An inner loop's promise holds within one trip of the loops around it. If one of those runs in
// order, it goes innermost, and that takes proof. Returns whether any promise was withdrawn.
bool withdraw_promises(Plan &plan, const std::set<int> &in_order) {
  bool is_within = false, withdrew = false;
  for (ParallelIndex &index : plan.indices) {
    if (is_within && index.is_merged) withdrew |= std::exchange(index.is_promised, false);
    is_within |= in_order.contains(index.atom);
  }
  return withdrew;
}

// Null if that many loops can't be merged, or if it would gain nothing.
std::unique_ptr<Plan> try_plan(const Site &site, Scope &scope, Lowering &lowering,
                               const Action &nest, size_t merged) {
  auto plan = std::make_unique<Plan>();
  plan->site = site;
  plan->statement = site.nodes.front().statement;
  plan->nest = nest;
  plan->body = &plan->nest.body;
  Variables captured = outer_variables(nest.body);
  for (const LoopIndex &index : nest.indices) {
    captured.erase(index.variable);
    plan->indices.push_back({.loop = index, .is_promised = nest.is_promised || !site.is_directed});
  }
  for (size_t k = 0; k < merged; k++)
    if (!merge_inner_loop(*plan, scope, captured)) return nullptr;
  for (ParallelIndex &index : plan->indices) {
    const auto held = [&](const char *what) {
      return &lowering.add_variable({.name = what + index.loop.variable->name, .type = index_type});
    };
    index.first = held("first_");
    index.step = held("step_");
    index.count = held("count_");
  }
  plan->iteration = follow_iteration(*plan->body, plan->indices, captured, plan->sunk);
  for (const ParallelIndex &index : plan->indices)
    if (index.is_merged && !index.is_known_to_host) return nullptr;
  std::set<int> in_order;
  do {
    plan->captures.clear();
    plan->atomic.clear();
    plan->apart.clear();
    plan->contiguous.clear();
    plan->assumptions = plan->iteration.extents;
    in_order = decide_sharing(*plan, scope, captured);
  } while (withdraw_promises(*plan, in_order));
  if (plan->site.is_simultaneous && !in_order.empty()) refuse("", "its two sides overlap");
  if (merged > 0 && in_order.contains(plan->indices.back().atom)) return nullptr;
  order_indices(*plan, in_order);
  return plan;
}

// A pointer that each iteration points before anything else is done with it becomes a local one.
void localise_pointers(Action &nest, const Node &loop, Scope &scope) {
  Action &block = nest.body[0].kind == Action::block ? nest.body[0] : nest.body[0].body[0];
  const Variables outer = outer_variables(nest.body);
  Actions before = {{Action::call, nullptr, nest.body[0].operands}};
  for (const Action &action : block.body) {
    const Variable *pointer =
        action.kind == Action::point && action.operands[0]->kind == Expr::variable
            ? action.operands[0]->target
            : nullptr;
    before.push_back(action);
    if (pointer == nullptr) continue;
    before.back().operands.erase(before.back().operands.begin());
    bool may_be_skipped = false;
    for_each_action(before,
                    [&](const Action &each) { may_be_skipped |= each.kind == Action::jump; });
    if (outer.contains(pointer) && !may_be_skipped && !outer_variables(before).contains(pointer) &&
        !is_live_after(loop, scope, *pointer, true))
      block.variables.push_back(pointer);
    before.back() = action;
  }
}

// The name by which the loop's scope knows a variable, or "".
std::string name_in(Scope &scope, const Plan &plan, const Variable &variable,
                    bool is_in_procedure) {
  if (variable.designator != nullptr) return variable.name;
  std::string name;
  for_each_expr(plan.nest.body, [&](const ExprPtr &expr) {
    if (expr->kind == Expr::variable && expr->target == &variable && !expr->name.empty())
      name = expr->name;
  });
  for (const std::string &candidate : {name, variable.name}) {
    if (candidate.empty() || find_quietly(scope, candidate) != variable.symbol) continue;
    if (variable.symbol == nullptr || !is_in_procedure ||
        !may_name_a_copy(candidate, *variable.symbol, *plan.statement, scope))
      return candidate;
    if (!name.empty())
      refuse(name, "a procedure uses the '{}' of which the host's thread may have a copy", name);
  }
  return {};
}

Linkage linkage_of(const Variable &variable, Lowering &lowering) {
  const std::optional<Linkage> linkage =
      variable.symbol != nullptr && !variable.type.is_polymorphic && variable.flaw.empty()
          ? lowering.linkage_of(*variable.symbol)
          : std::nullopt;
  if (!linkage)
    refuse(variable.name, "a procedure uses '{}', which Ferry can't reach from here",
           variable.name);
  return *linkage;
}

void check_calls(const Action &nest, const Site &site) {
  for (const Procedure *procedure : reached_by(nest.body)) {
    const std::string &name = procedure->name;
    const BuiltIn *built_in = procedure->built_in;
    if (built_in != nullptr && built_in->need == BuiltIn::block)
      refuse(name, "only a global subroutine's threads can use '{}'", built_in->name);
    if (built_in != nullptr && built_in->need == BuiltIn::solitude && !site.runs_once)
      refuse(name, "it asks for {}", built_in->name);
    if (procedure->is_pure || built_in != nullptr) continue;
    if (!site.is_directed || (!procedure->has_body && !nest.is_promised))
      refuse(name, "'{}' is not pure", name);
  }
  for_each_body(nest.body, [&](const Actions &body) {
    for_each_action(body, [&](const Action &action) {
      if (action.is_critical && !site.runs_once)
        throw Refusal{action.statement, "", "it has a critical or an ordered part"};
    });
  });
}

} // namespace

bool Site::outlives(const Variable &variable, Scope &scope) const {
  if (is_all_of_region && (is_copy(variable) || uncopied.contains(variable.symbol))) return false;
  return nodes.size() > 1 || is_live_after(nodes.front(), scope, variable);
}

std::unique_ptr<Plan> plan_loop(Action nest, const Site &site, Scope &scope, Lowering &lowering) {
  check_calls(nest, site);
  check_indices(nest, scope, lowering);
  if (!site.runs_once) localise_pointers(nest, site.nodes.front(), scope);
  hoist_invariant_parts(nest, changed_unseen(nest.body, site), lowering);
  std::unique_ptr<Plan> plan;
  for (size_t merged = site.runs_once ? 0 : most_merged_loops; plan == nullptr; merged--) try {
      plan = try_plan(site, scope, lowering, nest, merged);
    } catch (const Refusal &) {
      if (merged == 0) throw;
    }
  for (const Capture &capture : plan->captures)
    if (is_thread_index(*capture.variable))
      refuse(capture.variable->name, "only a global subroutine's threads have a '{}'",
             capture.variable->name);
  locate_captures(*plan, scope, lowering);
  return plan;
}

void locate_captures(Plan &plan, Scope &scope, Lowering &lowering) {
  Variables in_procedures;
  for (const Procedure *procedure : reached_by(plan.nest.body))
    in_procedures.insert(outer_variables(*procedure).begin(), outer_variables(*procedure).end());
  for (Capture &capture : plan.captures) {
    const Variable &variable = *capture.variable;
    if (capture.host_name.empty())
      capture.host_name = name_in(scope, plan, variable, in_procedures.contains(&variable));
    if (capture.host_name.empty()) capture.linkage = linkage_of(variable, lowering);
    capture.is_hosts_value = capture.is_hosts_value || plan.site.is_copy(variable);
  }
  if (std::ranges::count_if(plan.captures, [](const Capture &each) {
        return each.role != Capture::value;
      }) > FERRY_MAX_USES - FERRY_MAX_REDUCTIONS - 1)
    refuse("", "it uses more than {} arrays", FERRY_MAX_USES - FERRY_MAX_REDUCTIONS - 1);
  plan.followed = followed_components(*plan.body);
  plan.prints = prints_of(*plan.body);
}

std::vector<Capture> plan_globals(const Procedure &procedure, Lowering &lowering) {
  Variables written;
  for_each_body(procedure.body, [&](const Actions &body) {
    for_each_defined(body, [&](const ExprPtr &designator) { written.insert(designator->root()); });
  });
  std::vector<Capture> captures;
  for (const Variable *variable : outer_variables(procedure)) {
    if (is_thread_index(*variable)) continue;
    const bool is_written = written.contains(variable);
    const bool is_value = !is_written && !is_cuda_data(*variable) && variable->rank() == 0 &&
                          variable->type.record == nullptr && !variable->may_be_aliased;
    captures.push_back({.variable = variable,
                        .role = is_value ? Capture::value : Capture::shared,
                        .is_written = is_written,
                        .linkage = linkage_of(*variable, lowering)});
  }
  return captures;
}

std::string describe(const Plan &plan) {
  std::vector<std::string> parts;
  const auto add = [&](const char *what, const auto &names) {
    if (!names.empty()) parts.push_back(fmt::format("{} {}", what, fmt::join(names, ", ")));
  };
  const auto index_names = [&](const std::vector<size_t> &positions) {
    std::vector<std::string> names;
    names.reserve(positions.size());
    for (const size_t k : positions) names.push_back(plan.indices[k].loop.variable->name);
    return names;
  };
  std::map<Capture::Role, std::vector<std::string>> by_role;
  std::set<std::string> atomic;
  for (const Capture &capture : plan.captures)
    by_role[capture.role].push_back(capture.variable->name);
  for (const auto &[root, accesses] : plan.iteration.accesses)
    for (const Access &access : accesses)
      if (plan.atomic.contains(access.action)) atomic.insert(root->name);
  if (plan.site.runs_once) return "in order, on one thread";
  add("parallel over", index_names(plan.parallel));
  add("in order over", index_names(plan.serial));
  add("private", by_role[Capture::own]);
  add("reduces", by_role[Capture::reduction]);
  add("atomic", atomic);
  return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace ferry::compiler::fortran
