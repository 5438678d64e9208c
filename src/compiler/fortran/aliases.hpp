// The ways in which a loop may reach one piece of memory under two names.
#pragma once

#include "compiler/fortran/plan.hpp"

namespace ferry::compiler::fortran {

bool may_alias(const Variable &a, const Variable &b);
// The same for a scalar, but it tells the members of a COMMON block apart.
bool may_share_memory(const Variable &scalar, const Variable &other, Lowering &lowering);

// Whether a pointer may point to it.
bool may_be_target(const Expr &designator);
// Whether an assignment may change a variable, or what a pointer within that points to.
bool may_overlap(const Expr &assigned, const Variable &read);

// Throws a Refusal if a parallel loop reaches the variable that one of its indices hides, which
// gfortran takes for the index itself.
void check_indices(const Action &outermost, Scope &scope, Lowering &lowering);

// The scalars that a kernel of one thread may change by way of a procedure whose body is unseen.
Variables changed_unseen(const Actions &body, const Site &site);

// Once each capture has its role. Throws a Refusal if another name could defeat that.
void check_aliases(Plan &plan);

} // namespace ferry::compiler::fortran
