#include "compiler/fortran/directives/elements.hpp"

#include "compiler/fortran/reach.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

ExprPtr arithmetic(const char *sign, const ExprPtr &a, const ExprPtr &b) {
  return folded({Expr::operation, a->type, 0, {a, b}, sign});
}

// It would be worked out again for each element.
void refuse_reductions(const ExprPtr &scalar) {
  if (scalar == nullptr || scalar->is_constant() || is_inquiry(*scalar)) return;
  const bool is_part = scalar->is_designator();
  if (scalar->rank > 0) refuse("", "a scalar in it is made from an array");
  for (size_t k = is_part ? 1 : 0; k < scalar->operands.size(); k++)
    refuse_reductions(scalar->operands[k]);
}

// Likewise, where Fortran calls it once.
void refuse_side_effects(const ExprPtr &part) {
  if (part->kind != Expr::call || part->rank > 0 || part->procedure->is_pure ||
      part->procedure->built_in != nullptr)
    return;
  const Actions call = {{Action::call, nullptr, {part}}};
  bool has_effects = !prints_of(call).empty() || may_write_unseen(call);
  for_each_defined(call, [&](const ExprPtr &) { has_effects = true; });
  if (has_effects)
    refuse(part->procedure->name, "'{}' may change something", part->procedure->name);
}

ExprPtr element_of(const ExprPtr &expr, std::span<const ExprPtr> positions);

// `subscripts` is empty for all of the array.
ExprPtr picked(const ExprPtr &array, Exprs subscripts, std::span<const ExprPtr> positions) {
  if (subscripts.empty())
    subscripts.assign(array->rank, make({Expr::range, index_type, 1, Exprs(3)}));
  Expr element{Expr::element, array->type, 0, {array}};
  for (const ExprPtr &subscript : subscripts) {
    const int d = static_cast<int>(element.operands.size());
    if (subscript->kind != Expr::range) {
      element.operands.push_back(element_of(subscript, positions));
    } else {
      const Exprs &parts = subscript->operands;
      const ExprPtr first =
          parts[0] ? converted(parts[0], index_type)
                   : make({Expr::intrinsic, index_type, 0, {array, make_integer(d)}, "lbound"});
      element.operands.push_back(
          arithmetic("+", first,
                     parts[2] ? arithmetic("*", positions[0], converted(parts[2], index_type))
                              : positions[0]));
    }
    positions = positions.subspan(subscript->rank);
  }
  return make(std::move(element));
}

ExprPtr element_of(const ExprPtr &expr, std::span<const ExprPtr> positions) {
  if (expr == nullptr || expr->rank == 0) return refuse_reductions(expr), expr;
  if (expr->whole() != nullptr) return picked(expr, {}, positions);
  Expr scalar = *expr;
  scalar.rank = 0;
  if (expr->kind == Expr::element && expr->operands[0]->whole() != nullptr)
    return picked(expr->operands[0], {expr->operands.begin() + 1, expr->operands.end()}, positions);
  const bool is_part = expr->kind == Expr::complex_part ||
                       (expr->kind == Expr::component && expr->target->rank() == 0);
  if (!is_part && !expr->is_elementwise() && !expr->is_elemental_call())
    refuse(expr->name, "it is not made element by element");
  for (size_t k = 0; expr->is_elemental_call() && k < expr->operands.size(); k++)
    if (const Variable *whole = expr->operands[k] ? expr->operands[k]->whole() : nullptr;
        whole != nullptr && whole->rank() > 0 && expr->procedure->dummies[k]->is_optional &&
        (whole->is_optional || whole->shape == Variable::deferred))
      refuse(whole->name, "'{}' may be absent", whole->name);
  for (ExprPtr &operand : scalar.operands) operand = element_of(operand, positions);
  return make(std::move(scalar));
}

} // namespace

Action over_elements(const Action &assignment, Lowering &lowering) {
  if (assignment.kind != Action::assign) refuse("", "it is a defined assignment");
  const ExprPtr &to = assignment.operands[0], &from = assignment.operands[1];
  const bool is_dot = from->name == "dot_product" && from->type.base != Base::complex;
  const bool is_sum =
      to->kind == Expr::variable && to->rank == 0 && from->kind == Expr::intrinsic &&
      to->type.is_number() && !mentions(from, to->target) &&
      (is_dot || (from->name == "sum" &&
                  std::ranges::count(from->operands, nullptr) + 1 == std::ssize(from->operands)));
  const int rank = is_sum ? from->operands[0]->rank : to->rank;
  if (rank == 0 || has_vector_subscript(*to)) refuse("", "it assigns no plain array");
  for (const ExprPtr &side : {to, from}) for_each_expr(side, refuse_side_effects);
  Action nest{Action::nest, assignment.statement};
  Exprs positions;
  for (int d = 1; d <= rank; d++) {
    const Variable &index =
        lowering.add_variable({.name = fmt::format("dimension_{}", d), .type = index_type});
    positions.push_back(make_variable(index));
    const ExprPtr last =
        make_variable(lowering.add_variable({.name = "bound", .type = index_type}));
    nest.indices.insert(nest.indices.begin(), {&index, make_integer(0), last, make_integer(1)});
  }
  const auto term = [&](size_t k) {
    return converted(element_of(from->operands[k], positions), to->type);
  };
  // Not a braced list within ?:, which gcc 12 ends too early for ASan when an item throws.
  Exprs operands = {to, from};
  if (is_sum) {
    ExprPtr added = term(0);
    if (is_dot) added = arithmetic("*", added, term(1));
    operands[1] = arithmetic("+", to, added);
  } else {
    for (ExprPtr &operand : operands) operand = element_of(operand, positions);
  }
  nest.body = {{.kind = Action::block, .body = {{Action::assign, assignment.statement, operands}}}};
  return nest;
}

} // namespace ferry::compiler::fortran
