// Statements. Each goes on one line, which is numbered as the user's is, and keeps its
// declarations in braces, so that a goto can pass it.
#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/emitter.hpp"
#include "compiler/fortran/updates.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool may_change(const Expr &to, const Variable &read) {
  const auto is_name = [](const Variable &each) {
    return each.symbol != nullptr && each.symbol->is_associate_name;
  };
  return is_name(*to.root()) || is_name(read) || may_overlap(to, read);
}

// As a(:, j) and a(:, k) are: each element is the same one, or else all are apart.
bool are_aligned(const Expr &a, const Expr &b) {
  if (a.kind != b.kind || a.rank != b.rank || a.operands.size() != b.operands.size()) return false;
  if (a.kind == Expr::variable) return a.target == b.target;
  if (a.kind == Expr::component && (a.target->is_pointer || b.target->is_pointer) &&
      (a.target != b.target || dump(a.operands[0]) != dump(b.operands[0])))
    return false;
  for (size_t k = 1; k < a.operands.size(); k++) {
    const ExprPtr &x = a.operands[k], &y = b.operands[k];
    if ((x->rank > 0 || y->rank > 0) && (x->kind != Expr::range || dump(x) != dump(y)))
      return false;
  }
  return are_aligned(*a.operands[0], *b.operands[0]);
}

// Whether working `from` out element by element could read what has been assigned to `to`.
bool overlaps(const Expr &to, const ExprPtr &from, bool is_in_step = true) {
  if (from == nullptr || from->is_constant() || (from->rank == 0 && is_in_step)) return false;
  if (from->kind == Expr::constructor ||
      (from->kind == Expr::call && !from->procedure->is_elemental && is_in_step))
    return false;
  if (from->kind == Expr::variable)
    return may_change(to, *from->target) && !(is_in_step && are_aligned(to, *from));
  if (from->is_designator() && is_in_step && are_aligned(to, *from)) return false;
  if (from->kind == Expr::call)
    for (const Variable *outer : outer_variables(*from->procedure))
      if (may_change(to, *outer)) return true;
  const bool is_elemental = from->is_elementwise() || from->kind == Expr::call;
  return std::ranges::any_of(from->operands, [&](const ExprPtr &operand) {
    return overlaps(to, operand, is_in_step && is_elemental);
  });
}

} // namespace

std::string Emitter::new_line() {
  const std::string indent(2 * static_cast<size_t>(std::min(frame_.depth, 20)), ' ');
  const Statement *statement = frame_.statement;
  if (is_for_nvcc_ || statement == nullptr) return '\n' + indent;
  return fmt::format("\n#line {} {}\n{}", std::max(statement->line, 1),
                     string_literal(*statement->file), indent);
}

std::string Emitter::declaration(const Variable &variable) {
  const std::string name = name_of(variable), type = spelled(variable.type),
                    label = string_literal(variable.name);
  const Record *record = variable.type.record;
  if (variable.symbol != nullptr && variable.symbol->space == Space::shared)
    return shared_declaration(variable);
  if (variable.type.is_polymorphic || (variable.rank() == 0 && variable.is_allocatable))
    refuse(variable.name,
           "a kernel can't have a polymorphic variable or an allocatable scalar of its own, such "
           "as '{}'",
           variable.name);
  if (variable.is_pointer || variable.is_allocatable || (record != nullptr && !record->is_flat()))
    frame_.has_memory = true;
  if (variable.is_pointer) frame_.pointers.insert(&variable);
  if (variable.rank() == 0)
    return fmt::format("{} {}{} = {{}}; ", type, variable.is_pointer ? "*" : "", name);
  if (variable.is_pointer) return fmt::format("{} {} = {{}}; ", array_type(variable), name);
  if (variable.is_allocatable) {
    frame_.owned.insert(&variable);
    return fmt::format("Owned<{}, {}> {}({}); ", type, variable.rank(), name, label);
  }
  std::string setup = fmt::format("const auto {}_shape = Layout<{}>::of({}); ", name,
                                  variable.rank(), bounds_of(variable));
  const std::string data =
      room(variable.type, constant_size(variable), name + "_shape.size()", setup);
  return fmt::format("{0}auto {1} = dense({2}, {1}_shape).named({3}); ", setup, name, data, label);
}

std::string Emitter::noting(const ExprPtr &defined) const {
  return defined->kind == Expr::variable && frame_.watched.contains(defined->target)
             ? fmt::format(" {}_is_set = true;", name_of(*defined->target))
             : "";
}

std::string Emitter::atomic_update(const Action &action, const Elements *mask) {
  const Update update = *update_in(action);
  std::string setup;
  const Elements to =
      update.target->rank > 0
          ? elements(update.target, setup)
          : Elements{{}, [&](const Texts &) { return plain_scalar(update.target); }};
  const Elements from = elements(update.value, setup);
  return fmt::format(
      "{{ {}{}}}", setup, each_element(to.extents, [&](const Texts &at) {
        const char *form = update.target->type.base != Base::complex
                               ? "if ({0}) update<{1}>({2}, {3});"
                               : "if ({0}) {{ auto &sum = {2}; const auto term = {3}; "
                                 "update<{1}>(sum.re, term.re); update<{1}>(sum.im, term.im); }}";
        return fmt::format(fmt::runtime(form), mask != nullptr ? mask->at(at) : "true",
                           static_cast<int>(update.reduction), to.at(at), from.at(at));
      }));
}

// What no other iteration sees needs no atomics.
bool Emitter::is_atomic(const Action &action) const {
  if (!action.is_atomic) return atomic_.contains(&action);
  return frame_.plan == nullptr ||
         std::ranges::none_of(frame_.plan->captures, [&](const Capture &capture) {
           return capture.variable == action.operands[0]->root() && capture.role != Capture::shared;
         });
}

// The statements work on a copy of the target, whose result is swapped in. An update needs no swap.
std::string Emitter::atomic_block(const Action &action) {
  const ExprPtr &target = action.operands[0], copy = make_variable(*action.variables[0]);
  const std::string place = plain_scalar(target), name = scalar(copy), type = spelled(copy->type);
  std::optional<Update> update;
  Actions on_copy = action.body;
  for (Action &each : on_copy) {
    if (dump(each.operands[0]) == dump(target)) update = update_in(each);
    for (ExprPtr &operand : each.operands)
      operand = rewritten(operand, [&](const ExprPtr &part) {
        return dump(part) == dump(target) ? copy : nullptr;
      });
  }
  frame_.has_memory = true;
  if (!update || copy->type.base == Base::complex)
    return fmt::format("atomically({}, [&]({} &{}) {});", place, type, name, braced(on_copy));
  return fmt::format("{{ {} {} = update<{}>({}, {}); {} }}", type, name,
                     static_cast<int>(update->reduction), place, scalar(update->value),
                     braced(on_copy));
}

std::string Emitter::assignment(const Action &action, const Elements *mask) {
  const ExprPtr &to = action.operands[0], &from = action.operands[1];
  if (mask != nullptr && static_cast<int>(mask->extents.size()) != to->rank)
    refuse("", "the mask has another rank");
  if (is_atomic(action)) return atomic_update(action, mask);
  if (to->rank == 0) {
    if (frame_.is_in_step)
      return fmt::format("FERRY_STEP; {} = FERRY_IN_STEP({});", scalar(to), scalar(from));
    if (!action.may_reallocate)
      return fmt::format("{} = {};{}", scalar(to), scalar(from), noting(to));
    return fmt::format(
        R"(if ({} == nullptr) fail_at("a kernel can't allocate a scalar", __FILE__, __LINE__); {} = {};{})",
        address(to), scalar(to), scalar(from), noting(to));
  }
  for (const ExprPtr &subscript : subscripts_of(*to))
    if (is_vector_subscript(subscript) && overlaps(*to, subscript, false))
      refuse(to->root()->name,
             "the subscripts of '{}' may change as it is assigned; copy them first",
             to->root()->name);
  const bool reallocates = mask == nullptr && may_change_shape(action);
  if (reallocates && !(to->kind == Expr::variable && frame_.owned.contains(to->target))) {
    const std::string &name = to->whole()->name;
    refuse(name,
           "assigning to all of '{0}' may reallocate it, which only the host can do; assign to "
           "{0}({1}) instead",
           name, fmt::join(Texts(to->rank, ":"), ", "));
  }
  std::string setup;
  Elements source = elements(from, setup);
  const auto under_mask = [&](const Elements &target, const Elements &values) {
    return each_element(target.extents, [&](const Texts &at) {
      return fmt::format("{}{} = {};", mask != nullptr ? "if (" + mask->at(at) + ") " : "",
                         target.at(at), values.at(at));
    });
  };
  if (from->rank > 0 && overlaps(*to, from, !reallocates)) {
    Elements copy = elements_of(new_array(to->type, source.extents, setup), *from);
    setup += under_mask(copy, source);
    source = copy;
  }
  if (reallocates) {
    Texts bounds;
    const std::string whole =
        from->whole() != nullptr || from->kind == Expr::table ? named_view(from, setup) : "";
    for (int d = 0; d < to->rank; d++) {
      const std::string lower = whole.empty() ? "1" : fmt::format("{}.lbound({})", whole, d);
      bounds.push_back(fmt::format("{0}, {0} + {1} - 1", lower, source.extents[d]));
    }
    setup +=
        fmt::format("{}.fit(Layout<{}>::of({})); ", name_of(*to->target), to->rank, listed(bounds));
  }
  const Elements target = elements(to, setup);
  return fmt::format("{{ {}{}}}", setup, under_mask(target, source));
}

// `outer` is the mask of the construct around it.
std::string Emitter::masked(const Action &where, const Elements *outer) {
  const ExprPtr &given = where.operands[0];
  if (given->rank == 0 ||
      (outer != nullptr && static_cast<int>(outer->extents.size()) != given->rank))
    refuse("", "the mask has another rank");
  std::string text;
  const Elements test = elements(given, text);
  const auto restricted = [outer](const std::string &value, const Texts &at) {
    return outer != nullptr ? fmt::format("({} && {})", outer->at(at), value) : value;
  };
  Elements mask{test.extents, [&](const Texts &at) { return restricted(test.at(at), at); }};
  // The mask is fixed before anything is assigned.
  if (where.body.size() != 1 || !where.otherwise.empty() || where.body[0].kind != Action::assign ||
      overlaps(*where.body[0].operands[0], given))
    mask = elements_of(stored({Base::logical, 1}, mask, text), *given);
  const Elements others{mask.extents,
                        [&](const Texts &at) { return restricted('!' + mask.at(at), at); }};
  for (const auto &[actions, chosen] :
       {std::pair(&where.body, static_cast<const Elements *>(&mask)),
        std::pair(&where.otherwise, &others)})
    for (const Action &action : *actions) {
      if (action.kind != Action::assign && action.kind != Action::where)
        refuse("", "a kernel's where can hold only intrinsic assignments");
      frame_.statement = action.statement;
      text += new_line();
      text += action.kind == Action::where ? masked(action, chosen) : assignment(action, chosen);
    }
  return "{ " + text + " }";
}

// The bounds are worked out before the variable is set, and it ends one step past them.
std::string Emitter::counted(const LoopIndex &index, const std::string &body) {
  const std::string name = name_of(*index.variable), type = spelled(index.variable->type),
                    limit = fresh();
  const std::string first = scalar(index.first), last = scalar(index.last),
                    step = scalar(index.step);
  const std::string note = noting(make_variable(*index.variable));
  if (const std::optional<int64_t> known = integer_value(index.step);
      known && index.variable->type.kind >= 4)
    return fmt::format("{{ const {0} {1} = {2};{7} for ({3} = {4}; {3} {5} {1}; {3} += {6}) ", type,
                       limit, last, name, first, *known > 0 ? "<=" : ">=", step, note) +
           body + " }";
  return fmt::format("{{ const Range {0} = {{{1}, {2}, {3}}};{6} {4} = {5}({0}.first); for (long "
                     "{0}_left = trips({0}.first, {0}.last, {0}.step); "
                     "{0}_left > 0; {0}_left--, {4} = {5}({4} + {0}.step)) ",
                     limit, first, last, step, name, type, note) +
         body + " }";
}

// Of a pointer or an associate name.
std::string Emitter::association(const Action &action) {
  std::string setup;
  if (action.kind == Action::bind) {
    const Variable &name = *action.variables[0];
    const ExprPtr &selector = action.operands[0];
    const std::string value =
        selector->rank > 0
            ? fmt::format("{}.named({})", view(selector, setup), string_literal(name.name))
            : scalar(selector);
    return fmt::format("{{ {}auto {}{} = {}; ", setup,
                       selector->rank == 0 && selector->is_designator() ? "&" : "", name_of(name),
                       value) +
           braced(action.body) + " }";
  }
  const ExprPtr &pointer = action.operands[0], &target = action.operands[1];
  const Variable &root = *pointer->root();
  if (pointer->kind != Expr::variable || !frame_.pointers.contains(&root))
    refuse(root.name,
           "a kernel can point only pointers of its own; if '{0}' is scratch, add local({0})",
           root.name);
  std::string value = target == nullptr    ? "{}"
                      : pointer->rank == 0 ? address(target)
                                           : view(target, setup);
  Texts lower;
  for (size_t k = 2; k < action.operands.size(); k++) lower.push_back(scalar(action.operands[k]));
  if (!lower.empty()) value += fmt::format(".from({})", listed(lower));
  if (target != nullptr && pointer->rank > 0)
    value += fmt::format(".named({})", string_literal(root.name));
  return fmt::format("{{ {}{} = {}; }}", setup, name_of(root), value);
}

std::string Emitter::allocation(const Action &action) {
  const Variable &array = *action.operands[0]->whole();
  if (!frame_.owned.contains(&array))
    refuse(array.name, "only the host can allocate or deallocate '{}'", array.name);
  if (action.kind == Action::release) return name_of(array) + ".deallocate();";
  Texts bounds;
  for (size_t k = 1; k < action.operands.size(); k++) bounds.push_back(scalar(action.operands[k]));
  return fmt::format("{}.allocate_as(Layout<{}>::of({}));", name_of(array), array.rank(),
                     listed(bounds));
}

// The host takes the items out again in the same order.
std::string Emitter::printing(const Action &action) {
  std::string setup, copies, words = "0";
  for (const ExprPtr &item : action.operands) {
    if (item->kind == Expr::text) continue;
    const Elements values = elements(item, setup);
    const std::string size = fresh(), type = spelled(item->type);
    setup += fmt::format("const long {0} = 1L{1}{2}, {0}_words = ({0} * sizeof({3}) + 7) / 8; ",
                         size, item->rank > 0 ? " * " : "", fmt::join(values.extents, " * "), type);
    words += fmt::format(" + {}_words + {}", size, int(item->rank > 0));
    if (item->rank > 0) copies += fmt::format("*items++ = {}; ", size);
    copies += fmt::format(
        "{{ auto *next = reinterpret_cast<{} *>(items); {}items += {}_words; }} ", type,
        each_element(values.extents,
                     [&](const Texts &at) { return fmt::format("*next++ = {};", values.at(at)); }),
        size);
  }
  return fmt::format("{{ {}long *items = record(printed, position, {}, {}); {}}}", setup,
                     action.number, words, copies);
}

std::string Emitter::statement(const Action &action) {
  const Exprs &operands = action.operands;
  std::string text;
  switch (action.kind) {
  case Action::assign: return assignment(action, nullptr);
  case Action::point:
  case Action::bind: return association(action);
  case Action::call: {
    const Expr &expr = *operands[0];
    const Elements each = expr.rank > 0 ? elemental_call(expr, text) : Elements();
    std::string calls =
        expr.rank > 0
            ? each_element(each.extents, [&](const Texts &at) { return each.at(at) + ';'; })
            : call(expr, text) + ';';
    for (size_t k = 0; k < expr.operands.size(); k++)
      if (expr.operands[k] != nullptr && expr.procedure->dummies[k]->intent == Intent::out)
        calls += noting(expr.operands[k]);
    return text.empty() ? calls : fmt::format("{{ {}{} }}", text, calls);
  }
  case Action::branch:
    if (atomic_.contains(&action)) return atomic_update(action, nullptr);
    text = fmt::format("if ({}) ", scalar(operands[0]));
    text += braced(action.body);
    return action.otherwise.empty() ? text : text + " else " + braced(action.otherwise);
  case Action::where: return masked(action, nullptr);
  case Action::loop:
    return action.indices.empty() ? "for (;;) " + braced(action.body)
                                  : counted(action.indices[0], braced(action.body));
  case Action::nest:
    // As gfortran does, it runs the last index fastest.
    text = braced(action.body);
    for (auto index = action.indices.rbegin(); index != action.indices.rend(); ++index)
      text = fmt::format("{{ {}{} }}", declaration(*index->variable), counted(*index, text));
    return text;
  case Action::jump: return fmt::format("goto label{};", action.number);
  case Action::label: return fmt::format("label{}:;", action.number);
  case Action::block:
    if (action.is_atomic) return atomic_block(action);
    for (const Variable *variable : action.variables) text += declaration(*variable);
    return "{ " + text + braced(action.body).substr(1);
  case Action::allocate:
  case Action::release: return allocation(action);
  case Action::print: return printing(action);
  case Action::stop: {
    const bool has_text = !operands.empty() && operands[0]->kind == Expr::text,
               has_code = !operands.empty() && !has_text;
    return fmt::format("error_stop({}, {}, {}, {}, {});", has_code,
                       has_code ? scalar(operands[0]) : "0",
                       has_text ? string_literal(string_value(operands[0]->name)) : "nullptr",
                       string_literal(*action.statement->file), action.statement->line);
  }
  }
  return text;
}

std::string Emitter::statements(const Actions &actions) {
  std::string text;
  for (const Action &action : actions) {
    if (action.statement != nullptr) frame_.statement = action.statement;
    text += new_line();
    const std::string own = within(action.statement, [&] { return statement(action); });
    // The lanes of a warp meet again where branches join.
    const bool joins = frame_.is_in_step && !action.body.empty() && action.kind != Action::block;
    text += joins ? "{ FERRY_JOIN_AT_END; " + own + " }" : own;
  }
  return text;
}

std::string Emitter::braced(const Actions &actions) {
  frame_.depth++;
  const std::string text = statements(actions);
  frame_.depth--;
  return (frame_.is_in_step ? "{ FERRY_JOIN_AT_END; " : "{") + text +
         (is_for_nvcc_ ? new_line() : " ") + '}';
}

} // namespace ferry::compiler::fortran
