// What gfortran gets around an outermost loop. The loop itself stays, for when no kernel can run.
#pragma once

#include "compiler/fortran/plan.hpp"
#include "compiler/fortran/rewriter.hpp"

namespace ferry::compiler::fortran {

void launch_in_place_of(const Plan &plan, const std::string &launcher, Rewriter &rewriter);

// For CUDA Fortran, where the host can't run the statements: what takes their place.
Rewriter::Statements launch_alone(const Plan &plan, const std::string &launcher);

// Lets statements that stay see and update what the device holds, if the condition is "" or true.
void keep_on_host(Nodes nodes, Rewriter &rewriter, const std::string &condition = "");

// Gives `do 10` an end of its own, so that statements can go around the one that it ended on.
void end_with_end_do(const Node &loop, Rewriter &rewriter);

// A block that calls a function of the runtime's, which has no arguments.
Rewriter::Statements call_of_runtime(const std::string &name);

// The interface of ferry_note_address(variable, integer(8) address).
Rewriter::Statements address_interface();

// Throws a Refusal if a variable has the name of an intrinsic that the launch needs.
void check_names(const Plan &plan);

} // namespace ferry::compiler::fortran
