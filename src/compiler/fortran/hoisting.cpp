#include "compiler/fortran/hoisting.hpp"

#include "compiler/fortran/reach.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// From a variable to the part of it that is to be hoisted.
using Steps = Exprs;

bool is_parent(const Expr &step) {
  return step.kind == Expr::component && step.target->symbol == nullptr;
}

bool may_overlap(const Steps &a, const Steps &b) {
  bool is_same = a.size() == b.size();
  for (size_t k = 1; k < std::min(a.size(), b.size()); k++) {
    if (a[k]->target != b[k]->target) return false;
    for (size_t d = 1; d < std::min(a[k]->operands.size(), b[k]->operands.size()); d++) {
      const ExprPtr &x = a[k]->operands[d], &y = b[k]->operands[d];
      if (integer_value(x) && integer_value(y) && integer_value(x) != integer_value(y))
        return false;
      is_same = is_same && dump(x) == dump(y);
    }
  }
  // Two arrays can be shared whether or not they are the same.
  return !is_same && (a.size() != b.size() || a.back()->rank == 0);
}

std::string family_of(const Expr &part) {
  if (part.kind == Expr::variable) return std::to_string(part.target->number);
  return family_of(*part.operands[0]) +
         (part.kind == Expr::component ? '%' + part.target->name : "");
}

void rewrite_all(Actions &actions, const std::function<ExprPtr(const ExprPtr &)> &replace) {
  for (Action &action : actions) {
    for (ExprPtr &operand : action.operands) operand = rewritten(operand, replace);
    for (LoopIndex &index : action.indices)
      for (ExprPtr *part : {&index.first, &index.last, &index.step})
        *part = rewritten(*part, replace);
    rewrite_all(action.body, replace);
    rewrite_all(action.otherwise, replace);
  }
}

class Hoister {
public:
  Hoister(Action &nest, Variables changed, Lowering &lowering)
      : nest_(nest), lowering_(lowering), defined_(std::move(changed)) {}
  void run();

private:
  bool is_invariant(const ExprPtr &subscript) const;
  Steps path_of(const ExprPtr &designator) const;
  void note(const ExprPtr &expr);
  void shorten(Steps &path) const;
  void separate();
  ExprPtr stand_in(const Steps &path);

  Action &nest_;
  Lowering &lowering_;
  Variables defined_, declared_, kept_whole_;
  std::set<const Expr *> sequences_; // elements that stand for all that follows them
  std::map<const Expr *, size_t> path_at_;
  std::vector<Steps> paths_;
  std::map<std::string, size_t> path_by_text_;
  std::map<std::string, ExprPtr> stand_ins_;
};

bool Hoister::is_invariant(const ExprPtr &subscript) const {
  if (subscript->rank > 0) return false;
  if (const Variable *variable = subscript->kind == Expr::variable ? subscript->target : nullptr)
    return !defined_.contains(variable) && !declared_.contains(variable) &&
           !variable->is_indirect() && !variable->may_be_aliased && !subscript->name.empty();
  return subscript->kind == Expr::constant ||
         (subscript->kind == Expr::operation && subscript->name.find_first_of("+-(") == 0 &&
          std::ranges::all_of(subscript->operands,
                              [&](const ExprPtr &each) { return is_invariant(each); }));
}

// Drops steps until the path ends where a variable can stand in.
void Hoister::shorten(Steps &path) const {
  const bool is_defined = defined_.contains(path[0]->target);
  do path.pop_back();
  while (path.size() > 1 && (is_parent(*path.back()) || sequences_.contains(path.back().get()) ||
                             (path.back()->kind == Expr::element && !is_defined)));
}

Steps Hoister::path_of(const ExprPtr &designator) const {
  Steps all = {designator};
  while (all.front()->kind != Expr::variable) all.insert(all.begin(), all.front()->operands[0]);
  Steps path = {all[0]};
  for (size_t k = 1;
       k < all.size() && !kept_whole_.contains(all[0]->target) && !all[0]->name.empty(); k++) {
    const Exprs &operands = all[k]->operands;
    if (all[k]->kind == Expr::complex_part ||
        (all[k]->kind == Expr::component ? operands[0]->rank : all[k]->rank) > 0 ||
        !std::all_of(operands.begin() + 1, operands.end(),
                     [&](const ExprPtr &each) { return is_invariant(each); }))
      break;
    path.push_back(all[k]);
  }
  path.emplace_back();
  shorten(path);
  return path;
}

void Hoister::note(const ExprPtr &expr) {
  if (expr == nullptr || expr->is_constant()) return;
  if (!expr->is_designator()) {
    for (const ExprPtr &operand : expr->operands) note(operand);
    return;
  }
  for (const Expr *part = expr.get(); part->kind != Expr::variable; part = part->operands[0].get())
    for (size_t k = 1; k < part->operands.size(); k++) note(part->operands[k]);
  if (declared_.contains(expr->root())) return;
  const Steps path = path_of(expr);
  const auto [entry, is_new] = path_by_text_.try_emplace(dump(path.back()), paths_.size());
  if (is_new) paths_.push_back(path);
  path_at_[expr.get()] = entry->second;
}

// What the loop defines must have only one name in it.
void Hoister::separate() {
  for (bool has_changed = true; std::exchange(has_changed, false);)
    for (Steps &a : paths_)
      for (const Steps &b : paths_)
        while (a[0]->target == b[0]->target && defined_.contains(a[0]->target) &&
               a.size() >= b.size() && may_overlap(a, b)) {
          shorten(a);
          has_changed = true;
        }
}

ExprPtr Hoister::stand_in(const Steps &path) {
  const ExprPtr &part = path.back();
  ExprPtr &known = stand_ins_[dump(part)];
  if (known != nullptr) return known;
  Variable variable =
      part->kind == Expr::component ? *part->target : Variable{.name = "", .type = part->type};
  variable.name = source_text(*part);
  variable.symbol = nullptr;
  variable.designator = part;
  variable.family = family_of(*part);
  variable.may_be_aliased = std::ranges::any_of(path, [](const ExprPtr &step) {
    return step->target != nullptr && step->target->may_be_aliased;
  });
  return known = make_variable(lowering_.add_variable(std::move(variable)));
}

void Hoister::run() {
  declared_ = declared_in({nest_});
  for_each_defined(nest_.body,
                   [&](const ExprPtr &designator) { defined_.insert(designator->root()); });
  const auto keep_whole = [&](const Variable *variable) {
    if (defined_.contains(variable)) kept_whole_.insert(variable);
  };
  for_each_expr(nest_.body, [&](const ExprPtr &expr) {
    if (expr->kind != Expr::call) return;
    std::ranges::for_each(outer_variables(*expr->procedure), keep_whole);
    for (size_t k = 0; k < expr->operands.size(); k++)
      if (expr->procedure->dummies[k]->rank() > 0 && expr->operands[k] != nullptr &&
          expr->operands[k]->rank == 0)
        sequences_.insert(expr->operands[k].get());
  });
  // The bounds of local arrays are not rewritten.
  for_each_action(nest_.body, [&](const Action &action) {
    for_each_expr({{.kind = Action::block, .variables = action.variables}},
                  [&](const ExprPtr &expr) {
                    if (expr->kind == Expr::variable) keep_whole(expr->target);
                  });
  });
  for_each_action(nest_.body, [&](const Action &action) {
    for (const ExprPtr &operand : action.operands) note(operand);
    for (const LoopIndex &index : action.indices)
      for (const ExprPtr &part : {index.first, index.last, index.step}) note(part);
  });
  separate();

  const std::function<ExprPtr(const ExprPtr &)> replace = [&](const ExprPtr &expr) -> ExprPtr {
    const auto found = path_at_.find(expr.get());
    if (found == path_at_.end() || paths_[found->second].size() == 1) return nullptr;
    const Steps &path = paths_[found->second];
    const std::string text = dump(path.back());
    const std::function<ExprPtr(const ExprPtr &)> rebuilt = [&](const ExprPtr &part) {
      if (dump(part) == text) return stand_in(path);
      Expr copy = *part;
      for (size_t k = 0; k < copy.operands.size(); k++)
        copy.operands[k] =
            k == 0 ? rebuilt(copy.operands[k]) : rewritten(copy.operands[k], replace);
      return make(std::move(copy));
    };
    return rebuilt(expr);
  };
  // The old expressions must live on, since they are known by their addresses.
  const Actions original = nest_.body;
  rewrite_all(nest_.body, replace);
}

} // namespace

void hoist_invariant_parts(Action &nest, const Variables &changed, Lowering &lowering) {
  Hoister(nest, changed, lowering).run();
}

std::string source_text(const Expr &invariant) {
  std::vector<std::string> parts;
  parts.reserve(invariant.operands.size());
  for (const ExprPtr &operand : invariant.operands) parts.push_back(source_text(*operand));
  switch (invariant.kind) {
  case Expr::variable: return invariant.name;
  case Expr::component:
    return is_parent(invariant) ? parts[0] : parts[0] + '%' + invariant.target->name;
  case Expr::element:
    return fmt::format("{}({})", parts[0], fmt::join(parts.begin() + 1, parts.end(), ", "));
  case Expr::constant: {
    const int64_t value = invariant.value.integer;
    return fmt::format(fmt::runtime(value >= 0 && value <= INT32_MAX ? "{}" : "({}_8)"), value);
  }
  default:
    if (invariant.name == "()") return parts[0];
    return fmt::format("({}{}{})", parts.size() > 1 ? parts[0] : "", invariant.name, parts.back());
  }
}

} // namespace ferry::compiler::fortran
