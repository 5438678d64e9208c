#include "compiler/driver/build.hpp"

#include <unistd.h>

namespace ferry::compiler {

Build::Build(const Words &arguments)
    : line(arguments), tools(Toolchain::find()), workspace(line.has({"-v", "--verbose"})) {}

Words Build::plain_flags() const {
  return {"-I" + tools.include_folder.string(), line.has({"--ferry-off"}) ? "-DFERRY_OFF"
                                                : line.stage == Stage::preprocess
                                                    ? "-DFERRY_TRANSLATING"
                                                    : "-DFERRY_UNTRANSLATED_QUIET"};
}

Command Build::preprocessor(Language language) const {
  const Words common = {"-I" + tools.include_folder.string(), "-DFERRY_TRANSLATING", "-E"};
  if (language != Language::cuda)
    return {tools.cc, line.with({Role::preprocessor, Role::sanitizer, Role::code, Role::host}) +
                          common + Words{"-w", "-x", "c"}};
  // Ahead of the user's flags, which may name the toolkit's own headers.
  const Path stand_ins = tools.include_folder / "ferry/cuda";
  return {tools.cxx, Words{"-I" + stand_ins.string(), "-include", stand_ins / "cuda_runtime.h"} +
                         line.with({Role::preprocessor, Role::code}) + common +
                         Words{"-std=c++20", "-D__CUDACC__", "-x", "c++"}};
}

CommandLine Build::fortran_line() const {
  CommandLine whole(tools.fc);
  whole.arguments.insert(whole.arguments.end(), line.arguments.begin(), line.arguments.end());
  return whole;
}

Path Build::copy_if_piped(const std::string &name) {
  std::error_code ignored;
  if (name != "-" && name != "/dev/stdin" && !std::filesystem::is_fifo(name, ignored)) return {};
  return workspace.store("input", read_file(name == "-" ? "/dev/stdin" : name));
}

std::string Build::ask_cc(const std::string &question) {
  const Words flags = line.with({Role::code}) + Words{question};
  const std::string answer = workspace.run({tools.cc, flags, {}, true, true}).output;
  return answer.substr(0, answer.find('\n'));
}

std::string Build::binary_tool(const std::string &name) {
  const std::string program = ask_cc("-print-prog-name=" + name);
  return program.empty() ? name : program;
}

bool Build::is_clang(const Words &compiler) {
  const Outcome probe =
      workspace.run({compiler, {"-E", "-dM", "-x", "c", "/dev/null"}, {}, true, true});
  return probe.output.find("__clang__") != std::string::npos;
}

void clear_output(const CommandLine &line, const Path &output) {
  std::error_code ignored;
  for (const std::string &input : line.with({Role::input}))
    if (is_file(output) && std::filesystem::equivalent(output, input, ignored))
      throw std::runtime_error("the output would overwrite the input " + input);
  remove_output(output);
}

Words colour_flags() {
  const char *terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) == 0 || terminal == nullptr || std::string_view(terminal) == "dumb")
    return {};
  return {"-fdiagnostics-color=always"};
}

} // namespace ferry::compiler
