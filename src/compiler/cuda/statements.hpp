// Where a statement of a function's body ends, and which others it controls.
#pragma once

#include "compiler/cuda/syntax.hpp"

namespace ferry::compiler::cuda {

struct Statement {
  size_t first, end;             // after pragmas, attributes and labels
  std::vector<TokenRange> arms;  // the statements that it controls
  std::vector<TokenRange> heads; // within the parentheses after if, for, while and switch
};

// The one that starts the range.
Statement read_statement(const Tokens &tokens, TokenRange range, size_t depth = 0);

} // namespace ferry::compiler::cuda
