// gfortran 12 makes an implicitly typed variable local to a block or an associate construct that is
// the first to name it, and Ferry puts such constructs around statements. So a unit names each
// first:
//
//   if (storage_size(total) < 0) continue; block; ...; total = 1; end block; print *, total
#pragma once

#include "compiler/fortran/rewriter.hpp"
#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

// After all other edits of the unit. Does nothing if there were none.
void name_implicit_variables(const Node &unit, Scope &scope, Rewriter &rewriter);

} // namespace ferry::compiler::fortran
