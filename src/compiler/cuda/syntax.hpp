// What can be told about C++ from a few tokens, without knowing what names mean.
#pragma once

#include "compiler/spellings.hpp"
#include "compiler/tokens.hpp"

#include <algorithm>
#include <set>

namespace ferry::compiler::cuda {

inline constexpr size_t nowhere = -1;

using Names = std::set<std::string_view>;

inline bool changes_operand(const Token &token) {
  return is_assignment(token.text) || token.is("++") || token.is("--");
}

bool is_fundamental_type(std::string_view word); // or a part of one, such as `unsigned`
bool is_specifier(std::string_view word);        // `static`, `const`, `__device__` and the like
bool is_name(const Token &token);                // an identifier that is no keyword

// Each returns the index after what starts at `at`, or `at` itself if there is no such thing.
size_t skip_attribute(const Tokens &tokens, size_t at);
size_t skip_template_arguments(const Tokens &tokens, size_t at);

// The first `word` outside brackets, or range.end.
size_t find_outside_brackets(const Tokens &tokens, TokenRange range, std::string_view word);
// The first one anywhere, or range.end.
size_t find_token(const Tokens &tokens, TokenRange range, std::string_view word);
inline bool mentions(const Tokens &tokens, TokenRange range, std::string_view word) {
  return find_token(tokens, range, word) < range.end;
}

inline TokenRange inside(const Tokens &tokens, size_t opener) {
  return {opener + 1, tokens[opener].partner};
}

// Parameters or template arguments, whose own < > may hold commas. None for `void`.
std::vector<TokenRange> split_list(const Tokens &tokens, TokenRange range);

bool is_member_access(const Tokens &tokens, size_t at);
bool is_called(const Tokens &tokens, size_t at);
bool starts_lambda(const Tokens &tokens, size_t at);
// Whether the :: at `at` has no scope before it.
bool is_global_scope(const Tokens &tokens, size_t at);

// The names of parameters, variables and members that the range seems to declare. In `a * b`, b is
// taken as one only at the start of a statement or a parameter.
Names names_declared_in(const Tokens &tokens, TokenRange range);

} // namespace ferry::compiler::cuda
