// Decides what each of a loop's variables is to its iterations, and which indices must run in
// order.
#pragma once

#include "compiler/fortran/plan.hpp"

namespace ferry::compiler::fortran {

// Sets the plan's captures, atomics and assumptions from its iteration. Returns the atoms of the
// indices that must run in order.
std::set<int> decide_sharing(Plan &plan, Scope &scope, const Variables &captured);

} // namespace ferry::compiler::fortran
