// What a directive's clauses come to, given the statements that it applies to.
#pragma once

#include "compiler/fortran/lowering.hpp"

namespace ferry::compiler::fortran {

// By names alone, since the statements may be ones that Ferry can't follow. An argument counts.
std::set<std::string> names_defined_in(Nodes nodes);

// The operations of a block's reduction clauses, for the variables that it assigns anew outside its
// loops. Any other may as well be reduced in place. `region` begins with the directive.
std::map<std::string, std::string> restarted_reductions(const Directive &directive, Nodes region);

// The constant that such a variable begins with; "" if the original's value does as well.
std::string identity_of(const std::string &operation);

// Throws a Refusal for a linear variable that the loop leaves to the clause to advance.
void check_linear(const Directive &directive, Nodes region);

// The directive at `at`, with defaultmap spelt out, and without the copies that must not be made.
Directive parse_in_place(Nodes nodes, size_t at, Scope &scope, Lowering &lowering);

} // namespace ferry::compiler::fortran
