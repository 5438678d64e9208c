// The second stage: a statement's tokens. They are cut on demand, because in fixed form only the
// parser knows where a keyword ends.
#pragma once

#include "compiler/fortran/source_form.hpp"

namespace ferry::compiler::fortran {

struct Lexeme {
  enum Kind { end, name, integer, real, string, boz, dotted, symbol } kind = end;
  std::string_view text;
  std::string_view suffix; // a literal's kind, after the underscore
};

// A place in a statement. Copy it to look ahead.
class Cursor {
public:
  explicit Cursor(const Statement &statement, size_t start = 0)
      : text_(statement.text), at_(start), ignores_blanks_(statement.ignores_blanks) {
    skip_blanks();
  }

  void ignore_blanks() { ignores_blanks_ = true; }
  size_t offset() const { return at_; }
  bool at_end() const { return at_ >= text_.size(); }
  std::string_view rest() const { return text_.substr(at_); }
  std::string since(size_t offset) const { return std::string(text_.substr(offset, at_ - offset)); }

  Lexeme peek() const { return Cursor(*this).next(); }
  Lexeme next();

  bool sees(std::string_view characters) const { return rest().starts_with(characters); }
  bool take(std::string_view characters);
  void expect(std::string_view characters);
  // A blank in `words` is optional.
  bool keyword(std::string_view words);
  bool sees_keyword(std::string_view words) const { return Cursor(*this).keyword(words); }
  // Empty if there is none.
  std::string maybe_name();
  std::string name();
  // As in a label or real*8, where a letter that follows is no exponent. 0 if there are none.
  int digits();
  // name = , but not name == or name =>
  std::string maybe_argument_name();
  // Passes over a token, or a whole group in brackets.
  void skip();
  // The texts between commas, up to a closing bracket or the end.
  std::vector<std::string> list();
  std::vector<std::string> list_in_parentheses();
  void expect_end() const;
  [[noreturn]] void give_up() const;

private:
  char character(size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  void skip_blanks();
  size_t end_of_name(size_t at) const;
  size_t end_of_dotted(size_t at) const;
  size_t end_of_string(size_t at) const;
  size_t end_of_number(Lexeme::Kind &kind) const;

  std::string_view text_;
  size_t at_;
  bool ignores_blanks_;
};

// At the statement that a logical if runs, or at the statement itself.
Cursor action_of(const Statement &statement);

// Before a bracket, it looks like a function's name.
inline bool is_control_keyword(std::string_view name) {
  return name == "if" || name == "elseif" || name == "while" || name == "case";
}

// After `use`: [[, nature] ::] module. Returns the module's name, or "".
std::string take_module_name(Cursor &cursor);
// The names in a statement. In fixed form, what may be one: each that follows a keyword too.
std::vector<std::string> names_in(const Statement &statement);

} // namespace ferry::compiler::fortran
