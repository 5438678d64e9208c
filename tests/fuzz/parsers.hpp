// Everything in the translator that reads users' files, behind one function.
#pragma once

#include <string_view>

namespace ferry::fuzz {

// The first line names the parser, as in "fortran" or "fortran fixed cuda", and the rest is its
// input. Anything may be refused, but nothing may crash, hang or throw.
void parse(std::string_view input);

} // namespace ferry::fuzz
