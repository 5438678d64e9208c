// A region's own variables, on the host. Each hides the variable of its name, by way of a stand-in:
//
//   block; real :: ferry_own_1; ferry_own_1 = x; block; real :: x; x = ferry_own_1; ...
#pragma once

#include "compiler/fortran/work.hpp"

namespace ferry::compiler::fortran {

struct Shadow {
  enum Start { undefined, from_host, from_device };

  const Symbol *symbol;
  Start start = undefined;
  bool goes_back = false;     // to where it came from
  std::string reduction = {}; // the operation that combines it with what is there
};

// By name.
using Shadows = std::map<std::string, Shadow>;

// Without the device, where `condition` is false, the host's values serve.
void enclose_in_shadows(Nodes nodes, const Shadows &shadows, const std::string &condition,
                        Scope &scope, Work &work);

} // namespace ferry::compiler::fortran
