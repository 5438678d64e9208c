// The third stage: how statements nest. It passes over whatever opens and closes nothing.
#pragma once

#include "compiler/fortran/syntax.hpp"

#include <set>
#include <span>

namespace ferry::compiler::fortran {

struct Node {
  enum Kind {
    file,
    // Program units.
    program,
    module,
    submodule,
    block_data,
    procedure,
    separate_procedure, // module procedure NAME, with its body
    // Constructs.
    interface,
    type,
    enumeration,
    loop,
    concurrent,
    if_construct,
    select_case,
    select_type, // or rank
    block,
    associate,
    where,
    forall,
    critical,
    // Single statements.
    branch, // else, case and their kin, among the statements of their construct
    contains,
    assignment,
    directive,
    other,
  };

  Kind kind = other;
  // Null for a file, and for a main program that has no first statement.
  const Statement *statement = nullptr;
  size_t start = 0;      // in its text: after the keyword that opens a construct
  std::string name = {}; // of a unit or a construct
  std::vector<Node> body = {};
  const Statement *end = nullptr;
  int end_label = 0;         // as in do 10
  bool ends_in_body = false; // such a loop's last statement is no `end do`

  Cursor cursor() const { return Cursor(*statement, start); }
  bool is_unit() const { return kind >= program && kind <= separate_procedure; }
};

// A subroutine or function statement.
struct Heading {
  // Where it runs, by CUDA Fortran's attributes.
  enum Side { host, global, device, both } side = host;
  Syntax most_threads;
  std::string for_host; // the statement without those attributes
  bool is_function = false, is_pure = false, is_elemental = false, is_separate = false;
  bool is_bound_to_c = false;
  std::string name, result;
  Syntax c_name;
  TypeSyntax type;
  std::vector<std::string> dummies; // "*" for an alternate return
};

std::optional<Heading> parse_heading(const Statement &statement);
// After `bind`: (c [, name = text])
Syntax parse_binding(Cursor &cursor);
// Also of a pointer, and what may be a statement function.
bool is_assignment(Cursor cursor);
ConcurrentHeader header_of(const Node &concurrent);

Node parse_tree(const Source &source);
// Just the construct that begins with this statement.
Node parse_construct(const Source &source, const Statement &first);

// Those that a file uses or extends, without parsing it.
std::set<std::string> modules_named_in(const Source &source);
// Unlike a statement function or an extension's declaration, which Ferry may take for an action.
bool is_surely_action(const Node &node);

inline bool is_data_statement(const Node &node) {
  return node.kind == Node::other && Cursor(*node.statement).keyword("data");
}

// do i = first, last
inline bool is_counted(const Node &node) {
  return node.kind == Node::loop && !node.cursor().maybe_argument_name().empty();
}

// Statements that follow each other in one construct.
using Nodes = std::span<const Node>;

inline const Statement &last_statement(const Node &node) {
  return node.end != nullptr ? *node.end : *node.statement;
}

// Calls visit(node) for these and all within them, but for program units.
void for_each_node(Nodes nodes, const std::function<void(const Node &)> &visit);

// Calls visit(statement) for a node's own statements, and all within it.
void for_each_statement(const Node &node, const std::function<void(const Statement &)> &visit);

} // namespace ferry::compiler::fortran
