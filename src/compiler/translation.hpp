// What a translator makes of one source file, and what the driver then builds from it.
#pragma once

#include "compiler/tokens.hpp"

#include <optional>

namespace ferry::compiler {

// A C function that a file offers, for `ferryc --header` and `--module`.
struct Signature {
  struct Parameter {
    std::string name;
    std::string declaration; // in C, with the name
    // Without qualifiers, pointers and extents, and with typedefs of arithmetic types resolved:
    // "double", "unsigned int", "float _Complex", "void", "ferry_grid", or one of `types`.
    std::string element_type;
    bool is_address, read_only;
  };

  std::string name;
  bool returns_status; // or nothing
  std::vector<Parameter> parameters;
};

// A struct that signatures use.
struct SharedType {
  struct Member {
    std::string name, element_type;
    std::vector<std::string> extents; // as in C
    bool is_address;
  };

  std::string name;
  std::vector<Member> members;
};

struct Translation {
  // Files in ferry/device/, in order, that `text` relies on. They include nothing under NVRTC.
  std::vector<std::string> preludes;
  // C++20 that both NVRTC and the host's compiler take. Empty if the file has nothing for a device.
  std::string text;
  // C++20 that follows `text` for the CPU alone: the ferry_host_kernel functions, and anything else
  // that needs the text's types. It is compiled twice, with and without FERRY_CHECKED, and both go
  // into one object, so each name that it exports must differ between the two.
  std::string cpu_text;
  // If so, and the CPU version does not compile, it may with FERRY_NO_PHASES defined.
  bool has_phases = false;
  // For a C file: the preprocessed file, with its kernels' loops replaced by launches.
  std::string host_text;
  // Macros to define when the build checks `text` with NVRTC.
  std::vector<std::string> check_definitions;

  // The driver defines `extern "C" const ferry_module <Settings::module_symbol>`, hidden, from
  // these and `text`, and registers it.
  std::vector<std::string> defines, needs;
  bool has_variables = false;
  // As ferry_entry.
  struct Entry {
    std::string name;
    std::optional<std::vector<std::string>> needs = {};
  };
  std::vector<Entry> entries;

  std::vector<Signature> signatures;
  std::vector<SharedType> types; // each after those that it uses
  std::string c_declarations;    // what a C header needs before the signatures
};

struct Settings {
  std::string module_symbol; // unique to this object, and so a good prefix for other names
};

// Each reports what it can't translate, and then throws Abandoned.
Translation translate_c(const Tokens &tokens, const Settings &settings, Diagnostics &diagnostics);
Translation translate_cuda(const Tokens &tokens, const Settings &settings,
                           Diagnostics &diagnostics);

} // namespace ferry::compiler
