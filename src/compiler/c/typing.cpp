#include "compiler/c/typing.hpp"

#include "compiler/c/constants.hpp"

namespace ferry::compiler::c {
namespace {

// Later stages recurse over expressions.
constexpr int most_depth = 2000;

bool is_null_constant(const Expr &expr) {
  const bool is_void_cast =
      expr.op == Op::cast && expr.type->is(Kind::pointer) && expr.type->target->is(Kind::void_);
  return integer_value(is_void_cast ? expr[0] : expr) == 0;
}

// Of a bit-field, or an assignment to one; otherwise 0.
int64_t bits_of(const Expr &expr) {
  if (expr.op == Op::assign || expr.op == Op::prefix || expr.op == Op::postfix)
    return bits_of(expr[0]);
  return expr.member != nullptr ? expr.member->bits.value_or(0) : 0;
}

// gcc computes in the width of such a field, and clang in 64 bits.
constexpr std::string_view odd_width = "arithmetic in an unsigned bit-field of 33 to 63 bits";
bool has_odd_width(const Expr &expr) {
  return bits_of(expr) > 32 && bits_of(expr) < 64 && expr.type->is_unsigned();
}

bool may_wrap_oddly(std::string_view op, const Expr &left, const Expr &right) {
  const auto is_narrow = [](const Expr &each) {
    return has_odd_width(each) || (each.type->is_integer() && size_of(*each.type) < 8);
  };
  if (op == "<<") return has_odd_width(left);
  return is_one_of(op, {"+", "-", "*"}) && (has_odd_width(left) || has_odd_width(right)) &&
         is_narrow(left) && is_narrow(right);
}

// Such a pointer is written as one to the array's fixed part, unlike a compatible one to a constant
// array.
bool leads_to_variable_size(const Type &type) {
  return (type.is(Kind::pointer) || type.is(Kind::array)) &&
         (type.bound != nullptr || leads_to_variable_size(*type.target));
}

TypeRef type_of_choice(const Expr &first, const Expr &second) {
  const TypeRef &a = first.type, &b = second.type;
  if (a->is_number() && b->is_number()) return common_type(a, b);
  if (a->is(Kind::void_) || b->is(Kind::foreign)) return a->is(Kind::void_) ? a : b;
  if (!a->is(Kind::pointer) && !b->is(Kind::pointer)) return b->is(Kind::void_) ? b : a;
  if (!b->is(Kind::pointer) || (a->is(Kind::pointer) && is_null_constant(second))) return a;
  if (!a->is(Kind::pointer) || is_null_constant(first)) return b;
  const TypeRef &target = b->target->is(Kind::void_) ? b->target : a->target;
  return derived(Kind::pointer,
                 qualified(target, a->target->is_const || b->target->is_const, false));
}

} // namespace

Expr *Builder::node(Op op, TypeRef type, size_t token, std::vector<Expr *> operands,
                    std::string_view text) {
  Expr &expr = nodes_.emplace_back();
  expr.op = op;
  expr.type = std::move(type);
  expr.token = token;
  expr.range = {token, token + 1};
  expr.text = text;
  expr.operands = std::move(operands);
  for (Expr *operand : expr.operands) {
    operand->parent = &expr;
    expr.depth = std::max(expr.depth, operand->depth + 1);
    expr.range = {std::min(expr.range.begin, operand->range.begin),
                  std::max(expr.range.end, operand->range.end)};
  }
  if (expr.depth > most_depth)
    throw PastLimit(
        tokens_[token].file, tokens_[token].line,
        fmt::format("this expression is more than {} operations deep; split it up", most_depth));
  return &expr;
}

Expr *Builder::integer(int64_t value, TypeRef type, size_t token) {
  Expr *expr = node(Op::integer, std::move(type), token);
  expr->integer = value;
  return expr;
}

Expr *Builder::foreign_node(std::string_view what, size_t token, std::vector<Expr *> operands) {
  return node(Op::foreign, foreign(what), token, std::move(operands), what);
}

Expr *Builder::value(Expr *expr) {
  const TypeRef &type = expr->type;
  if (type->is(Kind::array) || type->is(Kind::function))
    return node(Op::decay, derived(Kind::pointer, type->is(Kind::array) ? type->target : type),
                expr->token, {expr});
  const int64_t bits = bits_of(*expr);
  if (bits == 0 || bits > 32) return expr;
  const bool fits_int = bits < 32 || !type->is_unsigned();
  return node(Op::cast, basic(fits_int ? Kind::int_ : Kind::unsigned_int), expr->token, {expr});
}

Expr *Builder::converted(Expr *expr, const TypeRef &type) {
  expr = value(expr);
  const TypeRef plain = unqualified(type);
  if (are_compatible(*unqualified(expr->type), *plain) && !leads_to_variable_size(*expr->type) &&
      !leads_to_variable_size(*plain))
    return expr;
  return node(Op::cast, plain, expr->token, {expr});
}

// A real operand of a complex operation stays real, which matters for zeros and infinities.
Expr *Builder::in_precision(Expr *expr, const TypeRef &common) {
  return converted(expr, expr->type->is(Kind::complex) ? common : part_of(common));
}

Expr *Builder::unary(std::string_view op, size_t token, Expr *operand) {
  if (op == "&") return node(Op::address, derived(Kind::pointer, operand->type), token, {operand});
  if (op == "re" || op == "im") return node(Op::part, part_of(operand->type), token, {operand}, op);
  operand = value(operand);
  if (op == "!") return node(Op::unary, basic(Kind::int_), token, {operand}, op);
  if (op == "*" && operand->type->is(Kind::pointer))
    return node(Op::deref, operand->type->target, token, {operand});
  if (op == "*" || !operand->type->is_number()) return foreign_node(op, token, {operand});
  if (op != "+" && has_odd_width(*operand)) return foreign_node(odd_width, token, {operand});
  const TypeRef type = promoted(operand->type);
  return node(Op::unary, type, token, {converted(operand, type)}, op);
}

Expr *Builder::binary(std::string_view op, size_t token, Expr *left, Expr *right) {
  left = value(left);
  right = value(right);
  const auto made = [&](TypeRef type, Expr *first, Expr *second) {
    return node(Op::binary, std::move(type), token, {first, second}, op);
  };
  if (op == "&&" || op == "||") return made(basic(Kind::int_), left, right);
  const bool compares = is_one_of(op, {"==", "!=", "<", ">", "<=", ">="});
  if (left->type->is(Kind::pointer) || right->type->is(Kind::pointer)) {
    const TypeRef pointer = unqualified((left->type->is(Kind::pointer) ? left : right)->type);
    if (compares)
      return made(basic(Kind::int_), converted(left, pointer), converted(right, pointer));
    if (!left->type->is(Kind::pointer)) return made(pointer, right, left);
    if (!right->type->is(Kind::pointer)) return made(pointer, left, right);
    return made(basic(Kind::long_), left, converted(right, pointer));
  }
  if (!left->type->is_number() || !right->type->is_number())
    return foreign_node((left->type->is_number() ? right : left)->type->name, token, {left, right});
  if (may_wrap_oddly(op, *left, *right)) return foreign_node(odd_width, token, {left, right});
  if (op == "<<" || op == ">>") {
    const TypeRef type = promoted(left->type);
    return made(type, converted(left, type), right);
  }
  const TypeRef common = common_type(left->type, right->type);
  if (compares) return made(basic(Kind::int_), converted(left, common), converted(right, common));
  return made(common, in_precision(left, common), in_precision(right, common));
}

Expr *Builder::assignment(std::string_view op, size_t token, Expr *left, Expr *right) {
  right = op == "=" ? converted(right, left->type) : value(right);
  if (op != "=" && left->type->is_number() && right->type->is_number()) {
    const TypeRef common = common_type(left->type, right->type);
    if (common->is(Kind::complex)) right = in_precision(right, common);
  }
  return node(Op::assign, unqualified(left->type), token, {left, right}, op);
}

Expr *Builder::conditional(size_t token, Expr *condition, Expr *if_true, Expr *if_false) {
  condition = value(condition);
  if_false = value(if_false);
  if (if_true != nullptr) if_true = value(if_true);
  const TypeRef type =
      unqualified(type_of_choice(if_true != nullptr ? *if_true : *condition, *if_false));
  if (if_true == nullptr)
    return node(Op::conditional, type, token,
                {converted(condition, type), converted(if_false, type)});
  return node(Op::conditional, type, token,
              {condition, converted(if_true, type), converted(if_false, type)});
}

Expr *Builder::index(size_t token, Expr *left, Expr *right) {
  left = value(left);
  right = value(right);
  if (right->type->is(Kind::pointer)) std::swap(left, right);
  if (!left->type->is(Kind::pointer)) return foreign_node(left->type->name, token, {left, right});
  return node(Op::index, left->type->target, token, {left, right});
}

Expr *Builder::member(size_t token, Expr *record, std::string_view name) {
  if (!record->type->is(Kind::record)) return foreign_node(name, token, {record});
  const auto path = path_to(*record->type->record, name);
  if (path.empty()) refuse(token, "there is no member called '{}'", name);
  for (const Member *step : path) {
    const Type &outer = *record->type;
    record =
        node(Op::member, qualified(step->type, outer.is_const, outer.is_volatile), token, {record});
    record->member = step;
  }
  return record;
}

Expr *Builder::call(size_t token, Expr *function, std::vector<Expr *> arguments) {
  function = value(function);
  const TypeRef type = function->type->is(Kind::pointer) ? function->type->target : function->type;
  for (size_t at = 0; at < arguments.size(); at++) {
    Expr *argument = value(arguments[at]);
    arguments[at] =
        converted(argument, at < type->parameters.size()       ? type->parameters[at]->type
                            : argument->type->is(Kind::float_) ? basic(Kind::double_)
                                                               : promoted(argument->type));
  }
  arguments.insert(arguments.begin(), function);
  return node(Op::call, type->is(Kind::function) ? unqualified(type->target) : type, token,
              std::move(arguments));
}

} // namespace ferry::compiler::c
