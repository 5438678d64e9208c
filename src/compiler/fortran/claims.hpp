// Data that is on the device for as long as it exists: CUDA Fortran's, and what a declare directive
// names. A static variable gets there when a procedure that names it first runs.
#pragma once

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/rewriter.hpp"

namespace ferry::compiler::fortran {

// A ferry_claim_kind.
int claim_kind(const Symbol &symbol);

// For a program unit or a block. Also lets its own go when it ends.
void claim_at_start(const Node &construct, Scope &scope, Rewriter &rewriter);

// For what has just been allocated, if it needs that. `status` is the stat= variable, or "".
Rewriter::Statements claim_allocated(const Designator &array, const Statement &where, Scope &scope,
                                     Rewriter &rewriter, const std::string &status = "");

// For an assignment that may allocate an array which a declare directive names.
void claim_assigned(const Statement &statement, Scope &scope, Rewriter &rewriter);

// Does nothing unless the statement allocates such data, or from it.
void rewrite_allocation(const Statement &statement, Scope &scope, Rewriter &rewriter);

// Whether a module that the file uses, directly or not, has variables in a declare directive.
bool uses_declared_data(const Source &source, Program &program);

} // namespace ferry::compiler::fortran
