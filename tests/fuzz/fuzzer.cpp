// libFuzzer's entry points. Changes of bytes rarely get past a parser, so most are of whole lines
// and words.
#include "parsers.hpp"

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

namespace {

std::string_view as_text(const uint8_t *data, size_t size) {
  return {reinterpret_cast<const char *>(data), size};
}

class Editor {
public:
  Editor(std::string_view text, unsigned seed) : text_(text), random_(seed) {}

  size_t below(size_t end) { return random_() % std::max<size_t>(end, 1); }

  // Puts a part of `source` in place of one of the text's, or before it; or removes the latter.
  void splice(std::string_view source, bool by_lines) {
    const std::string part(pick(source, by_lines));
    const std::string_view old = pick(text_, by_lines);
    const size_t way = below(4);
    text_.replace(old.data() - text_.data(), way == 0 ? 0 : old.size(), way == 1 ? "" : part);
  }

  size_t store(uint8_t *data, size_t most) const {
    return text_.copy(reinterpret_cast<char *>(data), most);
  }

private:
  // Never of the first line, which names the parser.
  std::string_view pick(std::string_view text, bool by_lines) {
    text.remove_prefix(std::min(text.find('\n'), text.size()));
    const auto in_word = [&](size_t at) {
      return std::isalnum(uint8_t(text[at])) != 0 || text[at] == '_';
    };
    const auto is_edge = [&](size_t at) {
      return at >= text.size() ||
             (by_lines ? text[at - 1] == '\n' : !in_word(at - 1) || !in_word(at));
    };
    size_t begin = std::min(1 + below(text.size()), text.size());
    while (!is_edge(begin)) begin++;
    size_t end = begin;
    for (size_t count = below(2) == 0 ? 1 : 1 + below(6); count > 0 && end < text.size(); count--)
      while (!is_edge(++end)) continue;
    return text.substr(begin, end - begin);
  }

  std::string text_;
  std::minstd_rand random_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ferry::fuzz::parse(as_text(data, size));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
  Editor editor(as_text(data, size), seed);
  const size_t way = editor.below(4);
  if (way == 0) return LLVMFuzzerMutate(data, size, most);
  for (size_t count = 1 + editor.below(3); count > 0; count--)
    editor.splice(as_text(data, size), way == 1);
  return editor.store(data, most);
}
