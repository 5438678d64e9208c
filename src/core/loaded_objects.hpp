// What the dynamic loader knows of an address.
#pragma once

#include "core/geometry.hpp"

namespace ferry {

// Whether it is a constant of the program's or a library's.
bool is_read_only(Span span);

// All of the shared library that holds an address. Empty for the main program.
Span library_around(const void *address);

} // namespace ferry
