#include "compiler/fortran/sharing.hpp"

#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/dependence.hpp"
#include "compiler/fortran/designators.hpp"

#include <ferry/launch.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

using Accesses = std::vector<Access>;

constexpr int64_t small_array = 64, largest_value_bytes = 256;

Reduction common_reduction(const Accesses &accesses) {
  const auto is_same = [&](const Access &access) {
    return access.reduction == accesses[0].reduction;
  };
  return std::ranges::all_of(accesses, is_same) ? accesses[0].reduction : Reduction::none;
}

std::string conflict_in(const Variable &variable) {
  return fmt::format("an iteration may use an element of '{}' that another writes", variable.name);
}

// Whether a procedure or an associate name may define it, so that no statement shows when it is
// set.
bool may_be_set_unseen(const Variable &variable, const Actions &body) {
  bool found = false;
  std::set<const Expr *> statements;
  for_each_action(body, [&](const Action &action) {
    if (action.kind == Action::call) statements.insert(action.operands[0].get());
    found |= action.kind == Action::bind && action.operands[0]->root() == &variable;
  });
  for_each_expr(body, [&](const ExprPtr &call) {
    if (call->kind != Expr::call) return;
    const Procedure &procedure = *call->procedure;
    found |= outer_variables_defined(procedure).contains(&variable);
    for (size_t k = 0; k < call->operands.size(); k++)
      found |= call->operands[k] != nullptr && call->operands[k]->root() == &variable &&
               procedure.may_define(k) &&
               !(statements.contains(call.get()) && procedure.dummies[k]->intent == Intent::out);
  });
  return found;
}

class Sharing {
public:
  Sharing(Plan &plan, Scope &scope) : plan_(plan), scope_(scope), atoms_(plan.iteration.atoms) {
    for_each_body(*plan.body, [&](const Actions &body) {
      for_each_action(
          body, [&](const Action &action) { needs_addresses_ |= action.kind == Action::point; });
      for_each_expr(body, [&](const ExprPtr &expr) {
        needs_addresses_ |=
            is_inquiry(*expr) && expr->name == "associated" && expr->operands[1] != nullptr;
      });
    });
  }

  Capture decide(const Variable &variable);
  std::set<int> in_order;

private:
  bool is_live(const Variable &variable) const {
    return !plan_.sunk.contains(&variable) && plan_.site.outlives(variable, scope_);
  }
  bool is_trusted() const { return plan_.site.is_directed && !needs_proof(plan_.indices); }
  const char *word_for_own() const { return plan_.site.is_directed ? "private" : "local"; }
  bool is_defined_by_each(const Access &write) const;
  bool is_overwritten(const Accesses &accesses) const;
  bool is_set_up_by_each(const Variable &variable, const Accesses &accesses) const;
  void order_around_atomics(const Variable &variable, const Accesses &accesses);
  bool stays_in_its_part(const Access &access);
  bool reserve_reductions(int64_t count);
  void make_atomic(const Accesses &accesses);
  void decide_scalar(Capture &capture, const Accesses &accesses);
  bool make_own(Capture &capture, const Accesses &accesses);
  void decide_array(Capture &capture, const Accesses &accesses);

  Plan &plan_;
  Scope &scope_;
  const Atoms &atoms_;
  int64_t reductions_ = 0;
  bool needs_addresses_ = false;
};

// Whether every iteration defines all that this one writes, so that the last leaves it.
bool Sharing::is_defined_by_each(const Access &write) const {
  return std::ranges::any_of(plan_.iteration.defined, [&](const Definition &definition) {
    const auto is_fixed = [&](const Interval &step) {
      return atoms_.is_invariant(step.low) && atoms_.is_invariant(step.high);
    };
    return definition.root == write.root && definition.guards.empty() &&
           std::ranges::all_of(definition.box, is_fixed) &&
           covers(atoms_, definition.box, write.is_reshaped ? Box() : write.box);
  });
}

bool Sharing::is_overwritten(const Accesses &accesses) const {
  const Access &first = accesses[0];
  std::set<int> seen;
  for (const Interval &step : first.box) {
    std::set<int> varying = step.low.atoms();
    varying.merge(step.high.atoms());
    std::erase_if(varying, [&](int atom) { return atoms_[atom].kind == Atom::invariant; });
    // The launcher takes more than is touched where it can't work a bound out.
    const int index = varying.empty() ? -1 : *varying.begin();
    for (const Polynomial &end : {step.low, step.high})
      if (!step.is_whole() && atoms_.expression(end.with(index, 0)) == nullptr) return false;
    if (varying.empty()) continue;
    const std::optional<Polynomial> factor = step.low.coefficient(index);
    if (varying.size() > 1 || atoms_[index].kind != Atom::index || !seen.insert(index).second ||
        step.low != step.high || (factor != Polynomial(1) && factor != Polynomial(-1)))
      return false;
  }
  return static_cast<int>(first.box.size()) == first.root->rank() &&
         first.root->type.record == nullptr &&
         std::ranges::all_of(accesses, [&](const Access &access) {
           return !access.reads && access.is_exact && !access.is_conditional &&
                  access.counters.empty() && access.box == first.box;
         });
}

// Then its atomic updates only concern the loops within an iteration.
bool Sharing::is_set_up_by_each(const Variable &variable, const Accesses &accesses) const {
  const auto is_plain_write = [](const Access &each) { return each.writes && !each.is_atomic; };
  return std::ranges::any_of(accesses, is_plain_write) &&
         (plan_.site.is_copy(variable) || plan_.sunk.contains(&variable) ||
          plan_.site.scratch.contains(root_of(variable).symbol) ||
          std::ranges::none_of(accesses, &Access::is_exposed));
}

// An atomic directive is no promise that a loop's trips may change places.
void Sharing::order_around_atomics(const Variable &variable, const Accesses &accesses) {
  const Conflicts conflicts = find_conflicts(atoms_, accesses, plan_.indices);
  for (const ParallelIndex &index : plan_.indices) {
    if (index.is_promised || !conflicts.indices.contains(index.atom)) continue;
    if (index.is_merged)
      in_order.insert(index.atom);
    else if (!std::ranges::all_of(accesses, &Access::is_atomic))
      throw Refusal{conflicts.where, variable.name, conflict_in(variable)};
  }
}

// After `call f(a(1, j))`, a dummy may run on into the next column. False if not even the launcher
// can tell that it does not.
bool Sharing::stays_in_its_part(const Access &access) {
  const Box &box = access.box;
  if (!access.is_reshaped || std::ssize(box) != access.root->rank()) return true;
  Polynomial room = box[0].upper - box[0].lower + 1, reach = box[0].high - box[0].lower + 1;
  size_t d = 1;
  for (; d < box.size() && atoms_.is_invariant(box[d].low); d++) {
    reach = reach + (box[d].low - box[d].lower) * room;
    room = room * (box[d].upper - box[d].lower + 1);
  }
  if (d == box.size() || atoms_.is_never_negative(room - reach)) return true;
  const std::optional<Polynomial> least = atoms_.least(room - reach);
  const ExprPtr slack = least && !least->constant() ? atoms_.expression(*least) : nullptr;
  if (slack != nullptr) plan_.assumptions.push_back(slack);
  return slack != nullptr;
}

bool Sharing::reserve_reductions(int64_t count) {
  if (reductions_ + count > FERRY_MAX_REDUCTIONS) return false;
  reductions_ += count;
  return true;
}

void Sharing::make_atomic(const Accesses &accesses) {
  for (const Access &access : accesses) {
    const Variable &root = *access.root;
    const bool is_complex = access.action->operands[0]->type.base == Base::complex;
    if (is_complex && access.reduction != Reduction::sum)
      throw Refusal{
          access.statement, root.name,
          fmt::format("several iterations multiply the same complex number in '{}'", root.name)};
    if (access.packing == Packing::if_root_has_gaps) plan_.contiguous.insert(&root);
    if (access.packing == Packing::maybe)
      throw Refusal{access.statement, root.name,
                    fmt::format("several iterations update a part of '{}' that may be passed as a "
                                "copy; give the dummy an assumed shape",
                                root.name)};
    plan_.atomic.insert(access.action);
  }
}

void Sharing::decide_scalar(Capture &capture, const Accesses &accesses) {
  const Variable &variable = *capture.variable;
  const auto declared = plan_.nest.reductions.find(&variable);
  const Reduction operation =
      declared != plan_.nest.reductions.end() ? declared->second : common_reduction(accesses);
  const bool is_whole =
      std::ranges::all_of(accesses, [](const Access &access) { return access.box.empty(); });
  const bool reduces =
      declared != plan_.nest.reductions.end() ||
      (operation != Reduction::none && std::ranges::any_of(accesses, &Access::is_exposed));
  if (reduces && !plan_.sunk.contains(&variable)) {
    if ((is_whole || operation == Reduction::sum) && reserve_reductions(1)) {
      capture.role = Capture::reduction;
      capture.operation = operation;
      return;
    }
    if (common_reduction(accesses) != Reduction::none) return make_atomic(accesses);
  }
  for (const Access &read : accesses) {
    if (!read.is_exposed) continue;
    // If the guards fail, then nothing at all is written, and every iteration sees the host's
    // value.
    const auto is_guarded = [&](const Access &each) {
      return !each.writes || std::ranges::includes(each.guards, read.invariant_guards);
    };
    // Under a directive a scalar is private, and one that is set first is meant to be.
    const bool is_scratch = is_trusted() && !accesses[0].reads;
    if ((!is_scratch &&
         (read.invariant_guards.empty() || !std::ranges::all_of(accesses, is_guarded))) ||
        plan_.sunk.contains(&variable))
      throw Refusal{read.statement, variable.name,
                    fmt::format("an iteration may read the '{0}' that another has set; if none "
                                "does, add {1}({0})",
                                variable.name, word_for_own())};
    capture.starts_as_host = true;
  }
  capture.role = Capture::own;
  if (!capture.starts_as_host && !is_live(variable)) return;
  const auto is_left_by_last = [&](const Access &access) {
    return !access.writes || is_defined_by_each(access);
  };
  capture.outcome =
      std::ranges::all_of(accesses, is_left_by_last) ? Capture::last : Capture::latest;
  capture.starts_as_host = capture.starts_as_host || capture.outcome == Capture::latest;
  if (capture.outcome == Capture::latest &&
      !(is_whole && !may_be_set_unseen(variable, *plan_.body) &&
        reserve_reductions((bytes_of(variable.type) + 7) / 8)))
    throw Refusal{
        accesses[0].statement, variable.name,
        fmt::format(
            "Ferry can't keep what the loop leaves in '{0}'; if nothing needs that, add {1}({0})",
            variable.name, word_for_own())};
}

bool Sharing::make_own(Capture &capture, const Accesses &accesses) {
  const Variable &variable = *capture.variable;
  const bool is_wanted = is_live(variable);
  const Record *record = variable.type.record;
  if (variable.is_open_ended || variable.type.is_polymorphic ||
      (record != nullptr && record->holds_descriptors()) ||
      std::ranges::any_of(accesses, [&](const Access &access) {
        return access.is_exposed || (is_wanted && access.writes && !is_defined_by_each(access));
      }))
    return false;
  capture.role = Capture::own;
  capture.outcome = is_wanted ? Capture::last : Capture::unchanged;
  for (const Access &access : accesses)
    plan_.assumptions.insert(plan_.assumptions.end(), access.assumptions.begin(),
                             access.assumptions.end());
  return true;
}

void Sharing::decide_array(Capture &capture, const Accesses &accesses) {
  const Variable &variable = *capture.variable;
  // Each thread was to have a copy, so the promise of independence says nothing of this array.
  const bool is_copied = plan_.site.scratch.contains(root_of(variable).symbol) ||
                         plan_.nest.reductions.contains(&root_of(variable));
  std::vector<ParallelIndex> indices = plan_.indices;
  for (ParallelIndex &index : indices) index.is_promised &= !is_copied;
  Conflicts conflicts = find_conflicts(atoms_, accesses, indices);
  const auto stays = [&](const Access &access) { return stays_in_its_part(access); };
  if (needs_proof(plan_.indices) && !std::ranges::all_of(accesses, stays))
    for (const ParallelIndex &index : plan_.indices)
      if (!index.is_promised) conflicts.indices.insert(index.atom);
  std::set<int> outermost, promised;
  for (const ParallelIndex &index : plan_.indices) {
    if (!index.is_merged) outermost.insert(index.atom);
    if (index.is_promised) promised.insert(index.atom);
  }
  const bool is_declared_shared = plan_.nest.shared.contains(&root_of(variable));
  if (is_declared_shared && common_reduction(accesses) == Reduction::none)
    std::erase_if(conflicts.indices, [&](int index) { return promised.contains(index); });
  const bool is_sunk = plan_.sunk.contains(&variable);
  if (conflicts.indices.empty() && !is_sunk) return;

  const bool is_everywhere = std::ranges::includes(conflicts.indices, outermost);
  const bool is_small =
      constant_size(variable).value_or(INT64_MAX) <= small_array && !is_live(variable);
  if (!is_declared_shared &&
      (is_sunk || ((is_everywhere || is_small) && (capture.is_read || !conflicts.is_hidden))) &&
      make_own(capture, accesses))
    return;
  if (!is_sunk && (is_everywhere || conflicts.is_hidden)) {
    const bool is_updated = common_reduction(accesses) != Reduction::none;
    // The standard leaves undefined what several iterations define, and keeps what only one does.
    const bool is_scattered =
        !capture.is_read &&
        (conflicts.is_hidden || std::ranges::all_of(accesses, &Access::is_conditional));
    // It also promises that no other iteration defines what one reads before defining it.
    const bool is_changed_in_place =
        !is_copied && conflicts.is_hidden &&
        std::ranges::all_of(accesses, [&](const Access &write) {
          const auto is_read_first = [&](const Access &read) {
            return read.is_exposed && &read <= &write && read.box == write.box;
          };
          return !write.writes || std::ranges::any_of(accesses, is_read_first);
        });
    const bool is_promised =
        std::ranges::any_of(conflicts.indices, [&](int index) { return promised.contains(index); });
    if (is_updated && is_promised) make_atomic(accesses);
    if (is_updated || is_scattered || is_changed_in_place)
      std::erase_if(conflicts.indices, [&](int index) { return promised.contains(index); });
  }
  // Under a directive an array is shared, and the user answers for what Ferry can't follow.
  if (plan_.site.is_directed && !is_copied)
    std::erase_if(conflicts.indices, [&](int index) {
      return promised.contains(index) && !conflicts.certain.contains(index);
    });
  in_order.merge(conflicts.indices);
  if (!is_sunk && !std::ranges::includes(in_order, outermost)) return;
  std::string reason = conflict_in(variable);
  if (!plan_.site.is_directed)
    reason += fmt::format("; if none does, add shared({0}), or local({0}) if it is scratch",
                          root_of(variable).name);
  throw Refusal{conflicts.where != nullptr ? conflicts.where : accesses[0].statement, variable.name,
                reason};
}

Capture Sharing::decide(const Variable &variable) {
  const Accesses &accesses = plan_.iteration.accesses[&variable];
  Capture capture{.variable = &variable,
                  .is_read = std::ranges::any_of(accesses, &Access::reads),
                  .is_written = std::ranges::any_of(accesses, &Access::writes)};
  const Accesses &reached = plan_.iteration.reached[&variable];
  const Record *record = variable.type.record;
  if (!capture.is_written) {
    const bool is_small =
        record == nullptr || (record->is_flat() && record->bytes <= largest_value_bytes &&
                              !variable.type.is_polymorphic);
    if (variable.rank() == 0 && is_small && !(needs_addresses_ && variable.may_be_aliased))
      capture.role = Capture::value;
  } else if (plan_.site.runs_once) {
    capture.is_read = true;
  } else if (std::ranges::any_of(accesses, &Access::is_atomic) &&
             common_reduction(accesses) == Reduction::none &&
             !is_set_up_by_each(variable, accesses)) {
    capture.is_read = true;
    order_around_atomics(variable, accesses);
  } else if (variable.rank() > 0 || record != nullptr) {
    decide_array(capture, accesses);
    capture.is_overwritten = capture.role == Capture::shared && is_overwritten(accesses) &&
                             std::ranges::all_of(reached, [&](const Access &each) {
                               return each.box == accesses[0].box;
                             });
    capture.is_written = std::ranges::any_of(
        accesses, [](const Access &access) { return access.writes && !access.is_indirect; });
    capture.is_read = capture.is_read || record != nullptr;
  } else if (!plan_.nest.shared.contains(&variable)) {
    decide_scalar(capture, accesses);
  } else if (common_reduction(accesses) != Reduction::none) {
    make_atomic(accesses);
  } else if (plan_.indices.back().is_merged) {
    refuse(variable.name, "'{}' is shared", variable.name);
  }
  return capture;
}

} // namespace

std::set<int> decide_sharing(Plan &plan, Scope &scope, const Variables &captured) {
  Sharing sharing(plan, scope);
  for (const Variable *variable : plan.sunk) sharing.decide(*variable);
  for (const Variable *variable : captured) plan.captures.push_back(sharing.decide(*variable));
  check_aliases(plan);
  return sharing.in_order;
}

} // namespace ferry::compiler::fortran
