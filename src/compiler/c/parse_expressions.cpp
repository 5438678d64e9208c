// Expressions, from the comma operator down to names and literals.
#include "compiler/c/constants.hpp"
#include "compiler/c/literals.hpp"
#include "compiler/c/parser.hpp"

namespace ferry::compiler::c {
namespace {

// From 1 for || upwards, and 0 for what is no binary operator.
int precedence_of(std::string_view op) {
  static const std::vector<std::vector<std::string_view>> levels{
      {"||"},       {"&&"},     {"|"},          {"^"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="},
      {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
  for (size_t level = 0; level < levels.size(); level++)
    if (std::ranges::count(levels[level], op) > 0) return static_cast<int>(level) + 1;
  return 0;
}

} // namespace

Expr *Parser::spanning(size_t begin, Expr *expr) const {
  expr->range = {begin, place_.at};
  return expr;
}

// assignment, ...
Expr *Parser::expression() {
  const size_t begin = (peek(), place_.at);
  Expr *left = assignment();
  while (accept(",")) {
    const size_t token = place_.at - 1;
    Expr *right = build_.value(assignment());
    left = spanning(begin, build_.node(Op::comma, unqualified(right->type), token,
                                       {build_.value(left), right}));
  }
  return left;
}

// conditional [(= | += | ...) assignment]
Expr *Parser::assignment() {
  const size_t begin = (peek(), place_.at);
  Expr *left = conditional();
  const std::string_view op = peek().text;
  if (!is_assignment(op)) return left;
  const Nesting nesting(*this);
  const size_t token = place_.at++;
  return spanning(begin, build_.assignment(op, token, left, assignment()));
}

// binary [? [expression] : conditional]
Expr *Parser::conditional() {
  const size_t begin = (peek(), place_.at);
  Expr *condition = binary(1);
  if (!accept("?")) return condition;
  const Nesting nesting(*this);
  const size_t token = place_.at - 1;
  Expr *if_true = peek().is(":") ? nullptr : expression();
  expect(":");
  return spanning(begin, build_.conditional(token, condition, if_true, conditional()));
}

Expr *Parser::binary(int least_precedence) {
  const size_t begin = (peek(), place_.at);
  Expr *left = unary();
  while (precedence_of(peek().text) >= least_precedence) {
    const size_t token = place_.at++;
    const std::string_view op = tokens_[token].text;
    left = spanning(begin, build_.binary(op, token, left, binary(precedence_of(op) + 1)));
  }
  return left;
}

Expr *Parser::unary() {
  const Nesting nesting(*this);
  while (accept("__extension__")) {
  }
  const std::string_view op = peek().text;
  const size_t begin = place_.at;
  if (op == "(" && starts_type(begin + 1)) return cast_or_literal();
  if (is_one_of(op, {"sizeof", "_Alignof", "alignof", "__alignof__", "__alignof"}) &&
      find_symbol(op) == nullptr)
    return measurement();
  const bool is_real = op == "__real__" || op == "__real";
  const bool is_part = is_real || op == "__imag__" || op == "__imag";
  if (!is_part && !is_one_of(op, {"&", "*", "+", "-", "~", "!", "++", "--", "&&"}))
    return postfix(begin, primary());
  place_.at++;
  if (op == "&&") return build_.foreign_node("the address of a label", expect_name());
  Expr *operand = unary();
  if (op == "++" || op == "--")
    return spanning(begin,
                    build_.node(Op::prefix, unqualified(operand->type), begin, {operand}, op));
  return spanning(begin, build_.unary(!is_part ? op : is_real ? "re" : "im", begin, operand));
}

// ( type ) unary
// ( type ) { ... }
Expr *Parser::cast_or_literal() {
  const size_t begin = expect("(");
  TypeRef type = type_name();
  expect(")");
  if (!peek().is("{"))
    return spanning(begin,
                    build_.node(Op::cast, unqualified(type), begin, {build_.value(unary())}));
  Initializer values = initializer(type);
  Expr *literal = build_.node(Op::literal, type, begin);
  literal->initializer = std::move(values);
  return postfix(begin, spanning(begin, literal));
}

// (sizeof | _Alignof) (unary | ( type ))
Expr *Parser::measurement() {
  const size_t begin = place_.at++;
  TypeRef type;
  if (peek().is("(") && starts_type(place_.at + 1) && !tokens_[tokens_.skip(place_.at)].is("{")) {
    expect("(");
    type = type_name();
    expect(")");
  } else {
    type = unary()->type;
    forget_names(begin, place_.at);
  }
  const TypeRef result = basic(Kind::unsigned_long);
  const bool is_size = tokens_[begin].is("sizeof");
  if (const auto size = size_of(*(is_size ? type : element_of(type))))
    return spanning(begin, build_.integer(is_size ? *size : alignment_of(*type), result, begin));
  Expr *size = build_.node(Op::size, result, begin);
  size->measured = type;
  return spanning(begin, size);
}

// primary ([ expression ] | ( arguments ) | . name | -> name | ++ | --) ...
Expr *Parser::postfix(size_t begin, Expr *expr) {
  for (;; spanning(begin, expr)) {
    const size_t token = place_.at;
    if (accept("[")) {
      expr = build_.index(expr->token, expr, expression());
      expect("]");
    } else if (tokens_[token].is("(")) {
      expr = build_.call(expr->token, expr, arguments());
    } else if (accept(".") || accept("->")) {
      if (tokens_[token].is("->")) {
        expr = build_.unary("*", expr->token, expr);
        expr->text = "->";
      }
      const size_t member = expect_name();
      expr = build_.member(member, expr, tokens_[member].text);
    } else if (accept("++") || accept("--")) {
      expr = build_.node(Op::postfix, unqualified(expr->type), token, {expr}, tokens_[token].text);
    } else {
      return expr;
    }
  }
}

std::vector<Expr *> Parser::arguments() {
  std::vector<Expr *> found;
  expect("(");
  if (accept(")")) return found;
  do found.push_back(assignment());
  while (accept(","));
  expect(")");
  return found;
}

Expr *Parser::primary() {
  const Token &token = peek();
  const size_t begin = place_.at;
  if (token.kind == Token::string) return string_literals();
  if (token.kind == Token::number || token.kind == Token::character) {
    Expr *literal = build_.node(Op::integer, nullptr, place_.at++);
    if (token.kind == Token::number)
      read_number(token.text, *literal);
    else
      read_character(token.text, *char_type_, *literal);
    return literal;
  }
  if (accept("(")) {
    const bool is_block = peek().is("{");
    Expr *inner = is_block ? statement_expression() : expression();
    expect(")");
    return is_block ? spanning(begin, inner) : inner;
  }
  if (token.kind != Token::identifier) refuse(begin, "expected a value before '{}'", token.text);
  if (Expr *special = special_form()) return special;
  return name(place_.at++, token.text);
}

Expr *Parser::string_literals() {
  const size_t begin = place_.at;
  std::string bytes;
  bool is_wide = false;
  for (; tokens_[place_.at].kind == Token::string; place_.at++) {
    const std::string_view text = tokens_[place_.at].text;
    is_wide |= text[0] != '"' && text[0] != 'R' && !text.starts_with("u8");
    bytes += bytes_of(text);
  }
  return spanning(begin, is_wide ? build_.foreign_node("a wide string", begin)
                                 : string_node(std::move(bytes), begin));
}

Expr *Parser::string_node(std::string bytes, size_t token) {
  Expr *string = build_.node(Op::string, array_of(char_type_, std::ssize(bytes) + 1), token);
  string->bytes = std::move(bytes);
  return string;
}

// ({ statement ... }), whose value is that of its last statement
Expr *Parser::statement_expression() {
  if (place_.function == nullptr) refuse(place_.at, "statements must be inside a function");
  Expr *expr = build_.node(Op::block, basic(Kind::void_), place_.at);
  expr->block = &statement();
  if (expr->block->children.empty()) return expr;
  auto &last = const_cast<Statement &>(*expr->block->children.back());
  if (last.form != Statement::expression) return expr;
  expr->type = unqualified(last.value->type);
  last.gives_value = true;
  last.value->statement = nullptr;
  last.value->parent = expr;
  return expr;
}

Expr *Parser::name(size_t token, std::string_view spelling) {
  Symbol *symbol = find_symbol(spelling);
  if (symbol == nullptr || symbol->type == nullptr || symbol->role == Symbol::type_name)
    refuse_undeclared(token);
  if (symbol->role == Symbol::constant) return build_.integer(symbol->value, symbol->type, token);
  read_pending_initializer(*symbol);
  Expr *expr = build_.node(Op::name, symbol->type, token);
  expr->symbol = symbol;
  names_[token] = expr;
  return expr;
}

TypeRef Parser::type_or_expression() {
  const size_t begin = place_.at;
  if (starts_type(begin)) return type_name();
  TypeRef type = expression()->type;
  forget_names(begin, place_.at);
  return type;
}

int64_t Parser::constant() {
  const size_t begin = place_.at;
  const auto value = integer_value(*conditional());
  if (!value) refuse(begin, "the value of this constant can't be worked out; write it as a number");
  forget_names(begin, place_.at);
  return *value;
}

} // namespace ferry::compiler::c
