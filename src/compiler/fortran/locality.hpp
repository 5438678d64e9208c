// Rewrites what gfortran can't read in a do concurrent, a typed header and its localities, as
// blocks.
#pragma once

#include "compiler/fortran/lowering.hpp"
#include "compiler/fortran/rewriter.hpp"
#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

// Throws a Refusal for a fault in those parts, which gfortran will never see.
void rewrite_localities(const Node &loop, Scope &scope, Lowering &lowering, Rewriter &rewriter);

} // namespace ferry::compiler::fortran
