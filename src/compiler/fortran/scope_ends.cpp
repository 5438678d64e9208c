#include "compiler/fortran/scope_ends.hpp"

#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// The variables that are kept, or whose parts are.
std::vector<std::string> kept_names(const Node &node) {
  const Statement &statement = *node.statement;
  if (node.kind == Node::directive) {
    const Directive named = name_directive(statement);
    return named.has("enter data") || named.has("target enter data") ? names_in(statement)
                                                                     : std::vector<std::string>();
  }
  if (node.kind != Node::other || statement.text.find('_') == std::string::npos) return {};
  Cursor cursor = action_of(statement);
  if (!cursor.keyword("call")) return {};
  const std::string callee = cursor.maybe_name();
  const bool enters = callee.starts_with("acc_") && (callee.find("copyin") != std::string::npos ||
                                                     callee.find("create") != std::string::npos);
  if ((callee != "ferry_keep" && callee != "ferry_reserve" && !enters) || !cursor.take("("))
    return {};
  cursor.maybe_argument_name();
  return {cursor.maybe_name()};
}

using Visit = std::function<void(const Statement &, bool)>;

// Those of a computed go to, an arithmetic if, alternate returns, and err=, end= and eor=.
std::vector<int> labels_chosen_among(Cursor cursor) {
  const auto is = [&](const char *word) { return cursor.keyword(word); };
  const bool is_go_to = is("go to"), is_if = !is_go_to && is("if");
  const bool is_call = !is_go_to && !is_if && is("call");
  if (!is_go_to && !is_if && !is_call &&
      std::ranges::none_of(std::array{"read", "write", "open", "close", "inquire", "rewind",
                                      "backspace", "end file", "flush", "wait"},
                           is))
    return {};
  std::vector<int> labels;
  if (is_if) {
    cursor.skip();
    do labels.push_back(cursor.digits());
    while (cursor.take(","));
    return labels;
  }
  for (int depth = 0; !cursor.at_end();) {
    const std::string_view text = cursor.next().text;
    depth += int(text == "(") - int(text == ")");
    if (!is_call && depth == 0 && text == ")") break;
    Cursor item = cursor;
    const std::string specifier = item.maybe_argument_name();
    const bool is_label =
        is_call ? item.take("*")
                : is_go_to || specifier == "err" || specifier == "end" || specifier == "eor";
    if (depth == 1 && (text == "(" || text == ",") && is_label) labels.push_back(item.digits());
  }
  return labels;
}

// `constructs` are those that are open around the nodes; "" stands for any loop.
void find_ways_out(Nodes nodes, const std::set<int> &labels,
                   const std::set<std::string> &constructs, const Visit &visit) {
  for (const Node &node : nodes) {
    if (node.is_unit()) continue;
    std::set<std::string> inner = constructs;
    if (node.kind == Node::loop || node.kind == Node::concurrent) inner.insert("");
    if (!node.name.empty()) inner.insert(node.name);
    find_ways_out(node.body, labels, inner, visit);
    if (node.kind != Node::other) continue;
    Cursor cursor = action_of(*node.statement);
    if (is_assignment(cursor)) continue;
    const bool leaves = cursor.keyword("exit") || cursor.keyword("cycle")
                            ? !constructs.contains(cursor.maybe_name())
                        : cursor.keyword("go to") ? cursor.peek().kind == Lexeme::integer &&
                                                        !labels.contains(cursor.digits())
                                                  : cursor.keyword("return");
    const auto is_outside = [&](int label) { return !labels.contains(label); };
    if (leaves || std::ranges::any_of(labels_chosen_among(action_of(*node.statement)), is_outside))
      visit(*node.statement, leaves);
  }
}

std::set<int> labels_in(Nodes nodes) {
  std::set<int> labels;
  for (const Node &node : nodes)
    for_each_statement(node, [&](const Statement &statement) { labels.insert(statement.label); });
  labels.erase(0);
  return labels;
}

} // namespace

void for_each_way_out(Nodes nodes, int end_label, const Visit &visit) {
  std::set<int> labels = labels_in(nodes);
  labels.insert({0, end_label});
  find_ways_out(nodes, labels, {}, visit);
}

void for_each_way_in(Nodes nodes, const Node &unit,
                     const std::function<void(const Statement &)> &visit) {
  const std::set<int> labels = labels_in(nodes);
  if (labels.empty()) return;
  for_each_node(unit.body, [&](const Node &node) {
    if (node.kind != Node::other || (node.statement >= nodes.front().statement &&
                                     node.statement <= &last_statement(nodes.back())))
      return;
    Cursor cursor = action_of(*node.statement);
    if (is_assignment(cursor)) return;
    std::vector<int> targets = labels_chosen_among(cursor);
    if (cursor.keyword("go to")) targets.push_back(cursor.digits());
    if (std::ranges::any_of(targets, [&](int label) { return labels.contains(label); }))
      visit(*node.statement);
  });
}

bool ends_with_scope(const Symbol &symbol) {
  return symbol.role == Symbol::variable && !symbol.is_dummy && !symbol.is_result &&
         !symbol.is_saved && !symbol.owner->may_save_all() && !symbol.common &&
         !symbol.is_allocatable && !symbol.is_pointer && !symbol.is_associate_name &&
         symbol.flaw.empty();
}

bool keeps_something(const Node &node) { return !node.is_unit() && !kept_names(node).empty(); }

void run_at_start(const Node &construct, const Scope &scope, const Rewriter::Statements &statements,
                  Rewriter &rewriter) {
  rewriter.insert_before(
      rewriter.with_directives(scope.first_action < construct.body.size()
                                   ? *construct.body[scope.first_action].statement
                                   : *construct.end),
      statements);
}

void run_at_end(const Node &construct, const Rewriter::Statements &statements, Rewriter &rewriter) {
  const auto contains = std::ranges::find(construct.body, Node::contains, &Node::kind);
  rewriter.surround(contains != construct.body.end() ? *contains->statement : *construct.end,
                    statements, {});
  for_each_way_out(construct.body, construct.end->label, [&](const Statement &jump, bool is_sure) {
    if (is_sure)
      rewriter.surround(jump, statements, {});
    else if (construct.kind == Node::block)
      throw Refusal{&jump, "",
                    "Ferry can't end the block's device data if this statement leaves it; jump to "
                    "a label within the block, and put a plain go to there"};
  });
}

void nullify_at_start(const Node &construct, const Scope &scope, Rewriter &rewriter) {
  std::vector<std::string> names;
  for (const auto &[name, symbol] : scope.symbols)
    if (symbol.is_pointer && symbol.role == Symbol::variable && !symbol.is_dummy &&
        !symbol.is_saved && !symbol.initial && !symbol.common && !symbol.is_result &&
        symbol.flaw.empty())
      names.push_back(name);
  if (names.empty() || scope.may_save_all() || scope.is_module() || !scope.blind_spot.empty())
    return;
  bool has_kernels = false;
  for_each_node(construct.body, [&](const Node &node) {
    has_kernels |= node.kind == Node::concurrent || node.kind == Node::directive;
  });
  if (has_kernels)
    run_at_start(construct, scope, {fmt::format("nullify ({})", fmt::join(names, ", "))}, rewriter);
}

void forget_at_end(const Node &construct, Scope &scope, Rewriter &rewriter) {
  if (construct.kind != Node::procedure && construct.kind != Node::separate_procedure &&
      construct.kind != Node::block)
    return;
  std::set<std::string> names;
  for_each_node(construct.body, [&](const Node &node) {
    for (const std::string &name : kept_names(node))
      if (scope.symbols.contains(name) && ends_with_scope(scope.symbols.at(name)))
        names.insert(name);
  });
  if (names.empty()) return;
  Rewriter::Statements forget = {"block",
                                 "interface",
                                 "subroutine ferry_forget(ferry_first, ferry_last) bind(c)",
                                 "type(*), target :: ferry_first, ferry_last",
                                 "!GCC$ ATTRIBUTES NO_ARG_CHECK :: ferry_first, ferry_last",
                                 "end subroutine",
                                 "end interface"};
  for (const std::string &name : names) {
    std::vector<std::string> lower, upper, tests;
    for (size_t d = 1; d <= scope.symbols.at(name).dimensions.size(); d++) {
      lower.push_back(fmt::format("lbound({}, {})", name, d));
      upper.push_back(fmt::format("ubound({}, {})", name, d));
      tests.push_back(upper.back() + " >= " + lower.back());
    }
    if (lower.empty())
      forget.push_back(fmt::format("call ferry_forget({0}, {0})", name));
    else
      forget += with_intrinsics({"lbound", "ubound"},
                                {fmt::format("if ({1}) call ferry_forget({0}({2}), {0}({3}))", name,
                                             fmt::join(tests, " .and. "), fmt::join(lower, ", "),
                                             fmt::join(upper, ", "))},
                                scope);
  }
  forget.emplace_back("end block");
  run_at_end(construct, forget, rewriter);
}

} // namespace ferry::compiler::fortran
