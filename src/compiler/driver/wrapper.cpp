#include "compiler/driver/wrapper.hpp"

#include "compiler/driver/fortran_object.hpp"
#include "compiler/driver/kernel_object.hpp"
#include "compiler/driver/libraries.hpp"
#include "compiler/driver/link_errors.hpp"

#include <algorithm>

namespace ferry::compiler {
namespace {

class Wrapper {
public:
  Wrapper(Compiler compiler, Build &build)
      : compiler_(compiler), build_(build), line_(build.line) {}
  int run();

private:
  bool may_have_kernels(const Argument &input) const;
  void take_input(const Argument &input);
  void take_fortran(const Argument &input);
  void link_later(const Path &object, const std::string &source);
  void leave_to_compiler(const Argument &input, const std::string &name);
  void preprocess_cuda(const Argument &input);
  Path output_for(const Path &source) const;
  int link();

  Compiler compiler_;
  Build &build_;
  const CommandLine &line_;
  Command rest_{compiler_ == Compiler::cc ? build_.tools.cc : build_.tools.fc, {}};
  LinkInputs link_inputs_;
  bool has_work_ = false, has_source_ = false, has_linkable_ = false, has_kernels_ = false;
  bool has_fortran_ = compiler_ == Compiler::fc;
};

bool Wrapper::may_have_kernels(const Argument &input) const {
  if (input.language == Language::cuda) return true;
  // Under -M, gfortran reads the whole file and writes its modules.
  if (input.language == Language::fortran) return !line_.has({"-E", "-###"});
  return (input.language == Language::c || input.language == Language::preprocessed_c) &&
         line_.stage != Stage::preprocess && !line_.has({"--ferry-off", "-###"});
}

Path Wrapper::output_for(const Path &source) const {
  const std::string named = line_.value("-o");
  if (!named.empty() && line_.stage != Stage::link) return named;
  return source.filename().replace_extension(line_.stage == Stage::assembly ? ".s" : ".o");
}

void Wrapper::preprocess_cuda(const Argument &input) {
  Command command = build_.preprocessor(Language::cuda);
  command.arguments += input.words + line_.with({Role::dependencies, Role::display, Role::output});
  if (build_.workspace.run(command).status != 0) throw Abandoned();
}

// -x goes around each file that needs it, since objects may take the place of others.
void Wrapper::leave_to_compiler(const Argument &input, const std::string &name) {
  if (input.named_language != "none")
    rest_.arguments += {"-x", input.named_language};
  else if (std::find(rest_.arguments.begin(), rest_.arguments.end(), "-x") != rest_.arguments.end())
    rest_.arguments += {"-x", "none"};
  rest_.arguments.push_back(name);
  has_work_ = true;
  has_source_ = has_source_ || (input.language != Language::linker_input &&
                                input.language != Language::preprocessed_c);
  has_linkable_ = has_linkable_ || input.language != Language::header;
  if (input.language == Language::linker_input) link_inputs_.objects.push_back({name, name});
}

void Wrapper::link_later(const Path &object, const std::string &source) {
  leave_to_compiler({Role::input, {object}}, object);
  link_inputs_.objects.back().name = source;
}

// One at a time, even without kernels, since the next may need this one's modules.
void Wrapper::take_fortran(const Argument &input) {
  const std::string &name = input.words[0];
  const bool links = line_.stage == Stage::link;
  const Path output = links ? build_.workspace.temporary(output_for(name)) : output_for(name);
  if (links) clear_output(line_, line_.value("-o"));
  has_fortran_ = true;
  has_kernels_ = compile_fortran_file(build_, input, output) || has_kernels_;
  if (links) link_later(output, name);
}

void Wrapper::take_input(const Argument &input) {
  const std::string &name = input.words[0];
  if (!may_have_kernels(input)) return leave_to_compiler(input, name);
  if (input.language == Language::fortran) return take_fortran(input);
  if (line_.stage == Stage::preprocess) return preprocess_cuda(input);

  const Path output = output_for(name);
  const bool delivers = line_.stage == Stage::object || line_.stage == Stage::assembly;
  if (delivers && input.language == Language::cuda) clear_output(line_, output);
  SourceFile source(build_, input);
  if (!source.has_kernels()) {
    if (line_.stage == Stage::link) link_inputs_.plain_sources.push_back(source.preprocessed());
    if (source.piped().empty()) return leave_to_compiler(input, name);
    rest_.input = source.piped();
    return leave_to_compiler(input, "-");
  }
  if (line_.stage != Stage::check) clear_output(line_, delivers ? output : Path(line_.value("-o")));
  const Path result = compile_kernel_file(build_, source, output);
  has_kernels_ = true;
  if (delivers) build_.workspace.deliver(output, read_file(result));
  if (line_.stage == Stage::link) link_later(result, name);
}

int Wrapper::link() {
  // There is no static libferry, but programs that don't use it should still link.
  const bool is_static = line_.has({"-static", "-static-pie"});
  if (is_static && has_kernels_)
    throw std::runtime_error("a program with kernels can't be linked with -static, because Ferry "
                             "loads its backends at run time");
  rest_.arguments = colour_flags() + rest_.arguments +
                    (is_static ? Words{"-lm"} : ferry_libraries(build_.tools, has_fortran_));
  // Where gcc has an offload compiler, it would look for regions of its own.
  if (compiler_ == Compiler::fc && line_.has({"-fopenacc", "-fopenmp"}) &&
      !line_.has({"--ferry-off"}))
    rest_.arguments.emplace_back("-foffload=disable");
  if (compiler_ == Compiler::cc) rest_.arguments += fortran_libraries(build_);
  rest_.capture_errors = true;
  const Outcome outcome = build_.workspace.run(rest_);
  std::cerr << outcome.errors;
  if (outcome.status != 0) explain_link_failure(build_, link_inputs_, outcome.errors);
  return outcome.status;
}

int Wrapper::run() {
  const std::vector<const Argument *> inputs = line_.inputs();
  const auto sources = std::count_if(inputs.begin(), inputs.end(), [](const Argument *input) {
    return input->language != Language::linker_input;
  });
  if (sources > 1 && line_.stage != Stage::link && line_.stage != Stage::check &&
      line_.has({"-o*"}))
    throw std::runtime_error("-o can't name the output of several files with -c, -S or -E");

  bool failed = false;
  for (const Argument &argument : line_.arguments) {
    if (argument.role == Role::input) {
      try {
        take_input(argument);
      } catch (const Abandoned &) {
        failed = true;
      }
    } else if (argument.role != Role::own && argument.role != Role::language) {
      rest_.arguments += argument.words;
    }
  }
  if (!inputs.empty() && (!has_work_ || (failed && line_.stage == Stage::link)))
    return failed ? 1 : 0;
  if (has_source_) rest_.arguments += build_.plain_flags();
  const bool links = line_.stage == Stage::link && (has_linkable_ || line_.has({"-l*"})) &&
                     !line_.has({"-r", "-nostdlib", "-nodefaultlibs"});
  const int status = links ? link() : build_.workspace.run(rest_).status;
  return failed ? 1 : status;
}

} // namespace

int act_as(Compiler compiler, Build &build) { return Wrapper(compiler, build).run(); }

int run_wrapper(Compiler compiler, const Words &arguments, const char *help) {
  Build build(arguments);
  const std::set<std::string> known = {"--ferry-off", "--ferry-no-check", "--ferry-strict",
                                       "--ferry-report"};
  const std::string name = compiler == Compiler::cc ? "ferrycc " : "ferryfort ";
  for (const std::string &flag : build.line.with({Role::own})) {
    if (flag == "--ferry-help" || flag == "--ferry-version") {
      std::cout << (flag == "--ferry-help" ? help : name + version() + '\n');
      return 0;
    }
    if (flag.starts_with("--ferry-") && !known.contains(flag))
      throw std::runtime_error("there is no flag " + flag + "; --ferry-help lists them");
  }
  // Build systems tell a compiler by its answers, so those follow, and --version's is all that the
  // standard output has.
  if (arguments == Words{"--help"}) std::cout << help << '\n' << std::flush;
  if (arguments == Words{"--version"}) std::cerr << name << version() << ", on top of:\n";
  return act_as(compiler, build);
}

} // namespace ferry::compiler
