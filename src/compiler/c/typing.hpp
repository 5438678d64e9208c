// Makes expression nodes, giving each its type and its operands their conversions, by C's rules.
// Whatever involves a foreign type is itself foreign.
#pragma once

#include "compiler/c/tree.hpp"

#include <deque>

namespace ferry::compiler::c {

class Builder {
public:
  explicit Builder(const Tokens &tokens) : tokens_(tokens) {}

  // Its range covers the token and the operands.
  Expr *node(Op op, TypeRef type, size_t token, std::vector<Expr *> operands = {},
             std::string_view text = {});
  Expr *integer(int64_t value, TypeRef type, size_t token);
  Expr *foreign_node(std::string_view what, size_t token, std::vector<Expr *> operands = {});

  // As an operand: an array or function decays, and a narrow bit-field is an int.
  Expr *value(Expr *expr);
  Expr *converted(Expr *expr, const TypeRef &type);

  Expr *unary(std::string_view op, size_t token, Expr *operand);
  Expr *binary(std::string_view op, size_t token, Expr *left, Expr *right);
  Expr *assignment(std::string_view op, size_t token, Expr *left, Expr *right);
  Expr *conditional(size_t token, Expr *condition, Expr *if_true, Expr *if_false);
  Expr *index(size_t token, Expr *left, Expr *right);
  Expr *member(size_t token, Expr *record, std::string_view name);
  Expr *call(size_t token, Expr *function, std::vector<Expr *> arguments);

private:
  Expr *in_precision(Expr *expr, const TypeRef &common);

  const Tokens &tokens_;
  std::deque<Expr> nodes_;
};

} // namespace ferry::compiler::c
