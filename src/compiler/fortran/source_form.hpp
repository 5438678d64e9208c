// The first stage: from text in either source form to statements, each of which knows its lines.
#pragma once

#include "compiler/fortran/translate.hpp"

#include <fmt/core.h>

#include <deque>

namespace ferry::compiler::fortran {

struct Line {
  std::string text;
  const std::string *file;
  int number;
};

constexpr size_t sentinel_length = 5;

struct Statement {
  // Without label, comments and continuations, and in lower case outside strings. A directive
  // keeps its sentinel, as in "!$omp parallel".
  std::string text;
  int label = 0;
  bool ignores_blanks = false; // from fixed form, and so they have been removed
  const std::string *file = nullptr;
  int line = 0;
  size_t first_line = 0, last_line = 0; // in Source::lines

  bool is_directive() const { return text.starts_with('!'); }
};

// Why something can't go to a device.
struct Refusal {
  const Statement *where; // null until a statement that holds the cause catches it
  std::string near, reason;
};

template <class... Arguments>
[[noreturn]] void refuse(std::string_view near, fmt::format_string<Arguments...> reason,
                         const Arguments &...arguments) {
  throw Refusal{nullptr, std::string(near),
                fmt::vformat(reason, fmt::make_format_args(arguments...))};
}

// Runs `work`, and makes `where` the place of a refusal that has none yet.
template <class Work> decltype(auto) within(const Statement *where, const Work &work) {
  try {
    return work();
  } catch (Refusal &refusal) {
    if (refusal.where == nullptr) refusal.where = where;
    throw;
  }
}

struct Source {
  Source(const std::string &file, std::string_view text, const Dialect &dialect,
         const std::vector<std::filesystem::path> &include_folders);
  Source(const Source &) = delete;
  Source &operator=(const Source &) = delete;

  std::deque<std::string> files;
  std::vector<Line> lines; // with those of included files, and without line markers
  std::vector<Statement> statements;
  std::vector<std::filesystem::path> included;
};

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
// What lies between blanks.
std::vector<std::string> words_of(std::string_view text);

} // namespace ferry::compiler::fortran
