#include "compiler/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace ferry::compiler {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Bytes past ASCII, and \u names, spell letters of other alphabets.
bool is_word(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || c == '\\' ||
         (c & 0x80) != 0;
}

size_t quoted_length(std::string_view text) {
  size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

size_t raw_string_length(std::string_view text) {
  const size_t open = std::min(text.find('('), text.size());
  const std::string close = fmt::format("){}\"", text.substr(1, open - 1));
  const size_t at = text.find(close, open);
  return at != std::string_view::npos ? at + close.size() : text.size();
}

size_t number_length(std::string_view text) {
  size_t at = 1;
  for (; at < text.size(); at++) {
    const bool is_sign = (text[at] == '+' || text[at] == '-') &&
                         std::string_view("eEpP").find(text[at - 1]) != std::string_view::npos;
    const bool is_separator = text[at] == '\'' && at + 1 < text.size() && is_word(text[at + 1]);
    if (!is_word(text[at]) && text[at] != '.' && !is_sign && !is_separator) break;
  }
  return at;
}

size_t punctuator_length(std::string_view text) {
  if (text.size() < 2 || std::string_view("<>.+-=&|:").find(text[1]) == std::string_view::npos)
    return 1;
  for (const std::string_view longer :
       {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=",
        "&&",  "||",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "::"})
    if (text.starts_with(longer)) return longer.size();
  return 1;
}

std::pair<Token::Kind, size_t> next_token(std::string_view text) {
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1])))
    return {Token::number, number_length(text)};
  const size_t word = std::find_if_not(text.begin(), text.end(), is_word) - text.begin();
  const std::string_view prefix = text.substr(0, word), rest = text.substr(word);
  const bool raw = prefix.ends_with('R') && rest.starts_with('"');
  const std::string_view encoding = prefix.substr(0, word - (raw ? 1 : 0));
  const bool may_quote =
      encoding.empty() || encoding == "L" || encoding == "u" || encoding == "U" || encoding == "u8";
  if (may_quote && rest.starts_with('"'))
    return {Token::string, word + (raw ? raw_string_length(rest) : quoted_length(rest))};
  if (may_quote && rest.starts_with('\'')) return {Token::character, word + quoted_length(rest)};
  return word > 0 ? std::pair{Token::identifier, word}
                  : std::pair{Token::punctuator, punctuator_length(text)};
}

// The preprocessor writes a file's name with backslashes and octal escapes.
std::string unquoted(std::string_view literal) {
  std::string name;
  for (size_t at = 1; at + 1 < literal.size(); at++) {
    int code = static_cast<unsigned char>(literal[at]);
    if (code == '\\' && is_digit(literal[++at])) {
      at = std::from_chars(&literal[at], &literal[std::min(at + 3, literal.size() - 1)], code, 8)
               .ptr -
           literal.data() - 1;
    } else if (code == '\\') {
      code = literal[at] == 'n' ? '\n' : static_cast<unsigned char>(literal[at]);
    }
    name += static_cast<char>(code);
  }
  return name;
}

} // namespace

Tokens::Tokens(std::string preprocessed, Diagnostics &diagnostics)
    : source_(std::move(preprocessed)) {
  read_tokens();
  pair_brackets(diagnostics);
}

void Tokens::read_tokens() {
  tokens_.reserve(std::min(source_.size(), most_tokens) + 2);
  Token here{Token::end, {}, {}, 1, false, 0};
  // # 12 "file" 1 3
  const auto follow_marker = [&](std::string_view line) {
    const size_t quote = line.find('"');
    if (quote == std::string_view::npos || line.size() < 3 || !is_digit(line[2])) return false;
    std::from_chars(&line[2], &line[quote], here.line);
    here.line = std::min(here.line, 1 << 30) - 1;
    const std::string_view literal = line.substr(quote, quoted_length(line.substr(quote)));
    const std::string name = unquoted(literal);
    const auto known = std::find(files_.rbegin(), files_.rend(), name);
    here.file = known != files_.rend() ? *known : files_.emplace_back(name);
    here.in_system_header = line.find('3', quote + literal.size()) != std::string_view::npos;
    return true;
  };
  bool starts_line = true;
  for (std::string_view rest = source_; !rest.empty(); rest.remove_prefix(here.text.size())) {
    if (tokens_.size() > most_tokens || source_.size() - rest.size() > most_source_bytes)
      throw PastLimit(here.file, here.line,
                      fmt::format("Ferry takes at most {} tokens and {} bytes in a file with "
                                  "kernels, with its headers",
                                  most_tokens, most_source_bytes));
    here.text = rest.substr(0, 1);
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
      here.line += rest[0] == '\n' ? 1 : 0;
      starts_line = starts_line || rest[0] == '\n';
    } else if (starts_line && rest[0] == '#') {
      here.kind = Token::pragma;
      here.text = rest.substr(0, rest.find('\n'));
      if (!follow_marker(here.text) && here.text.starts_with("#pragma")) tokens_.push_back(here);
    } else {
      const auto [kind, length] = next_token(rest);
      here.kind = kind;
      here.text = rest.substr(0, length);
      tokens_.push_back(here);
      here.line += static_cast<int>(std::count(here.text.begin(), here.text.end(), '\n'));
      starts_line = here.text.ends_with('\n');
    }
  }
  here.kind = Token::end;
  here.text = std::string_view(source_).substr(source_.size());
  tokens_.push_back(here);
}

void Tokens::pair_brackets(Diagnostics &diagnostics) {
  constexpr std::string_view openers = "([{", closers = ")]}";
  std::vector<size_t> open;
  for (size_t index = 0; index < size(); index++) {
    Token &token = tokens_[index];
    if (token.kind != Token::punctuator) continue;
    if (token.opens()) open.push_back(index);
    if (open.size() > most_nesting)
      throw PastLimit(token.file, token.line,
                      fmt::format("brackets nest more than {} deep", most_nesting));
    const size_t kind = closers.find(token.text[0]);
    if (kind == std::string_view::npos) continue;
    if (open.empty() || tokens_[open.back()].text[0] != openers[kind])
      diagnostics.fatal(token.location(),
                        fmt::format("this '{}' has no matching '{}'", token.text, openers[kind]));
    token.partner = open.back();
    tokens_[open.back()].partner = index;
    open.pop_back();
  }
  if (!open.empty())
    diagnostics.fatal(tokens_[open.back()].location(),
                      fmt::format("this '{}' is never closed", tokens_[open.back()].text));
}

std::vector<TokenRange> Tokens::split(TokenRange range, std::string_view separator) const {
  std::vector<TokenRange> parts;
  if (range.empty()) return parts;
  size_t begin = range.begin;
  for (size_t at = begin; at < range.end; at = skip(at)) {
    if (!(*this)[at].is(separator)) continue;
    parts.push_back({begin, at});
    begin = at + 1;
  }
  parts.push_back({begin, range.end});
  return parts;
}

std::string Tokens::spelling(TokenRange range) const {
  std::string text;
  for (size_t at = range.begin; at < range.end; at++) {
    if (at > range.begin && (*this)[at - 1].text.end() != (*this)[at].text.begin()) text += ' ';
    text += (*this)[at].text;
  }
  return text;
}

std::string string_literal(std::string_view bytes, bool in_lines) {
  std::string literal = "\"";
  for (const char c : bytes) {
    if (c == '\n')
      literal += in_lines ? "\\n\"\n\"" : "\\n";
    else if (c == '"' || c == '\\' || c == '?')
      literal += {'\\', c};
    else if (static_cast<unsigned char>(c) < ' ' || c == '\377') // which NVRTC takes for the end
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    else
      literal += c;
  }
  return literal + '"';
}

TextWriter &TextWriter::operator<<(std::string_view text) {
  if (last_end_ != nullptr && !text.empty()) text_ += ' ';
  text_ += text;
  last_end_ = nullptr;
  // The next token will say again where it is.
  if (text.find('\n') != std::string_view::npos) file_ = {};
  return *this;
}

void TextWriter::move_to(const Token &token) {
  constexpr int most_blank_lines = 3;
  if (token.file == file_ && token.line >= line_ && token.line <= line_ + most_blank_lines) {
    text_.append(token.line - line_, '\n');
    if (token.line == line_ && token.text.data() != last_end_) text_ += ' ';
  } else {
    text_ += fmt::format("\n#line {} {}\n", std::max(token.line, 1), string_literal(token.file));
  }
  file_ = token.file;
  line_ = token.line;
}

TextWriter &TextWriter::write_as(const Token &token, std::string_view text) {
  if (token.kind == Token::pragma) return *this << fmt::format("\n{}\n", text);
  if (text != token.text) last_end_ = nullptr;
  move_to(token);
  text_ += text;
  // After other text, whatever comes next gets a space.
  last_end_ = text == token.text ? token.text.end() : text_.data();
  if (text.find('\n') != std::string_view::npos) file_ = {};
  return *this;
}

TextWriter &TextWriter::write(const Tokens &tokens, TokenRange range) {
  for (size_t at = range.begin; at < range.end; at++) write(tokens[at]);
  return *this;
}

} // namespace ferry::compiler
