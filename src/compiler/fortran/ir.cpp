#include "compiler/fortran/ir.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

using Count = std::optional<int64_t>;

Count trip_count(Count first, Count last, Count step) {
  if (!first || !last || !step || *step == 0) return std::nullopt;
  return std::max<int64_t>((*last - *first + *step) / *step, 0);
}

Count declared_extent(const Variable &variable, int dimension) {
  const Variable::Bounds &bounds = variable.bounds[dimension];
  return trip_count(integer_value(bounds.lower), integer_value(bounds.upper), 1);
}

// As text, what is left of an integer without the constants that are added to it; and their sum.
std::pair<std::string, int64_t> split_offset(const ExprPtr &expr) {
  if (const Count value = integer_value(expr)) return {"", *value};
  const bool is_sum = expr != nullptr && expr->kind == Expr::operation &&
                      (expr->name == "+" || expr->name == "-") && expr->operands.size() == 2;
  const Count added = is_sum ? integer_value(expr->operands[1]) : std::nullopt;
  if (!added) return {dump(expr), 0};
  const auto [rest, offset] = split_offset(expr->operands[0]);
  return {rest, offset + (expr->name == "+" ? *added : -*added)};
}

Count section_extent(const Expr &section, int dimension) {
  const Expr &array = *section.operands[0];
  const bool subscripts_component = array.kind == Expr::component && array.operands[0]->rank > 0;
  if (subscripts_component) return constant_extent(*array.operands[0], dimension);
  for (size_t k = 1; k < section.operands.size(); k++) {
    const Expr &subscript = *section.operands[k];
    if (subscript.rank == 0 || dimension-- > 0) continue;
    if (subscript.kind != Expr::range) return constant_extent(subscript, 0);
    const Variable::Bounds declared =
        array.whole() != nullptr ? array.whole()->bounds[k - 1] : Variable::Bounds();
    const Exprs &parts = subscript.operands;
    const bool has_both = parts[0] != nullptr && parts[1] != nullptr;
    const auto [start, first] = split_offset(parts[0] ? parts[0] : declared.lower);
    const auto [end, last] = split_offset(parts[1] ? parts[1] : declared.upper);
    // A declaration's variables may have changed since.
    if (start != end || (!start.empty() && !has_both)) return std::nullopt;
    return trip_count(first, last, parts[2] ? integer_value(parts[2]) : 1);
  }
  return std::nullopt;
}

Count count_items(const Exprs &items, size_t first) {
  int64_t total = 0;
  for (size_t k = first; k < items.size(); k++) {
    const Expr &item = *items[k];
    Count times = 1, size = item.kind == Expr::implied_do ? count_items(item.operands, 3)
                                                          : constant_size(item);
    if (item.kind == Expr::implied_do)
      times = trip_count(integer_value(item.operands[0]), integer_value(item.operands[1]),
                         integer_value(item.operands[2]));
    if (!times || !size) return std::nullopt;
    total += *times * *size;
  }
  return total;
}

Count intrinsic_extent(const Expr &expr, int dimension) {
  const Exprs &operands = expr.operands;
  if (expr.name == "transpose") return constant_extent(*operands[0], 1 - dimension);
  if (expr.name == "cshift" || expr.name == "eoshift")
    return constant_extent(*operands[0], dimension);
  if (expr.name == "matmul")
    return dimension == 0 && operands[0]->rank == 2 ? constant_extent(*operands[0], 0)
                                                    : constant_extent(*operands[1], 1);
  if (expr.name == "reshape" && operands[1]->kind == Expr::table)
    return integer_value(operands[1]->operands[dimension]);
  return std::nullopt;
}

std::string dump_all(const Exprs &exprs, size_t first = 0) {
  std::vector<std::string> texts;
  for (size_t k = first; k < exprs.size(); k++) texts.push_back(dump(exprs[k]));
  return fmt::format("{}", fmt::join(texts, ", "));
}

std::string dump(const Variable &variable) {
  return fmt::format("{}#{}", variable.name, variable.number);
}

} // namespace

std::string Type::name() const {
  constexpr const char *names[] = {"", "integer", "real", "complex", "logical", "character"};
  if (base == Base::derived) return fmt::format("type({})", record->definition->name);
  return fmt::format("{}({})", names[static_cast<int>(base)], kind);
}

bool Record::holds(bool Variable::*attribute) const {
  return std::ranges::any_of(components, [&](const Variable &component) {
    const bool is_inside = !component.is_pointer && !component.is_allocatable;
    return component.*attribute || (is_inside && component.type.record != nullptr &&
                                    component.type.record->holds(attribute));
  });
}

bool Record::is_flat() const {
  return flaw.empty() && std::ranges::all_of(components, [](const Variable &each) {
           return each.rank() == 0 && !each.is_indirect() &&
                  (each.type.record == nullptr || each.type.record->is_flat());
         });
}

bool Expr::is_constant() const {
  return kind == constant || kind == table ||
         (kind == structure && std::ranges::all_of(operands, [](const ExprPtr &operand) {
            return operand == nullptr || operand->is_constant();
          }));
}

bool Expr::is_elemental_call() const { return kind == call && procedure->is_elemental; }

const Variable *Expr::root() const {
  return kind == variable ? target : is_designator() ? operands[0]->root() : nullptr;
}

const Variable &root_of(const Variable &variable) {
  return variable.designator != nullptr ? *variable.designator->root() : variable;
}

ExprPtr make(Expr expr) { return std::make_shared<const Expr>(std::move(expr)); }

ExprPtr make_integer(int64_t value, Type type) {
  return make({.kind = Expr::constant, .type = type, .value = {value}});
}

ExprPtr make_variable(const Variable &variable) {
  return make({.kind = Expr::variable,
               .type = variable.type,
               .rank = variable.rank(),
               .target = &variable});
}

Count integer_value(const ExprPtr &expr) {
  if (expr == nullptr || expr->kind != Expr::constant || expr->type.base != Base::integer)
    return std::nullopt;
  return expr->value.integer;
}

Count constant_extent(const Expr &expr, int dimension) {
  if (!expr.extents.empty()) return expr.extents[dimension];
  if (expr.whole() != nullptr) return declared_extent(*expr.whole(), dimension);
  if (expr.kind == Expr::element) return section_extent(expr, dimension);
  if (expr.kind == Expr::constructor) return count_items(expr.operands, 0);
  if (expr.kind == Expr::call && !expr.procedure->is_elemental)
    return declared_extent(*expr.procedure->result, dimension);
  if (expr.kind == Expr::intrinsic && !expr.is_elemental) return intrinsic_extent(expr, dimension);
  for (const ExprPtr &operand : expr.operands)
    if (operand != nullptr && operand->rank > 0)
      if (const Count extent = constant_extent(*operand, dimension)) return extent;
  return std::nullopt;
}

Count constant_size(const Expr &expr) {
  int64_t size = 1;
  for (int d = 0; d < expr.rank; d++) {
    const Count extent = constant_extent(expr, d);
    if (!extent || __builtin_mul_overflow(size, *extent, &size)) return std::nullopt;
  }
  return size;
}

Count constant_size(const Variable &variable) { return constant_size(*make_variable(variable)); }

int64_t bytes_of(const Type &type) {
  if (type.record != nullptr) return type.record->bytes;
  return type.base == Base::complex ? 2 * type.kind : type.kind;
}

Exprs subscripts_of(const Expr &designator) {
  if (designator.kind == Expr::variable || designator.kind == Expr::table) return {};
  Exprs subscripts = subscripts_of(*designator.operands[0]);
  subscripts.insert(subscripts.end(), designator.operands.begin() + 1, designator.operands.end());
  return subscripts;
}

bool is_vector_subscript(const ExprPtr &subscript) {
  return subscript->rank > 0 && subscript->kind != Expr::range;
}

bool has_vector_subscript(const Expr &designator) {
  return std::ranges::any_of(subscripts_of(designator), is_vector_subscript);
}

Reduction reduction_named(const std::string &name) {
  static const std::map<std::string, Reduction> all = {
      {"+", Reduction::sum},          {"*", Reduction::product},     {"min", Reduction::min},
      {"max", Reduction::max},        {".and.", Reduction::bit_and}, {"iand", Reduction::bit_and},
      {".or.", Reduction::bit_or},    {"ior", Reduction::bit_or},    {".eqv.", Reduction::bit_xor},
      {".neqv.", Reduction::bit_xor}, {"ieor", Reduction::bit_xor}};
  const auto found = all.find(name);
  return found != all.end() ? found->second : Reduction::none;
}

bool is_inquiry(const Expr &expr) {
  static const std::set<std::string> names = {"size",      "shape",      "lbound", "ubound",
                                              "allocated", "associated", "present"};
  return expr.kind == Expr::intrinsic && names.contains(expr.name);
}

void for_each_expr(const ExprPtr &expr, const ExprVisit &visit) {
  if (expr == nullptr) return;
  visit(expr);
  if (expr->kind == Expr::table) return;
  for (const ExprPtr &operand : expr->operands) for_each_expr(operand, visit);
}

bool mentions(const ExprPtr &expr, const Variable *variable) {
  bool found = false;
  for_each_expr(expr, [&](const ExprPtr &part) {
    found = found || (part->kind == Expr::variable && part->target == variable);
  });
  return found;
}

void for_each_action(const Actions &actions, const std::function<void(const Action &)> &visit) {
  for (const Action &action : actions) {
    visit(action);
    for_each_action(action.body, visit);
    for_each_action(action.otherwise, visit);
  }
}

void for_each_expr(const Actions &actions, const ExprVisit &visit) {
  for_each_action(actions, [&](const Action &action) {
    within(action.statement, [&] {
      for (const ExprPtr &operand : action.operands) for_each_expr(operand, visit);
      for (const LoopIndex &index : action.indices)
        for (const ExprPtr &part : {index.first, index.last, index.step})
          for_each_expr(part, visit);
      if (action.kind == Action::loop && !action.indices.empty())
        visit(make_variable(*action.indices[0].variable));
      for (const Variable *variable : action.variables)
        for (const Variable::Bounds &bounds : variable->bounds)
          for (const ExprPtr &bound : {bounds.lower, bounds.upper}) for_each_expr(bound, visit);
    });
  });
}

void for_each_defined_here(const Actions &actions, const ExprVisit &visit) {
  // What an associate name stands for, or a pointer may point to, is defined along with it.
  std::multimap<const Variable *, ExprPtr> selectors;
  for_each_action(actions, [&](const Action &action) {
    if (action.kind == Action::bind) selectors.emplace(action.variables[0], action.operands[0]);
    if (action.kind == Action::point)
      selectors.emplace(action.operands[0]->root(), action.operands[1]);
  });
  const ExprVisit define = [&](const ExprPtr &expr) {
    if (expr == nullptr || !expr->is_designator()) return;
    visit(expr);
    while (const auto bound = selectors.extract(expr->root())) define(bound.mapped());
  };
  for_each_action(actions, [&](const Action &action) {
    if (action.kind == Action::point) visit(action.operands[0]);
    if (action.kind == Action::assign || action.kind == Action::allocate ||
        action.kind == Action::release)
      define(action.operands[0]);
    if (action.kind == Action::loop && !action.indices.empty())
      define(make_variable(*action.indices[0].variable));
  });
  for_each_expr(actions, [&](const ExprPtr &expr) {
    if (expr->kind != Expr::call) return;
    for (size_t k = 0; k < expr->operands.size(); k++)
      if (expr->procedure->may_define(k)) define(expr->operands[k]);
  });
}

bool is_surely_contiguous(const Expr &array) {
  if (array.kind == Expr::table) return true;
  if (const Variable *whole = array.whole())
    return !whole->type.is_polymorphic && (whole->is_sequence() || whole->is_allocatable);
  if (array.kind != Expr::element || !is_surely_contiguous(*array.operands[0])) return false;
  for (int d = 1; d <= array.rank; d++) {
    const Expr &range = *array.operands[d];
    if (range.kind != Expr::range || range.operands[2] != nullptr ||
        (d < array.rank && (range.operands[0] || range.operands[1])))
      return false;
  }
  return true;
}

bool Procedure::may_define(size_t dummy) const {
  const Variable &variable = *dummies[dummy];
  // A pure procedure can't define the target of a pointer that it is only given, but others can.
  if (variable.is_value || variable.intent == Intent::in)
    return !is_pure &&
           (variable.is_pointer || (variable.type.record != nullptr &&
                                    variable.type.record->holds(&Variable::is_pointer)));
  return variable.intent != Intent::none || !is_pure || (variable.is_pointer && result == nullptr);
}

std::string dump(const ExprPtr &expr) {
  if (expr == nullptr) return "_";
  const Exprs &operands = expr->operands;
  switch (expr->kind) {
  case Expr::constant:
    if (expr->type.base == Base::real)
      return fmt::format("{:#}_{}", expr->value.real, expr->type.kind);
    if (expr->type.base != Base::complex) return std::to_string(expr->value.integer);
    return fmt::format("({}, {})_{}", expr->value.real, expr->value.imaginary, expr->type.kind);
  case Expr::text: return fmt::format("'{}'", expr->name);
  case Expr::variable: return dump(*expr->target);
  case Expr::element: return fmt::format("{}({})", dump(operands[0]), dump_all(operands, 1));
  case Expr::range:
    return fmt::format("{}:{}:{}", dump(operands[0]), dump(operands[1]), dump(operands[2]));
  case Expr::component:
  case Expr::complex_part:
    return dump(operands[0]) + '%' + (expr->target != nullptr ? expr->target->name : expr->name);
  case Expr::call:
    return fmt::format("{}#{}({})", expr->procedure->name, expr->procedure->number,
                       dump_all(operands));
  case Expr::implied_do: return fmt::format("do {}({})", dump(*expr->target), dump_all(operands));
  case Expr::operation: return fmt::format("{}({})", expr->name, dump_all(operands));
  default:
    return fmt::format("{}[{}{}]({})", expr->name, expr->type.name(),
                       expr->extents.empty() ? ""
                                             : fmt::format(" {}", fmt::join(expr->extents, "x")),
                       dump_all(operands));
  }
}

std::string dump(const Actions &actions, int depth) {
  constexpr const char *names[] = {"assign", "point",    "call",    "branch", "where",
                                   "loop",   "nest",     "jump",    "label",  "block",
                                   "bind",   "allocate", "release", "print",  "stop"};
  const std::string indent(2 * static_cast<size_t>(depth), ' ');
  std::string text;
  for (const Action &action : actions) {
    text += indent + names[action.kind];
    if (action.number != 0) text += fmt::format(" {}", action.number);
    for (const Variable *variable : action.variables) text += ' ' + dump(*variable);
    for (const LoopIndex &index : action.indices)
      text += fmt::format(" {} = {}", dump(*index.variable),
                          dump_all({index.first, index.last, index.step}));
    if (!action.operands.empty()) text += ' ' + dump_all(action.operands);
    text += '\n' + dump(action.body, depth + 1);
    if (!action.otherwise.empty())
      text += indent + "otherwise\n" + dump(action.otherwise, depth + 1);
  }
  return text;
}

} // namespace ferry::compiler::fortran
