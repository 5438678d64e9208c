#include "compiler/driver/toolchain.hpp"

#include "compiler/diagnostics.hpp"
#include "compiler/limits.hpp"

#include <iterator>
#include <sstream>

namespace ferry::compiler {
namespace {

namespace fs = std::filesystem;

Words command_from(const char *variable, const Words &otherwise) {
  const char *setting = std::getenv(variable);
  if (setting == nullptr) return otherwise;
  if (Path(setting).has_parent_path() && is_file(setting)) return {setting};
  std::istringstream text(setting);
  const Words words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? otherwise : words;
}

} // namespace

Toolchain Toolchain::find() {
  // The compilers inherit this mark.
  if (std::getenv("FERRY_DRIVER_RUNNING") != nullptr)
    throw std::runtime_error("the compiler underneath is ferryfort or ferrycc itself; set FERRY_FC "
                             "and FERRY_CC to plain compilers, such as gfortran and gcc");
  setenv("FERRY_DRIVER_RUNNING", "1", 1);

  Toolchain found;
  found.tool = fs::read_symlink("/proc/self/exe");
  const Path here = found.tool.parent_path();
  if (const Path note = here / "ferry-build-tree"; fs::exists(note)) {
    const std::string line = read_file(note);
    found.include_folder = line.substr(0, line.find('\n'));
    found.library_folder = here.parent_path();
    found.module_folder = found.library_folder.parent_path() / "fortran";
    found.fortran_library_folder = found.module_folder;
    found.module_source_folder = found.include_folder.parent_path() / "fortran";
  } else {
    const auto moved = [&](const Path &folder) {
      return (here / folder.lexically_relative(FERRY_BINDIR)).lexically_normal();
    };
    found.include_folder = moved(FERRY_INCLUDEDIR);
    found.library_folder = found.fortran_library_folder = moved(FERRY_LIBDIR);
    found.module_folder = found.include_folder / FERRY_MODULE_FOLDER;
  }
  if (!fs::exists(found.module_folder / "ferry.mod")) {
    found.module_folder.clear();
    found.fortran_library_folder.clear();
  }
  if (!fs::exists(found.include_folder / "ferry.h"))
    throw std::runtime_error("Ferry's headers are not in " + found.include_folder.string() +
                             "; move an installation only as a whole, or link to this program");
  found.cc = command_from("FERRY_CC", {"cc"});
  found.cxx = command_from("FERRY_CXX", found.cc);
  found.fc = command_from("FERRY_FC", {"gfortran"});
  return found;
}

const char *version() { return FERRY_VERSION; }

int run_tool(int argc, char **argv, const char *name, int (*body)(const Words &arguments)) {
  try {
    return body(Words(argv + 1, argv + argc));
  } catch (const Abandoned &) {
    return 1;
  } catch (const PastLimit &limit) {
    Diagnostics().error({limit.file, limit.line, {}}, limit.what());
    return 1;
  } catch (const std::exception &error) {
    std::cerr << name << ": error: " << error.what() << '\n';
    return 1;
  }
}

} // namespace ferry::compiler
