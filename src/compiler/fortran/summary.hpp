// What other files need to know of a module: its statements, one to a line. Procedures that no
// kernel can call have a body only if the dialect shows host code.
#pragma once

#include "compiler/fortran/tree.hpp"

#include <memory>

namespace ferry::compiler::fortran {

std::string write_summary(const Node &module, const Dialect &dialect);
// Sets `dialect` to that of the module's own file.
std::unique_ptr<Source> read_summary(const std::string &name, const std::string &summary,
                                     Dialect &dialect);
// It was made from a .mod of plain gfortran's.
bool lacks_procedures(const std::string &summary);
} // namespace ferry::compiler::fortran
