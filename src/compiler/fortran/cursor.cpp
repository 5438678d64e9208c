#include "compiler/fortran/cursor.hpp"

namespace ferry::compiler::fortran {
namespace {

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; }
bool is_quote(char c) { return c == '"' || c == '\''; }

} // namespace

void Cursor::skip_blanks() {
  while (character(at_) == ' ') at_++;
}

size_t Cursor::end_of_name(size_t at) const {
  while (is_in_name(character(at))) at++;
  return at;
}

// `at` itself if no .word. starts there.
size_t Cursor::end_of_dotted(size_t at) const {
  size_t end = at + 1;
  while (is_letter(character(end))) end++;
  return character(at) == '.' && end > at + 1 && character(end) == '.' ? end + 1 : at;
}

size_t Cursor::end_of_string(size_t at) const {
  const char quote = text_[at];
  while (character(at) == quote) at = std::min(text_.find(quote, at + 1), text_.size() - 1) + 1;
  return at;
}

size_t Cursor::end_of_number(Lexeme::Kind &kind) const {
  size_t end = at_;
  const auto pass_digits = [&] {
    while (is_digit(character(end))) end++;
  };
  kind = Lexeme::integer;
  pass_digits();
  if (character(end) == '.' && end_of_dotted(end) == end) {
    kind = Lexeme::real;
    end++;
    pass_digits();
  }
  const char letter = character(end), sign = character(end + 1);
  const size_t exponent = end + (sign == '+' || sign == '-' ? 2 : 1);
  if ((letter == 'e' || letter == 'd' || letter == 'q') && is_digit(character(exponent))) {
    kind = Lexeme::real;
    end = exponent;
    pass_digits();
  }
  return end;
}

Lexeme Cursor::next() {
  Lexeme lexeme;
  if (at_end()) return lexeme;
  const char first = text_[at_], second = character(at_ + 1);
  size_t end = at_ + 1;
  lexeme.kind = Lexeme::symbol;
  if ((first == 'b' || first == 'o' || first == 'z') && is_quote(second)) {
    lexeme.kind = Lexeme::boz;
    end = end_of_string(at_ + 1);
  } else if (is_letter(first) || (first == '_' && second == '_')) { // as in __shfl
    lexeme.kind = Lexeme::name;
    end = end_of_name(at_);
  } else if (is_digit(first) || (first == '.' && is_digit(second))) {
    end = end_of_number(lexeme.kind);
  } else if (is_quote(first)) {
    lexeme.kind = Lexeme::string;
    end = end_of_string(at_);
  } else if (end_of_dotted(at_) != at_) {
    lexeme.kind = Lexeme::dotted;
    end = end_of_dotted(at_);
  } else {
    for (const std::string_view pair : {"**", "//", "==", "/=", "<=", ">=", "=>"})
      if (sees(pair)) end = at_ + 2;
  }
  lexeme.text = text_.substr(at_, end - at_);
  at_ = end;
  if (character(at_) == '_' && lexeme.kind != Lexeme::symbol) {
    at_ = end_of_name(at_);
    lexeme.suffix = text_.substr(end + 1, at_ - end - 1);
  }
  skip_blanks();
  return lexeme;
}

bool Cursor::take(std::string_view characters) {
  if (!sees(characters)) return false;
  at_ += characters.size();
  skip_blanks();
  return true;
}

void Cursor::expect(std::string_view characters) {
  if (!take(characters)) give_up();
}

bool Cursor::keyword(std::string_view words) {
  size_t at = at_;
  for (const char c : words) {
    if (character(at) == c)
      at++;
    else if (c != ' ')
      return false;
  }
  if (!ignores_blanks_ && is_in_name(character(at))) return false;
  at_ = at;
  skip_blanks();
  return true;
}

std::string Cursor::maybe_name() {
  return peek().kind == Lexeme::name ? std::string(next().text) : std::string();
}

std::string Cursor::name() {
  if (peek().kind != Lexeme::name) give_up();
  return maybe_name();
}

int Cursor::digits() {
  constexpr int most = 100'000'000;
  int value = 0;
  while (is_digit(character(at_))) value = std::min(value * 10 + (text_[at_++] - '0'), most);
  skip_blanks();
  return value;
}

std::string Cursor::maybe_argument_name() {
  Cursor ahead = *this;
  std::string word = ahead.maybe_name();
  if (word.empty() || ahead.next().text != "=") return {};
  *this = ahead;
  return word;
}

void Cursor::skip() {
  int depth = 0;
  do {
    const std::string_view text = next().text;
    if (text == "(" || text == "[") depth++;
    if (text == ")" || text == "]") depth--;
  } while (depth > 0 && !at_end());
}

void Cursor::expect_end() const {
  if (!at_end()) give_up();
}

void Cursor::give_up() const {
  if (at_end()) refuse("", "Ferry can't read this statement, which ends too soon");
  refuse(peek().text, "Ferry can't read this statement at '{}'", peek().text);
}

std::vector<std::string> Cursor::list() {
  std::vector<std::string> items;
  while (!at_end() && !sees(")") && !sees(">>>")) {
    const size_t start = at_;
    while (!at_end() && !sees(")") && !sees(">>>") && !sees(",")) skip();
    std::string &item = items.emplace_back(since(start));
    if (item.ends_with(' ')) item.pop_back();
    if (item.empty() || (take(",") && sees(")"))) give_up();
  }
  return items;
}

std::vector<std::string> Cursor::list_in_parentheses() {
  expect("(");
  std::vector<std::string> items = list();
  expect(")");
  return items;
}

Cursor action_of(const Statement &statement) {
  Cursor cursor(statement), after = cursor;
  if (!after.keyword("if") || !after.sees("(")) return cursor;
  after.skip();
  return after.peek().kind == Lexeme::name ? after : cursor;
}

std::string take_module_name(Cursor &cursor) {
  if (cursor.take(",")) cursor.next();
  cursor.take("::");
  return cursor.maybe_name();
}

std::vector<std::string> names_in(const Statement &statement) {
  std::vector<std::string> names;
  for (Cursor cursor(statement); !cursor.at_end();) {
    const Lexeme lexeme = cursor.next();
    if (lexeme.kind != Lexeme::name) continue;
    names.emplace_back(lexeme.text);
    if (!statement.ignores_blanks) continue;
    for (const std::string_view word : {"call", "print", "read", "return", "stop", "errorstop"})
      if (lexeme.text.starts_with(word)) names.emplace_back(lexeme.text.substr(word.size()));
  }
  return names;
}

} // namespace ferry::compiler::fortran
