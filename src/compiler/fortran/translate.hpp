// The Fortran translator, as the driver sees it.
#pragma once

#include "compiler/translation.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace ferry::compiler::fortran {

// What gfortran's flags say about the meaning of a file.
struct Dialect {
  bool fixed_form = false;
  int line_length = 132;         // 0 for none
  bool pads_lines = true;        // off with -fno-pad-source
  bool d_lines_are_code = false; // -fd-lines-as-code
  bool backslash = false;        // -fbackslash
  bool openmp = false;           // !$ lines are code
  bool openmp_target = false;    // -fopenmp itself, and not just -fopenmp-simd
  bool openacc = false;          // -fopenacc
  bool cuda = false;             // CUDA Fortran
  bool implicit_none = false;    // -fimplicit-none
  bool private_modules = false;  // -fmodule-private
  bool reallocates = true;       // off with -fno-realloc-lhs
  bool saves_locals = false;     // -fno-automatic
  bool zeroes_locals = false;    // -finit-local-zero, or the like for one type
  bool aligns_commons = true;    // off with -fno-align-commons
  bool packs_types = false;      // -fpack-derived
  bool f2c = false;              // -ff2c
  int underscores = 1;           // 0 with -fno-underscoring, 2 with -fsecond-underscore
  int default_integer = 4;       // also of logicals
  int default_real = 4, default_double = 8;
  int integer4 = 4, real4 = 4, real8 = 8; // what -finteger-4-integer-8 and its kin make of each
  // Only of a summary: it has the bodies of all procedures, and Ferry has rewritten their loops.
  bool shows_host_code = false;
};

struct Request {
  std::string file; // as the user named it
  std::string text; // after cpp, if that runs
  Dialect dialect;
  std::vector<std::filesystem::path> include_folders; // searched after the file's own
  // A summary of the module with this name, which is in lower case. A submodule's is
  // "ancestor@name". Free-form Fortran that declares the module serves as one too.
  std::function<std::optional<std::string>(const std::string &name)> find_module;
  // Whether that module's summary shows its host code. This is quick, and may be null.
  std::function<bool(const std::string &name)> shows_host_code;
  Settings settings;
  enum Mode {
    translate,
    off,       // only remove what gfortran can't read
    on_host,   // move no loop, but let each see the device's data
    functions, // only the procedures that other files' kernels can call, for nvcc
    summarise, // only the summaries
  } mode = translate;
  std::string dump; // a stage whose output to return: statements, tokens, tree, names or ir
};

// What became of an outermost loop, or of a procedure that other files' kernels could call.
struct Fate {
  std::string file;
  int line = 0;
  bool is_loop = true, moved = false;
  bool is_slow = false;    // it moved, but runs in order though its directive says otherwise
  std::string remark = {}; // how it runs, or why it stays
  // Where the reason lies, for a Location.
  std::string cause_file = {}, cause_near = {};
  int cause_line = 0;
};

struct Summary {
  std::string module, text;
};

struct Result {
  // For gfortran, in the source form of the original, with line markers and without includes.
  // Empty if the original will do.
  std::string host_text;
  bool extends_gfortran = false; // which could not read the original, even to find its faults
  Translation device;            // its `text` is empty if the file has nothing for a device
  std::vector<Fate> fates;
  std::vector<Fate> host_loops; // around kernels: what each keeps on the device, and what not
  std::vector<Summary> summaries;
  std::vector<std::filesystem::path> included;
  // Faults in what gfortran never sees, such as local(...). They are errors.
  std::vector<Fate> errors;
  std::vector<Fate> warnings; // of what is valid, but seldom meant
  std::string dump;
};

// # 12 "file"
std::string line_marker(const std::string &file, int line = 1);

bool shows_host_code(const std::string &summary);

// Never throws for a fault in the source: what it can't read it leaves to gfortran.
Result translate_fortran(const Request &request);

} // namespace ferry::compiler::fortran
