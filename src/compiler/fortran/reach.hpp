// The procedures that some actions reach, and the variables that each takes from outside itself.
#pragma once

#include "compiler/fortran/ir.hpp"

namespace ferry::compiler::fortran {

using Procedures = std::set<const Procedure *, ByNumber>;

// Directly or through others. Throws the refusal of any that has one.
Procedures reached_by(const Actions &actions);
// Whether they reach an impure procedure whose body Ferry can't see.
bool may_write_unseen(const Actions &actions);
Variables declared_in(const Actions &actions);
// Module, COMMON and host variables, with those of all that is called.
Variables outer_variables(const Actions &actions);
const Variables &outer_variables(const Procedure &procedure);
// Those of them that an impure procedure may define.
const Variables &outer_variables_defined(const Procedure &procedure);
// The designators that the actions may define, and the outer variables that their calls may.
void for_each_defined(const Actions &actions, const ExprVisit &visit);
// The print statements, with those of all that is called.
std::vector<const Action *> prints_of(const Actions &actions);
// The actions, and the bodies of the procedures that they reach.
void for_each_body(const Actions &actions, const std::function<void(const Actions &)> &visit);

// The allocatable and pointer components that are followed, and whether each may be written.
using FollowedComponents = std::map<const Variable *, bool>;
FollowedComponents followed_components(const Actions &actions);

} // namespace ferry::compiler::fortran
