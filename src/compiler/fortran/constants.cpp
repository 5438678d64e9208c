#include "compiler/fortran/constants.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace ferry::compiler::fortran {
namespace {

using Wide = std::complex<long double>;
using Folded = std::optional<Value>;

Value truth(bool is_true) { return {is_true ? 1 : 0}; }
Value wrapped(uint64_t bits) { return {static_cast<int64_t>(bits)}; }
Value number(Wide z) { return {0, static_cast<double>(z.real()), static_cast<double>(z.imag())}; }

Wide widened(const Expr &x) {
  if (x.type.base == Base::integer) return static_cast<long double>(x.value.integer);
  return {x.value.real, x.value.imaginary};
}

template <class T> Folded compare(const std::string &name, T a, T b) {
  if (name == "==" || name == ".eqv.") return truth(a == b);
  if (name == "/=" || name == ".neqv.") return truth(a != b);
  if (name == "<") return truth(a < b);
  if (name == "<=") return truth(a <= b);
  if (name == ">") return truth(a > b);
  if (name == ">=") return truth(a >= b);
  return std::nullopt;
}

Folded of_integers(const std::string &name, int64_t a, int64_t b) {
  const uint64_t x = a, y = b;
  if (name == "+") return wrapped(x + y);
  if (name == "-") return wrapped(x - y);
  if (name == "*") return wrapped(x * y);
  if (name == ".and." || name == "iand") return wrapped(x & y);
  if (name == ".or." || name == "ior") return wrapped(x | y);
  if (name == "ieor") return wrapped(x ^ y);
  if (name == "max") return Value{std::max(a, b)};
  if (name == "min") return Value{std::min(a, b)};
  if ((name == "ishft" || name == "shiftl") && y < 64) return wrapped(x << y);
  if (name == "**" && y <= 64) {
    uint64_t product = 1;
    for (uint64_t k = 0; k < y; k++) product *= x;
    return wrapped(product);
  }
  if (b != 0 && a != INT64_MIN) {
    if (name == "/") return Value{a / b};
    if (name == "mod") return Value{a % b};
    if (name == "modulo") return Value{a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b};
  }
  return compare(name, a, b);
}

Folded of_reals(const std::string &name, double a, double b) {
  if (name == "+") return Value{0, a + b};
  if (name == "-") return Value{0, a - b};
  if (name == "*") return Value{0, a * b};
  if (name == "/") return Value{0, a / b};
  if (name == "max") return Value{0, std::max(a, b)};
  if (name == "min") return Value{0, std::min(a, b)};
  if (name == "sign") return Value{0, std::copysign(a, b)};
  if (name == "cmplx") return Value{0, a, b};
  if (name == "**") return number(powl(a, b));
  if (name == "atan2") return number(atan2l(a, b));
  if (name == "hypot") return number(hypotl(a, b));
  return compare(name, a, b);
}

Folded of_two(const std::string &name, const Expr &a, const Expr &b) {
  if (a.type.base == Base::real)
    return of_reals(name, a.value.real, static_cast<double>(widened(b).real()));
  if (a.type.base != Base::complex) return of_integers(name, a.value.integer, b.value.integer);
  if (name == "+")
    return Value{0, a.value.real + b.value.real, a.value.imaginary + b.value.imaginary};
  if (name == "-")
    return Value{0, a.value.real - b.value.real, a.value.imaginary - b.value.imaginary};
  if (name == "*") return number(widened(a) * widened(b));
  if (name == "/") return number(widened(a) / widened(b));
  return std::nullopt;
}

Folded of_one(const std::string &name, const Expr &a) {
  static const std::map<std::string, long double (*)(long double)> functions = {
      {"exp", expl},     {"log", logl},      {"log10", log10l},      {"sin", sinl},
      {"cos", cosl},     {"tan", tanl},      {"asin", asinl},        {"acos", acosl},
      {"atan", atanl},   {"sinh", sinhl},    {"cosh", coshl},        {"tanh", tanhl},
      {"asinh", asinhl}, {"acosh", acoshl},  {"atanh", atanhl},      {"erf", erfl},
      {"erfc", erfcl},   {"gamma", tgammal}, {"log_gamma", lgammal}, {"aint", truncl},
      {"anint", roundl}};
  const Value &x = a.value;
  if (name == "()" || name == "+") return x;
  if (name == "-")
    return Value{wrapped(0 - static_cast<uint64_t>(x.integer)).integer, -x.real, -x.imaginary};
  if (name == ".not.") return truth(x.integer == 0);
  if (name == "not") return Value{~x.integer};
  if (name == "conjg") return Value{0, x.real, -x.imaginary};
  if (name == "aimag") return Value{0, x.imaginary};
  if (name == "abs" && a.type.base == Base::integer) return x.integer < 0 ? of_one("-", a) : x;
  if (name == "abs") return number(std::abs(widened(a)));
  if (a.type.base != Base::real) return std::nullopt;
  if (name == "sqrt") return Value{0, std::sqrt(x.real)};
  if (const auto found = functions.find(name); found != functions.end())
    return number(found->second(x.real));
  if (!(std::abs(x.real) < 0x1p63)) return std::nullopt;
  if (name == "nint") return Value{std::llround(x.real)};
  if (name == "floor") return Value{static_cast<int64_t>(std::floor(x.real))};
  if (name == "ceiling") return Value{static_cast<int64_t>(std::ceil(x.real))};
  return std::nullopt;
}

Folded convert(const Expr &from, Type type) {
  const bool is_whole = from.type.base == Base::integer || from.type.base == Base::logical;
  if (type.base == Base::logical) return truth(from.value.integer != 0);
  if (type.base == Base::integer && is_whole) return from.value;
  if (type.base == Base::integer)
    return std::abs(from.value.real) < 0x1p63 ? Folded(Value{static_cast<int64_t>(from.value.real)})
                                              : std::nullopt;
  if (!is_whole) return from.value;
  return Value{0, type.kind == 4 ? static_cast<float>(from.value.integer)
                                 : static_cast<double>(from.value.integer)};
}

ExprPtr fold_scalars(const Expr &expr) {
  const Exprs &operands = expr.operands;
  if (expr.name == "merge") return operands[operands[2]->value.integer != 0 ? 0 : 1];
  if (operands.size() > 2 || operands[0]->kind != Expr::constant) return nullptr;
  const Folded value = expr.kind == Expr::conversion ? convert(*operands[0], expr.type)
                       : operands.size() == 1        ? of_one(expr.name, *operands[0])
                                              : of_two(expr.name, *operands[0], *operands[1]);
  return value ? make_constant(expr.type, *value) : nullptr;
}

ExprPtr fold_elements(const Expr &expr) {
  if (expr.rank == 0) return fold_scalars(expr);
  const Expr &model =
      **std::ranges::find_if(expr.operands, [](const ExprPtr &each) { return each->rank > 0; });
  Exprs elements;
  for (size_t k = 0; k < model.operands.size(); k++) {
    Expr scalar = expr;
    for (ExprPtr &operand : scalar.operands)
      if (operand->rank > 0) operand = operand->operands.at(k);
    if (elements.emplace_back(fold_scalars(scalar)) == nullptr) return nullptr;
  }
  return make_table(expr.type, std::move(elements), model.extents);
}

bool expand(const Exprs &items, size_t first, Exprs &elements) {
  for (size_t k = first; k < items.size(); k++) {
    const Expr &item = *items[k];
    if (static_cast<int64_t>(elements.size()) > largest_table) return false;
    if (item.kind == Expr::table) {
      elements.insert(elements.end(), item.operands.begin(), item.operands.end());
    } else if (item.is_constant()) {
      elements.push_back(items[k]);
    } else if (item.kind == Expr::implied_do) {
      const auto from = integer_value(item.operands[0]), to = integer_value(item.operands[1]),
                 step = integer_value(item.operands[2]);
      if (!from || !to || !step || *step == 0 || (*to - *from) / *step > largest_table)
        return false;
      for (int64_t i = *from; *step > 0 ? i <= *to : i >= *to; i += *step) {
        const ExprPtr trip = rewritten(items[k], [&](const ExprPtr &part) {
          return part->kind == Expr::variable && part->target == item.target
                     ? make_integer(i, part->type)
                     : nullptr;
        });
        if (!expand(trip->operands, 3, elements)) return false;
      }
    } else {
      return false;
    }
  }
  return true;
}

ExprPtr fold_constructor(const Expr &expr) {
  Exprs elements;
  if (!expand(expr.operands, 0, elements)) return nullptr;
  const int64_t size = static_cast<int64_t>(elements.size());
  return make_table(expr.type, std::move(elements), {size});
}

// The subscripts that one picks, or nothing if they are not constant.
std::optional<std::vector<int64_t>> picked(const Expr &subscript, int64_t lower, int64_t upper) {
  std::vector<int64_t> values;
  if (subscript.kind == Expr::constant) return std::vector{subscript.value.integer};
  if (subscript.kind == Expr::table) {
    for (const ExprPtr &each : subscript.operands) values.push_back(each->value.integer);
    return values;
  }
  if (subscript.kind != Expr::range) return std::nullopt;
  const auto part = [&](size_t k, int64_t otherwise) {
    return subscript.operands[k] ? integer_value(subscript.operands[k]) : otherwise;
  };
  const auto first = part(0, lower), last = part(1, upper), step = part(2, 1);
  if (!first || !last || !step || *step == 0 || (*last - *first) / *step > largest_table)
    return std::nullopt;
  for (int64_t i = *first; *step > 0 ? i <= *last : i >= *last; i += *step) values.push_back(i);
  return values;
}

ExprPtr fold_section(const Expr &expr) {
  const Expr &table = *expr.operands[0];
  std::vector<int64_t> offsets = {0}, extents;
  int64_t stride = 1;
  for (int d = 0; d < table.rank; stride *= table.extents[d++]) {
    const int64_t lower = table.lower_bounds[d], upper = lower + table.extents[d] - 1;
    const auto values = picked(*expr.operands[d + 1], lower, upper);
    if (!values || static_cast<int64_t>(values->size() * offsets.size()) > largest_table)
      return nullptr;
    if (expr.operands[d + 1]->rank > 0) extents.push_back(static_cast<int64_t>(values->size()));
    std::vector<int64_t> wider;
    for (const int64_t i : *values) {
      if (i < lower || i > upper) return nullptr;
      for (const int64_t offset : offsets) wider.push_back(offset + (i - lower) * stride);
    }
    offsets = std::move(wider);
  }
  Exprs elements;
  for (const int64_t offset : offsets) elements.push_back(table.operands[offset]);
  return expr.rank == 0 ? elements[0] : make_table(expr.type, std::move(elements), extents);
}

// `order` counts from 1.
ExprPtr reordered(const Expr &source, const std::vector<int64_t> &extents,
                  const std::vector<int64_t> &order) {
  int64_t size = 1;
  std::vector<int64_t> strides;
  for (const int64_t extent : extents) {
    strides.push_back(size);
    if (extent < 0 || extent > largest_table || (size *= extent) > largest_table) return nullptr;
  }
  if (size > static_cast<int64_t>(source.operands.size())) return nullptr;
  Exprs elements(source.operands.begin(), source.operands.begin() + size);
  for (int64_t k = 0; k < size && !order.empty(); k++) {
    int64_t rest = k, offset = 0;
    for (const int64_t d : order) {
      offset += rest % extents.at(d - 1) * strides[d - 1];
      rest /= extents[d - 1];
    }
    elements.at(offset) = source.operands[k];
  }
  return make_table(source.type, std::move(elements), extents);
}

ExprPtr fold_transformation(const Expr &expr) {
  static const std::map<std::string, std::string> steps = {{"sum", "+"},      {"product", "*"},
                                                           {"maxval", "max"}, {"minval", "min"},
                                                           {"any", ".or."},   {"all", ".and."}};
  const Exprs &operands = expr.operands;
  const Expr &source = *operands[0];
  if (source.kind != Expr::table) return nullptr;
  if (expr.name == "transpose")
    return reordered(source, {source.extents[1], source.extents[0]}, {2, 1});
  if (expr.name == "reshape" && operands[2] == nullptr)
    return reordered(source, *picked(*operands[1], 0, 0),
                     operands[3] != nullptr ? *picked(*operands[3], 0, 0) : std::vector<int64_t>());
  const auto step = steps.find(expr.name);
  if (step == steps.end() || source.operands.empty() || expr.rank > 0 ||
      (operands.size() > 2 && operands[2] != nullptr))
    return nullptr;
  ExprPtr total = source.operands[0];
  for (size_t k = 1; k < source.operands.size() && total != nullptr; k++)
    total =
        fold_scalars({Expr::operation, expr.type, 0, {total, source.operands[k]}, step->second});
  return total;
}

ExprPtr fold_component(const Expr &expr) {
  const Expr &whole = *expr.operands[0];
  const auto &components = whole.type.record->components;
  const size_t position =
      std::ranges::find_if(components, [&](const Variable &each) { return &each == expr.target; }) -
      components.begin();
  if (whole.kind == Expr::structure) return whole.operands.at(position);
  if (expr.target->rank() > 0) return nullptr;
  Exprs elements;
  for (const ExprPtr &element : whole.operands)
    if (elements.emplace_back(element->operands.at(position)) == nullptr) return nullptr;
  return make_table(expr.type, std::move(elements), whole.extents);
}

ExprPtr fold(const Expr &expr) {
  if (expr.kind == Expr::constructor) return fold_constructor(expr);
  if (expr.kind == Expr::element)
    return expr.operands[0]->kind == Expr::table ? fold_section(expr) : nullptr;
  const auto is_known = [&](const ExprPtr &operand) {
    return operand != nullptr ? operand->is_constant() : !expr.is_elemental;
  };
  if (expr.operands.empty() || !std::ranges::all_of(expr.operands, is_known)) return nullptr;
  if (expr.kind == Expr::component) return fold_component(expr);
  if (expr.is_elementwise()) return fold_elements(expr);
  return expr.kind == Expr::intrinsic ? fold_transformation(expr) : nullptr;
}

} // namespace

ExprPtr make_constant(Type type, Value value) {
  if (type.base == Base::integer || type.base == Base::logical) {
    const int unused = 64 - 8 * type.kind;
    value = {value.integer << unused >> unused};
  } else {
    const auto rounded = [&](double x) { return type.kind == 4 ? static_cast<float>(x) : x; };
    value = {0, rounded(value.real), type.base == Base::complex ? rounded(value.imaginary) : 0};
  }
  return make({.kind = Expr::constant, .type = type, .value = value});
}

ExprPtr make_table(Type type, Exprs elements, std::vector<int64_t> extents) {
  Expr table{Expr::table, type, static_cast<int>(extents.size()), std::move(elements)};
  table.lower_bounds.assign(extents.size(), 1);
  table.extents = std::move(extents);
  return make(std::move(table));
}

ExprPtr folded(Expr expr) {
  const ExprPtr value = fold(expr);
  return value != nullptr ? value : make(std::move(expr));
}

ExprPtr converted(const ExprPtr &expr, Type type) {
  if (expr == nullptr || expr->type == type) return expr;
  // gfortran lets integers and logicals stand for each other.
  const auto is_whole = [](Type each) {
    return each.base == Base::integer || each.base == Base::logical;
  };
  if (!(type.is_number() && expr->type.is_number()) && !(is_whole(type) && is_whole(expr->type)))
    refuse("", "a kernel can't make {} of {}", type.name(), expr->type.name());
  return folded({Expr::conversion, type, expr->rank, {expr}});
}

ExprPtr rewritten(const ExprPtr &expr, const std::function<ExprPtr(const ExprPtr &)> &replace) {
  if (expr == nullptr || expr->is_constant()) return expr;
  if (ExprPtr other = replace(expr)) return other;
  Expr copy = *expr;
  for (ExprPtr &operand : copy.operands) operand = rewritten(operand, replace);
  return copy.operands == expr->operands ? expr : folded(std::move(copy));
}

} // namespace ferry::compiler::fortran
