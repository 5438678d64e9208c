// What the host's own OpenMP constructs do to the variables that Ferry's text names within them.
#pragma once

#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

// Whether the name may stand for a thread's or a task's copy at this statement, or lack the clause
// that default(none) asks for. A procedure that is called from there sees the original.
bool may_name_a_copy(const std::string &name, const Symbol &symbol, const Statement &where,
                     Scope &scope);

} // namespace ferry::compiler::fortran
