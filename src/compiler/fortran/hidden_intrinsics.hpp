// Programs name their variables size, present or all, and Ferry's text needs those intrinsics.
#pragma once

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/rewriter.hpp"

namespace ferry::compiler::fortran {

// Also by a variable that nothing declares.
bool hides_intrinsic(Scope &scope, const std::string &name);

// The executable statements, in a block that restores those of the intrinsics that the scope hides.
Rewriter::Statements with_intrinsics(const std::vector<std::string> &intrinsics,
                                     const Rewriter::Statements &statements, Scope &scope);

// The intrinsics that a designator's conditions call.
std::vector<std::string> intrinsics_of(const Designator &data);

// An integer(8) expression. `text` names the array, and may use any variable. Throws a Refusal.
std::string extent_text(const Designator &array, const std::string &text, size_t dimension,
                        Scope &scope);

} // namespace ferry::compiler::fortran
