// A construct that reduces a variable but also assigns it anew needs a copy, to combine at its end.
// Kernels make their own; these are the host's.
#pragma once

#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/directives/shadows.hpp"

namespace ferry::compiler::fortran {

// `nodes` begin with the directive. Throws a Refusal if a total can have no shadow.
Shadows totals_of(const Directive &directive, Nodes nodes, Scope &scope, Shadow::Start start);

// Those of the constructs within statements that the host may run by itself.
class InnerTotals {
public:
  explicit InnerTotals(Work &work) : work_(work) {}

  void find(Nodes nodes, Scope &scope);
  // Why the host must not run them, or "".
  const std::string &objection() const { return objection_; }
  // After all edits around the statements.
  void write() const;

private:
  struct Construct {
    Nodes nodes;
    Scope *scope;
    Shadows totals;
  };

  Work &work_;
  std::vector<Construct> constructs_;
  std::string objection_;
};

} // namespace ferry::compiler::fortran
