// What kernels can use of the modules that come with a compiler, declared in Fortran.
#pragma once

#include <string>

namespace ferry::compiler::fortran {

// The text of the module, or "" if it is no such module.
std::string intrinsic_module(const std::string &name);

} // namespace ferry::compiler::fortran
