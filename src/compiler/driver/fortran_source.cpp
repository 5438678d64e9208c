#include "compiler/driver/fortran_source.hpp"

#include "compiler/driver/device_text.hpp"
#include "compiler/driver/fortran_flags.hpp"
#include "compiler/driver/module_declarations.hpp"
#include "compiler/driver/module_files.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace ferry::compiler {
namespace {

namespace fs = std::filesystem;

constexpr int old_line_length = 132;

Path find_in(const std::vector<Path> &folders, const Path &name) {
  for (const Path &folder : folders)
    if (is_file(folder / name)) return folder / name;
  return {};
}

// cpp costs half as much as compiling a small file, and many a .F90 file has nothing for it.
bool cpp_may_change(const CommandLine &line, std::string_view text) {
  if (line.has({"-include*", "-imacros*", "-Wp,*", "-Xpreprocessor", "-finput-charset=*"}))
    return true;
  Words signs = {"#", "/*", "\\", "??", "\r", "\xEF\xBB\xBF", "__", "_OPENMP", "_OPENACC"};
  signs += {"_LANGUAGE_FORTRAN", "_REENTRANT", "_LP64", "_CUDA"};
  for (const std::string &macro : line.values("-D"))
    signs.push_back(macro.substr(0, macro.find_first_of("=(")));
  return std::any_of(signs.begin(), signs.end(),
                     [&](const std::string &sign) { return text.find(sign) != text.npos; });
}

} // namespace

Words fortran_flags(const Build &build, std::initializer_list<Role> more_roles) {
  const std::initializer_list<Role> roles = {Role::preprocessor, Role::warning, Role::debug,
                                             Role::sanitizer,    Role::code,    Role::host};
  Words flags;
  for (const Argument &argument : build.line.arguments)
    if (std::ranges::count(roles, argument.role) + std::ranges::count(more_roles, argument.role) >
        0)
      flags += argument.words;
  if (!build.tools.module_folder.empty())
    flags.push_back("-I" + build.tools.module_folder.string());
  if (build.line.last({"-fopenacc", "-fno-openacc"}) == "-fopenacc" &&
      !build.line.has({"--ferry-off"}))
    flags += {"-U_OPENACC", "-D_OPENACC=202211"};
  return flags;
}

FortranSource::FortranSource(Build &build, const Argument &input, Modules modules)
    : build_(build), input_(input), modules_(modules), piped_(build.copy_if_piped(input.words[0])) {
  request_.file = original_name_ = input.words[0];
  const Path file = piped_.empty() ? Path(name()) : piped_;
  if (!is_file(file) || !std::ifstream(file)) return;
  request_.text = read_source(file);
  is_readable_ = true;

  const CommandLine line = build.fortran_line();
  request_.dialect = dialect_of(line, input);
  if (runs_cpp(line, input) && cpp_may_change(line, text())) preprocess();
  // gfortran would read one long line, and say nothing if that starts as a comment.
  if (text().find('\n') == std::string::npos && std::ranges::count(text(), '\r') > 1)
    throw std::runtime_error(name() + ": its lines end in CR alone; save it with LF or CR LF");
  if (!dialect().fixed_form && !dialect().cuda && allows_truncation(line) && cuts_long_lines(line))
    request_.dialect.line_length = old_line_length;
  folders_ = search_folders(line);
  if (line.has({"-fpreprocessed"}))
    for (const std::string &original : Mentions(text().substr(0, text().find('\n'))).marked)
      original_name_ = original;
  folders_.insert(folders_.begin(), Path(original_name_).parent_path());
  if (modules == Modules::from_sources && !build.tools.module_source_folder.empty())
    folders_.push_back(build.tools.module_source_folder);
  if (!build.tools.module_folder.empty()) folders_.push_back(build.tools.module_folder);
}

// From version 14, gfortran takes Fortran 2023's longer lines unless it is told not to.
bool FortranSource::cuts_long_lines(const CommandLine &line) {
  bool may_matter = false;
  for_each_line(text(), [&](std::string_view text_line) {
    may_matter =
        may_matter || text_line.size() > old_line_length || !included_name(text_line).empty();
  });
  if (!may_matter || asks_for_old_standard(line) || line.value("-std=") == "f2018") return true;
  const Outcome version = build_.workspace.run({build_.tools.fc, {"-dumpversion"}, {}, true, true});
  return std::strtol(version.output.c_str(), nullptr, 10) < 14;
}

void FortranSource::preprocess() {
  Words own = {"-E", "-x", dialect().fixed_form ? "f77-cpp-input" : "f95-cpp-input",
               piped_.empty() ? name() : "-"};
  // gfortran would warn that it has to guess the form of a .cuf file.
  if (dialect().cuda) own += {"-D_CUDA=1", dialect().fixed_form ? "-ffixed-form" : "-ffree-form"};
  Outcome outcome = build_.workspace.run(
      {build_.tools.fc, colour_flags() + fortran_flags(build_) + own, piped_, true, true});
  is_readable_ = outcome.status == 0;
  request_.text = std::move(outcome.output);
  cpp_messages_ = std::move(outcome.errors);
}

// Those of omp_lib and its kin, and those that a wrapper such as mpifort adds.
const std::vector<Path> &FortranSource::compiler_folders() {
  if (compiler_folders_) return *compiler_folders_;
  const Words probe = fortran_flags(build_) + Words{"-###", "-fsyntax-only", "-xf95", "/dev/null"};
  std::istringstream said(build_.workspace.run({build_.tools.fc, probe, {}, true, true}).errors);
  compiler_folders_.emplace();
  const std::string intrinsic = "-fintrinsic-modules-path";
  for (std::string before, word; said >> std::quoted(word); before = word)
    if (before == "-I" || before == intrinsic)
      compiler_folders_->emplace_back(word);
    else if (word.starts_with(intrinsic + '='))
      compiler_folders_->emplace_back(word.substr(intrinsic.size() + 1));
  return *compiler_folders_;
}

Path FortranSource::find_include(const std::string &name) {
  const Path found = find_in(folders_, name);
  return found.empty() ? find_in(compiler_folders(), name) : found;
}

Path FortranSource::find_module_file(const std::string &name, bool asks_compiler) {
  for (const char *extension : {".mod", ".smod"}) {
    const Path file = name + extension;
    if (is_file(file)) return file;
    if (Path found = find_in(folders_, file); !found.empty()) return found;
  }
  return asks_compiler ? find_in(compiler_folders(), name + ".mod") : Path();
}

std::optional<std::string> FortranSource::summary_from_file(const std::string &name) {
  const std::optional<ModuleFile> file = ModuleFile::read(find_module_file(name, true));
  if (!file) return {};
  if (file->summary) return file->summary;
  return module_declarations(name, file->gfortran_text, [&](const std::string &other) {
    return other != name && !find_module_file(other, true).empty();
  });
}

std::vector<Path> FortranSource::sources_that_may_declare(const std::string &name) {
  if (!declaring_sources_) {
    std::set<Path> files;
    std::error_code ignored;
    for (const Path &folder : folders_)
      for (const auto &entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
        if (language_of(entry) == Language::fortran && is_file(entry) &&
            !fs::equivalent(entry, this->name(), ignored))
          files.insert(fs::canonical(entry));
    declaring_sources_.emplace();
    for (const Path &file : files)
      for (const std::string &module : Mentions(read_file(file)).declared)
        declaring_sources_->emplace(module, file);
  }
  std::vector<Path> found;
  for (auto [at, end] = declaring_sources_->equal_range(name); at != end; ++at)
    found.push_back(at->second);
  return found;
}

std::vector<std::string> FortranSource::summaries_from_sources(const std::string &name) {
  std::vector<std::string> texts;
  for (const Path &file : sources_that_may_declare(name)) {
    FortranSource other(build_, {Role::input, {file}, Language::fortran}, modules_);
    const fortran::Result result =
        other.is_readable() ? other.translate(Mode::summarise) : fortran::Result();
    for (const Path &read : other.source_files(result)) module_sources_.push_back(read);
    for (const fortran::Summary &summary : result.summaries)
      if (summary.module == name) texts.push_back(summary.text);
  }
  return texts;
}

std::optional<std::string> FortranSource::summary_of(const std::string &name) {
  if (summaries_.contains(name)) return summaries_[name];
  const std::vector<std::string> texts =
      modules_ == Modules::from_sources ? summaries_from_sources(name) : std::vector<std::string>();
  if (texts.size() == 1) return summaries_[name] = texts[0];
  if (texts.empty()) return summaries_[name] = summary_from_file(name);
  std::cerr << this->name() << ": note: module " << name
            << " is not read, as several files have it:";
  for (const Path &file : sources_that_may_declare(name)) std::cerr << ' ' << file.string();
  std::cerr << '\n';
  return summaries_[name];
}

fortran::Result FortranSource::translate(Mode mode, const std::string &dump) {
  request_.include_folders = folders_;
  const auto is_elsewhere = [&](const std::string &file) {
    return find_in(folders_, file).empty();
  };
  if (std::ranges::any_of(Mentions(text()).included, is_elsewhere))
    for (const Path &folder : compiler_folders()) request_.include_folders.push_back(folder);
  request_.settings.module_symbol = module_symbol(name() + '\n' + text());
  request_.find_module = [this](const std::string &module) { return summary_of(module); };
  request_.shows_host_code = [this](const std::string &module) {
    const std::optional<ModuleFile> file = ModuleFile::read(find_module_file(module, false));
    return file && file->summary && fortran::shows_host_code(*file->summary);
  };
  request_.mode = mode;
  request_.dump = dump;
  return fortran::translate_fortran(request_);
}

std::vector<Path> FortranSource::module_files(const fortran::Result &result) {
  std::string all = text();
  for (const Path &file : result.included) all += '\n' + read_file(file);
  std::set<std::string> names = Mentions(all).used;
  for (const auto &[module, summary] : summaries_) names.insert(module);
  for (const fortran::Summary &summary : result.summaries) names.erase(summary.module);
  std::vector<Path> files;
  for (const std::string &module : names)
    if (Path file = find_module_file(module, false); !file.empty())
      files.push_back(std::move(file));
  return files;
}

std::vector<Path> FortranSource::source_files(const fortran::Result &result) const {
  std::vector<Path> files;
  if (piped_.empty()) files.emplace_back(name());
  for (const std::string &file : Mentions(text()).marked)
    if (is_file(file)) files.emplace_back(file);
  files.insert(files.end(), result.included.begin(), result.included.end());
  files.insert(files.end(), module_sources_.begin(), module_sources_.end());
  return files;
}

} // namespace ferry::compiler
