#include "compiler/driver/libraries.hpp"

namespace ferry::compiler {
namespace {

Words folder_flags(const std::string &folder) {
  return {"-L" + folder, "-Xlinker", "-rpath", "-Xlinker", folder};
}

Words as_needed(const Words &libraries) {
  return Words{"-Wl,--push-state,--as-needed"} + libraries + Words{"-Wl,--pop-state"};
}

} // namespace

Words ferry_libraries(const Toolchain &tools, bool watches_free) {
  Words flags = folder_flags(tools.library_folder), libraries;
  if (!tools.fortran_library_folder.empty()) {
    if (tools.fortran_library_folder != tools.library_folder)
      flags += folder_flags(tools.fortran_library_folder);
    libraries.emplace_back("-lferry-fortran");
  }
  // Undefined from the start, because the compiler's own archives come later and need it too.
  if (watches_free)
    libraries += {"-Wl,--wrap=free,--wrap=realloc,--undefined=ferry_at_unloading", "-lferry-free"};
  return flags + as_needed(libraries + Words{"-lferry", "-lm"});
}

Words fortran_libraries(Build &build) {
  const Path library = build.ask_cc("-print-file-name=libgfortran.so");
  if (!library.is_absolute()) return {};
  const bool has_quad = std::filesystem::exists(library.parent_path() / "libquadmath.so");
  return as_needed(has_quad ? Words{"-lgfortran", "-lquadmath", "-lm"}
                            : Words{"-lgfortran", "-lm"});
}

} // namespace ferry::compiler
