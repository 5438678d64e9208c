#include "compiler/fortran/implicit_names.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/lowering.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool precedes_operand(const Lexeme &lexeme) {
  return lexeme.kind == Lexeme::dotted ||
         (lexeme.kind == Lexeme::symbol && lexeme.text != ")" && lexeme.text != "%");
}

// The names that stand alone in its expressions, and so are those of data or of procedures.
std::vector<std::string> operands_of(const Node &node) {
  Cursor cursor(*node.statement);
  if (node.kind == Node::other && (cursor.sees_keyword("format") || cursor.sees_keyword("entry") ||
                                   cursor.sees_keyword("data")))
    return {};
  // A control list may name a namelist.
  Cursor control = action_of(*node.statement);
  const bool transfers = node.kind == Node::other && !is_assignment(control) &&
                         (control.keyword("read") || control.keyword("write"));
  std::vector<std::string> names;
  Lexeme before;
  for (cursor = node.cursor(); !cursor.at_end();) {
    if (transfers && cursor.offset() == control.offset()) cursor.skip();
    const bool is_keyword = !Cursor(cursor).maybe_argument_name().empty();
    const Lexeme lexeme = cursor.next();
    const std::string name(lexeme.text);
    if (lexeme.kind == Lexeme::name && precedes_operand(before) && !is_keyword &&
        !cursor.sees("(") && !cursor.sees("::") && !is_intrinsic(name))
      names.push_back(name);
    before = lexeme;
  }
  return names;
}

class ImplicitNames {
public:
  explicit ImplicitNames(Scope &unit) : unit_(unit) {}

  std::set<std::string> found;

  void add(Nodes nodes, Scope &scope) {
    for (const Node &node : nodes) {
      if (node.is_unit() || node.kind == Node::directive || node.kind == Node::contains) continue;
      const bool is_guard = node.kind == Node::branch && scope.node->kind == Node::select_type;
      if (!is_guard) add_names(node, scope);
      if (node.kind == Node::block || node.kind == Node::associate ||
          node.kind == Node::select_type) {
        Scope &inner = scope.program.scope_of(node, &scope);
        add(Nodes(node.body).subspan(node.kind == Node::block ? inner.first_action : 0), inner);
      } else {
        add(node.body, scope);
      }
    }
  }

private:
  void add_names(const Node &node, Scope &scope) {
    Cursor cursor = node.kind == Node::loop ? node.cursor() : action_of(*node.statement);
    if (is_counted(node) || is_assignment(cursor))
      if (const std::string target = cursor.maybe_argument_name(); !target.empty())
        add_name(target, true, scope);
    for (const std::string &name : operands_of(node)) add_name(name, false, scope);
  }

  void add_name(const std::string &name, bool is_assigned, Scope &scope) try {
    if (unit_.implicit_type(name).base == Base::none || name == unit_.node->name ||
        scope.find_type(name) != nullptr || !scope.find_specifics(name).empty())
      return;
    const Symbol &symbol = scope.find_variable(name);
    if (symbol.is_implicit && symbol.role == Symbol::variable) found.insert(name);
  } catch (const Refusal &) { // it may come from a module that Ferry can't read
    if (is_assigned) found.insert(name);
  }

  Scope &unit_;
};

} // namespace

void name_implicit_variables(const Node &unit, Scope &scope, Rewriter &rewriter) {
  const Nodes actions = Nodes(unit.body).subspan(std::min(scope.first_action, unit.body.size()));
  const auto contains = std::ranges::find(actions, Node::contains, &Node::kind);
  if (contains == actions.begin() || scope.is_module() ||
      !rewriter.has_edits(*actions[0].statement, last_statement(contains[-1])))
    return;
  ImplicitNames names(scope);
  names.add(actions, scope);
  const char *inquiry = variable_named(scope, "storage_size") == nullptr ? "storage_size" : "kind";
  Rewriter::Statements text;
  for (const std::string &name : names.found)
    text.push_back(fmt::format("if ({}({}) < 0) continue", inquiry, name));
  rewriter.insert_outermost(rewriter.with_directives(*actions[0].statement), text);
}

} // namespace ferry::compiler::fortran
