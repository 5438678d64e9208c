#include "compiler/fortran/implicit_names.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"
#include "compiler/fortran/lowering.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool precedes_operand(const Lexeme &lexeme) {
  return lexeme.kind == Lexeme::dotted ||
         (lexeme.kind == Lexeme::symbol && lexeme.text != ")" && lexeme.text != "%");
}

// The indices of do concurrent (integer :: i = 1:n), which are no variables of the unit.
std::set<std::string> typed_indices(const Node &node) try {
  std::set<std::string> names;
  if (node.kind != Node::concurrent) return names;
  if (const ConcurrentHeader header = header_of(node); header.type.base != Base::none)
    for (const ConcurrentHeader::Index &index : header.indices) names.insert(index.name);
  return names;
} catch (const Refusal &) { // gfortran says what is wrong
  return {};
}

class ImplicitNames {
public:
  void add(Nodes nodes, Scope &scope) {
    for (const Node &node : nodes) {
      if (node.is_unit() || node.kind == Node::directive || node.kind == Node::contains) continue;
      const Override<std::set<std::string>> within(indices_, indices_);
      indices_.merge(typed_indices(node));
      if (node.kind != Node::branch || scope.node->kind != Node::select_type) {
        add_target(node, scope);
        add_operands(node, scope);
      }
      if (node.kind == Node::block || node.kind == Node::associate ||
          node.kind == Node::select_type) {
        Scope &inner = scope.program.scope_of(node, &scope);
        add(Nodes(node.body).subspan(node.kind == Node::block ? inner.first_action : 0), inner);
      } else {
        add(node.body, scope);
      }
    }
  }

  // They need no declaration to be passed on, once they have been called.
  void add_procedures(Nodes nodes) {
    for_each_node(nodes, [&](const Node &node) {
      if (Cursor call = action_of(*node.statement); !is_assignment(call) && call.keyword("call"))
        procedures_.insert(call.maybe_name());
      for (Cursor cursor(*node.statement); !cursor.at_end();)
        if (const Lexeme lexeme = cursor.next(); cursor.sees("(")) procedures_.emplace(lexeme.text);
    });
  }

  std::set<std::string> variables() const {
    std::set<std::string> names;
    for (const auto &[name, scope] : operands_)
      if (!procedures_.contains(name) && is_implicit(name, *scope).value_or(false))
        names.insert(name);
    for (const auto &[name, scope] : targets_)
      if (is_implicit(name, *scope).value_or(true)) names.insert(name);
    return names;
  }

private:
  using Mentions = std::set<std::pair<std::string, Scope *>>;

  void add_target(const Node &node, Scope &scope) {
    Cursor cursor = node.kind == Node::loop ? node.cursor() : action_of(*node.statement);
    if (!is_counted(node) && !is_assignment(cursor)) return;
    if (const std::string name = cursor.maybe_argument_name(); !name.empty())
      targets_.emplace(name, &scope);
  }

  // The names that stand alone in its expressions, and so are those of data or of procedures.
  void add_operands(const Node &node, Scope &scope) {
    Cursor control = action_of(*node.statement);
    const auto is = [&](const char *word) {
      return node.kind == Node::other && !is_assignment(control) && control.keyword(word);
    };
    if (is("format") || is("entry") || is("data")) return;
    // A control list may name a namelist.
    const bool transfers = is("read") || is("write");
    Lexeme before;
    for (Cursor cursor = node.cursor(); !cursor.at_end();) {
      if (transfers && cursor.offset() == control.offset()) cursor.skip();
      const bool is_keyword = !Cursor(cursor).maybe_argument_name().empty();
      const Lexeme lexeme = cursor.next();
      const std::string name(lexeme.text);
      if (lexeme.kind == Lexeme::name && precedes_operand(before) && !is_keyword &&
          !cursor.sees("::") && !cursor.sees("=>") && !is_intrinsic(name) &&
          !indices_.contains(name))
        operands_.emplace(name, &scope);
      before = lexeme;
    }
  }

  // Nothing if it may come from a module that Ferry can't read.
  static std::optional<bool> is_implicit(const std::string &name, Scope &scope) try {
    if (scope.implicit_type(name).base == Base::none || name == scope.unit().node->name ||
        scope.find_type(name) != nullptr || !scope.find_specifics(name).empty())
      return false;
    const Symbol &symbol = scope.find_variable(name);
    return symbol.is_implicit && symbol.role == Symbol::variable;
  } catch (const Refusal &) {
    return std::nullopt;
  }

  Mentions targets_, operands_;
  std::set<std::string> procedures_; // and arrays
  std::set<std::string> indices_;
};

} // namespace

void name_implicit_variables(const Node &unit, Scope &scope, Rewriter &rewriter) {
  const Nodes rest = Nodes(unit.body).subspan(std::min(scope.first_action, unit.body.size()));
  const auto end = std::ranges::find(rest, Node::contains, &Node::kind);
  const auto first = std::find_if(rest.begin(), end, [&](const Node &node) {
    if (node.kind == Node::directive) return !name_directive(*node.statement).is_declarative();
    return is_surely_action(node) || rewriter.has_edits(*node.statement, last_statement(node));
  });
  if (scope.is_module() || first == end ||
      !rewriter.has_edits(*first->statement, last_statement(end[-1])))
    return;
  ImplicitNames names;
  names.add_procedures(Nodes(rest.begin(), end));
  names.add(Nodes(first, end), scope);
  const char *inquiry = hides_intrinsic(scope, "storage_size") ? "kind" : "storage_size";
  Rewriter::Statements text;
  for (const std::string &name : names.variables())
    text.push_back(fmt::format("if ({}({}) < 0) continue", inquiry, name));
  rewriter.insert_outermost(rewriter.with_directives(*first->statement), text);
}

} // namespace ferry::compiler::fortran
