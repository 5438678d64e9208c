#include "compiler/driver/device_text.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ferry::compiler {
namespace {

Words prelude_names(const Translation &translation) {
  Words names = {"ferry/device/base.hpp"};
  for (const std::string &name : translation.preludes) names.push_back("ferry/device/" + name);
  return names;
}

std::string string_list(const Words &strings) {
  std::string list;
  for (const std::string &string : strings) list += string_literal(string) + ", ";
  return "{" + list + "nullptr}";
}

std::string entry_table(const Translation &translation, const std::string &symbol) {
  std::string lists, table;
  for (const auto &[name, needs] : translation.entries) {
    const std::string list = needs ? fmt::format("{}_{}_needs", symbol, name) : "nullptr";
    if (needs)
      lists += fmt::format("static const char *const {}[] = {};\n", list, string_list(*needs));
    table += fmt::format("{{{}, {}}}, ", string_literal(name), list);
  }
  return fmt::format("{}static const ferry_entry {}_entries[] = {{{}{{}}}};", lists, symbol, table);
}

} // namespace

Arithmetic arithmetic_of(const CommandLine &line, bool is_cuda) {
  const std::string said =
      line.last({"-ffp-contract=*", "-ffast-math", "-fno-fast-math", "-Ofast"});
  const bool asked = said == "-ffp-contract=fast" || said == "-ffast-math" || said == "-Ofast";
  if (!is_cuda) return {asked, false};
  return {said != "-ffp-contract=off" && !line.last({"--fmad=*", "-fmad=*"}).ends_with("=false"),
          line.has({"--use_fast_math", "-use_fast_math"})};
}

std::string module_symbol(std::string_view identity) {
  return fmt::format("ferry_module_{:016x}", XXH64(identity.data(), identity.size(), 0));
}

std::vector<Path> prelude_files(const Translation &translation, const Path &include_folder) {
  std::vector<Path> files;
  for (const std::string &name : prelude_names(translation)) files.push_back(include_folder / name);
  return files;
}

std::string module_text(const Translation &translation, const Path &include_folder) {
  std::string text;
  for (const std::string &name : prelude_names(translation))
    text += fmt::format("#line 1 \"{}\"\n{}\n", name, read_file(include_folder / name));
  return text + translation.text + '\n';
}

std::string cpu_unit(const Translation &translation, const Settings &settings) {
  std::string unit;
  for (const std::string &name : prelude_names(translation))
    unit += fmt::format("#include <{}>\n", name);
  return fmt::format(R"({}extern "C" [[gnu::visibility("hidden")]] const ferry_module {};
{}
{}
)",
                     unit, settings.module_symbol, translation.text, translation.cpu_text);
}

// The priority puts registration ahead of users' constructors, which may launch kernels.
std::string module_definition(const Translation &translation, const Settings &settings,
                              const std::string &file, const std::string &text,
                              Arithmetic arithmetic) {
  std::string flags = "0";
  if (arithmetic.fuses) flags += " | FERRY_MODULE_FUSES";
  if (arithmetic.fast_math) flags += " | FERRY_MODULE_FAST_MATH";
  if (translation.has_variables) flags += " | FERRY_MODULE_HAS_VARIABLES";
  return fmt::format(R"(#line 1 "<module>"
static const char *const {0}_defines[] = {1};
static const char *const {0}_needs[] = {2};
{6}
[[gnu::constructor(101)]] static void {0}_register() {{ ferry_register_module(&{0}); }}
[[gnu::destructor(101)]] static void {0}_unregister() {{ ferry_unregister_module(&{0}); }}
extern "C" const ferry_module {0} = {{sizeof(ferry_module), FERRY_MODULE_VERSION, {3}, 0, {4},
{5}, {0}_defines, {0}_needs, {0}_entries}};
)",
                     settings.module_symbol, string_list(translation.defines),
                     string_list(translation.needs), flags, string_literal(file),
                     string_literal(text, true), entry_table(translation, settings.module_symbol));
}

std::string with_line_markers(std::string_view text) {
  constexpr std::string_view directive = "\n#line ";
  std::string marked;
  for (size_t at = 0; (at = text.find(directive)) != std::string_view::npos;
       text.remove_prefix(at + directive.size()))
    marked.append(text.substr(0, at)).append("\n# ");
  return marked.append(text);
}

} // namespace ferry::compiler
