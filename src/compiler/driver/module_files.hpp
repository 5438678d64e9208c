// Summaries of Fortran modules, which travel at the end of gfortran's own .mod and .smod files.
#pragma once

#include "compiler/driver/build.hpp"
#include "compiler/fortran/translate.hpp"

#include <map>

namespace ferry::compiler {

// A gzip file: gfortran's member, and then perhaps Ferry's, which gfortran passes over.
struct ModuleFile {
  // Nothing if the file is missing or damaged. Throws if its summary has another format.
  static std::optional<ModuleFile> read(const Path &path);

  std::string gfortran_text;
  std::optional<std::string> summary;
};

// Changes when one of these module files does.
std::string fingerprint(const std::vector<Path> &module_files);

// Made before gfortran runs, which rewrites every module file that has a summary.
class SummaryWriter {
public:
  // A summary leads to those of the modules that it uses, so each file also holds their
  // `used_fingerprint`. Callers are then rebuilt for any procedure that they may have inlined.
  SummaryWriter(Build &build, const std::vector<fortran::Summary> &summaries,
                std::string used_fingerprint);

  // Once gfortran has succeeded. A file that comes out as it was keeps its time stamp.
  void write() const;

private:
  struct Target {
    Path path;
    std::string text, old_bytes;
    std::filesystem::file_time_type old_time;
  };

  Build &build_;
  std::vector<Target> targets_;
};

} // namespace ferry::compiler
