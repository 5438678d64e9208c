#include "compiler/cuda/statements.hpp"

namespace ferry::compiler::cuda {
namespace {

// Pragmas, attributes and labels.
size_t skip_preamble(const Tokens &tokens, TokenRange range) {
  size_t at = range.begin;
  while (at < range.end) {
    if (tokens[at].kind == Token::pragma || (tokens[at].is("[") && tokens[at + 1].is("[")))
      at = tokens.skip(at);
    else if (tokens[at].is("case") ||
             (tokens[at].kind == Token::identifier && tokens[at + 1].is(":")))
      at = find_outside_brackets(tokens, {at, range.end}, ":") + 1;
    else
      break;
  }
  return std::min(at, range.end);
}

} // namespace

// statement: { } | if ( ) arm (else arm)? | (for | while | switch) ( ) arm
//          | do arm while ( ) ; | ... ;
Statement read_statement(const Tokens &tokens, TokenRange range, size_t depth) {
  if (depth > most_nesting)
    throw PastLimit(tokens[range.begin].file, tokens[range.begin].line,
                    "statements nest more than " + std::to_string(most_nesting) + " deep");
  Statement statement{skip_preamble(tokens, range), range.end, {}, {}};
  size_t at = statement.first;
  const auto read_arm = [&](size_t begin) {
    at = read_statement(tokens, {std::min(begin, range.end), range.end}, depth + 1).end;
    statement.arms.push_back({std::min(begin, range.end), at});
  };
  const auto read_head = [&] {
    const size_t opener = find_outside_brackets(tokens, {at, range.end}, "(");
    if (opener < range.end) statement.heads.push_back(inside(tokens, opener));
    return tokens.skip(opener);
  };
  if (at == range.end) return statement;
  if (tokens[at].is("{")) {
    at = tokens.skip(at);
  } else if (is_one_of(tokens[at].text, {"if", "for", "while", "switch"})) {
    // Chains of `else if` are read in a loop, since they can be very long.
    for (bool more = true; more;) {
      const bool is_if = tokens[at].is("if");
      read_arm(read_head());
      const bool has_else = is_if && at < range.end && tokens[at].is("else");
      more = has_else && tokens[at + 1].is("if");
      if (more) at++;
      if (has_else && !more) read_arm(at + 1);
    }
  } else {
    if (tokens[at].is("do")) {
      read_arm(at + 1);
      read_head();
    }
    at = find_outside_brackets(tokens, {at, range.end}, ";") + 1;
  }
  statement.end = std::min(at, range.end);
  return statement;
}

} // namespace ferry::compiler::cuda
