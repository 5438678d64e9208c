// A local array that is still resident when its scope ends would lend its values to the next one
// at its address. For those that the scope itself keeps, the translation drops the entry.
#pragma once

#include "compiler/fortran/rewriter.hpp"
#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

// Whether it is a call or a directive that leaves something resident.
bool keeps_something(const Node &node);

// Memory from the heap does not count: Ferry sees it freed.
bool ends_with_scope(const Symbol &symbol);

// The statements that may leave the nodes, other than for `end_label`. Return, exit, cycle and a
// plain go to are sure to.
void for_each_way_out(Nodes nodes, int end_label,
                      const std::function<void(const Statement &, bool is_sure)> &visit);

// The unit's other statements that may jump to one of theirs.
void for_each_way_in(Nodes nodes, const Node &unit,
                     const std::function<void(const Statement &)> &visit);

// For a program unit or a block. run_at_end throws a Refusal for a way out that is not sure.
void run_at_start(const Node &construct, const Scope &scope, const Rewriter::Statements &statements,
                  Rewriter &rewriter);
void run_at_end(const Node &construct, const Rewriter::Statements &statements, Rewriter &rewriter);

// A launch looks at each pointer that its loop names, even at one that the loop never follows.
void nullify_at_start(const Node &construct, const Scope &scope, Rewriter &rewriter);

void forget_at_end(const Node &construct, Scope &scope, Rewriter &rewriter);

} // namespace ferry::compiler::fortran
