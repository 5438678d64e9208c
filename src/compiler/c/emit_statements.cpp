// Statements and declarations. C may jump past an initializer and C++ may not, so `int i = 0;`
// becomes `int i; i = 0;`.
#include "compiler/c/constants.hpp"
#include "compiler/c/emitter.hpp"
#include "compiler/c/library.hpp"

#include <utility>

namespace ferry::compiler::c {
namespace {

// The value is made first and assigned afterwards, so it can't see the parts that came before.
void check_unread(const Symbol &symbol, const Initializer &initializer, const Parser &parser) {
  for (const auto &[position, part] : initializer.parts) {
    check_unread(symbol, part, parser);
    if (part.value == nullptr) continue;
    for (const Access &access : accesses_to(symbol, parser.names_in(part.value->range)))
      if (access.way == Access::read)
        refuse(access.what->token,
               "'{}' is read in its own initializer, whose parts C may set in any order; assign "
               "this part afterwards",
               symbol.name);
  }
}

bool may_have_effect(const Expr &expr) {
  if (expr.op == Op::call) {
    const Symbol *callee = callee_of(expr);
    if (callee == nullptr || library_function(*callee).empty()) return true;
  }
  return expr.op == Op::assign || expr.op == Op::prefix || expr.op == Op::postfix ||
         expr.op == Op::atomic || expr.op == Op::block ||
         std::ranges::any_of(expr.operands,
                             [](const Expr *each) { return may_have_effect(*each); });
}

// gcc works out the value of [0 ... 3] = x once, and here it is written for each element.
void check_ranges(const Initializer &initializer, std::set<const Expr *> &seen) {
  const Expr *value = initializer.value;
  if (value != nullptr && !seen.insert(value).second && may_have_effect(*value))
    refuse(value->token, "the value for a range of elements must not call a function or change a "
                         "variable; put it in a variable first");
  for (const auto &[position, part] : initializer.parts) check_ranges(part, seen);
}

} // namespace

std::string Emitter::line_mark(size_t token) {
  const Token &origin = parser_.tokens()[token];
  const bool is_same_file = std::exchange(piece_.file, origin.file) == origin.file;
  return fmt::format("\n#line {} {}\n", std::max(origin.line, 1),
                     is_same_file ? "" : string_literal(origin.file));
}

// After a refusal, the next statement is still looked at.
std::string Emitter::statement(const Statement &statement) {
  std::string text = statement.form != Statement::block ? line_mark(statement.range.begin) : "";
  attempt(refusals_, [&] { text += bare_statement(statement); });
  return text;
}

std::string Emitter::nested(const Statement &body, Exits exits) {
  std::swap(piece_.exits, exits);
  const std::string text = statement(body);
  piece_.exits = std::move(exits);
  return body.form == Statement::block ? text : fmt::format("{{{} }}", text);
}

std::string Emitter::repeated(const Statement &body) {
  Exits exits = piece_.exits;
  exits.by_break = exits.by_continue = true;
  return nested(body, exits);
}

std::string Emitter::bare_statement(const Statement &statement) {
  const auto &children = statement.children;
  const auto part = [&](const Expr *expr) { return expr != nullptr ? value(*expr) : ""; };
  std::string text;
  switch (statement.form) {
  case Statement::block:
    for (const Statement *child : children) text += this->statement(*child);
    return fmt::format("{{{} }}", text);
  case Statement::expression:
    return fmt::format("{}{};", statement.gives_value ? "return " : "", part(statement.value));
  case Statement::declaration:
    for (const Symbol *symbol : statement.declared) text += declaration(*symbol);
    return text + ";";
  case Statement::if_:
    text = fmt::format("if ({}) ", part(statement.value));
    text += nested(*children[0], piece_.exits);
    return children.size() > 1 ? text + " else " + nested(*children[1], piece_.exits) : text;
  case Statement::switch_: {
    Exits exits = piece_.exits;
    exits.by_break = true;
    exits.switch_type = promoted(statement.value->type);
    text = fmt::format("switch (({}){}) ", spelled(exits.switch_type, statement.range.begin),
                       part(statement.value));
    return text + nested(*children[0], exits);
  }
  case Statement::case_:
  case Statement::default_:
  case Statement::label: text = case_labels(statement); return text + this->statement(*children[0]);
  case Statement::while_:
    text = fmt::format("while ({}) ", part(statement.value));
    return text + repeated(*children[0]);
  case Statement::do_:
    text = "do " + repeated(*children[0]);
    return text + fmt::format(" while ({});", part(statement.value));
  case Statement::for_:
    text = "{ " + bare_statement(*children[0]);
    text += fmt::format(" for (; {}; {}) ", part(statement.value), part(statement.step));
    return text + repeated(*children[1]) + " }";
  case Statement::foreign:
    refuse(statement.range.begin,
           "a loop or FERRY_FUNCTION can't have assembly, a local label or a "
           "computed goto; write it in standard C");
  default: return jump(statement);
  }
}

std::string Emitter::case_labels(const Statement &statement) {
  constexpr uint64_t longest_range = 1024;
  if (statement.form == Statement::label)
    return fmt::format("{}_label:", in_ascii(statement.target));
  const size_t token = statement.range.begin;
  const TypeRef &type = piece_.exits.switch_type;
  if (type == nullptr)
    refuse(token, "a switch can't jump into {}; move this label out of it", piece_.exits.what);
  if (statement.form == Statement::default_) return "default:";
  const uint64_t low = statement.low, further = statement.high - low;
  if (further >= longest_range)
    refuse(token, "this range has more than {} cases; test it with an if", longest_range);
  std::string text;
  for (uint64_t next = 0; next <= further; next++)
    text += fmt::format("case ({}){}ULL: ", spelled(type, token), low + next);
  return text;
}

std::string Emitter::jump(const Statement &statement) {
  const Exits &exits = piece_.exits;
  const size_t token = statement.range.begin;
  const std::string_view word = parser_.tokens()[token].text;
  const auto is_target = [&](const Statement *label) {
    return label->target == statement.target && contains(exits.wall, label->range.begin);
  };
  const bool is_allowed = statement.form == Statement::break_      ? exits.by_break
                          : statement.form == Statement::continue_ ? exits.by_continue
                          : statement.form == Statement::return_
                              ? exits.by_return
                              : std::ranges::any_of(piece_.function->labels, is_target);
  if (!is_allowed && exits.what == "a parallel loop")
    refuse(token,
           "'{}' can't leave a parallel loop, whose iterations run in any order; use "
           "'continue' to end one iteration",
           word);
  if (!is_allowed)
    refuse(token,
           "in a loop or FERRY_FUNCTION, '{}' can't leave a ({{ ... }}); use plain statements",
           word);
  if (statement.form == Statement::goto_)
    return fmt::format("goto {}_label;", in_ascii(statement.target));
  if (statement.value != nullptr) return fmt::format("return {};", value(*statement.value));
  return fmt::format("{};", word);
}

// A static variable is defined where it is first used, as a table.
std::string Emitter::declaration(const Symbol &symbol) {
  if (symbol.role == Symbol::type_name) return record_bounds(symbol.type);
  if (!symbol.is_automatic()) return "";
  std::string text = record_bounds(symbol.type);
  if (symbol.least_alignment > 1)
    text +=
        fmt::format("alignas({}) ", std::max(symbol.least_alignment, alignment_of(*symbol.type)));
  text += fmt::format("{} {}; ", object_type(symbol.type, symbol.token), name_of(symbol));
  if (!symbol.initializer) return text;
  check_unread(symbol, *symbol.initializer, parser_);
  return text + fmt::format("{} = {}; ", name_of(symbol),
                            initial_value(*symbol.initializer, symbol.type, symbol.token));
}

// A bound keeps the value that it had where it was declared.
std::string Emitter::record_bounds(const TypeRef &type) {
  if (!type->is(Kind::pointer) && !type->is(Kind::array)) return "";
  std::string text = record_bounds(type->target);
  const Expr *bound = type->bound;
  if (bound == nullptr || !contains(piece_.exits.wall, bound->token) ||
      piece_.known_bounds.contains(bound))
    return text;
  text += fmt::format("{0} {1}; {1} = {2}; ", spelled(bound->type, bound->token),
                      extent_name(*bound), value(*bound));
  piece_.known_bounds.insert(bound);
  return text;
}

std::string Emitter::braced(const Initializer &initializer, const TypeRef &type) {
  if (const Expr *given = initializer.value) {
    // C++ would compute some of C's constants only at run time, which a table can't wait for.
    const auto constant =
        piece_.function == nullptr && type->is_floating() ? real_value(*given) : std::nullopt;
    return constant ? number(*given, *constant) : value(*given);
  }
  if (initializer.parts.empty()) return "{}";
  const Record *record = type->record;
  if (record != nullptr && record->is_union) {
    const auto &[position, part] = *initializer.parts.begin();
    const Member &member = record->members[position];
    return fmt::format("{{.{} = {}}}", name_of(*record, member), braced(part, member.type));
  }
  std::vector<std::string> parts;
  for (int64_t position = 0; position <= initializer.parts.rbegin()->first; position++) {
    if (record != nullptr && record->members[position].is_padding()) continue;
    const auto part = initializer.parts.find(position);
    parts.push_back(part == initializer.parts.end()
                        ? "{}"
                        : braced(part->second, record != nullptr ? record->members[position].type
                                                                 : type->target));
  }
  return fmt::format("{{{}}}", joined(parts));
}

std::string Emitter::initial_value(const Initializer &initializer, const TypeRef &type,
                                   size_t token) {
  std::set<const Expr *> seen;
  check_ranges(initializer, seen);
  const std::string text = braced(initializer, type);
  if (initializer.value != nullptr || !type->is_aggregate()) return text;
  return object_type(type, token) + (type->is(Kind::array) ? fmt::format("{{{}}}", text) : text);
}

// NVRTC has no ({ ... }).
std::string Emitter::block_value(const Expr &expr) {
  const std::string body = nested(*expr.block, {.wall = expr.block->range, .what = "a ({ ... })"});
  return fmt::format("[&]() -> {} {}()", spelled(expr.type, expr.token), body);
}

} // namespace ferry::compiler::c
