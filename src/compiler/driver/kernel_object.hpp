// From a translation to one object: the host's part, two CPU versions, and the text for a GPU.
#pragma once

#include "compiler/driver/device_text.hpp"
#include "compiler/driver/source_file.hpp"

#include <optional>

namespace ferry::compiler {

// The parts of one file's object, which are compiled side by side.
class ObjectParts {
public:
  struct Failure {
    std::string log, remark;
  };

  ObjectParts(Build &build, std::string name) : build_(build), name_(std::move(name)) {}

  void add(const Path &compiled) { files_.insert(files_.begin(), compiled); }
  void compile(const Words &compiler, const Words &flags, std::string_view text);
  // Both CPU versions, and the check for a GPU.
  void compile_kernels(const Translation &translation, const Settings &settings,
                       Arithmetic arithmetic);
  std::optional<Failure> finish();
  std::optional<Failure> join();
  // Once joined: a temporary object, or a listing for -S.
  Path result() const { return files_.at(0); }

private:
  Build &build_;
  std::string name_;
  Words files_;
  std::vector<Job> jobs_;
  std::optional<Failure> gpu_failure_;
};

// Translates and compiles a C or CUDA C file, and writes its dependencies if asked. Returns a
// temporary object, or a listing for -S. `output` is the name that it will get. Throws Abandoned
// after errors.
Path compile_kernel_file(Build &build, SourceFile &source, const Path &output);

} // namespace ferry::compiler
