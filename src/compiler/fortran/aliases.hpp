// The ways in which a loop may reach one piece of memory under two names.
#pragma once

#include "compiler/fortran/plan.hpp"

namespace ferry::compiler::fortran {

bool may_alias(const Variable &a, const Variable &b);

// Once each capture has its role. Throws a Refusal if another name could defeat that.
void check_aliases(Plan &plan);

} // namespace ferry::compiler::fortran
