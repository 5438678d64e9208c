// A loop or region waits for its kernels, so that timers stay true. But where the host calls
// nothing between several of them, no timer can tell, and one wait after the last is enough.
#pragma once

#include "compiler/fortran/work.hpp"

namespace ferry::compiler::fortran {

// Statements that call nothing but kernels.
struct Stretch {
  size_t length = 0;     // the nodes that it has
  size_t to_kernels = 0; // and those up to the last that has a kernel
  bool saves_waits = false;
};

// The longest that begins with the first node.
Stretch stretch_at(Nodes nodes, Scope &scope);

void wait_after(const Node &node, Rewriter &rewriter);

} // namespace ferry::compiler::fortran
