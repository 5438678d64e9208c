#include "compiler/fortran/updates.hpp"

#include "compiler/fortran/constants.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

Reduction reduction_of(const Expr &expr) {
  const bool is_binary =
      (expr.kind == Expr::operation || expr.is_elemental) && expr.operands.size() == 2;
  return is_binary ? reduction_named(expr.name == "-" ? "+" : expr.name) : Reduction::none;
}

// Without parentheses, and without conversions between kinds.
const ExprPtr &bare(const ExprPtr &expr) {
  const bool is_wrapped = expr->kind == Expr::conversion
                              ? expr->type.base == expr->operands[0]->type.base
                              : expr->kind == Expr::operation && expr->name == "()";
  return is_wrapped ? bare(expr->operands[0]) : expr;
}

// The same for a(:) as for a.
std::string text_of(const ExprPtr &designator) {
  const auto is_all = [](const ExprPtr &each) {
    return each->kind == Expr::range && std::ranges::count(each->operands, nullptr) == 3;
  };
  const Exprs &operands = designator->operands;
  return dump(designator->kind == Expr::element &&
                      std::all_of(operands.begin() + 1, operands.end(), is_all)
                  ? operands[0]
                  : designator);
}

// What a chain of one operation combines with the target; null if it is no such chain.
ExprPtr others_in(const ExprPtr &wrapped, const std::string &target, Reduction reduction) {
  const Expr &chain = *bare(wrapped);
  if (reduction_of(chain) != reduction) return nullptr;
  for (size_t side = 0; side < (chain.name == "-" ? 1U : 2U); side++) {
    const ExprPtr &operand = bare(chain.operands[side]), &other = chain.operands[1 - side];
    if (operand->is_designator() && text_of(operand) == target) {
      if (chain.name != "-" && chain.name != ".eqv.") return other;
      return folded(
          {Expr::operation, other->type, other->rank, {other}, chain.name == "-" ? "-" : ".not."});
    }
    if (const ExprPtr inner = others_in(operand, target, reduction)) {
      Expr rest = chain;
      rest.operands[side] = converted(inner, other->type);
      rest.rank = std::max(inner->rank, other->rank);
      return make(std::move(rest));
    }
  }
  return nullptr;
}

std::optional<Update> conditional_update(const Action &branch) {
  if (branch.body.size() != 1 || !branch.otherwise.empty() || branch.body[0].kind != Action::assign)
    return std::nullopt;
  const Expr &test = *bare(branch.operands[0]);
  const ExprPtr &target = branch.body[0].operands[0], &value = branch.body[0].operands[1];
  if (test.kind != Expr::operation || test.name.find_first_of("<>") != 0 || target->rank > 0)
    return std::nullopt;
  for (const size_t side : {0, 1})
    if (dump(test.operands[side]) == dump(target) && dump(test.operands[1 - side]) == dump(value))
      return Update{(test.name[0] == '<') == (side == 0) ? Reduction::max : Reduction::min, target,
                    value};
  return std::nullopt;
}

bool has_shape_of(const ExprPtr &expr, const std::string &array) {
  if (expr == nullptr || expr->rank == 0) return false;
  if (expr->is_designator()) return text_of(expr) == array;
  const bool is_elemental = expr->is_elementwise() || expr->is_elemental_call();
  return is_elemental && std::ranges::any_of(expr->operands, [&](const ExprPtr &each) {
           return has_shape_of(each, array);
         });
}

} // namespace

std::optional<Update> update_in(const Action &action) {
  if (action.kind == Action::branch) return conditional_update(action);
  if (action.kind != Action::assign || may_change_shape(action)) return std::nullopt;
  const ExprPtr &target = action.operands[0];
  const Reduction reduction = reduction_of(*bare(action.operands[1]));
  const ExprPtr value = reduction != Reduction::none
                            ? others_in(action.operands[1], text_of(target), reduction)
                            : nullptr;
  if (value == nullptr) return std::nullopt;
  return Update{reduction, target, converted(value, target->type)};
}

bool may_change_shape(const Action &action) {
  return action.may_reallocate && action.operands[0]->rank > 0 &&
         !has_shape_of(action.operands[1], dump(action.operands[0]));
}

} // namespace ferry::compiler::fortran
