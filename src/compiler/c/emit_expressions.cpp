// Expressions. The text of each binds as tightly as a postfix operator's operand must.
#include "compiler/c/constants.hpp"
#include "compiler/c/emitter.hpp"
#include "compiler/c/library.hpp"

#include <cmath>

namespace ferry::compiler::c {
namespace {

// A GPU's printf knows none of the lengths z, j and t, which all mean l here.
std::string with_long_lengths(std::string format) {
  for (size_t at = format.find('%'); at != std::string::npos; at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #0123456789.*", at + 1);
    if (at == std::string::npos) break;
    if (format[at] == 'z' || format[at] == 'j' || format[at] == 't') format[at] = 'l';
  }
  return format;
}

// With u[j][i] as the dimension 2 of "u".
std::pair<std::string_view, int> array_behind(const Expr &base) {
  const Expr &array = without_casts(base);
  if (array.op == Op::index || array.op == Op::deref) {
    const auto [name, dimension] = array_behind(array[0]);
    return {name, dimension + 1};
  }
  if (array.member != nullptr) return {array.member->name, 1};
  return {array.symbol != nullptr ? array.symbol->name : "an array", 1};
}

// As in &x[n], which touches nothing.
bool is_only_addressed(const Expr &element) {
  const Expr *user = element.parent;
  if (user == nullptr || user->op != Op::decay) return user != nullptr && user->op == Op::address;
  return user->parent == nullptr ||
         (user->parent->op != Op::index && user->parent->op != Op::deref);
}

} // namespace

const Capture *Emitter::capture_of(const Symbol *symbol) const {
  if (piece_.launch == nullptr) return nullptr;
  const auto &captures = piece_.launch->captures;
  const auto found = std::ranges::find(captures, symbol, &Capture::symbol);
  return found != captures.end() ? &*found : nullptr;
}

std::string Emitter::value(const Expr &expr) {
  switch (expr.op) {
  case Op::integer:
    if (expr.type->is(Kind::int_) && expr.integer >= 0) return std::to_string(expr.integer);
    return fmt::format("(({}){}ULL)", spelled(expr.type, expr.token),
                       static_cast<uint64_t>(expr.integer));
  case Op::real: return number(expr, expr.real);
  case Op::imaginary:
    return fmt::format("{}(0, {})", spelled(expr.type, expr.token), number(expr, expr.real));
  case Op::string: return string_literal(expr.bytes);
  case Op::name: return variable(expr);
  case Op::member:
    spelled(expr[0].type, expr.token);
    return fmt::format("{}.{}", value(expr[0]), name_of(*expr[0].type->record, *expr.member));
  case Op::index:
  case Op::deref: return element(expr);
  case Op::address:
  case Op::decay: return address(expr);
  case Op::part:
    if (expr[0].type->is(Kind::complex)) return fmt::format("{}.{}", value(expr[0]), expr.text);
    return expr.text == "re" ? value(expr[0]) : fmt::format("({}, 0)", value(expr[0]));
  case Op::cast: return cast(expr);
  case Op::unary: return fmt::format("({}{})", expr.text, value(expr[0]));
  case Op::prefix:
  case Op::postfix: return step(expr);
  case Op::binary:
  case Op::assign: return binary(expr);
  case Op::conditional: return conditional(expr);
  case Op::comma: return fmt::format("({})", values(expr.operands));
  case Op::call: return call(expr);
  case Op::builtin:
    spelled(expr.type, expr.token);
    return fmt::format("ferry::c::{}({})", expr.text, values(expr.operands));
  case Op::atomic: return atomic(expr);
  case Op::size:
    return fmt::format("(sizeof({}) * {})", spelled(fixed_part_of(expr.measured), expr.token),
                       stride(expr.measured, expr.token));
  case Op::literal: return compound_literal(expr);
  case Op::block: return block_value(expr);
  case Op::foreign: break;
  }
  values(expr.operands); // one of them may be the cause
  refuse(expr.token,
         "a loop or FERRY_FUNCTION can't use {}; write it in standard C, with the "
         "header that declares it",
         expr.text);
}

std::string Emitter::values(const std::vector<Expr *> &operands) {
  std::vector<std::string> texts;
  texts.reserve(operands.size());
  for (const Expr *operand : operands) texts.push_back(value(*operand));
  return joined(texts);
}

// In hexadecimal, which is exact.
std::string Emitter::number(const Expr &expr, long double real) {
  const TypeRef part = unqualified(part_of(expr.type));
  const std::string type = spelled(part, expr.token);
  const char *sign = std::signbit(real) ? "-" : "";
  if (!std::isfinite(real))
    return fmt::format("({}ferry::c::{}<{}>)", sign, std::isnan(real) ? "not_a_number" : "infinity",
                       type);
  return fmt::format("({:a}{})", static_cast<double>(real), part->is(Kind::float_) ? "f" : "");
}

std::string Emitter::variable(const Expr &expr) {
  const Symbol &symbol = *expr.symbol;
  if (symbol.role == Symbol::function) return function_name(expr);
  if (!symbol.is_automatic()) define_table(expr);
  spelled(fixed_part_of(symbol.type), expr.token);
  const Capture *capture = capture_of(&symbol);
  if (capture != nullptr && capture->form == Capture::reduction && !symbol.is_parameter())
    return fmt::format("(*{})", name_of(symbol));
  return name_of(symbol) + (symbol.type->is(Kind::array) ? ".value" : "");
}

std::string Emitter::extent(const Expr &bound, size_t token) {
  if (piece_.known_bounds.contains(&bound)) return extent_name(bound);
  Launch *launch = piece_.launch;
  // That of a cast.
  if (launch == nullptr || contains(launch->loop->body->range, bound.token)) return value(bound);
  if (!contains(launch->kernel->symbol->declaration, bound.token))
    refuse(token,
           "this type has a variable size and is declared outside the loop; declare it inside");
  // Arrays declared alike share an extent, and so the arithmetic on their indices.
  const Tokens &tokens = parser_.tokens();
  for (const Expr *other : launch->extents)
    if (tokens.spelling(other->range) == tokens.spelling(bound.range)) return extent_name(*other);
  launch->extents.push_back(&bound);
  return extent_name(bound);
}

// How many of its fixed part a type holds.
std::string Emitter::stride(const TypeRef &pointee, size_t token) {
  if (!pointee->has_variable_size()) return "1L";
  const std::string count = pointee->bound != nullptr ? extent(*pointee->bound, token)
                                                      : std::to_string(pointee->count.value_or(0));
  if (!pointee->target->has_variable_size()) return fmt::format("((long){})", count);
  return fmt::format("((long){} * {})", count, stride(pointee->target, token));
}

std::string Emitter::scaled(const std::string &count, const TypeRef &pointer, size_t token) {
  if (!pointer->is(Kind::pointer) || !pointer->target->has_variable_size()) return count;
  return fmt::format("((long){} * {})", count, stride(pointer->target, token));
}

// Checked against the extent, where there is one that binds.
std::string Emitter::subscript(const Expr &index) {
  const Expr &base = index[0];
  std::string position = value(index[1]);
  const Capture *capture = capture_of(base.symbol);
  const bool is_array_parameter =
      capture != nullptr && capture->symbol->is_sized_array() && !capture->is_swapped;
  const Type &array = *(base.op == Op::decay ? base[0].type
                        : is_array_parameter ? base.symbol->declared_type
                                             : base.type);
  if ((!array.count && array.bound == nullptr) || piece_.function == nullptr) return position;
  const auto [name, dimension] = array_behind(base);
  return fmt::format("ferry::c::subscript({}, {}, {}, {}, {})", position,
                     array.count ? std::to_string(*array.count) : extent(*array.bound, index.token),
                     string_literal(name), dimension, is_only_addressed(index));
}

std::string Emitter::element(const Expr &expr) {
  const Expr &base = expr[0];
  const bool is_of_array = base.op == Op::decay && base[0].op != Op::string;
  const std::string pointer = value(is_of_array ? base[0] : base);
  const bool stays_pointer = expr.type->has_variable_size();
  if (expr.op == Op::deref) return stays_pointer ? pointer : fmt::format("(*{})", pointer);
  if (!stays_pointer) return fmt::format("{}[{}]", pointer, subscript(expr));
  return fmt::format("({} + {})", pointer, scaled(subscript(expr), base.type, expr.token));
}

// The cast takes the const off tables and captured variables.
std::string Emitter::address(const Expr &expr) {
  const bool is_pointer_already = expr.op == Op::decay || expr[0].type->has_variable_size();
  const std::string object = value(expr[0]);
  return fmt::format("(({}){}{})", spelled(expr.type, expr.token), is_pointer_already ? "" : "&",
                     object);
}

std::string Emitter::cast(const Expr &expr) {
  const Expr &from = expr[0];
  // float.h spells DBL_MAX as a long double.
  if (from.type->is(Kind::long_double) && expr.type->is_floating())
    if (const auto constant = real_value(expr)) return number(expr, *constant);
  if (expr.type->is(Kind::record) && from.type->record != expr.type->record)
    refuse(expr.token, "a loop or FERRY_FUNCTION can't cast to a union; use a compound literal");
  const bool narrows_pointer =
      from.type->is(Kind::pointer) && expr.type->is_integer() && !expr.type->is(Kind::bool_);
  const std::string operand = value(from);
  return fmt::format("(({}){}{})", spelled(expr.type, expr.token), narrows_pointer ? "(long)" : "",
                     operand);
}

std::string Emitter::step(const Expr &expr) {
  const std::string target = value(expr[0]);
  const bool is_prefix = expr.op == Op::prefix;
  // No reference can be bound to a bit-field.
  if (const Member *field = expr[0].member;
      field != nullptr && field->bits && expr.type->is(Kind::bool_))
    return fmt::format(
        "[](auto &whole) {{ const bool old = whole.{0}, now = whole.{0} = old {1} 1; "
        "return {2}; }}({3})",
        name_of(*expr[0][0].type->record, *field), expr.text[0], is_prefix ? "now" : "old",
        value(expr[0][0]));
  if (expr.type->is(Kind::bool_) || expr.type->is(Kind::complex))
    return fmt::format("ferry::c::step<{}>({}, {}1)", is_prefix, target, expr.text[0]);
  if (const std::string size = scaled("1", expr.type, expr.token); size != "1")
    return fmt::format("(({} += {}{}) - ({}{}))", target, expr.text[0], size, expr.text[0],
                       is_prefix ? "0" : size);
  return is_prefix ? fmt::format("({}{})", expr.text, target)
                   : fmt::format("({}{})", target, expr.text);
}

std::string Emitter::binary(const Expr &expr) {
  // NVRTC refuses to divide by a constant zero.
  if (expr.is(Op::binary, "/") && expr.type->is_floating() && real_value(expr[1]) == 0.0L)
    if (const auto constant = real_value(expr)) return number(expr, *constant);
  const std::string left = value(expr[0]), right = value(expr[1]);
  const TypeRef &type = expr[0].type;
  if (!expr[1].type->is(Kind::pointer) && is_one_of(expr.text, {"+", "-", "+=", "-="}))
    return fmt::format("({} {} {})", left, expr.text, scaled(right, type, expr.token));
  if (expr.text == "-" && type->target->has_variable_size())
    return fmt::format("(({} - {}) / {})", left, right, stride(type->target, expr.token));
  return fmt::format("({} {} {})", left, expr.text, right);
}

std::string Emitter::conditional(const Expr &expr) {
  const std::string first = value(expr[0]), second = value(expr[1]);
  if (expr.operands.size() == 3)
    return fmt::format("({} ? {} : {})", first, second, value(expr[2]));
  return fmt::format("[&]({} first) {{ return first ? first : {}; }}({})",
                     spelled(expr.type, expr.token), second, first);
}

std::string Emitter::call(const Expr &expr) {
  constexpr size_t most_printed = 32;
  const Symbol *callee = callee_of(expr);
  const std::vector<Expr *> arguments(expr.operands.begin() + 1, expr.operands.end());
  const std::string library = callee != nullptr ? library_function(*callee) : "";
  const bool is_constant =
      is_one_of(library, {"ferry::c::conj", "ferry::c::creal", "ferry::c::cimag"});
  if (piece_.function == nullptr && !is_constant)
    refuse(expr.token, "a constant that a loop uses can't be worked out by a call; write its "
                       "value, or pass it as a parameter");
  if (library.empty()) {
    const std::string function = value(callee != nullptr ? without_casts(expr[0]) : expr[0]);
    if (callee != nullptr && arguments.size() != callee->type->parameters.size() &&
        !callee->type->is_variadic)
      refuse(expr.token,
             "'{}' is called with arguments that its declaration lacks; declare its "
             "parameters",
             callee->name);
    return fmt::format("{}({})", function, values(arguments));
  }
  const bool prints = callee->name == "printf";
  if (prints && arguments.size() > most_printed + 1)
    refuse(expr.token, "a GPU's printf takes at most {} values; split the call", most_printed);
  std::vector<std::string> texts;
  for (const Expr *argument : arguments) {
    const Expr &source = without_casts(*argument);
    const TypeRef &type = argument->type;
    if (prints && texts.empty() && source.op == Op::string)
      texts.push_back(string_literal(with_long_lengths(source.bytes)));
    else if (type->is(Kind::pointer) && size_of(*type->target) == 1)
      texts.push_back("(char *)" + value(*argument));
    else
      texts.push_back(value(*argument));
  }
  return fmt::format("(({}){}({}))", spelled(expr.type, expr.token), library, joined(texts));
}

std::string Emitter::atomic(const Expr &expr) {
  std::vector<Expr *> operands(expr.operands.begin() + 1, expr.operands.end());
  return fmt::format("ferry::c::atomic_{0}<{1}>(({1} *){2}, {3})", expr.text,
                     spelled(expr.type, expr.token), value(expr[0]), values(operands));
}

// It is an object that lasts as long as its block, and not a temporary.
std::string Emitter::compound_literal(const Expr &expr) {
  std::string initial = initial_value(expr.initializer, expr.type, expr.token);
  const std::string name = fmt::format("ferry_literal_{}", expr.token);
  const std::string type = object_type(expr.type, expr.token);
  const char *unbox = expr.type->is(Kind::array) ? ".value" : "";
  if (piece_.function == nullptr) {
    if (expr.parent == nullptr) return initial;
    if (literals_.insert(&expr).second)
      tables_ += fmt::format("static FERRY_DEVICE {} const {} = {};\n", type, name, initial);
    return name + unbox;
  }
  if (literals_.insert(&expr).second) piece_.literals += fmt::format("{} {}; ", type, name);
  const bool is_scratch = expr.type->is(Kind::array) && !expr.type->is_const;
  return fmt::format("({}{} = {}){}", is_scratch ? "ferry::one_at_a_time(), " : "", name, initial,
                     unbox);
}

} // namespace ferry::compiler::c
