#include "parsers.hpp"

#include "compiler/driver/declarations.hpp"
#include "compiler/driver/fortran_mentions.hpp"
#include "compiler/driver/module_declarations.hpp"
#include "compiler/fortran/translate.hpp"
#include "compiler/limits.hpp"

#include <map>
#include <sstream>

namespace ferry::fuzz {
namespace {

using namespace compiler;

using Summaries = std::map<std::string, std::string>;

fortran::Result translate(std::string_view header, std::string_view text, const Summaries &known) {
  const auto has = [&](const char *word) { return header.find(word) != std::string_view::npos; };
  fortran::Request request;
  request.file = "input.f90";
  request.text = text;
  request.dialect.fixed_form = has("fixed");
  request.dialect.line_length = has("fixed") ? 72 : 0;
  request.dialect.openacc = request.dialect.openmp = request.dialect.openmp_target = !has("plain");
  request.dialect.cuda = has("cuda");
  request.dialect.backslash = has("backslash");
  request.mode = has("off") ? fortran::Request::off : fortran::Request::translate;
  request.dump = has("dump") ? "ir" : "";
  request.settings.module_symbol = "ferry_module_0";
  request.find_module = [&](const std::string &name) {
    return known.contains(name) ? std::optional(known.at(name)) : std::nullopt;
  };
  return fortran::translate_fortran(request);
}

// What precedes a line of equals signs is a file of its own, whose modules the rest can use.
void parse_fortran(std::string_view header, std::string_view text) {
  const Mentions mentions(text);
  Summaries summaries;
  constexpr std::string_view divider = "\n====\n";
  if (const size_t at = text.find(divider); at != std::string_view::npos) {
    const std::string_view first = text.substr(0, at);
    if (!first.starts_with("GFORTRAN"))
      for (const fortran::Summary &summary : translate(header, first, {}).summaries)
        summaries[summary.module] = summary.text;
    else if (const auto read = module_declarations("m", first, [](auto &) { return false; }))
      summaries["m"] = *read;
    text.remove_prefix(at + divider.size());
  }
  translate(header, text, summaries);
}

void parse_c(std::string_view text, bool is_cuda) {
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  const Tokens tokens(std::string(text), diagnostics);
  const Translation translation =
      (is_cuda ? translate_cuda : translate_c)(tokens, {"ferry_module_0"}, diagnostics);
  if (diagnostics.failed()) return;
  c_header(translation, "input.c", is_cuda);
  fortran_module(translation, "input.c", is_cuda, "interfaces");
}

} // namespace

void parse(std::string_view input) try {
  const std::string_view header = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(header.size() + 1, input.size()));
  if (header.starts_with("fortran"))
    parse_fortran(header, input);
  else if (header == "c" || header == "cuda")
    parse_c(input, header == "cuda");
} catch (const Abandoned &) {
  return;
} catch (const PastLimit &) {
  return;
}

} // namespace ferry::fuzz
