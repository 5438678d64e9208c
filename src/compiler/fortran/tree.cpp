#include "compiler/fortran/tree.hpp"

#include "compiler/limits.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// The word after `end` that closes a construct.
std::string_view closing_word(Node::Kind kind) {
  static const std::pair<Node::Kind, std::string_view> words[] = {
      {Node::interface, "interface"}, {Node::type, "type"},
      {Node::enumeration, "enum"},    {Node::loop, "do"},
      {Node::concurrent, "do"},       {Node::if_construct, "if"},
      {Node::select_case, "select"},  {Node::select_type, "select"},
      {Node::block, "block"},         {Node::associate, "associate"},
      {Node::where, "where"},         {Node::forall, "forall"},
      {Node::critical, "critical"}};
  for (const auto &[opened, word] : words)
    if (opened == kind) return word;
  return {};
}

bool closes(const Statement &statement, const Node &node) {
  Cursor cursor(statement);
  if (!cursor.take("end") || is_assignment(Cursor(statement))) return false;
  if (!node.is_unit()) return cursor.keyword(closing_word(node.kind)) && !cursor.sees(":");
  for (const char *word :
       {"program", "module", "submodule", "block data", "subroutine", "function", "procedure"})
    if (cursor.keyword(word)) return true;
  return cursor.at_end();
}

bool is_branch(Cursor cursor, const Node &parent) {
  switch (parent.kind) {
  case Node::if_construct:
  case Node::where: return cursor.sees("else");
  case Node::select_case: return cursor.sees("case");
  case Node::select_type:
    return cursor.keyword("type is") || cursor.keyword("class is") ||
           cursor.keyword("class default") || cursor.keyword("rank");
  default: return false;
  }
}

// do [label] [,] [concurrent]
Node::Kind classify_loop(Cursor &cursor, Node &node) {
  node.end_label = cursor.digits();
  cursor.take(",");
  Cursor ahead = cursor;
  if (!ahead.keyword("concurrent") || !ahead.sees("(")) return Node::loop;
  cursor = ahead;
  return Node::concurrent;
}

Node::Kind classify_construct(Cursor &cursor, Node &node) {
  const Cursor start = cursor;
  // keyword ( ... ) last_word
  const auto opens = [&](std::string_view keyword, std::string_view last_word = "") {
    cursor = start;
    if (!cursor.keyword(keyword) || !cursor.sees("(")) return false;
    Cursor after = cursor;
    after.skip();
    return after.rest() == last_word;
  };
  if (opens("if", "then")) return Node::if_construct;
  if (opens("select case")) return Node::select_case;
  if (opens("select type") || opens("select rank")) return Node::select_type;
  if (opens("associate")) return Node::associate;
  if (opens("where")) return Node::where;
  if (opens("forall")) return Node::forall;
  if (opens("critical") || start.rest() == "critical") return Node::critical;
  cursor = start;
  if (start.rest() == "block") return Node::block;
  if (cursor.keyword("abstract interface") || cursor.keyword("interface")) return Node::interface;
  if (cursor.keyword("enum") && cursor.sees(",")) return Node::enumeration;
  if ((cursor = start).keyword("type") && !cursor.sees("(") && !cursor.sees("*")) return Node::type;
  cursor = start;
  if (!cursor.sees_keyword("double precision") && !cursor.sees_keyword("double complex") &&
      cursor.keyword("do"))
    return classify_loop(cursor, node);
  return start.rest() == "contains" ? Node::contains : Node::other;
}

Node classified(const Statement &statement, const Node &parent) {
  Node node{.kind = Node::directive, .statement = &statement};
  if (statement.is_directive()) return node;
  Cursor cursor(statement), named = cursor;
  if (const std::string name = named.maybe_name();
      !name.empty() && !named.sees("::") && named.take(":")) {
    node.name = name;
    cursor = named;
  }
  if (is_assignment(cursor))
    node.kind = Node::assignment;
  else if (node.name.empty() && is_branch(cursor, parent))
    node.kind = Node::branch;
  else
    node.kind = classify_construct(cursor, node);
  node.start = closing_word(node.kind).empty() ? 0 : cursor.offset();
  return node;
}

class TreeParser {
public:
  explicit TreeParser(const Source &source) : statements_(source.statements) {}
  Node file();
  Node construct(const Statement &first);

private:
  std::optional<Node> unit(const Statement &statement, const Node &parent) const;
  void fill(Node &node, int depth);

  const std::vector<Statement> &statements_;
  size_t next_ = 0;
};

// Only where a unit may begin: in fixed form, `real function f(n)` could declare an array.
std::optional<Node> TreeParser::unit(const Statement &statement, const Node &parent) const {
  Cursor cursor(statement);
  if (statement.is_directive() || is_assignment(cursor)) return std::nullopt;
  const auto made = [&](Node::Kind kind) {
    Node node{.kind = kind, .statement = &statement, .start = cursor.offset()};
    if (cursor.sees("(")) cursor.skip();
    node.name = cursor.maybe_name();
    return node;
  };
  if (parent.kind == Node::file) {
    if (cursor.keyword("program")) return made(Node::program);
    if (cursor.keyword("module")) return made(Node::module);
    if (cursor.keyword("submodule")) return made(Node::submodule);
    if (cursor.keyword("block data")) return made(Node::block_data);
  } else if (cursor.keyword("module procedure")) {
    if (parent.kind == Node::interface) return std::nullopt;
    return made(Node::separate_procedure);
  }
  const std::optional<Heading> heading = parse_heading(statement);
  if (!heading) return std::nullopt;
  return Node{.kind = Node::procedure, .statement = &statement, .name = heading->name};
}

void TreeParser::fill(Node &node, int depth) {
  if (depth > deepest_construct)
    throw PastLimit(*node.statement->file, node.statement->line,
                    fmt::format("constructs nest more than {} deep", deepest_construct));
  for (bool holds_units = node.kind == Node::interface; next_ < statements_.size();) {
    const Statement &statement = statements_[next_++];
    if (closes(statement, node)) {
      node.end = &statement;
      return;
    }
    std::optional<Node> inner = holds_units ? unit(statement, node) : std::nullopt;
    Node &child = node.body.emplace_back(inner ? std::move(*inner) : classified(statement, node));
    if (child.is_unit() || !closing_word(child.kind).empty()) fill(child, depth + 1);
    holds_units = holds_units || (child.kind == Node::contains && node.is_unit());
    if (const Statement &last = statements_[next_ - 1];
        node.end_label != 0 && last.label == node.end_label) {
      node.end = &last;
      node.ends_in_body = true;
      return;
    }
  }
  // A main program needs no first statement of its own.
  throw Refusal{node.statement != nullptr ? node.statement : node.body.front().statement, "",
                "Ferry finds no end to what begins here"};
}

Node TreeParser::file() {
  Node root{.kind = Node::file};
  while (next_ < statements_.size()) {
    const Statement &statement = statements_[next_];
    std::optional<Node> found = unit(statement, root);
    if (found || statement.is_directive()) next_++;
    if (statement.is_directive()) continue;
    fill(root.body.emplace_back(found ? std::move(*found) : Node{.kind = Node::program}), 0);
  }
  return root;
}

Node TreeParser::construct(const Statement &first) {
  Node node = classified(first, {});
  next_ = &first - statements_.data() + 1;
  if (!closing_word(node.kind).empty()) fill(node, 0);
  return node;
}

// attributes ( side {, side} ) | launch_bounds ( threads [, blocks] )
bool take_cuda_prefix(Cursor &cursor, Heading &heading) {
  if (cursor.keyword("launch_bounds")) {
    heading.most_threads = parse_arguments(cursor).at(0);
    return true;
  }
  if (cursor.keyword("cluster_dims")) return !cursor.list_in_parentheses().empty();
  if (!cursor.keyword("attributes")) return false;
  const std::vector<std::string> sides = cursor.list_in_parentheses();
  const auto has = [&](const char *side) { return std::ranges::count(sides, side) > 0; };
  heading.side = has("global") || has("grid_global") ? Heading::global
                 : !has("device")                    ? Heading::host
                 : has("host")                       ? Heading::both
                                                     : Heading::device;
  return heading.side != Heading::host || has("host");
}

bool take_prefix(Cursor &cursor, Heading &heading, bool &is_impure) {
  if (cursor.keyword("pure")) return heading.is_pure = true;
  if (cursor.keyword("impure")) return is_impure = true;
  if (cursor.keyword("elemental")) return heading.is_elemental = true;
  if (cursor.keyword("module")) return heading.is_separate = true;
  if (cursor.keyword("recursive") || cursor.keyword("non_recursive")) return true;
  return heading.type.base == Base::none && (heading.type = parse_type(cursor)).base != Base::none;
}

} // namespace

// { prefix } (subroutine | function) name [( dummies )] { result(name) | bind(c) }
std::optional<Heading> parse_heading(const Statement &statement) try {
  Heading heading;
  Cursor cursor(statement);
  bool is_impure = false;
  for (size_t start = 0;; start = cursor.offset()) {
    if (take_cuda_prefix(cursor, heading)) continue;
    if (!take_prefix(cursor, heading, is_impure)) break;
    heading.for_host += cursor.since(start);
  }
  heading.for_host += cursor.rest();
  heading.is_pure = heading.is_pure || (heading.is_elemental && !is_impure);
  heading.is_function = cursor.keyword("function");
  if (!heading.is_function && !cursor.keyword("subroutine")) return std::nullopt;
  heading.result = heading.name = cursor.name();
  if (cursor.take("*")) heading.type.bytes = cursor.digits();
  if (heading.is_function && !cursor.sees("(")) return std::nullopt;
  if (cursor.take("(") && !cursor.take(")")) {
    do heading.dummies.push_back(cursor.take("*") ? "*" : cursor.name());
    while (cursor.take(","));
    cursor.expect(")");
  }
  while (!cursor.at_end()) {
    if (cursor.keyword("bind")) {
      heading.is_bound_to_c = true;
      heading.c_name = parse_binding(cursor);
    } else {
      cursor.expect("result");
      cursor.expect("(");
      heading.result = cursor.name();
      cursor.expect(")");
    }
  }
  return heading;
} catch (const Refusal &) {
  return std::nullopt;
}

Syntax parse_binding(Cursor &cursor) {
  std::vector<Syntax> arguments = parse_arguments(cursor);
  return arguments.size() > 1 ? std::move(arguments[1]) : Syntax();
}

bool is_assignment(Cursor cursor) {
  if (cursor.maybe_name().empty()) return false;
  while (cursor.sees("(") || cursor.sees("[") || cursor.sees("%")) {
    cursor.take("%");
    cursor.skip();
  }
  if (!cursor.take("=")) return false;
  // In fixed form, only a comma tells do10i=1,5 from do10i=1.5
  while (!cursor.at_end() && !cursor.sees(",")) cursor.skip();
  return cursor.at_end();
}

ConcurrentHeader header_of(const Node &concurrent) {
  return within(concurrent.statement, [&] {
    Cursor cursor = concurrent.cursor();
    ConcurrentHeader header = parse_concurrent_header(cursor);
    parse_localities(cursor, header);
    return header;
  });
}

Node parse_tree(const Source &source) { return TreeParser(source).file(); }

Node parse_construct(const Source &source, const Statement &first) {
  return TreeParser(source).construct(first);
}

std::set<std::string> modules_named_in(const Source &source) {
  std::set<std::string> modules;
  for (const Statement &statement : source.statements) {
    Cursor cursor(statement);
    const bool names_one =
        cursor.keyword("use") || (cursor.keyword("submodule") && cursor.take("("));
    if (names_one && !is_assignment(Cursor(statement))) modules.insert(take_module_name(cursor));
  }
  return modules;
}

bool is_surely_action(const Node &node) {
  const std::string &text = node.statement->text;
  return (node.kind >= Node::loop && node.kind <= Node::critical) ||
         (node.kind == Node::assignment && text.find('(') > text.find('=')) ||
         (node.kind == Node::other && text.starts_with("call"));
}

void for_each_node(Nodes nodes, const std::function<void(const Node &)> &visit) {
  for (const Node &node : nodes) {
    if (node.is_unit()) continue;
    visit(node);
    for_each_node(node.body, visit);
  }
}

void for_each_statement(const Node &node, const std::function<void(const Statement &)> &visit) {
  if (node.statement != nullptr) visit(*node.statement);
  for (const Node &child : node.body) for_each_statement(child, visit);
  if (node.end != nullptr && !node.ends_in_body) visit(*node.end);
}

} // namespace ferry::compiler::fortran
