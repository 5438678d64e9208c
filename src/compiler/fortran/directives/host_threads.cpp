#include "compiler/fortran/directives/host_threads.hpp"

#include "compiler/fortran/directives/directive.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// Without an end directive, it applies to the block construct after it.
const Statement &end_of_construct(Nodes nodes, size_t at) try {
  return last_statement(nodes[end_of_directive(nodes, at)]);
} catch (const Refusal &) {
  return last_statement(nodes[std::min(at + 1, nodes.size() - 1)]);
}

void add_directives_around(const Statement &where, Nodes nodes, std::vector<Directive> &around) {
  for (size_t k = 0; k < nodes.size() && nodes[k].statement < &where; k++) {
    const Node &node = nodes[k];
    if (&last_statement(node) >= &where) add_directives_around(where, node.body, around);
    if (node.kind != Node::directive) continue;
    const Directive named = name_directive(*node.statement);
    if (named.family == Directive::openmp && !named.is_end && !named.is_for_device() &&
        &end_of_construct(nodes, k) >= &where)
      around.push_back(named);
  }
}

// gfortran checks these directives, and may know more clauses than Ferry does.
bool makes_copy(const Directive &directive, const std::string &name, const Symbol &symbol) {
  const bool is_static = symbol.common || symbol.owner->is_module();
  bool by_default = !is_static && (directive.has("task") || directive.has("taskloop"));
  for (Cursor cursor(*directive.statement, directive.clauses_start); !cursor.at_end();) {
    const std::string_view clause = cursor.next().text;
    if (!cursor.sees("(")) continue;
    const std::vector<std::string> items = cursor.list_in_parentheses();
    const bool lists_it = std::ranges::any_of(items, [&](const std::string &item) {
      return item == name || is_named_by(item, symbol) ||
             std::ranges::count(names_in({.text = item}), name) > 0;
    });
    if (clause.ends_with("default")) by_default = items != std::vector<std::string>{"shared"};
    if (lists_it && clause.ends_with("shared")) return false;
    if (lists_it && (clause.ends_with("private") || clause.ends_with("reduction"))) return true;
  }
  return by_default;
}

} // namespace

bool may_name_a_copy(const std::string &name, const Symbol &symbol, const Statement &where,
                     Scope &scope) {
  if (!scope.dialect.openmp || symbol.is_thread_private) return false;
  std::vector<Directive> around;
  add_directives_around(where, scope.unit().node->body, around);
  return std::ranges::any_of(around,
                             [&](const Directive &each) { return makes_copy(each, name, symbol); });
}

} // namespace ferry::compiler::fortran
