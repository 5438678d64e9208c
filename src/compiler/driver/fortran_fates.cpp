#include "compiler/driver/fortran_fates.hpp"

#include <fmt/core.h>

namespace ferry::compiler {
namespace {

void tell(Diagnostics &diagnostics, const fortran::Fate &fate, const std::string &message,
          bool is_error) {
  const bool is_elsewhere =
      fate.cause_line != 0 && (fate.cause_line != fate.line || fate.cause_file != fate.file);
  const Location where = {fate.file, fate.line,
                          is_elsewhere ? "" : std::string_view(fate.cause_near)};
  if (is_error)
    diagnostics.error(where, message);
  else
    diagnostics.warning(where, message);
  if (is_elsewhere)
    diagnostics.note({fate.cause_file, fate.cause_line, fate.cause_near}, "the cause is here");
}

} // namespace

void report_errors(const fortran::Result &result) {
  Diagnostics diagnostics;
  for (const fortran::Fate &error : result.errors) tell(diagnostics, error, error.remark, true);
  if (diagnostics.failed()) throw Abandoned();
}

void report_host_loops(const CommandLine &line, const fortran::Result &result) {
  const bool strict = line.has({"--ferry-strict"});
  Diagnostics diagnostics;
  for (const fortran::Fate &fate : result.fates)
    if (fate.is_loop && !fate.moved && (strict || !line.has({"-w"})))
      tell(diagnostics, fate, "this loop stays on the host: " + fate.remark, strict);
    else if (fate.is_slow && !line.has({"-w"}))
      tell(diagnostics, fate, "this loop runs " + fate.remark, false);
  for (const fortran::Fate &warning : result.warnings)
    if (!line.has({"-w"})) tell(diagnostics, warning, warning.remark, false);
  if (diagnostics.failed()) throw Abandoned();
}

void report_host_file(const CommandLine &line, const std::string &file, const std::string &reason) {
  const bool strict = line.has({"--ferry-strict"});
  if (strict || !line.has({"-w"}))
    std::cerr << fmt::format("{}: {}: all of this file stays on the host: {}\n", file,
                             strict ? "error" : "warning", reason);
  if (strict) throw Abandoned();
}

void list_fates(const fortran::Result &result) {
  for (const fortran::Fate &fate : result.fates)
    std::cerr << fmt::format(
        "{}:{}: {} {}{}{}\n", fate.file, fate.line, fate.is_loop ? "loop" : "procedure",
        fate.moved ? "moves" : "stays on the host", fate.remark.empty() ? "" : ": ", fate.remark);
  for (const fortran::Fate &fate : result.host_loops)
    std::cerr << fmt::format("{}:{}: host loop {}\n", fate.file, fate.line, fate.remark);
}

} // namespace ferry::compiler
