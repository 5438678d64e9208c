#include "compiler/driver/fortran_texts.hpp"

#include "compiler/driver/dependencies.hpp"
#include "compiler/driver/device_text.hpp"
#include "compiler/driver/fortran_fates.hpp"
#include "compiler/limits.hpp"

#include <fmt/core.h>

namespace ferry::compiler {
namespace {

using fortran::line_marker;
using Mode = FortranSource::Mode;

// gfortran would look for them beside the copy.
std::string with_includes(FortranSource &source, std::string file, std::string_view text,
                          int depth = 0) {
  std::string whole = line_marker(file);
  int number = 1;
  for_each_line(text, [&](std::string_view line) {
    number++;
    if (const Mentions mentions(line); !mentions.marked.empty()) {
      file = *mentions.marked.begin();
      number = int(std::strtol(line.data() + 1, nullptr, 10));
    }
    const std::string name = line.find("!$") == line.npos ? included_name(line) : "";
    const Path found =
        name.empty() || depth == deepest_include ? Path() : source.find_include(name);
    if (found.empty())
      whole.append(line).push_back('\n');
    else
      whole +=
          with_includes(source, found, read_file(found), depth + 1) + line_marker(file, number);
  });
  return whole;
}

// Compiles only if gfortran, too, passes over what follows the last column.
std::string test_of_line_length(const FortranSource &source, std::string_view text) {
  const size_t length = source.dialect().line_length;
  bool matters = false;
  for_each_line(text, [&](std::string_view line) {
    matters = matters || (line.find_first_not_of(" \t\r", length) < line.find('!') &&
                          line.find_first_of("cC*#") != 0);
  });
  if (!source.dialect().fixed_form || length == 0 || !matters) return {};
  return fmt::format("{:{}}too far\n", "      continue", length);
}

// A procedure that nothing calls, valid in either source form. It fails to compile if the build
// system's flags give other kinds than ferryc's did, and it draws the kernels out of an archive.
std::string tie_to_kernels(const FortranSource &source, std::string_view host, bool has_kernels) {
  const fortran::Dialect &dialect = source.dialect();
  const std::string &symbol = source.settings().module_symbol;
  std::string text =
      line_marker("<the target and ferryc need the same flags for kinds and columns>");
  text += fmt::format("      subroutine {}_tie\n", symbol);
  if (has_kernels)
    text += fmt::format(R"(      interface
      subroutine {0}() bind(c)
      end subroutine
      end interface
      call {0}()
)",
                        symbol);
  const std::pair<const char *, int> kinds[] = {
      {"0", dialect.default_integer},  {"0.0", dialect.default_real},
      {"0d0", dialect.default_double}, {"0_4", dialect.integer4},
      {"0.0_4", dialect.real4},        {"0.0_8", dialect.real8}};
  for (const auto &[literal, kind] : kinds)
    text += fmt::format("      if (int(0, merge(kind(0), -1, kind({}) == {})) /= 0) return\n",
                        literal, kind);
  return text + test_of_line_length(source, host) + "      end subroutine\n";
}

} // namespace

void require_readable(const FortranSource &source) {
  if (source.is_readable()) return;
  if (source.cpp_messages().empty()) throw std::runtime_error("can't read " + source.name());
  std::cerr << source.cpp_messages();
  throw Abandoned();
}

void write_fortran_dependencies(Build &build, FortranSource &source, const fortran::Result &result,
                                bool writes_modules) {
  const CommandLine &line = build.line;
  const bool only_these = line.has({"-M", "-MM"});
  if (!only_these && !wants_dependencies(line)) return;
  Words targets = line.values("-MT");
  for (const std::string &target : line.values("-MQ")) targets.push_back(escaped_for_make(target));
  if (targets.empty())
    targets.push_back(escaped_for_make(only_these ? Path(source.name()).stem().concat(".o")
                                                  : default_output(line, source.name())));
  std::string rule;
  for (const fortran::Summary &summary : result.summaries) {
    const char *extension = summary.module.find('@') == std::string::npos ? ".mod" : ".smod";
    if (writes_modules)
      rule += escaped_for_make(Path(line.value("-J")) / (summary.module + extension)) + ' ';
  }
  for (const std::string &target : targets) rule += target + ' ';
  rule.back() = ':';
  if (source.piped().empty()) rule += ' ' + escaped_for_make(source.name());

  rule = with_prerequisites(line, rule + '\n', source.source_files(result));
  rule = with_prerequisites(line, rule, source.module_files(result));
  rule = with_prerequisites(line, rule, ferry_prerequisites(build.tools, result.device));
  const bool prints = only_these && !line.has({"-MF*"});
  build.workspace.deliver(!prints             ? dependency_file(line, source.name())
                          : line.has({"-o*"}) ? Path(line.value("-o"))
                                              : Path("-"),
                          rule);
}

std::string standalone_host_text(FortranSource &source, const fortran::Result &result) {
  const std::string text = result.host_text.empty()
                               ? with_includes(source, source.name(), source.text())
                               : line_marker(source.name()) + result.host_text + '\n';
  // gfortran's messages at run time take their file from the last marker.
  return text + tie_to_kernels(source, text, !result.device.text.empty()) +
         line_marker(source.name());
}

bool is_fortran_stage(const std::string &dump) {
  return !dump.empty() && dump != "text" && dump != "cpu" && dump != "host";
}

std::string fortran_dump(Build &build, const Argument &input, const std::string &dump) {
  FortranSource source(build, input);
  require_readable(source);
  const fortran::Result result =
      source.translate(build.line.has({"--ferry-off"}) ? Mode::off : Mode::translate,
                       is_fortran_stage(dump) ? dump : "");
  report_errors(result);
  if (build.line.has({"--ferry-report"})) list_fates(result);
  if (is_fortran_stage(dump)) return result.dump;
  if (dump == "host") return result.host_text.empty() ? source.text() : result.host_text;
  return dump == "cpu" ? cpu_unit(result.device, source.settings())
                       : module_text(result.device, build.tools.include_folder);
}

std::string fortran_as_cuda(Build &build, const Argument &input) {
  FortranSource source(build, input);
  require_readable(source);
  const fortran::Result result = source.translate(Mode::functions);
  report_errors(result);
  write_fortran_dependencies(build, source, result, false);
  // Unlike NVRTC, nvcc does not declare printf by itself.
  return "#include <cstdio>\n" + module_text(result.device, build.tools.include_folder);
}

} // namespace ferry::compiler
