// How large and how deep a source file may be. docs/building-kernels.md states these too.
#pragma once

#include <stdexcept>
#include <string>

namespace ferry::compiler {

inline constexpr size_t most_source_bytes = size_t{64} << 20; // with all that it includes
inline constexpr size_t most_nesting = 1000;                  // of brackets
inline constexpr size_t most_tokens = 4'000'000;              // in C and CUDA C
// In Fortran:
inline constexpr size_t most_lines = 1'000'000, most_statements = most_lines;
inline constexpr size_t most_statement_bytes = 1'000'000; // as in Fortran 2023
inline constexpr int deepest_include = 64, deepest_construct = 256;
inline constexpr size_t most_includes = 50'000;

// Ends the tool at once: the compiler underneath might take hours over such a file, or crash.
struct PastLimit : std::runtime_error {
  PastLimit(std::string_view in_file, size_t at_line, const std::string &reason)
      : runtime_error(reason), file(in_file), line(static_cast<int>(at_line)) {}

  std::string file;
  int line;
};

} // namespace ferry::compiler
