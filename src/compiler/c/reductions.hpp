// Checks that a loop uses a reduction in a way whose result does not depend on the order.
#pragma once

#include "compiler/c/accesses.hpp"

namespace ferry::compiler::c {

// The number that a reduction's parameter points to, or that its variable is.
const TypeRef &reduced_type(const Symbol &reduction);

// For a loop that updates it. Throws Refusal.
void check_reduction(const Symbol &reduction, const std::vector<Access> &accesses);

// Whether the loop converts a minimum or maximum to a type that can't hold all its values. Partial
// results must then begin at the value that the number has: INT_MIN, as a size_t, beats any length.
bool converts_extreme(const Symbol &reduction, const std::vector<Access> &accesses);

} // namespace ferry::compiler::c
