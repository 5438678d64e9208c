#include "compiler/cuda/syntax.hpp"

namespace ferry::compiler::cuda {
namespace {

bool is_other_keyword(std::string_view word) {
  static const Names words = {"alignas",
                              "alignof",
                              "and",
                              "asm",
                              "break",
                              "case",
                              "catch",
                              "class",
                              "concept",
                              "const_cast",
                              "continue",
                              "decltype",
                              "default",
                              "delete",
                              "do",
                              "dynamic_cast",
                              "else",
                              "enum",
                              "false",
                              "for",
                              "goto",
                              "if",
                              "namespace",
                              "new",
                              "noexcept",
                              "not",
                              "nullptr",
                              "operator",
                              "or",
                              "private",
                              "protected",
                              "public",
                              "reinterpret_cast",
                              "requires",
                              "return",
                              "sizeof",
                              "static_assert",
                              "static_cast",
                              "struct",
                              "switch",
                              "template",
                              "this",
                              "throw",
                              "true",
                              "try",
                              "union",
                              "using",
                              "while",
                              "xor"};
  return words.contains(word);
}

// Whether the tokens up to and including `at` can only be the type of a declaration.
bool ends_type(const Tokens &tokens, size_t at) {
  if (is_fundamental_type(tokens[at].text) || is_specifier(tokens[at].text) || is_name(tokens[at]))
    return true;
  const size_t last = at;
  while (is_one_of(tokens[at].text, {"*", "&", "&&"})) at--;
  if (is_fundamental_type(tokens[at].text) || is_specifier(tokens[at].text)) return true;
  if (tokens[at].is(">")) {
    const size_t close = at;
    while (close - at < 32 && at > 0 && skip_template_arguments(tokens, at) != close + 1) at--;
    if (!tokens[at--].is("<")) return false;
  } else if (at == last) {
    return false;
  }
  while (is_name(tokens[at]) && tokens[at - 1].is("::")) at -= 2;
  return is_name(tokens[at]) && (is_one_of(tokens[at - 1].text, {"(", ",", ";", "{", "}"}) ||
                                 is_specifier(tokens[at - 1].text));
}

} // namespace

bool is_fundamental_type(std::string_view word) {
  return is_one_of(word, {"void", "bool", "char", "short", "int", "long", "float", "double",
                          "signed", "unsigned", "auto", "wchar_t", "char8_t", "char16_t",
                          "char32_t", "__int128", "_Complex", "__complex__", "__signed__"});
}

bool is_specifier(std::string_view word) {
  static const Names words = {"const",         "consteval",
                              "constexpr",     "constinit",
                              "explicit",      "extern",
                              "friend",        "inline",
                              "mutable",       "register",
                              "static",        "thread_local",
                              "typedef",       "typename",
                              "virtual",       "volatile",
                              "__constant__",  "__device__",
                              "__extension__", "__forceinline__",
                              "__global__",    "__grid_constant__",
                              "__host__",      "__inline",
                              "__inline__",    "__inline_hint__",
                              "__managed__",   "__noinline__",
                              "__restrict",    "__restrict__",
                              "__shared__"};
  return words.contains(word);
}

bool is_name(const Token &token) {
  return token.kind == Token::identifier && !is_fundamental_type(token.text) &&
         !is_specifier(token.text) && !is_other_keyword(token.text);
}

size_t skip_attribute(const Tokens &tokens, size_t at) {
  if (tokens[at].is("[") && tokens[at + 1].is("[")) return tokens.skip(at);
  const bool has_arguments =
      tokens[at + 1].is("(") &&
      is_one_of(tokens[at].text,
                {"__attribute__", "__attribute", "alignas", "__align__", "__declspec",
                 "__launch_bounds__", "__maxnreg__", "__cluster_dims__", "asm", "__asm", "__asm__",
                 "noexcept", "throw", "explicit", "requires"});
  return has_arguments ? tokens.skip(at + 1) : at;
}

size_t skip_template_arguments(const Tokens &tokens, size_t at) {
  if (!tokens[at].is("<")) return at;
  int depth = 1;
  for (size_t next = at + 1; next < tokens.size(); next = tokens.skip(next)) {
    const Token &token = tokens[next];
    if (is_one_of(token.text, {";", ")", "]", "}"})) break;
    if (token.is("<") && tokens[next - 1].kind == Token::identifier) depth++;
    if (token.is(">") || token.is(">>")) depth -= static_cast<int>(token.text.size());
    if (depth <= 0) return next + 1;
  }
  return at;
}

size_t find_outside_brackets(const Tokens &tokens, TokenRange range, std::string_view word) {
  size_t at = range.begin;
  while (at < range.end && !tokens[at].is(word)) at = tokens.skip(at);
  return std::min(at, range.end);
}

size_t find_token(const Tokens &tokens, TokenRange range, std::string_view word) {
  size_t at = range.begin;
  while (at < range.end && !tokens[at].is(word)) at++;
  return std::min(at, range.end);
}

std::vector<TokenRange> split_list(const Tokens &tokens, TokenRange range) {
  std::vector<TokenRange> parts;
  if (range.empty() || (range.end == range.begin + 1 && tokens[range.begin].is("void")))
    return parts;
  size_t begin = range.begin;
  for (size_t at = begin; at < range.end;) {
    if (tokens[at].is(",")) {
      parts.push_back({begin, at});
      begin = at + 1;
    }
    const size_t after = is_name(tokens[at - 1]) ? skip_template_arguments(tokens, at) : at;
    at = after > at ? after : tokens.skip(at);
  }
  parts.push_back({begin, range.end});
  return parts;
}

bool is_member_access(const Tokens &tokens, size_t at) {
  return tokens[at - 1].is(".") || tokens[at - 1].is("->");
}

bool is_called(const Tokens &tokens, size_t at) {
  return tokens[skip_template_arguments(tokens, at + 1)].is("(");
}

bool starts_lambda(const Tokens &tokens, size_t at) {
  const Token &before = tokens[at - 1];
  return tokens[at].is("[") && !tokens[at + 1].is("[") &&
         (before.is("return") ||
          (before.kind == Token::punctuator && !is_one_of(before.text, {")", "]", "["})));
}

bool is_global_scope(const Tokens &tokens, size_t at) {
  const Token &before = tokens[at - 1];
  if (before.is(")")) return !tokens[before.partner - 1].is("decltype");
  if (before.is(">") || before.is(">>")) return before.text.end() != tokens[at].text.begin();
  return !is_name(before);
}

Names names_declared_in(const Tokens &tokens, TokenRange range) {
  Names names;
  for (size_t at = range.begin; at < range.end; at++) {
    if (!is_name(tokens[at]) || !ends_type(tokens, at - 1) ||
        !is_one_of(tokens[at + 1].text, {"=", ";", ",", ")", "[", "(", "{", ":"}))
      continue;
    names.insert(tokens[at].text);
    // int a = 1, *b, c;
    for (size_t next = at; next < range.end && !is_one_of(tokens[next].text, {";", ")", "}"});
         next = tokens.skip(next)) {
      if (!tokens[next].is(",")) continue;
      size_t name = next + 1;
      while (tokens[name].is("*") || tokens[name].is("&")) name++;
      if (is_name(tokens[name]) && is_one_of(tokens[name + 1].text, {"=", ";", ",", "[", "(", "{"}))
        names.insert(tokens[name].text);
    }
  }
  return names;
}

} // namespace ferry::compiler::cuda
