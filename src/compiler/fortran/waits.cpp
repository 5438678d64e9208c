#include "compiler/fortran/waits.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/host_text.hpp"
#include "compiler/spellings.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int several = 2;

// A derived type's operators and assignments may be procedures too.
bool is_plain_data(Cursor cursor, Scope &scope) {
  const std::optional<Designator> designator = read_designator(cursor, scope);
  return designator && designator->last->type.base != Base::derived &&
         designator->last->type.base != Base::none;
}

bool calls_nothing(const Node &node, Scope &scope) {
  for (Cursor cursor = node.cursor(); !cursor.at_end();) {
    const Cursor before = cursor;
    const Lexeme lexeme = cursor.next();
    if (lexeme.text == "%") cursor.next();
    if (lexeme.kind == Lexeme::dotted &&
        !is_one_of(lexeme.text, {".and.", ".or.", ".not.", ".eqv.", ".neqv.", ".eq.", ".ne.",
                                 ".lt.", ".le.", ".gt.", ".ge.", ".true.", ".false."}))
      return false;
    if (lexeme.kind != Lexeme::name) continue;
    const std::string name(lexeme.text);
    const Symbol *symbol = find_quietly(scope, name);
    const bool is_harmless =
        symbol == nullptr ? !cursor.sees("%") && (!cursor.sees("(") || is_intrinsic(name) ||
                                                  is_inquiry_name(name) || is_control_keyword(name))
        : symbol->role == Symbol::variable
            ? is_plain_data(before, scope)
            : symbol->role == Symbol::parameter || symbol->role == Symbol::intrinsic;
    if (!is_harmless) return false;
  }
  return true;
}

// Of a compute region that begins here and waits; 0 for any other directive.
size_t length_of_region(Nodes nodes) try {
  const Directive directive = parse_directive(*nodes[0].statement);
  return !directive.is_end && directive.is_compute() && !directive.is_queued()
             ? end_of_directive(nodes, 0) + 1
             : 0;
} catch (const Refusal &) { // which is reported when the directive is translated
  return 0;
}

struct Step {
  size_t length = 0; // 0 if it may call something
  int launches = 0;
};

Step step_at(Nodes nodes, Scope &scope) {
  const Node &node = nodes[0];
  if (node.kind == Node::concurrent) return {1, 1};
  if (node.kind == Node::directive) return {length_of_region(nodes), 1};
  if (node.kind == Node::other) return {node.statement->text == "continue" ? 1U : 0U, 0};
  const bool is_construct =
      node.kind == Node::loop || node.kind == Node::if_construct || node.kind == Node::select_case;
  if ((!is_construct && node.kind != Node::assignment && node.kind != Node::branch) ||
      !calls_nothing(node, scope))
    return {};
  int launches = 0;
  for (Nodes rest = node.body; !rest.empty();) {
    const Step step = step_at(rest, scope);
    if (step.length == 0) return {};
    launches += step.launches;
    rest = rest.subspan(step.length);
  }
  return {1, node.kind == Node::loop && launches > 0 ? several : std::min(launches, several)};
}

} // namespace

Stretch stretch_at(Nodes nodes, Scope &scope) {
  Stretch stretch;
  for (int launches = 0; stretch.length < nodes.size();) {
    const Nodes rest = nodes.subspan(stretch.length);
    const Step step = rest[0].kind == Node::branch ? Step() : step_at(rest, scope);
    if (step.length == 0) break;
    stretch.length += step.length;
    if (step.launches > 0) stretch.to_kernels = stretch.length;
    stretch.saves_waits = (launches += step.launches) >= several;
  }
  return stretch;
}

void wait_after(const Node &node, Rewriter &rewriter) {
  rewriter.insert_after(last_statement(node), call_of_runtime("ferry_await"));
}

} // namespace ferry::compiler::fortran
