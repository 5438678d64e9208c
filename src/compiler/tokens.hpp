// The tokens of a preprocessed C or C++ file, each with its origin, and brackets paired.
#pragma once

#include "compiler/diagnostics.hpp"
#include "compiler/limits.hpp"

#include <deque>

namespace ferry::compiler {

struct Token {
  // A pragma is one token: its whole line.
  enum Kind { identifier, number, string, character, punctuator, pragma, end };

  Kind kind;
  std::string_view text; // a part of Tokens::source()
  std::string_view file;
  int line;
  bool in_system_header; // also set where a macro from one was expanded
  size_t partner;        // for ( [ { and } ] ), the index of the other one

  bool is(std::string_view spelling) const { return text == spelling; }
  bool opens() const { return is("(") || is("[") || is("{"); }
  Location location() const { return {file, line, text}; }
};

// Token indices from `begin` up to but not including `end`.
struct TokenRange {
  size_t begin = 0, end = 0;
  bool empty() const { return begin >= end; }
};

class Tokens {
public:
  // Reports brackets that don't pair, and throws Abandoned. << and >> are two tokens at most, so
  // <<< is << and <.
  Tokens(std::string preprocessed, Diagnostics &diagnostics);
  Tokens(const Tokens &) = delete;
  Tokens &operator=(const Tokens &) = delete;

  size_t size() const { return tokens_.size() - 1; }
  // Past either end, a token of kind `end`.
  const Token &operator[](size_t index) const { return tokens_[index < size() ? index : size()]; }
  // The index after a token, or after the whole group if it opens one.
  size_t skip(size_t index) const {
    return ((*this)[index].opens() ? tokens_[index].partner : index) + 1;
  }

  // The parts between separators that lie outside brackets. None for an empty range.
  std::vector<TokenRange> split(TokenRange range, std::string_view separator = ",") const;
  // On one line, spaced as in the source.
  std::string spelling(TokenRange range) const;

  const std::string &source() const { return source_; }

private:
  void read_tokens();
  void pair_brackets(Diagnostics &diagnostics);

  std::string source_;
  std::deque<std::string> files_;
  std::vector<Token> tokens_;
};

// A C string literal that holds exactly these bytes, broken after each newline if `in_lines`.
std::string string_literal(std::string_view bytes, bool in_lines = false);

// Builds source text in which users' tokens keep their file and line, for compilers and debuggers.
class TextWriter {
public:
  // Generated text, which counts as part of the line of the last token.
  TextWriter &operator<<(std::string_view text);
  TextWriter &write(const Token &token) { return write_as(token, token.text); }
  TextWriter &write_as(const Token &token, std::string_view text);
  TextWriter &write(const Tokens &tokens, TokenRange range);

  const std::string &text() const { return text_; }

private:
  void move_to(const Token &token);

  std::string text_;
  std::string_view file_;
  int line_ = 0;
  // Of the last token in the source, to keep << < and > > as written.
  const char *last_end_ = nullptr;
};

} // namespace ferry::compiler
