#include "compiler/diagnostics.hpp"

#include <fmt/core.h>

#include <array>
#include <cctype>
#include <filesystem>
#include <fstream>

namespace ferry::compiler {
namespace {

constexpr int most_errors = 20, longest_shown_line = 400;

std::string source_line(std::string_view file, int number) {
  // A line marker can name anything, such as a device that never ends.
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  std::ifstream in{std::string(file)};
  for (int passed = 1; passed < number && in; passed++)
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  std::array<char, longest_shown_line + 1> start{};
  in.get(start.data(), start.size());
  std::string line = start.data();
  if (line.ends_with('\r')) line.pop_back();
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

// Preprocessing loses columns, so the token is looked for in the line, as a whole word.
size_t column_of(const std::string &line, std::string_view token) {
  const auto in_word = [&](size_t at) {
    return at < line.size() &&
           (std::isalnum(static_cast<unsigned char>(line[at])) != 0 || line[at] == '_');
  };
  for (size_t at = line.find(token); !token.empty() && at != std::string::npos;
       at = line.find(token, at + 1))
    if (!in_word(at) || (!in_word(at - 1) && !in_word(at + token.size()))) return at;
  const size_t first = line.find_first_not_of(" \t");
  return first != std::string::npos ? first : 0;
}

} // namespace

void Diagnostics::print(Location where, const char *severity, const std::string &message) {
  const std::string line = source_line(where.file, where.line);
  const size_t column = column_of(line, where.near);
  out_ << fmt::format("{}:{}:{}: {}: {}\n", where.file, where.line, column + 1, severity, message);
  if (line.empty()) return;
  std::string indent = line.substr(0, column);
  for (char &c : indent) c = c == '\t' ? c : ' ';
  out_ << fmt::format("{:5} | {}\n      | {}^\n", where.line, line, indent);
}

void Diagnostics::error(Location where, const std::string &message) {
  print(where, "error", message);
  if (++errors_ == most_errors) throw Abandoned();
}

void Diagnostics::fatal(Location where, const std::string &message) {
  error(where, message);
  throw Abandoned();
}

} // namespace ferry::compiler
