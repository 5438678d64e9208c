// From a translation to one object: the host's part, two CPU versions, and the text for a GPU.
#pragma once

#include "compiler/driver/build.hpp"
#include "compiler/driver/device_text.hpp"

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

} // namespace ferry::compiler
