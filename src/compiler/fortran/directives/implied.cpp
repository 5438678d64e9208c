#include "compiler/fortran/directives/implied.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/data.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// In the order of their first use. Loops' indices are private anyway, and so are left out.
std::vector<std::string> names_without_clause(Nodes region) {
  std::set<std::string> taken;
  for_each_node(region, [&](const Node &node) {
    if (is_counted(node)) taken.insert(node.cursor().maybe_name());
    if (node.kind == Node::concurrent)
      for (const ConcurrentHeader::Index &index : header_of(node).indices) taken.insert(index.name);
    if (node.kind != Node::directive || name_directive(*node.statement).is_declarative()) return;
    for (const Clause &clause : parse_directive(*node.statement).clauses)
      if (clause.name == "map" || clause.name == "private" || clause.name.ends_with("device_ptr") ||
          clause.name == "has_device_addr" ||
          (&node == region.data() &&
           (clause.name.ends_with("private") || clause.name == "reduction")))
        for (const std::string &item : clause.items) taken.insert(root_name(item));
  });
  std::vector<std::string> names;
  for_each_node(region, [&](const Node &node) {
    if (node.kind == Node::directive) return;
    for (Cursor cursor(*node.statement); !cursor.at_end();)
      if (const std::string word(cursor.next().text); word == "%")
        cursor.next();
      else if (taken.insert(word).second)
        names.push_back(word);
  });
  return names;
}

const char *category_of(const Symbol &symbol) {
  return symbol.is_pointer                                                 ? "pointer"
         : symbol.is_allocatable                                           ? "allocatable"
         : symbol.dimensions.empty() && symbol.type.base < Base::character ? "scalar"
                                                                           : "aggregate";
}

// defaultmap(behaviour [: category])
void spell_out_default_map(Directive &directive, Nodes region, Scope &scope) {
  std::map<std::string, std::string> behaviours;
  for (const Clause &clause : directive.clauses) {
    if (clause.name != "defaultmap") continue;
    const bool is_for_all = clause.modifier.empty() || clause.items[0] == "all";
    for (const std::string category : {"scalar", "aggregate", "allocatable", "pointer"})
      if (is_for_all || clause.items[0] == category)
        behaviours[category] = clause.modifier.empty() ? clause.items[0] : clause.modifier;
  }
  for (const std::string &name : names_without_clause(region)) {
    const Symbol *symbol = variable_named(scope, name);
    if (symbol == nullptr || !symbol->declared_data.empty() || has_assumed_size(*symbol)) continue;
    const std::string &behaviour = behaviours[category_of(*symbol)];
    if (behaviour == "none")
      refuse(name, "'{}' needs a clause, since the region has defaultmap(none)", name);
    if (behaviour == "firstprivate")
      directive.clauses.push_back({behaviour, "", {name}});
    else if (!behaviour.empty() && behaviour != "default")
      directive.clauses.push_back(
          {"map", behaviour == "present" ? "present,alloc" : behaviour, {name}});
  }
}

// default(private) and default(firstprivate), for the variables that the construct may define
void spell_out_default(Directive &directive, Nodes region, Scope &scope) {
  const Clause *given = directive.find("default");
  if (given == nullptr || !given->items[0].ends_with("private")) return;
  const std::string kind = given->items[0];
  std::set<std::string> names = names_defined_in(region);
  for_each_node(region, [&](const Node &node) {
    if (is_counted(node)) names.erase(node.cursor().maybe_name());
  });
  for (const Clause &clause : directive.clauses)
    for (const std::string &item :
         clause.name == "shared" || clause.name == "reduction" || clause.name.ends_with("private")
             ? items_of(clause, scope)
             : clause.items)
      names.erase(root_name(item));
  for (const std::string &name : names)
    if (const Symbol *symbol = variable_named(scope, name);
        symbol != nullptr && !has_assumed_size(*symbol))
      directive.clauses.push_back({kind, "", {name}});
}

bool is_pointed_in(Nodes nodes, const std::string &name) {
  bool found = false;
  for_each_node(nodes, [&](const Node &node) {
    const std::string &text = node.statement->text;
    found |= std::ranges::count(names_in(*node.statement), name) > 0 &&
             (text.find("=>") != std::string::npos || text.find("allocate") != std::string::npos ||
              text.find("nullify") != std::string::npos);
  });
  return found;
}

// Programs list an outer loop's index as private, and under other compilers it keeps its value. In
// OpenMP, a pointer's copy has the same target.
void drop_idle_privates(Directive &directive, Nodes region, Scope &scope, Lowering &lowering) {
  const std::set<std::string> defined = names_defined_in(region);
  for (Clause &clause : directive.clauses)
    std::erase_if(clause.items, [&](const std::string &item) {
      if (clause.name == "firstprivate" && directive.family == Directive::openmp) {
        const Symbol *symbol = variable_named(scope, item);
        return symbol != nullptr && symbol->is_pointer && !is_pointed_in(region, item);
      }
      if (clause.name != "private" || defined.contains(item)) return false;
      const ExprPtr value = lowering.lower_expression(item, scope);
      return value != nullptr && value->kind == Expr::variable && value->rank == 0 &&
             value->type.base == Base::integer && !value->target->is_pointer &&
             !value->target->is_allocatable;
    });
}

// Not in loops: programs that clear a total in their first iteration count on gfortran's result.
bool restarts(Nodes nodes, const std::string &name) {
  return std::ranges::any_of(nodes, [&](const Node &node) {
    if (node.kind == Node::loop || node.kind == Node::concurrent || node.kind == Node::directive)
      return false;
    Cursor cursor = action_of(*node.statement);
    if (!is_assignment(cursor)) return restarts(node.body, name);
    return cursor.maybe_name() == name &&
           std::ranges::count(names_in({.text = std::string(cursor.rest())}), name) == 0;
  });
}

} // namespace

std::map<std::string, std::string> restarted_reductions(const Directive &directive, Nodes region) {
  std::map<std::string, std::string> operations;
  for (const Clause &clause : directive.clauses)
    for (const std::string &item : clause.items)
      if (clause.name == "reduction" && restarts(region, root_name(item)))
        operations[root_name(item)] = clause.modifier == "-" ? "+" : clause.modifier;
  return operations;
}

std::string identity_of(const std::string &operation) {
  return operation == "+" || operation == "ieor" ? "0"
         : operation == "*"                      ? "1"
         : operation == ".eqv."                  ? ".true."
         : operation == ".neqv."                 ? ".false."
                                                 : "";
}

void check_linear(const Directive &directive, Nodes region) {
  if (!directive.is_loop()) return;
  for (const std::string &item : directive.linear_items())
    if (item.find('(') == std::string::npos && !names_defined_in(region).contains(item))
      refuse(item, "Ferry needs the loop to advance the linear '{}' itself, as its last statement",
             item);
}

std::set<std::string> names_defined_in(Nodes nodes) {
  std::set<std::string> names;
  for_each_node(nodes, [&](const Node &node) {
    Cursor cursor = node.kind == Node::loop ? node.cursor() : action_of(*node.statement);
    if (is_counted(node) || is_assignment(cursor))
      names.insert(cursor.maybe_name());
    else if (node.kind == Node::other && cursor.keyword("call"))
      for (const std::string &name : names_in(*node.statement)) names.insert(name);
  });
  return names;
}

Directive parse_in_place(Nodes nodes, size_t at, Scope &scope, Lowering &lowering) {
  Directive directive = parse_directive(*nodes[at].statement);
  if (!directive.is_loop() && !directive.is_block()) return directive;
  const Nodes region = nodes.subspan(at, end_of_directive(nodes, at) - at + 1);
  if (directive.find("defaultmap") != nullptr) spell_out_default_map(directive, region, scope);
  spell_out_default(directive, region, scope);
  drop_idle_privates(directive, region, scope, lowering);
  return directive;
}

} // namespace ferry::compiler::fortran
