// A struct's definition in a generated header, which the headers of other files may repeat.
#pragma once

#include <fmt/format.h>

#include <functional>

namespace ferry::compiler {

// Two structs with one name and other `members` must not pass for each other. `also` extends
// the condition under which it is defined.
inline std::string defined_once(std::string_view name, const std::string &members,
                                std::string_view definition, std::string_view also = "") {
  const size_t mark = std::hash<std::string>()(members) >> 33;
  return fmt::format("#if !defined FERRY_DEFINES_{0}{1}\n#define FERRY_DEFINES_{0} {2}\n{3}"
                     "#elif defined FERRY_DEFINES_{0} && FERRY_DEFINES_{0} != {2}\n"
                     "#error \"kernels take two different types called {0}; rename one\"\n#endif\n",
                     name, also, mark, definition);
}

} // namespace ferry::compiler
