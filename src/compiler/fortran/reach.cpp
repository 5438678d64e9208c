#include "compiler/fortran/reach.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// The body, after a block that stands for the bounds of the dummies and the result.
void for_each_part(const Procedure &procedure, const std::function<void(const Actions &)> &visit) {
  Action heading{
      .kind = Action::block, .statement = procedure.statement, .variables = procedure.dummies};
  if (procedure.result != nullptr) heading.variables.push_back(procedure.result);
  if (procedure.has_body) visit({heading});
  visit(procedure.body);
}

void add_calls(const Actions &actions, Procedures &reached) {
  for_each_expr(actions, [&](const ExprPtr &expr) {
    if (expr->kind != Expr::call || !reached.insert(expr->procedure).second) return;
    if (expr->procedure->refusal) throw Refusal(*expr->procedure->refusal);
    for_each_part(*expr->procedure, [&](const Actions &part) { add_calls(part, reached); });
  });
}

void add_mentioned(const Actions &actions, Variables &mentioned) {
  for_each_expr(actions, [&](const ExprPtr &expr) {
    if (expr->kind == Expr::variable) mentioned.insert(expr->target);
  });
}

// A variable that one procedure declares may be an outer one of those that it holds, but of no
// other.
Variables outer_of(const Procedures &procedures, Variables mentioned, Variables declared,
                   const Procedure *start) {
  for (const Procedure *procedure : procedures) {
    const bool holds_start =
        start != nullptr && start != procedure && start->scope->lies_in(*procedure->scope);
    for_each_part(*procedure, [&](const Actions &part) {
      add_mentioned(part, mentioned);
      if (!holds_start) declared.merge(declared_in(part));
    });
  }
  std::erase_if(mentioned, [&](const Variable *variable) { return declared.contains(variable); });
  return mentioned;
}

void follow_all(const Record *record, bool is_written, FollowedComponents &followed,
                std::set<const Record *> &seen) {
  if (record == nullptr || !seen.insert(record).second) return;
  for (const Variable &component : record->components) {
    if (!component.flaw.empty()) continue;
    if (component.is_pointer || component.is_allocatable) followed[&component] |= is_written;
    follow_all(component.type.record, is_written, followed, seen);
  }
}

} // namespace

Procedures reached_by(const Actions &actions) {
  Procedures reached;
  add_calls(actions, reached);
  return reached;
}

bool may_write_unseen(const Actions &actions) {
  return std::ranges::any_of(reached_by(actions), [](const Procedure *each) {
    return !each->has_body && each->built_in == nullptr && !each->is_pure;
  });
}

Variables declared_in(const Actions &actions) {
  Variables declared;
  for_each_action(actions, [&](const Action &action) {
    declared.insert(action.variables.begin(), action.variables.end());
    if (action.kind == Action::nest)
      for (const LoopIndex &index : action.indices) declared.insert(index.variable);
  });
  for_each_expr(actions, [&](const ExprPtr &expr) {
    if (expr->kind == Expr::implied_do) declared.insert(expr->target);
  });
  return declared;
}

Variables outer_variables(const Actions &actions) {
  Variables mentioned;
  add_mentioned(actions, mentioned);
  return outer_of(reached_by(actions), std::move(mentioned), declared_in(actions), nullptr);
}

const Variables &outer_variables(const Procedure &procedure) {
  if (procedure.outer == nullptr) {
    Procedures reached = {&procedure};
    for_each_part(procedure, [&](const Actions &part) { add_calls(part, reached); });
    procedure.outer = std::make_shared<const Variables>(outer_of(reached, {}, {}, &procedure));
  }
  return *procedure.outer;
}

const Variables &outer_variables_defined(const Procedure &procedure) {
  if (procedure.outer_defined == nullptr) {
    Variables defined;
    if (!procedure.is_pure)
      for_each_body(procedure.body, [&](const Actions &body) {
        for_each_defined_here(body, [&](const ExprPtr &designator) {
          if (outer_variables(procedure).contains(designator->root()))
            defined.insert(designator->root());
        });
      });
    procedure.outer_defined = std::make_shared<const Variables>(std::move(defined));
  }
  return *procedure.outer_defined;
}

void for_each_defined(const Actions &actions, const ExprVisit &visit) {
  for_each_defined_here(actions, visit);
  for_each_expr(actions, [&](const ExprPtr &expr) {
    if (expr->kind != Expr::call || expr->procedure->is_pure) return;
    for (const Variable *outer : outer_variables_defined(*expr->procedure))
      visit(make_variable(*outer));
  });
}

std::vector<const Action *> prints_of(const Actions &actions) {
  std::map<int, const Action *> by_number;
  for_each_body(actions, [&](const Actions &body) {
    for_each_action(body, [&](const Action &action) {
      if (action.kind == Action::print) by_number[action.number] = &action;
    });
  });
  std::vector<const Action *> prints;
  prints.reserve(by_number.size());
  for (const auto &[number, print] : by_number) prints.push_back(print);
  return prints;
}

void for_each_body(const Actions &actions, const std::function<void(const Actions &)> &visit) {
  visit(actions);
  for (const Procedure *procedure : reached_by(actions)) for_each_part(*procedure, visit);
}

FollowedComponents followed_components(const Actions &actions) {
  FollowedComponents followed;
  const auto is_followed = [](const Expr &expr) {
    return expr.kind == Expr::component && (expr.target->is_pointer || expr.target->is_allocatable);
  };
  for_each_body(actions, [&](const Actions &body) {
    for_each_expr(body, [&](const ExprPtr &expr) {
      if (is_followed(*expr)) followed.try_emplace(expr->target, false);
      for (size_t k = 0;
           expr->kind == Expr::call && !expr->procedure->has_body && k < expr->operands.size();
           k++) {
        std::set<const Record *> seen;
        if (expr->operands[k] != nullptr)
          follow_all(expr->operands[k]->type.record, expr->procedure->may_define(k), followed,
                     seen);
      }
    });
    for_each_defined(body, [&](ExprPtr part) {
      while (part->kind != Expr::variable && !is_followed(*part)) part = part->operands[0];
      if (is_followed(*part)) followed[part->target] = true;
    });
  });
  return followed;
}

} // namespace ferry::compiler::fortran
