// Array expressions. What is computed once goes into `setup`, which must run first and stay in
// scope.
#include "compiler/fortran/emitter.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// A GPU reserves this much for every thread that it could run.
constexpr int64_t largest_fixed_bytes = 4096;

std::optional<int64_t> product_of(const Texts &extents) {
  int64_t count = 1;
  for (const std::string &extent : extents)
    if (extent.find_first_not_of("0123456789") != std::string::npos ||
        __builtin_mul_overflow(count, std::stoll(extent), &count))
      return std::nullopt;
  return count;
}

bool has_view(const Expr &expr) {
  const Expr *base = &expr;
  while (base->kind == Expr::element || base->kind == Expr::component ||
         base->kind == Expr::complex_part)
    base = base->operands[0].get();
  return (base->kind == Expr::variable || base->kind == Expr::table) && !has_vector_subscript(expr);
}

bool subscripts_each_component(const Expr &element) {
  return element.operands[0]->kind == Expr::component && element.operands[0]->operands[0]->rank > 0;
}

} // namespace

std::string Emitter::bounds_of(const Variable &variable) {
  if (!variable.flaw.empty()) refuse(variable.name, "'{}' {}", variable.name, variable.flaw);
  Texts texts;
  for (const Variable::Bounds &bounds : variable.bounds) {
    texts.push_back(scalar(bounds.lower));
    texts.push_back(scalar(bounds.upper != nullptr ? bounds.upper : bounds.lower));
  }
  return listed(texts);
}

std::string Emitter::named_view(const ExprPtr &expr, std::string &setup) {
  const std::string text = view(expr, setup);
  if (std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }))
    return text;
  std::string name = fresh();
  setup += fmt::format("const auto {} = {}; ", name, text);
  return name;
}

// {first, last, step}, with the array's own bounds for those that are left out.
std::string Emitter::triplet(const Expr &range, const std::string &array, size_t dimension) {
  const auto part = [&](size_t k, const std::string &otherwise) {
    return range.operands[k] != nullptr ? scalar(range.operands[k]) : otherwise;
  };
  return fmt::format("{{{}, {}, {}}}", part(0, fmt::format("{}.lower[{}]", array, dimension)),
                     part(1, fmt::format("{}.upper({})", array, dimension)), part(2, "1"));
}

std::string Emitter::section(const Expr &expr, std::string &setup) {
  const std::string array = named_view(expr.operands[0], setup);
  Texts subscripts;
  for (size_t d = 0; d + 1 < expr.operands.size(); d++) {
    const ExprPtr &subscript = expr.operands[d + 1];
    subscripts.push_back(subscript->kind != Expr::range ? fmt::format("long({})", scalar(subscript))
                                                        : "Range" + triplet(*subscript, array, d));
  }
  return fmt::format("{}.section<{}>(0, {})", array, expr.rank, listed(subscripts));
}

// An Array with its elements, which are stored first if they are nowhere yet.
std::string Emitter::view(const ExprPtr &expr, std::string &setup) {
  if (expr->kind == Expr::variable) return name_of(*expr->target);
  if (expr->kind == Expr::table) return table(*expr);
  if (expr->kind == Expr::constructor) return constructed(*expr, setup);
  if (expr->kind == Expr::component && expr->operands[0]->rank == 0) {
    if (expr->is_designator()) return member(scalar(expr->operands[0]), *expr);
    const std::string object = fresh();
    frame_.has_memory = true;
    setup += fmt::format("auto {} = {}; ", object, scalar(expr->operands[0]));
    return member(object, *expr);
  }
  if (expr->kind == Expr::call && !expr->procedure->is_elemental) {
    const std::string value = call(*expr, setup), name = fresh();
    const Variable &result = *expr->procedure->result;
    frame_.has_memory = true;
    setup += fmt::format("auto {} = {}; ", name, value);
    const std::string array = result_type(*expr->procedure).starts_with("Fixed")
                                  ? fmt::format("bounded({}.data, {})", name, bounds_of(result))
                                  : name;
    return fmt::format("{}.from({})", array, listed(Texts(expr->rank, "1")));
  }
  if (!has_view(*expr)) return stored(expr->type, elements(expr, setup), setup);
  if (expr->kind == Expr::element && !subscripts_each_component(*expr))
    return section(*expr, setup);
  const Expr &part = expr->kind == Expr::element ? *expr->operands[0] : *expr;
  const std::string parent = named_view(part.operands[0], setup);
  std::string first = member(fmt::format("(*{}.data)", parent), part);
  if (expr->kind == Expr::element) {
    Texts subscripts;
    for (size_t k = 1; k < expr->operands.size(); k++)
      subscripts.push_back(scalar(expr->operands[k]));
    first += fmt::format(".at({})", listed(subscripts));
  }
  return fmt::format("{}.parts(&{})", parent, first);
}

Emitter::Elements Emitter::elements_of(const std::string &array, const Expr &shape) {
  Elements result{{}, [array](const Texts &positions) {
                    return fmt::format("{}({})", array, listed(positions));
                  }};
  for (int d = 0; d < shape.rank; d++) {
    const std::optional<int64_t> known = constant_extent(shape, d);
    result.extents.push_back(known ? std::to_string(*known)
                                   : fmt::format("{}.extent[{}]", array, d));
  }
  return result;
}

// A part of an array that no Array can describe, as with a vector subscript.
Emitter::Elements Emitter::gathered(const Expr &expr, std::string &setup) {
  std::vector<Elements> subscripts;
  const bool is_of_each = expr.kind != Expr::element || subscripts_each_component(expr);
  const std::string array = is_of_each ? "" : named_view(expr.operands[0], setup);
  Texts extents;
  for (size_t d = 0; d + 1 < expr.operands.size(); d++) {
    const ExprPtr &subscript = expr.operands[d + 1];
    if (subscript->kind == Expr::range) {
      const std::string range = fresh();
      setup += fmt::format("const Range {} = {}; ", range, triplet(*subscript, array, d));
      subscripts.push_back(
          {{fmt::format("trips({0}.first, {0}.last, {0}.step)", range)}, [range](const Texts &at) {
             return fmt::format("{0}.first + {1} * {0}.step", range, at[0]);
           }});
    } else {
      subscripts.push_back(elements(subscript, setup));
    }
    extents.insert(extents.end(), subscripts.back().extents.begin(),
                   subscripts.back().extents.end());
  }
  const auto subscripted = [subscripts](const std::string &of, const Texts &positions) {
    Texts texts;
    texts.reserve(subscripts.size());
    size_t next = 0;
    for (const Elements &each : subscripts)
      texts.push_back(each.at(each.extents.empty() ? Texts() : Texts{positions[next++]}));
    return texts.empty() ? of : fmt::format("{}.at({})", of, listed(texts));
  };
  if (!is_of_each)
    return {extents, [=](const Texts &positions) { return subscripted(array, positions); }};
  const Expr &part = expr.kind == Expr::element ? *expr.operands[0] : expr;
  const Elements parent = elements(part.operands[0], setup);
  return {parent.extents, [=, this](const Texts &positions) {
            return subscripted(member(parent.at(positions), part), {});
          }};
}

// A scalar is worked out once, and serves at any position.
Emitter::Elements Emitter::elements(const ExprPtr &expr, std::string &setup) {
  if (expr->rank == 0) {
    const std::string value = scalar(expr), name = expr->kind == Expr::constant ? value : fresh();
    if (name != value) setup += fmt::format("auto {} = {}; ", name, value);
    return {{}, [name](const Texts &) { return name; }};
  }
  if (expr->is_elemental_call()) return elemental_call(*expr, setup);
  if (expr->is_elementwise()) {
    std::vector<Elements> operands;
    Texts extents;
    for (const ExprPtr &operand : expr->operands)
      if (const Texts &more = operands.emplace_back(elements(operand, setup)).extents;
          extents.empty() || (!more.empty() && product_of(more)))
        extents = more;
    return {extents, [=, this](const Texts &positions) {
              Texts texts;
              texts.reserve(operands.size());
              for (const Elements &operand : operands) texts.push_back(operand.at(positions));
              return applied(*expr, texts);
            }};
  }
  if (expr->kind == Expr::intrinsic) return transformed(*expr, setup);
  const bool is_part = expr->kind == Expr::element || expr->kind == Expr::complex_part ||
                       (expr->kind == Expr::component && expr->operands[0]->rank > 0);
  if (is_part && !has_view(*expr)) return gathered(*expr, setup);
  return elements_of(named_view(expr, setup), *expr);
}

std::string Emitter::each_element(const Texts &extents, const Each &each) {
  Texts positions;
  std::string loops;
  for (const std::string &extent : extents)
    loops.insert(0, fmt::format("for (long {0} = 0; {0} < {1}; {0}++) ",
                                positions.emplace_back(fresh()), extent));
  return fmt::format("{}{{ {} }} ", loops, each(positions));
}

// The address of room for `size` elements.
std::string Emitter::room(const Type &type, std::optional<int64_t> count, const std::string &size,
                          std::string &setup) {
  const std::string name = fresh();
  frame_.has_memory = true;
  setup += count && *count <= largest_fixed_bytes / std::max<int64_t>(bytes_of(type), 1)
               ? fmt::format("Fixed<{}, {}> {}; ", spelled(type), *count, name)
               : fmt::format("Storage<{}> {}({}); ", spelled(type), name, size);
  return name + ".data";
}

std::string Emitter::new_array(const Type &type, const Texts &extents, std::string &setup) {
  const std::string data =
      room(type, product_of(extents), fmt::format("1L * {}", fmt::join(extents, " * ")), setup);
  std::string name = fresh();
  setup +=
      fmt::format("const auto {} = bounded({}, 1, {}); ", name, data, fmt::join(extents, ", 1, "));
  return name;
}

std::string Emitter::stored(const Type &type, const Elements &source, std::string &setup) {
  std::string name = new_array(type, source.extents, setup);
  setup += each_element(source.extents, [&](const Texts &at) {
    return fmt::format("{}({}) = {};", name, listed(at), source.at(at));
  });
  return name;
}

std::string Emitter::each_item(const Exprs &items, size_t first,
                               const std::function<std::string(const std::string &)> &take) {
  std::string text;
  for (size_t k = first; k < items.size(); k++) {
    const Exprs &operands = items[k]->operands;
    if (items[k]->kind == Expr::implied_do) {
      const LoopIndex index{items[k]->target, operands[0], operands[1], operands[2]};
      text += fmt::format("{{ {}{} }} ", declaration(*index.variable),
                          counted(index, '{' + each_item(operands, 3, take) + '}'));
    } else if (items[k]->rank == 0) {
      text += take(scalar(items[k])) + ' ';
    } else {
      std::string setup;
      const Elements array = elements(items[k], setup);
      text += fmt::format("{{ {}{}}} ", setup, each_element(array.extents, [&](const Texts &at) {
                            return take(array.at(at));
                          }));
    }
  }
  return text;
}

std::string Emitter::constructed(const Expr &expr, std::string &setup) {
  const std::optional<int64_t> size = constant_size(expr);
  const std::string count = size ? std::to_string(*size) : fresh(), next = fresh();
  if (!size)
    setup += fmt::format(
        "long {} = 0; {}", count,
        each_item(expr.operands, 0, [&](const std::string &) { return count + "++;"; }));
  std::string name = new_array(expr.type, {count}, setup);
  setup += fmt::format("long {} = 0; {}", next,
                       each_item(expr.operands, 0, [&](const std::string &item) {
                         return fmt::format("{}.data[{}++] = {};", name, next, item);
                       }));
  return name;
}

} // namespace ferry::compiler::fortran
