#include "compiler/driver/fortran_flags.hpp"

#include "compiler/driver/layout_flags.hpp"
#include "compiler/spellings.hpp"

#include <charconv>

namespace ferry::compiler {
namespace {

// Of -fNAME and -fno-NAME, the last one counts.
bool is_on(const CommandLine &line, const std::string &name, bool otherwise = false) {
  const std::string said = line.last({"-f" + name, "-fno-" + name});
  return said.empty() ? otherwise : !said.starts_with("-fno-");
}

// The number that ends the last flag with this beginning; 0 for "none".
int number_after(const CommandLine &line, const std::string &beginning, int otherwise) {
  const std::string said = line.value(beginning);
  int number = said.empty() ? otherwise : 0;
  std::from_chars(said.data(), said.data() + said.size(), number);
  return number;
}

bool is_fixed_form(const CommandLine &line, const Argument &input) {
  if (const std::string said = line.last({"-ffixed-form", "-ffree-form"}); !said.empty())
    return said == "-ffixed-form";
  if (input.named_language.starts_with("f77")) return true;
  const std::string extension = in_lower_case(Path(input.words[0]).extension());
  return extension == ".f" || extension == ".for" || extension == ".ftn" ||
         (extension == ".fpp" && input.named_language == "none");
}

void set_kinds(const CommandLine &line, fortran::Dialect &dialect) {
  dialect.integer4 = line.has({"-finteger-4-integer-8"}) ? 8 : 4;
  dialect.real4 = number_after(line, "-freal-4-real-", 4);
  dialect.real8 = number_after(line, "-freal-8-real-", 8);
  dialect.default_integer = is_on(line, "default-integer-8") ? 8 : dialect.integer4;

  int asked = 0;
  for (const int kind : {16, 10, 8})
    if (is_on(line, "default-real-" + std::to_string(kind))) asked = kind;
  dialect.default_real = asked != 0 ? asked : dialect.real4;
  dialect.default_double = is_on(line, "default-double-8") ? 8 : asked != 0 ? 16 : dialect.real8;
}

} // namespace

bool is_cuda_fortran(const CommandLine &line, const Argument &input) {
  const std::string extension = Path(input.words[0]).extension();
  return extension == ".cuf" || extension == ".CUF" || line.has({"-cuda", "-Mcuda*"});
}

fortran::Dialect dialect_of(const CommandLine &line, const Argument &input) {
  fortran::Dialect dialect;
  dialect.fixed_form = is_fixed_form(line, input);
  dialect.line_length = dialect.fixed_form ? number_after(line, "-ffixed-line-length-", 72)
                                           : number_after(line, "-ffree-line-length-", 0);
  dialect.pads_lines = is_on(line, "pad-source", true);
  dialect.d_lines_are_code = line.last({"-fd-lines-as-*"}) == "-fd-lines-as-code";
  dialect.backslash = is_on(line, "backslash");
  dialect.openacc = is_on(line, "openacc");
  dialect.cuda = is_cuda_fortran(line, input);
  dialect.openmp_target = is_on(line, "openmp");
  dialect.openmp = is_on(line, "openmp") || is_on(line, "openmp-simd");
  dialect.implicit_none = is_on(line, "implicit-none");
  dialect.private_modules = is_on(line, "module-private");
  dialect.saves_locals = !is_on(line, "automatic", true);
  dialect.zeroes_locals = line.has(
      {"-finit-local-zero", "-finit-real=zero", "-finit-integer=0", "-finit-logical=false"});
  dialect.reallocates = is_on(line, "realloc-lhs", line.value("-std=") != "f95");
  dialect.aligns_commons = is_on(line, "align-commons", true);
  dialect.packs_types = is_on(line, "pack-derived");
  dialect.f2c = is_on(line, "f2c");
  dialect.underscores = !is_on(line, "underscoring", true)              ? 0
                        : is_on(line, "second-underscore", dialect.f2c) ? 2
                                                                        : 1;
  set_kinds(line, dialect);
  return dialect;
}

bool allows_truncation(const CommandLine &line) {
  return !line.has({"-ffree-line-length-*"}) &&
         line.has({"-w", "-Wno-line-truncation", "-Wno-error", "-Wno-error=line-truncation"});
}

bool asks_for_old_standard(const CommandLine &line) {
  const std::string standard = line.value("-std=");
  return standard == "f95" || standard == "f2003" || standard.starts_with("f2008");
}

bool runs_cpp(const CommandLine &line, const Argument &input) {
  if (line.has({"-fpreprocessed"})) return false;
  if (const std::string said = line.last({"-cpp", "-nocpp"}); !said.empty()) return said == "-cpp";
  if (input.named_language != "none") return input.named_language.ends_with("-cpp-input");
  const std::string extension = Path(input.words[0]).extension();
  return extension.starts_with(".F") || extension == ".fpp" || extension == ".CUF";
}

std::string flag_against_kernels(const CommandLine &line) {
  return is_on(line, "sign-zero", true) ? flag_for_other_layout(line) : "-fno-sign-zero";
}

std::vector<Path> search_folders(const CommandLine &line) {
  const Words folders = line.values("-I") + line.values("-J");
  return {folders.begin(), folders.end()};
}

} // namespace ferry::compiler
