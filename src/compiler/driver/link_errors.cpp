#include "compiler/driver/link_errors.hpp"

#include "common/spelling.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

namespace ferry::compiler {
namespace {

// Every device function has a checked version, and nothing else has this prefix.
constexpr std::string_view prefix = "ferry_checked_";

struct LinkSymbol {
  std::string text; // demangled
  std::string file;
  bool is_defined;
  bool is_fortran = false; // its file is

  bool is_device() const { return text.find(prefix) != std::string::npos; }
  bool is_mangled() const { return text.find('(') != std::string::npos; }
  // As the user wrote it, with its parameters' types if it has C++ linkage.
  std::string shown() const {
    constexpr std::string_view scope = "ferry_checked_cuda::";
    std::string written = text;
    for (size_t at = 0; (at = written.find(prefix, at)) != std::string::npos;)
      written.erase(at, written.substr(at).starts_with(scope) ? scope.size() : prefix.size());
    return written;
  }
  std::string name() const { return shown().substr(0, shown().find('(')); }
};

std::vector<LinkInputs::Object> with_libraries(std::vector<LinkInputs::Object> objects,
                                               const CommandLine &line) {
  std::error_code ignored;
  for (const std::string &library : line.values("-l"))
    for (const std::string &folder : line.values("-L"))
      for (const char *extension : {".so", ".a"})
        if (const Path path = Path(folder) / fmt::format("lib{}{}", library, extension);
            std::filesystem::exists(path, ignored))
          objects.push_back({path, path});
  return objects;
}

// nm prints "address type name", with blanks for no address, and "member:" inside an archive. The
// type of a source file's name is a, and that of most other local symbols is a small letter too.
void read_object(Build &build, const LinkInputs::Object &object, std::vector<LinkSymbol> &symbols) {
  std::istringstream lines(
      build.workspace.run({{"nm"}, {"-a", "-C", object.path}, {}, true, true}).output);
  const size_t first = symbols.size();
  std::string file = object.name;
  std::set<std::string> fortran_files;
  for (std::string line; std::getline(lines, line);) {
    const size_t type = line.find_first_not_of(' ', line.find(' '));
    if (line.ends_with(':'))
      file = fmt::format("{}({})", object.name, line.substr(0, line.size() - 1));
    else if (type == std::string::npos || type + 2 >= line.size())
      continue;
    else if (line[type] == 'a' && language_of(line.substr(type + 2)) == Language::fortran)
      fortran_files.insert(file);
    else if (std::isupper(static_cast<unsigned char>(line[type])) != 0)
      symbols.push_back({line.substr(type + 2), file, line[type] != 'U'});
  }
  for (size_t at = first; at < symbols.size(); at++)
    symbols[at].is_fortran = fortran_files.contains(symbols[at].file);
}

// name ( ... ) {
void read_source(const std::string &preprocessed, std::vector<LinkSymbol> &symbols) try {
  std::ostringstream unheard;
  Diagnostics diagnostics(unheard);
  const Tokens tokens(preprocessed, diagnostics);
  for (size_t at = 0; at < tokens.size(); at = tokens.skip(at))
    if (tokens[at + 1].is("(") && tokens[tokens.skip(at + 1)].is("{"))
      symbols.push_back({std::string(tokens[at].text), std::string(tokens[at].file), true});
} catch (const Abandoned &) {
  return; // cc has said what is wrong with it
}

// What Fortran makes of a name for the linker differs from it in no other way.
bool is_label_for(std::string label, std::string name) {
  for (std::string *text : {&label, &name}) text->erase(text->find_last_not_of('_') + 1);
  return edit_distance(label, name) == 0;
}

std::optional<std::string> other_label(const LinkSymbol &missing,
                                       const std::vector<LinkSymbol> &symbols) {
  for (const LinkSymbol &symbol : symbols) {
    if (!symbol.is_defined || symbol.is_fortran == missing.is_fortran ||
        !is_label_for(symbol.name(), missing.name()))
      continue;
    const LinkSymbol &c = symbol.is_fortran ? missing : symbol;
    const LinkSymbol &fortran = symbol.is_fortran ? symbol : missing;
    return fmt::format("C {} '{}', but Fortran's label is '{}' ({}); use that in C, or "
                       "bind(C, name=\"{}\") in Fortran",
                       symbol.is_fortran ? "asks for" : "defines", c.name(), fortran.name(),
                       fortran.file, c.name());
  }
  return {};
}

std::string advice(const LinkSymbol &missing, const std::vector<LinkSymbol> &symbols) {
  std::map<std::string, const LinkSymbol *> on_device, on_host;
  Words names;
  for (const LinkSymbol &symbol : symbols) {
    if (!symbol.is_defined) continue;
    if (symbol.text == missing.text)
      return fmt::format("{} defines it; put that after {} in the command", symbol.file,
                         missing.file);
    (symbol.is_device() ? on_device : on_host).emplace(symbol.name(), &symbol);
    if (symbol.is_device()) names.push_back(symbol.name());
  }
  const std::string name = missing.name();
  if (const LinkSymbol *same = on_device[name])
    return same->is_mangled() == missing.is_mangled()
               ? fmt::format("{} defines '{}', with other parameters", same->file, same->shown())
               : fmt::format("{} defines it with {} linkage; declare it extern \"C\" in CUDA C",
                             same->file, same->is_mangled() ? "C++" : "C");
  if (const LinkSymbol *plain = on_host[name]; plain != nullptr && plain->is_fortran)
    return fmt::format("{} defines it only for the host; compile that file with ferryfort, whose "
                       "--ferry-report says why a procedure stays",
                       plain->file);
  if (const LinkSymbol *unmarked = on_host[name])
    return fmt::format("{} defines it only for the host; mark it FERRY_FUNCTION (__device__ in "
                       "CUDA C), and compile that file with ferrycc",
                       unmarked->file);
  if (const std::optional<std::string> label = other_label(missing, symbols)) return *label;
  if (const LinkSymbol *near = on_device[nearest_spelling(name, names)])
    return fmt::format("did you mean '{}', which {} defines?", near->shown(), near->file);
  return "add the file that defines it: as a FERRY_FUNCTION or __device__ function that is not "
         "static, or as a pure or bind(C) Fortran procedure";
}

} // namespace

void explain_link_failure(Build &build, const LinkInputs &inputs,
                          const std::string &linker_errors) {
  if (linker_errors.find(prefix) == std::string::npos) return;
  std::vector<LinkSymbol> symbols;
  for (const LinkInputs::Object &object : with_libraries(inputs.objects, build.line))
    read_object(build, object, symbols);
  for (const std::string &source : inputs.plain_sources) read_source(source, symbols);

  // Linkers end the name with a quote or with the line.
  const auto was_missed = [&](const LinkSymbol &symbol) {
    return linker_errors.find(symbol.text + '\'') != std::string::npos ||
           linker_errors.find("undefined symbol: " + symbol.text + '\n') != std::string::npos;
  };
  if (linker_errors.find("multiple definition") != std::string::npos) return;
  for (const LinkSymbol &symbol : symbols)
    if (!symbol.is_defined && symbol.is_device() && was_missed(symbol))
      std::cerr << fmt::format("{}: error: undefined device function '{}'\n{}: note: {}\n",
                               symbol.file, symbol.shown(), symbol.file, advice(symbol, symbols));
}

} // namespace ferry::compiler
