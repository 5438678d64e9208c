// What gfortran's flags, and a file's extension, say about how the file is read.
#pragma once

#include "compiler/driver/command_line.hpp"
#include "compiler/fortran/translate.hpp"

namespace ferry::compiler {

bool is_cuda_fortran(const CommandLine &line, const Argument &input);

// Free-form lines have no limit unless a flag sets one, as gfortran refuses those that it would
// cut.
fortran::Dialect dialect_of(const CommandLine &line, const Argument &input);

// Whether gfortran would cut long free-form lines without refusing them.
bool allows_truncation(const CommandLine &line);

// One before Fortran 2018.
bool asks_for_old_standard(const CommandLine &line);

bool runs_cpp(const CommandLine &line, const Argument &input);

// A flag in force that gives Fortran a meaning which kernels can't follow, or "".
std::string flag_against_kernels(const CommandLine &line);

// Where `include` and `use` look after the file's own folder, in gfortran's order.
std::vector<Path> search_folders(const CommandLine &line);

} // namespace ferry::compiler
