#include "compiler/fortran/directives/host_threads.hpp"

#include "compiler/fortran/directives/directive.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

struct HostConstruct {
  Directive directive;
  Nodes nodes;
};

// Without an end directive, it applies to the block construct after it.
Nodes construct_at(Nodes nodes, size_t at) try {
  return nodes.subspan(at, end_of_directive(nodes, at) - at + 1);
} catch (const Refusal &) {
  return nodes.subspan(at, std::min<size_t>(2, nodes.size() - at));
}

// The outermost comes first.
void add_constructs_around(const Statement &where, Nodes nodes,
                           std::vector<HostConstruct> &around) {
  for (size_t k = 0; k < nodes.size() && nodes[k].statement < &where; k++) {
    const Node &node = nodes[k];
    if (&last_statement(node) >= &where) add_constructs_around(where, node.body, around);
    if (node.kind != Node::directive) continue;
    const Directive named = name_directive(*node.statement);
    if (named.family != Directive::openmp || named.is_end || named.is_for_device()) continue;
    if (const Nodes construct = construct_at(nodes, k); &last_statement(construct.back()) >= &where)
      around.push_back({named, construct});
  }
}

bool has_loop_over(const std::string &name, Nodes nodes) {
  bool found = false;
  for_each_node(nodes, [&](const Node &node) {
    found |= is_counted(node) && node.cursor().maybe_name() == name;
  });
  return found;
}

// gfortran checks these directives, and may know more clauses than Ferry does.
bool makes_copy(const HostConstruct &construct, bool is_in_team, const std::string &name,
                const Symbol &symbol) {
  const Directive &directive = construct.directive;
  const bool is_task = directive.has("task") || directive.has("taskloop");
  bool by_default = is_task && !is_in_team && !symbol.common && !symbol.owner->is_module();
  for (Cursor cursor(*directive.statement, directive.clauses_start); !cursor.at_end();) {
    const std::string_view clause = cursor.next().text;
    if (!cursor.sees("(")) continue;
    const std::vector<std::string> items = cursor.list_in_parentheses();
    const bool lists_it = std::ranges::any_of(items, [&](const std::string &item) {
      return is_named_by(item, symbol) || std::ranges::count(names_in({.text = item}), name) > 0;
    });
    if (clause.ends_with("default")) by_default = items != std::vector<std::string>{"shared"};
    if (lists_it && clause.ends_with("shared")) return false;
    if (lists_it && (clause.ends_with("private") || clause.ends_with("reduction") ||
                     clause.ends_with("linear")))
      return true;
  }
  return by_default || ((is_task || directive.has("parallel") || directive.is_loop()) &&
                        has_loop_over(name, construct.nodes));
}

} // namespace

bool may_name_a_copy(const std::string &name, const Symbol &symbol, const Statement &where,
                     Scope &scope) {
  if (!scope.dialect.openmp || symbol.is_thread_private) return false;
  std::vector<HostConstruct> around;
  add_constructs_around(where, scope.unit().node->body, around);
  bool is_in_team = false;
  for (const HostConstruct &construct : around) {
    if (makes_copy(construct, is_in_team, name, symbol)) return true;
    is_in_team |= construct.directive.has("parallel");
  }
  return false;
}

} // namespace ferry::compiler::fortran
