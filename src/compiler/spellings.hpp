// Comparing words, for the driver and the translators.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace ferry::compiler {

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// A * at the end of the pattern stands for any text.
inline bool fits_pattern(std::string_view word, std::string_view pattern) {
  return pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                                : word == pattern;
}

inline bool is_assignment(std::string_view word) {
  return is_one_of(word, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="});
}

inline std::string in_lower_case(std::string word) {
  for (char &c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return word;
}

} // namespace ferry::compiler
