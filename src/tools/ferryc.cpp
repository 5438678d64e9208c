// ferryc: turns one C, CUDA C or Fortran file into an object, or prints what it makes of it.
#include "compiler/driver/declarations.hpp"
#include "compiler/driver/device_text.hpp"
#include "compiler/driver/fortran_object.hpp"
#include "compiler/driver/fortran_texts.hpp"
#include "compiler/driver/wrapper.hpp"

#include <CLI/CLI.hpp>

namespace {

using namespace ferry::compiler;

struct Options {
  bool header = false, module = false, emit_cuda = false;
  std::string module_name, dump, host, other_host;

  bool prints() const { return header || module || emit_cuda || !dump.empty(); }
};

const std::pair<const char *, const char *> passed_on[] = {
    {"--ferry-off", "Leave C kernels and Fortran loops to the host's compiler"},
    {"--ferry-no-check", "Don't check kernels with NVRTC"},
    {"--ferry-strict", "Make it an error if a Fortran loop stays on the host"},
    {"--ferry-report", "Say what becomes of each Fortran loop"}};

void describe(CLI::App &app, Options &options) {
  app.set_help_flag("--help", "Print this");
  app.set_version_flag("--version", std::string("ferryc ") + version());
  CLI::Option *header = app.add_flag("--header", options.header, "Print a header for C and C++");
  CLI::Option *module =
      app.add_flag("--module", options.module, "Print a Fortran module")->excludes(header);
  app.add_option("--module-name", options.module_name, "Its name (default: FILE_interfaces)")
      ->needs(module);
  CLI::Option *emit_cuda =
      app.add_flag("--emit-cuda", options.emit_cuda, "Print Fortran procedures for nvcc -rdc=true")
          ->excludes(header, module);
  CLI::Option *dump =
      app.add_option("--dump", options.dump,
                     "Print what NVRTC, the C++ compiler or the host's gets, or a stage of Fortran")
          ->check(
              CLI::IsMember({"text", "cpu", "host", "statements", "tokens", "tree", "names", "ir"}))
          ->excludes(header, module, emit_cuda);
  app.add_option("--host", options.host,
                 "Write the host's Fortran here, and only kernels to OBJECT")
      ->excludes(header, module, emit_cuda, dump);
  app.add_option("--host-of-cuf", options.other_host,
                 "If that name ends in .cuf, write it here instead; the unused file is left empty");
  for (const auto &[flag, meaning] : passed_on) app.add_flag(flag, meaning);
  app.footer("Other flags are the compiler's, such as -I, -D, -g, -MD and -o; objects get -O2 and\n"
             "-fPIC first. FERRY_CC, FERRY_CXX and FERRY_FC name the compilers.");
}

// CLI11 would read -fopenmp as a row of short options, so it gets only its own.
Words take_own_options(CLI::App &app, const Words &arguments) {
  Words own, others;
  for (size_t at = 0; at < arguments.size(); at++) {
    const std::string &word = arguments[at];
    const std::string name = word.substr(0, word.find('='));
    const CLI::Option *option = word.starts_with("--") ? app.get_option_no_throw(name) : nullptr;
    (option != nullptr || word.starts_with("--ferry-") ? own : others).push_back(word);
    if (option != nullptr && option->get_expected_min() > 0 && name == word &&
        at + 1 < arguments.size())
      own.push_back(arguments[++at]);
  }
  app.parse(Words(own.rbegin(), own.rend()));
  return others;
}

std::string printed(const Options &options, const Build &build, const SourceFile &source,
                    const Translation &translation) {
  if (options.header) return c_header(translation, source.name(), source.is_cuda());
  if (options.module)
    return fortran_module(translation, source.name(), source.is_cuda(),
                          options.module_name.empty()
                              ? Path(source.name()).stem().string() + "_interfaces"
                              : options.module_name);
  if (options.dump == "text") return module_text(translation, build.tools.include_folder);
  return options.dump == "cpu" ? cpu_unit(translation, source.settings()) : translation.host_text;
}

void write_from_c(const Options &options, Build &build, const Argument &input, const Path &output) {
  if (options.emit_cuda || !options.host.empty() || is_fortran_stage(options.dump))
    throw std::runtime_error("--emit-cuda, --host and the dumps of stages are only for Fortran");
  SourceFile source(build, input);
  const Translation translation = source.translate();
  const std::string text = printed(options, build, source, translation);
  source.write_dependencies(translation);
  build.workspace.deliver(output, text);
}

void write_from_fortran(const Options &options, Build &build, const Argument &input,
                        const Path &output) {
  if (options.header || options.module)
    throw std::runtime_error("--header and --module are for C and CUDA C; gfortran -fc-prototypes "
                             "prints a header for Fortran");
  if (!options.prints() && output == "-") throw std::runtime_error("--host needs -o OBJECT too");
  if (!options.prints())
    return split_fortran_file(build, input, options.host, options.other_host, output);
  build.workspace.deliver(output, options.emit_cuda ? fortran_as_cuda(build, input)
                                                    : fortran_dump(build, input, options.dump));
}

// --as=fc|cc [--ferry-...] COMPILER ARGUMENT..., where the compiler is all up to the first flag
int run_as_launcher(Words arguments) {
  const bool is_fortran = arguments[0] == "--as=fc";
  arguments.erase(arguments.begin());
  const auto compiler = std::ranges::find_if(
      arguments, [](const std::string &word) { return !word.starts_with("--ferry-"); });
  const auto flags = std::find_if(compiler, arguments.end(), [](const std::string &word) {
    return word.empty() || word[0] == '-' || word[0] == '@';
  });
  if (compiler == flags) throw std::runtime_error("--as needs a compiler's command");
  std::string command = *compiler;
  std::for_each(compiler + 1, flags, [&](const std::string &word) { command += ' ' + word; });
  setenv(is_fortran ? "FERRY_FC" : "FERRY_CC", command.c_str(), 1);
  arguments.erase(compiler, flags);
  return run_wrapper(is_fortran ? Compiler::fc : Compiler::cc, arguments, "");
}

int run(const Words &arguments) {
  if (!arguments.empty() && (arguments[0] == "--as=fc" || arguments[0] == "--as=cc"))
    return run_as_launcher(arguments);
  CLI::App app("Compiles one C, CUDA C or Fortran file, with its kernels for the GPU and the CPU:\n"
               "  ferryc [compiler flags] FILE -o OBJECT\n"
               "Or does what ferryfort or ferrycc would do with a command, for CMake's launchers:\n"
               "  ferryc --as=fc|cc [--ferry-...] COMPILER ARGUMENT...",
               "ferryc");
  Options options;
  describe(app, options);
  Words flags = {"-c", "-O2", "-fPIC"};
  try {
    flags += take_own_options(app, arguments);
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : 1;
  }
  for (const auto &[flag, meaning] : passed_on)
    if (app.count(flag) > 0) flags.emplace_back(flag);

  Build build(flags);
  const std::vector<const Argument *> inputs = build.line.inputs();
  if (inputs.size() != 1)
    throw std::runtime_error("give one file, as in: ferryc kernels.cu -o kernels.o");
  const Argument &input = *inputs[0];
  if (input.language != Language::c && input.language != Language::preprocessed_c &&
      input.language != Language::cuda && input.language != Language::fortran)
    throw std::runtime_error(input.words[0] + " is neither .c nor .cu nor Fortran; name its "
                                              "language with -x c, -x cu or -x f95");
  if (!options.prints() && options.host.empty()) return act_as(Compiler::cc, build);

  const Path output = build.line.has({"-o*"}) ? build.line.value("-o") : "-";
  clear_output(build.line, output);
  (input.language == Language::fortran ? write_from_fortran : write_from_c)(options, build, input,
                                                                            output);
  return 0;
}

} // namespace

int main(int argc, char **argv) { return run_tool(argc, argv, "ferryc", run); }
