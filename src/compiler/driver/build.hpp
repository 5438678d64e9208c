// What all the steps of a run share.
#pragma once

#include "compiler/driver/command_line.hpp"
#include "compiler/driver/toolchain.hpp"

namespace ferry::compiler {

struct Build {
  explicit Build(const Words &arguments);

  // What cc needs, after the user's flags, to compile a file that is not translated.
  Words plain_flags() const;
  // The flags that preprocess C or CUDA C for the translator, up to the file's name.
  Command preprocessor(Language language) const;
  // With the flags that FERRY_FC holds.
  CommandLine fortran_line() const;
  // A copy of an input that can be read only once, as from a pipe, or an empty path.
  Path copy_if_piped(const std::string &name);

  // The first line that cc prints for a flag such as -print-file-name=, with the user's target.
  std::string ask_cc(const std::string &question);
  // The ld or objcopy that goes with cc.
  std::string binary_tool(const std::string &name);
  bool is_clang(const Words &compiler);

  CommandLine line;
  Toolchain tools;
  Workspace workspace;
};

// Removes an old result, which must not outlast a failure. Throws if `output` is an input.
void clear_output(const CommandLine &line, const Path &output);

// Keeps a compiler's colours when its messages reach a terminal by way of a file.
Words colour_flags();

} // namespace ferry::compiler
