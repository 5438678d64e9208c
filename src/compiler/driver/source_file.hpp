// From a user's C or CUDA C file to its translation, and the rule that says what it depends on.
#pragma once

#include "compiler/driver/build.hpp"
#include "compiler/translation.hpp"

namespace ferry::compiler {

class SourceFile {
public:
  // Preprocesses. For CUDA C, throws Abandoned if that fails; for C, cc will say why.
  SourceFile(Build &build, const Argument &input);

  const std::string &name() const { return name_; }
  bool is_cuda() const { return language_ == Language::cuda; }
  bool has_kernels() const { return has_kernels_; }
  const std::string &preprocessed() const { return preprocessed_; }
  // A copy of the file if it could be read only once, as from a pipe. Compilers get it as "-".
  const Path &piped() const { return piped_; }
  const Settings &settings() const { return settings_; }

  // Shows cc's messages on the original, and the translator's. Throws Abandoned after errors.
  Translation translate();
  // If the command line asks for it.
  void write_dependencies(const Translation &translation) const;

private:
  Command reading(Command command) const;
  void preprocess();
  void check_original() const;
  Translation translate_text(Diagnostics &diagnostics);

  Build &build_;
  std::string name_;
  Language language_;
  Path piped_, rule_;
  std::string preprocessed_;
  Outcome preprocessing_{};
  bool has_kernels_ = false;
  Settings settings_;
};

} // namespace ferry::compiler
