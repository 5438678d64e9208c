// Turns a part of a host's variable that is the same in every iteration, such as tiles(t)%field%u,
// into a variable of its own. The host then follows the path once, and only that part travels.
#pragma once

#include "compiler/fortran/lowering.hpp"

namespace ferry::compiler::fortran {

// `changed` may be defined though no action shows it.
void hoist_invariant_parts(Action &nest, const Variables &changed, Lowering &lowering);

// In Fortran, with the names that the source has for its variables.
std::string source_text(const Expr &invariant);

} // namespace ferry::compiler::fortran
