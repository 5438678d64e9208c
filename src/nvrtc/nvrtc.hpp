// Compiling device text with NVRTC, for the cuda backend and for ferryc's check. Needs no GPU.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace ferry::nvrtc {

struct Source {
  std::string name, text;
  bool fuses = false, fast_math = false; // as FERRY_MODULE_FUSES and FERRY_MODULE_FAST_MATH
  std::vector<std::string> definitions = {};
};

struct Result {
  bool succeeded;
  std::string log; // a message begins "file(line): error: "
  std::string binary;
};

class Compiler {
public:
  // The library that FERRY_NVRTC names, or else that of CUDA version `major`, or of any if that is
  // 0. Nothing is loaded yet.
  static std::optional<Compiler> find(int major = 0);

  // A copy whose builds fail early once the flag is set. Needs NVRTC 12.8.
  Compiler cancelled_by(const std::atomic<bool> &flag) const;

  // Changes when the library does.
  std::string identity() const;

  // The build's check: compiles for sm_90. A `relocatable` source may use what it does not define.
  // Like build(), throws ferry::Error if the library does not load.
  Result check(const Source &source, bool relocatable) const;

  // A CUBIN for an architecture such as 90. Several sources are optimised together.
  Result build(const std::vector<Source> &sources, int architecture) const;

private:
  enum class Form { whole, relocatable, for_linking };

  explicit Compiler(std::string path) : path_(std::move(path)) {}
  Result compile(const Source &source, int architecture, Form form) const;
  Result link(const std::vector<Source> &sources, int architecture) const;

  std::string path_;
  const std::atomic<bool> *cancelled_ = nullptr;
};

} // namespace ferry::nvrtc
