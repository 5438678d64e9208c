// Small things done to names and lists of them.
#pragma once

#include "compiler/spellings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace ferry::compiler::c {

inline std::string joined(const std::vector<std::string> &parts) {
  std::string text;
  for (const std::string &part : parts) text.append(&part == parts.data() ? "" : ", ").append(part);
  return text;
}

// For NVRTC, which takes no other letters in a name.
inline std::string in_ascii(std::string_view name) {
  std::string text;
  for (const unsigned char c : name)
    text += std::isalnum(c) != 0 || c == '_' ? std::string(1, static_cast<char>(c))
                                             : fmt::format("x{:02x}", c);
  return text;
}

} // namespace ferry::compiler::c
