#include "compiler/driver/fortran_object.hpp"

#include "compiler/driver/dependencies.hpp"
#include "compiler/driver/fortran_fates.hpp"
#include "compiler/driver/fortran_flags.hpp"
#include "compiler/driver/fortran_texts.hpp"
#include "compiler/driver/messages.hpp"
#include "compiler/driver/module_files.hpp"
#include "compiler/driver/object_parts.hpp"

#include <algorithm>

namespace ferry::compiler {
namespace {

using fortran::Result;
using Mode = FortranSource::Mode;

// Why a translation could not be built, when the user's file is not to blame.
struct Fault {
  std::string reason;
};

Fault own_fault(const std::string &what, const std::string &log) {
  return {"Ferry's " + what + " did not compile: " + first_error(log)};
}

class FortranCompiler {
public:
  FortranCompiler(Build &build, const Argument &input, Path output, bool compiles_host)
      : build_(build), line_(build.line), output_(std::move(output)), compiles_host_(compiles_host),
        source_(build, input,
                compiles_host ? FortranSource::Modules::compiled
                              : FortranSource::Modules::from_sources) {}

  bool compile();
  void split(const Path &host, const Path &other_host);

private:
  bool makes_code() const { return line_.stage >= Stage::assembly; }
  bool is_cuda() const { return source_.dialect().cuda; }
  Words stage_flags(const Path &output) const;
  Command on_original(Words flags) const;
  Command on_text(const std::string &text, Words flags);
  Command on_translation(const Path &object, const Words &more);
  void compile_plainly();
  void retry_host(const Path &object, const Outcome &failed);
  void watch_deallocation(const Path &object);
  Path build_translation();
  Path build_or_fall_back();
  void translate(Mode mode);
  void report() const;

  Build &build_;
  const CommandLine &line_;
  Path output_;
  bool compiles_host_, fell_back_ = false;
  FortranSource source_;
  Result result_;
  std::string warnings_; // gfortran's
};

// Files that gfortran writes beside an object, and names in it, go by the final name.
Words FortranCompiler::stage_flags(const Path &output) const {
  if (!makes_code()) return {"-fsyntax-only"};
  Words flags = {line_.stage == Stage::assembly ? "-S" : "-c", "-o", output};
  if (!line_.has({"--coverage", "-ftest-coverage", "-fprofile-*", "-gsplit-dwarf", "-fstack-usage",
                  "-fdump-*", "-save-temps*"}) ||
      line_.has({"-dumpbase"}) || (line_.stage != Stage::link && output == output_))
    return flags;
  const std::string program = line_.has({"-o*"}) ? line_.value("-o") : "a";
  const Path stem = line_.stage == Stage::link ? Path(program + '-' + output_.stem().string())
                                               : Path(output_).replace_extension();
  return flags + Words{"-dumpbase", std::filesystem::absolute(stem)};
}

Command FortranCompiler::on_original(Words flags) const {
  if (const std::string &language = source_.input().named_language; language != "none")
    flags += {"-x", language};
  flags.push_back(source_.piped().empty() ? source_.name() : "-");
  return {build_.tools.fc, flags, source_.piped()};
}

// With -fpreprocessed, the first marker takes the place of the file's name everywhere.
Command FortranCompiler::on_text(const std::string &text, Words flags) {
  const std::string marker = fortran::line_marker(source_.original_name(), 1);
  const Path file = build_.workspace.store("host.f90", marker + marker + text);
  flags += {"-nocpp", "-fpreprocessed",
            source_.dialect().fixed_form ? "-ffixed-form" : "-ffree-form", file};
  if (is_cuda() && source_.dialect().line_length == 0)
    flags.emplace_back("-ffree-line-length-none");
  return {build_.tools.fc, flags};
}

// Bytecode for LTO would not survive `ld -r`.
Command FortranCompiler::on_translation(const Path &object, const Words &more) {
  Words flags =
      colour_flags() + fortran_flags(build_, {Role::display}) + stage_flags(object) + more;
  if (!result_.device.text.empty() || is_cuda()) flags.emplace_back("-fno-lto");
  // The directives are gone, and with them the need for a large array to be on the stack.
  if (!result_.host_text.empty() && !line_.has({"--ferry-off"})) flags.emplace_back("-fno-openacc");
#ifdef __x86_64__
  // Device arrays of fixed size take addresses among the static data, and may need over 2 GiB.
  if (is_cuda() && !build_.fortran_line().has({"-mcmodel=*", "-m32"}))
    flags += {"-mcmodel=medium", "-mlarge-data-threshold=16777216"};
#endif
  // nvfortran reads longer lines than gfortran.
  if (is_cuda()) flags.insert(flags.begin(), "-ffree-line-length-none");
  const bool is_old = asks_for_old_standard(build_.fortran_line());
  Command command = result_.host_text.empty()
                        ? on_original(flags)
                        : on_text(result_.host_text, is_old ? flags + Words{"-std=f2018"} : flags);
  command.capture_errors = true;
  return command;
}

void FortranCompiler::compile_plainly() {
  Words flags = fortran_flags(build_, {Role::display, Role::dependencies});
  flags += makes_code() ? stage_flags(output_) : line_.with({Role::stage, Role::output});
  if (line_.stage == Stage::link && wants_dependencies(line_)) {
    flags += {"-MF", dependency_file(line_, source_.name())};
    if (!line_.has({"-MT*", "-MQ*"})) flags += {"-MQ", default_output(line_, source_.name())};
  }
  if (build_.workspace.run(on_original(flags)).status != 0) throw Abandoned();
}

// The user's own text decides who is at fault, and gives the messages. If it passes, then perhaps
// only -Werror objected to the lines that Ferry added.
void FortranCompiler::retry_host(const Path &object, const Outcome &failed) {
  Outcome users = failed;
  if (result_.extends_gfortran) {
    users = build_.workspace.run(on_translation(object, {"-Wno-error"}));
  } else if (!result_.host_text.empty()) {
    const std::string text = source_.translate(Mode::off).host_text;
    const Words flags = colour_flags() + fortran_flags(build_) + stage_flags(object);
    Command command = text.empty() ? on_original(flags) : on_text(text, flags);
    command.capture_errors = true;
    users = build_.workspace.run(command);
  }
  warnings_ = users.errors;
  if (users.status != 0) {
    std::cerr << users.errors;
    throw Abandoned();
  }
  const Outcome quiet = build_.workspace.run(on_translation(object, {"-w"}));
  if (quiet.status != 0) throw own_fault("Fortran for it", quiet.errors);
}

// So that the object needs no flag of the linker's for Ferry to see its device arrays freed.
void FortranCompiler::watch_deallocation(const Path &object) {
  const Outcome outcome = build_.workspace.run(
      {.program = {build_.binary_tool("objcopy")},
       .arguments = {"--redefine-sym=free=ferry_free_block",
                     "--redefine-sym=realloc=ferry_resize_block",
                     "--redefine-sym=ferry_link_with_ferry_loops=ferry_stay_in_order", object},
       .capture_errors = true});
  if (outcome.status != 0) throw own_fault("object for it", outcome.errors);
}

Path FortranCompiler::build_translation() {
  ObjectParts parts(build_, source_.name());
  const Path host = build_.workspace.temporary("host");
  std::optional<Job> job;
  if (compiles_host_) job = build_.workspace.start(on_translation(host, {}));

  const bool has_kernels = makes_code() && !result_.device.text.empty();
  const std::string obstacle = has_kernels ? flag_against_kernels(build_.fortran_line()) : "";
  if (has_kernels && obstacle.empty())
    parts.compile_kernels(result_.device, source_.settings(), arithmetic_of(line_, is_cuda()));
  else if (!compiles_host_)
    parts.compile(build_.tools.cc, line_.with({Role::code}) + Words{"-x", "c"}, "");
  std::optional<ObjectParts::Failure> failure = parts.finish();

  if (job) {
    const Outcome outcome = build_.workspace.finish(*job);
    warnings_ = (result_.host_text.empty() ? "" : source_.cpp_messages()) + outcome.errors;
    if (outcome.status != 0) retry_host(host, outcome);
    if (is_cuda() && line_.stage > Stage::assembly) watch_deallocation(host);
    parts.add(host);
  }
  if (!obstacle.empty()) throw Fault{"kernels can't follow " + obstacle};
  if (!failure && makes_code()) failure = parts.join();
  if (failure) throw own_fault("kernels for it" + failure->remark, failure->log);
  return makes_code() ? parts.result() : Path();
}

Path FortranCompiler::build_or_fall_back() {
  try {
    return build_translation();
  } catch (const Fault &fault) {
    if (is_cuda()) throw std::runtime_error(source_.name() + ": " + fault.reason);
    report_host_file(line_, source_.name(), fault.reason);
  }
  fell_back_ = true;
  translate(Mode::on_host);
  try {
    return build_translation();
  } catch (const Fault &fault) {
    throw std::runtime_error(source_.name() + ": " + fault.reason + "; try --ferry-off");
  }
}

void FortranCompiler::translate(Mode mode) {
  if (is_cuda() && line_.has({"--ferry-off"}))
    throw std::runtime_error("--ferry-off can't build CUDA Fortran, which gfortran does not read");
  result_ = source_.translate(line_.has({"--ferry-off"}) ? Mode::off : mode);
  report_errors(result_);
}

void FortranCompiler::report() const {
  std::cerr << warnings_;
  if (line_.has({"--ferry-report"})) list_fates(result_);
  try {
    if (!fell_back_ && !line_.has({"--ferry-off"})) report_host_loops(line_, result_);
  } catch (const Abandoned &) {
    if (makes_code()) remove_output(output_);
    throw;
  }
}

bool FortranCompiler::compile() {
  if (makes_code()) clear_output(line_, output_);
  if (is_cuda()) require_readable(source_);
  if (source_.is_readable()) translate(Mode::translate);
  const SummaryWriter summaries(
      build_, result_.summaries,
      result_.summaries.empty() ? "" : fingerprint(source_.module_files(result_)));
  const bool is_plain = result_.host_text.empty() && result_.device.text.empty();
  Path object;
  if (is_plain)
    compile_plainly();
  else
    object = build_or_fall_back();
  summaries.write();
  report();
  if (is_plain) return false;
  write_fortran_dependencies(build_, source_, result_, true);
  if (makes_code()) build_.workspace.deliver(output_, read_file(object));
  return !result_.device.text.empty();
}

// An unchanged file keeps its time stamp, so that it is not compiled again.
void FortranCompiler::split(const Path &host, const Path &other_host) {
  require_readable(source_);
  translate(Mode::translate);
  const Path object = build_or_fall_back();
  std::cerr << source_.cpp_messages();
  report();
  write_fortran_dependencies(build_, source_, result_, false);
  const auto write = [&](const Path &file, const std::string &text) {
    if (std::filesystem::is_regular_file(file) && read_file(file) == text) return;
    clear_output(line_, file);
    build_.workspace.deliver(file, text);
  };
  // A build system would not take a .cuf for Fortran.
  const std::string text = standalone_host_text(source_, result_), extension = host.extension();
  const bool is_renamed = !other_host.empty() && (extension == ".cuf" || extension == ".CUF");
  write(host, is_renamed ? "" : text);
  if (!other_host.empty()) write(other_host, is_renamed ? text : "");
  build_.workspace.deliver(output_, read_file(object));
}

} // namespace

bool compile_fortran_file(Build &build, const Argument &input, const Path &output) {
  return FortranCompiler(build, input, output, true).compile();
}

void split_fortran_file(Build &build, const Argument &input, const Path &host,
                        const Path &other_host, const Path &object) {
  FortranCompiler(build, input, object, false).split(host, other_host);
}

} // namespace ferry::compiler
