#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/holds/surveyor.hpp"
#include "compiler/fortran/lowering.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int most_surveyed_statements = 20'000;

bool takes_any(Cursor &cursor, std::initializer_list<const char *> keywords) {
  return std::ranges::any_of(keywords, [&](const char *word) { return cursor.keyword(word); });
}

// from and to, if it is a plain call of move_alloc
std::vector<Syntax> moved_allocation(const Node &node, Scope &scope) {
  Cursor cursor(*node.statement);
  if (node.kind != Node::other || node.statement->label != 0 || !cursor.keyword("call") ||
      cursor.maybe_name() != "move_alloc" || find_quietly(scope, "move_alloc") != nullptr ||
      !scope.find_specifics("move_alloc").empty())
    return {};
  std::vector<Syntax> pair = parse_arguments(cursor);
  if (pair.size() != 2) return {};
  if (pair[0].keyword == "to") std::swap(pair[0], pair[1]);
  return pair;
}

} // namespace

void Surveyor::attempt(const Statement &statement, const std::function<void()> &step) {
  const Override<const Statement *> here(statement_, &statement);
  try {
    within(&statement, step);
  } catch (const Refusal &refusal) {
    if (!found_.unknown) found_.unknown = refusal;
  } catch (const std::logic_error &) {
    if (!found_.unknown) found_.unknown = {&statement, "", "Ferry can't make sense of it"};
  }
}

void Surveyor::kernel_statement(const Statement &statement, Scope &scope) {
  for (Cursor cursor(statement); !cursor.at_end();) {
    const Lexeme lexeme = cursor.next();
    if (lexeme.text == "%") cursor.next();
    if (lexeme.kind != Lexeme::name) continue;
    Syntax named{Syntax::name, std::string(lexeme.text)};
    if (statement.ignores_blanks && find_quietly(scope, named.text) == nullptr &&
        named.text.starts_with("call"))
      named.text.erase(0, 4);
    const Symbol *symbol = find_quietly(scope, named.text);
    if (symbol == nullptr) continue;
    if (symbol->definition != nullptr && seen_in_kernel_.insert(symbol->definition).second) {
      Scope &inner = scope.program.scope_of(*symbol->definition, symbol->owner);
      for_each_statement(*symbol->definition,
                         [&](const Statement &each) { kernel_statement(each, inner); });
    }
    while (cursor.take("%")) named = {Syntax::component, cursor.maybe_name(), "", {named}};
    try {
      const std::optional<Path> path = path_of(named, scope);
      if (!path) continue;
      use(*path);
      // A region copies the host's value of a scalar, even if that is an element of an array.
      if (symbol->is_associate_name && rank_of(named, scope) == 0 && path->has_array())
        touch(*path);
    } catch (const Refusal &) {
      continue; // what is missed here is merely copied for each kernel
    }
  }
}

// Its loop sees the device's values, whether it moves or stays.
void Surveyor::kernel(const Node &node, Scope &scope) {
  if (!scope.program.is_in_file(scope) && !scope.dialect.shows_host_code)
    refuse("", "Ferry can't tell how this loop was compiled");
  found_.has_kernels = true;
  seen_in_kernel_.clear();
  for_each_statement(node, [&](const Statement &each) { kernel_statement(each, scope); });
}

// Returns the position of its last node.
size_t Surveyor::region(Nodes nodes, size_t at, Scope &scope) {
  const Directive named = name_directive(*nodes[at].statement);
  const bool is_ferrys =
      named.family == Directive::openacc ? scope.dialect.openacc : scope.dialect.openmp_target;
  if (!named.is_compute() || named.is_end || !is_ferrys) refuse("", "it has a directive");
  const size_t last = end_of_directive(nodes, at);
  const Nodes all = nodes.subspan(at, last - at + 1);
  for (const Node &node : all) kernel(node, scope);
  for_each_node(all, [&](const Node &node) {
    if (node.kind == Node::block || node.kind == Node::associate)
      throw Refusal{node.statement, "", "the host may begin this construct"};
    if (node.kind != Node::directive) return;
    const Directive directive = parse_directive(*node.statement);
    if (directive.find("defaultmap") != nullptr) refuse("", "defaultmap copies from the host");
    for (const Clause &clause : directive.clauses)
      for (const std::string &item : clause.items) {
        const Statement text{.text = item};
        if (Cursor cursor(text); item != "*") expression(parse_expression(cursor), scope);
      }
  });
  return last;
}

// Arrays that hand their memory round, so that none is freed. Returns how many nodes that takes.
size_t Surveyor::rotation(Nodes nodes, Scope &scope) {
  std::vector<Path> names; // each gets the memory of the next
  for (const Node &node : nodes) {
    const std::vector<Syntax> pair = moved_allocation(node, scope);
    if (pair.empty()) return 0;
    const std::optional<Path> from = path_of(pair[0], scope), to = path_of(pair[1], scope);
    if (!from || !to || from->steps.empty() || to->steps.empty() || !from->is_plain_array() ||
        !to->is_plain_array())
      return 0;
    if (names.empty()) names.push_back(*to);
    if (*to != names.back()) return 0;
    if (*from == names.front()) {
      touch(names.front());
      for (size_t k = 2; k < names.size(); k++) found_.exchanged.emplace_back(names[1], names[k]);
      return names.size();
    }
    if (std::ranges::count(names, *from) > 0) return 0;
    names.push_back(*from);
  }
  return 0;
}

void Surveyor::assignment(Cursor cursor, Scope &scope) {
  const Syntax left = parse_designator(cursor);
  const bool points = cursor.take("=>");
  if (!points) cursor.expect("=");
  const Syntax right = parse_expression(cursor);
  cursor.expect_end();
  const std::optional<Path> pointer = path_of(left, scope), target = path_of(right, scope);
  if (!points || !pointer || !target || pointer->steps.empty() || target->steps.empty()) {
    check_operator("assignment(=)", scope);
    expression(left, scope);
    return expression(right, scope);
  }
  if (!pointer->is_plain_array()) refuse("", "it points what is no array of numbers");
  subscripts(left, scope);
  subscripts(right, scope);
  pointed_.push_back(*pointer);
  found_.exchanged.emplace_back(*pointer, *target);
}

void Surveyor::output(Cursor cursor, bool is_write, Scope &scope) {
  const std::vector<Syntax> controls = parse_output_controls(cursor, is_write);
  for (const Syntax &control : controls) {
    if (control.keyword == "err") refuse("err", "it may jump");
    if (control.kind == Syntax::name && scope.find(control.text) == nullptr)
      refuse(control.text, "'{}' may be a namelist", control.text);
    expression(control, scope);
  }
  cursor.take(",");
  const Statement items{.text = fmt::format("[{}]", cursor.rest())};
  Cursor list(items);
  expression(parse_expression(list), scope);
  list.expect_end();
}

void Surveyor::action(Cursor cursor, Scope &scope) {
  const bool is_loops_own = active_.size() == 1;
  if (is_assignment(cursor)) return assignment(cursor, scope);
  if (cursor.keyword("if")) {
    expressions(parse_arguments(cursor), scope);
    const Override<int> inside(conditions_, conditions_ + 1);
    return action(cursor, scope);
  }
  if (cursor.keyword("call")) {
    reference(parse_designator(cursor), scope, true);
    return cursor.expect_end();
  }
  if (const bool is_write = cursor.keyword("write"); is_write || cursor.keyword("print"))
    return output(cursor, is_write, scope);
  if (takes_any(cursor, {"allocate", "deallocate", "flush", "open", "close"})) {
    for (const Syntax &item : parse_arguments(cursor)) {
      if (item.keyword == "err") refuse("err", "it may jump");
      expression(item, scope);
    }
  } else if (takes_any(cursor, {"stop", "error stop"})) {
    if (!cursor.at_end()) expression(parse_expression(cursor), scope);
  } else if (cursor.keyword("go to")) {
    cursor.digits();
    cursor.expect_end();
    found_.has_jumps |= is_loops_own;
  } else if (cursor.keyword("exit")) {
    found_.may_end_early |= is_loops_own;
  } else if (cursor.keyword("return")) {
    cursor.expect_end();
  } else if (!takes_any(cursor, {"continue", "cycle", "format"})) {
    refuse("", "Ferry does not follow such a statement");
  }
}

// The expressions in the statement that opens a construct or one of its branches.
void Surveyor::heading(const Node &node, Scope &scope) {
  Cursor cursor = node.cursor();
  if (node.kind == Node::loop && !cursor.maybe_argument_name().empty()) {
    expression({Syntax::name, node.cursor().maybe_name()}, scope);
    do expression(parse_expression(cursor), scope);
    while (cursor.take(","));
    return cursor.expect_end();
  }
  while (!cursor.at_end() && !cursor.sees("(")) cursor.skip();
  if (!cursor.at_end()) expressions(parse_arguments(cursor), scope);
}

void Surveyor::construct(const Node &node, Scope &scope) {
  switch (node.kind) {
  case Node::concurrent:
    kernel(node, scope);
    for (const ConcurrentHeader::Index &index : header_of(node).indices)
      expressions(std::array{index.first, index.last, index.step}, scope);
    return;
  case Node::block:
  case Node::associate: {
    Scope &inner = scope.program.scope_of(node, &scope);
    declarations(inner);
    return statements(Nodes(node.body).subspan(inner.first_action), inner);
  }
  case Node::loop:
  case Node::if_construct:
  case Node::select_case: {
    attempt(*node.statement, [&] { heading(node, scope); });
    const Override<int> inside(conditions_, conditions_ + int(node.kind != Node::loop));
    return statements(node.body, scope);
  }
  case Node::branch: return heading(node, scope);
  case Node::assignment:
  case Node::other: return action(Cursor(*node.statement), scope);
  default: refuse("", "Ferry does not follow such a construct");
  }
}

void Surveyor::count_statement() {
  if (++statements_ > most_surveyed_statements)
    refuse("", "it runs more than {} statements", most_surveyed_statements);
}

void Surveyor::statements(Nodes nodes, Scope &scope) {
  for (size_t k = 0; k < nodes.size() && nodes[k].kind != Node::contains; k++) {
    count_statement();
    attempt(*nodes[k].statement, [&] {
      if (nodes[k].kind == Node::directive)
        k = region(nodes, k, scope);
      else if (const size_t taken = rotation(nodes.subspan(k), scope))
        k += taken - 1;
      else
        construct(nodes[k], scope);
    });
  }
}

Survey Surveyor::survey(const Node &loop, Scope &scope) {
  active_ = {scope.unit().node};
  attempt(*loop.statement, [&] { heading(loop, scope); });
  found_.has_calls_in_bounds = calls_ > 0;
  attempt(*loop.statement, [&] { statements(loop.body, scope); });
  return std::move(found_);
}

Survey survey_loop(const Node &loop, Scope &scope) { return Surveyor().survey(loop, scope); }

} // namespace ferry::compiler::fortran
