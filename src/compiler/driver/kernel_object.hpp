// From a C or CUDA C file to an object.
#pragma once

#include "compiler/driver/source_file.hpp"

namespace ferry::compiler {

// Translates and compiles a C or CUDA C file, and writes its dependencies if asked. Returns a
// temporary object, or a listing for -S. `output` is the name that it will get. Throws Abandoned
// after errors.
Path compile_kernel_file(Build &build, SourceFile &source, const Path &output);

} // namespace ferry::compiler
