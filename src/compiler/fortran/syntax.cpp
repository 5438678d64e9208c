#include "compiler/fortran/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace ferry::compiler::fortran {
namespace {

constexpr int deepest_nesting = 200, longest_chain = 2000;

enum Precedence {
  defined_binary = 1,
  equivalence,
  disjunction,
  conjunction,
  negation,
  relation,
  concatenation,
  addition,
  multiplication,
  exponentiation,
  defined_unary
};

std::string_view usual_spelling(std::string_view name) {
  static const std::map<std::string_view, std::string_view> others = {
      {".eq.", "=="}, {".ne.", "/="}, {".lt.", "<"},      {".le.", "<="},
      {".gt.", ">"},  {".ge.", ">="}, {".xor.", ".neqv."}};
  const auto found = others.find(name);
  return found != others.end() ? found->second : name;
}

// 0 for what is no binary operator.
int precedence_of(const Lexeme &lexeme) {
  static const std::map<std::string_view, int> intrinsic = {
      {".eqv.", equivalence}, {".neqv.", equivalence}, {".or.", disjunction},
      {".and.", conjunction}, {"==", relation},        {"/=", relation},
      {"<", relation},        {"<=", relation},        {">", relation},
      {">=", relation},       {"//", concatenation},   {"+", addition},
      {"-", addition},        {"*", multiplication},   {"/", multiplication},
      {"**", exponentiation}};
  const auto found = intrinsic.find(usual_spelling(lexeme.text));
  return found != intrinsic.end()        ? found->second
         : lexeme.kind == Lexeme::dotted ? defined_binary
                                         : 0;
}

Syntax node(Syntax::Kind kind, std::string_view text, Syntax first, Syntax second = {}) {
  Syntax made{kind, std::string(text)};
  made.operands.push_back(std::move(first));
  if (second) made.operands.push_back(std::move(second));
  return made;
}

class Parser {
public:
  explicit Parser(Cursor &cursor) : cursor_(cursor) {}

  Syntax expression(int least = defined_binary);
  Syntax designator();
  std::vector<Syntax> arguments();

private:
  bool ends_constructor() const {
    Cursor ahead = cursor_;
    return ahead.take("/") && ahead.sees(")");
  }
  Syntax operand(int least);
  Syntax primary();
  Syntax argument();
  Syntax constructor(bool in_brackets);
  Syntax item();

  Cursor &cursor_;
  int depth_ = 0, operators_ = 0;
};

// operand { operator operand }
Syntax Parser::expression(int least) {
  if (++depth_ > deepest_nesting)
    refuse("", "an expression is nested more than {} deep", deepest_nesting);
  Syntax left = operand(least);
  for (int level = 0; (level = precedence_of(cursor_.peek())) >= least && !ends_constructor();) {
    if (++operators_ > longest_chain)
      refuse("", "an expression has more than {} operators", longest_chain);
    const std::string_view name = usual_spelling(cursor_.next().text);
    left = node(Syntax::operation, name, std::move(left),
                expression(level == exponentiation ? level : level + 1));
  }
  depth_--;
  return left;
}

// gfortran also takes a sign after an operator, as in a*-b, where it binds tightly.
Syntax Parser::operand(int least) {
  const Lexeme first = cursor_.peek();
  const bool is_sign = first.text == "-" || first.text == "+";
  if (!is_sign &&
      (first.kind != Lexeme::dotted || first.text == ".true." || first.text == ".false."))
    return primary();
  cursor_.next();
  const int level = is_sign                 ? std::max<int>(least, multiplication)
                    : first.text == ".not." ? negation
                                            : defined_unary;
  return node(Syntax::operation, first.text, expression(level));
}

Syntax Parser::primary() {
  if (cursor_.take("[")) return constructor(true);
  if (cursor_.take("(")) {
    if (cursor_.take("/")) return constructor(false);
    Syntax inner = expression();
    inner = cursor_.take(",") ? node(Syntax::complex, "", std::move(inner), expression())
                              : node(Syntax::parentheses, "", std::move(inner));
    cursor_.expect(")");
    return inner;
  }
  static const std::map<Lexeme::Kind, Syntax::Kind> literals = {{Lexeme::integer, Syntax::integer},
                                                                {Lexeme::real, Syntax::real},
                                                                {Lexeme::string, Syntax::string},
                                                                {Lexeme::boz, Syntax::boz},
                                                                {Lexeme::dotted, Syntax::logical}};
  const auto literal = literals.find(cursor_.peek().kind);
  if (literal == literals.end()) return designator();
  const Lexeme lexeme = cursor_.next();
  return {literal->second, std::string(lexeme.text), std::string(lexeme.suffix)};
}

// name { ( arguments ) | % name }
Syntax Parser::designator() {
  Syntax result{Syntax::name, cursor_.name()};
  for (int parts = 0; parts < deepest_nesting; parts++) {
    if (cursor_.sees("(")) {
      result = node(Syntax::call, "", std::move(result));
      for (Syntax &each : arguments()) result.operands.push_back(std::move(each));
    } else if (cursor_.take("%")) {
      result = node(Syntax::component, cursor_.name(), std::move(result));
    } else {
      break;
    }
  }
  if (cursor_.sees("[")) refuse("[", "a kernel can't reach another image's coarray");
  return result;
}

std::vector<Syntax> Parser::arguments() {
  std::vector<Syntax> list;
  cursor_.expect("(");
  if (cursor_.take(")")) return list;
  do {
    std::string keyword = cursor_.maybe_argument_name();
    list.push_back(argument());
    list.back().keyword = std::move(keyword);
  } while (cursor_.take(","));
  cursor_.expect(")");
  return list;
}

// * | expression | [expression] : [expression | *] [: expression]
Syntax Parser::argument() {
  const auto part = [&]() -> Syntax {
    if (cursor_.take("*")) return {Syntax::star};
    return cursor_.sees(":") || cursor_.sees(",") || cursor_.sees(")") ? Syntax() : expression();
  };
  Syntax first = part();
  if (!cursor_.take(":")) {
    if (!first) cursor_.give_up();
    return first;
  }
  Syntax range = node(Syntax::range, "", std::move(first));
  range.operands.push_back(part());
  range.operands.push_back(cursor_.take(":") ? expression() : Syntax());
  return range;
}

// [type ::] item { , item }
Syntax Parser::constructor(bool in_brackets) {
  Syntax result{Syntax::constructor};
  Cursor ahead = cursor_;
  while (!ahead.at_end() && (ahead.peek().kind == Lexeme::name || ahead.sees("("))) ahead.skip();
  if (ahead.sees("::")) {
    result.text = ahead.since(cursor_.offset());
    cursor_ = ahead;
    cursor_.take("::");
  }
  if (!cursor_.sees("]") && !ends_constructor()) {
    do {
      operators_ = 0;
      result.operands.push_back(item());
    } while (cursor_.take(","));
  }
  if (!in_brackets) cursor_.expect("/");
  cursor_.expect(in_brackets ? "]" : ")");
  return result;
}

// expression | ( item { , item } , name = first , last [, step] )
Syntax Parser::item() {
  Cursor ahead = cursor_;
  if (!ahead.take("(")) return expression();
  while (!ahead.at_end() && !ahead.sees(")") && ahead.peek().text != "=") ahead.skip();
  if (!ahead.sees("=")) return expression();
  if (++depth_ > deepest_nesting) cursor_.give_up();
  Syntax loop{Syntax::implied_do};
  loop.operands.resize(3);
  cursor_.expect("(");
  while ((loop.text = cursor_.maybe_argument_name()).empty()) {
    loop.operands.push_back(item());
    cursor_.expect(",");
  }
  for (int k = 0; k == 0 || (k < 3 && cursor_.take(",")); k++) loop.operands[k] = expression();
  cursor_.expect(")");
  depth_--;
  return loop;
}

void parse_selectors(Cursor &cursor, TypeSyntax &type, bool before_letters) {
  const bool is_text = type.base == Base::character;
  if (cursor.take("*")) {
    if (cursor.sees("("))
      type.length = parse_arguments(cursor).at(0);
    else if (is_text)
      type.length = {Syntax::integer, std::to_string(cursor.digits())};
    else
      type.bytes = cursor.digits();
    return;
  }
  Cursor after = cursor;
  after.skip();
  if (!cursor.sees("(") || (before_letters && !after.sees("("))) return;
  for (Syntax &selector : parse_arguments(cursor)) {
    const bool is_length =
        selector.keyword.empty() ? is_text && !type.length : selector.keyword == "len";
    (is_length ? type.length : type.kind) = std::move(selector);
  }
}

} // namespace

Syntax parse_expression(Cursor &cursor) { return Parser(cursor).expression(); }
Syntax parse_designator(Cursor &cursor) { return Parser(cursor).designator(); }
std::vector<Syntax> parse_arguments(Cursor &cursor) { return Parser(cursor).arguments(); }

// ( controls ) | * | format
std::vector<Syntax> parse_output_controls(Cursor &cursor, bool is_write) {
  if (is_write) return parse_arguments(cursor);
  if (cursor.take("*")) return {};
  return {parse_expression(cursor)};
}

TypeSyntax parse_type(Cursor &cursor, bool before_letters) {
  static const std::pair<std::string_view, Base> words[] = {
      {"integer", Base::integer},       {"real", Base::real},
      {"double precision", Base::real}, {"double complex", Base::complex},
      {"complex", Base::complex},       {"logical", Base::logical},
      {"character", Base::character},   {"byte", Base::integer}};
  TypeSyntax type;
  for (const auto &[word, base] : words) {
    if (!cursor.keyword(word)) continue;
    type.base = base;
    type.is_double = word.starts_with("double");
    if (word == "byte")
      type.bytes = 1;
    else if (!type.is_double)
      parse_selectors(cursor, type, before_letters);
    return type;
  }
  Cursor ahead = cursor;
  const bool is_polymorphic = ahead.keyword("class");
  if ((!is_polymorphic && !ahead.keyword("type")) || !ahead.take("(")) return type;
  Cursor word = ahead;
  const std::string name = word.take("*") ? "*" : word.name();
  // type(real(8)), but not type(real_pair)
  if (std::any_of(std::begin(words), std::end(words),
                  [&](auto each) { return each.first == name; }))
    type = parse_type(word = ahead);
  else
    type = {.base = Base::derived, .is_polymorphic = is_polymorphic, .name = name};
  if (word.sees("(")) refuse(name, "'{}' is a parameterized derived type", name);
  word.expect(")");
  cursor = word;
  return type;
}

// ( [type ::] name = first : last [: step] {, ...} [, mask] )
ConcurrentHeader parse_concurrent_header(Cursor &cursor) {
  ConcurrentHeader header;
  cursor.expect("(");
  size_t start = cursor.offset();
  if (Cursor(cursor).maybe_argument_name().empty()) {
    header.type = parse_type(cursor);
    header.type_text = cursor.since(start);
    if (header.type.base != Base::integer) cursor.give_up();
    cursor.expect("::");
    start = cursor.offset();
  }
  do {
    const std::string name = cursor.maybe_argument_name();
    if (name.empty()) {
      header.mask = parse_expression(cursor);
      break;
    }
    ConcurrentHeader::Index &index = header.indices.emplace_back();
    index.name = name;
    Syntax *const parts[] = {&index.first, &index.last, &index.step};
    for (int k = 0; k == 0 || (k < 3 && cursor.take(":")); k++) {
      const size_t begin = cursor.offset();
      *parts[k] = parse_expression(cursor);
      index.texts[k] = cursor.since(begin);
    }
    if (!index.last) cursor.give_up();
  } while (cursor.take(","));
  if (header.indices.empty()) cursor.give_up();
  header.control_text = cursor.since(start);
  cursor.expect(")");
  return header;
}

void parse_localities(Cursor &cursor, ConcurrentHeader &header) {
  while (!cursor.at_end()) {
    const std::string kind = cursor.name();
    if (kind != "local" && kind != "local_init" && kind != "shared" && kind != "reduce" &&
        kind != "default")
      refuse(kind, "'{}' is none of local, local_init, shared, reduce and default(none)", kind);
    cursor.expect("(");
    std::string operation;
    if (kind == "reduce") {
      operation = cursor.next().text;
      cursor.expect(":");
    }
    if (kind == "default") {
      cursor.expect("none");
      header.has_default_none = true;
    } else {
      do header.localities.push_back({kind, cursor.name(), operation});
      while (cursor.take(","));
    }
    cursor.expect(")");
  }
}

std::string parse_generic_name(Cursor &cursor) {
  std::string name = cursor.name();
  if (!cursor.take("(")) return name;
  name += fmt::format("({})", usual_spelling(cursor.next().text));
  cursor.expect(")");
  return name;
}

std::string spelled(const Syntax &syntax, const Respelling &replace) {
  if (const std::optional<std::string> other = replace ? replace(syntax) : std::nullopt)
    return *other;
  std::vector<std::string> parts;
  parts.reserve(syntax.operands.size());
  for (const Syntax &operand : syntax.operands)
    parts.push_back((operand.keyword.empty() ? "" : operand.keyword + '=') +
                    spelled(operand, replace));
  const auto from = [&](size_t first) { return fmt::join(std::span(parts).subspan(first), ", "); };
  switch (syntax.kind) {
  case Syntax::complex:
  case Syntax::parentheses: return fmt::format("({})", from(0));
  case Syntax::operation:
    return fmt::format("{}{} {}", parts.size() > 1 ? parts[0] + ' ' : "", syntax.text,
                       parts.back());
  case Syntax::call: return fmt::format("{}({})", parts[0], from(1));
  case Syntax::component: return parts[0] + '%' + syntax.text;
  case Syntax::range: return parts[0] + ':' + parts[1] + (parts[2].empty() ? "" : ':' + parts[2]);
  case Syntax::star: return "*";
  case Syntax::constructor:
    return fmt::format("[{}{}{}]", syntax.text, syntax.text.empty() ? "" : " :: ", from(0));
  case Syntax::implied_do:
    return fmt::format("({}, {} = {}, {}{}{})", from(3), syntax.text, parts[0], parts[1],
                       parts[2].empty() ? "" : ", ", parts[2]);
  default: return syntax.text + (syntax.suffix.empty() ? "" : '_' + syntax.suffix);
  }
}

std::string string_value(std::string_view literal) {
  std::string value;
  for (size_t at = 1; at + 1 < literal.size(); at += literal[at] == literal[0] ? 2 : 1)
    value += literal[at];
  return value;
}

} // namespace ferry::compiler::fortran
