#include "program.hpp"

#define TEXT_FOR_NVRTC(name, file)                                                               \
  __asm__(".pushsection .rodata\n" #name ":\n"                                                   \
          ".incbin \"ferry/device/base.hpp\"\n.incbin \"ferry/device/loop.hpp\"\n"               \
          ".incbin \"ferry/device/fortran_math.hpp\"\n"                                          \
          ".incbin \"ferry/device/fortran_runtime.hpp\"\n.incbin \"types.hpp\"\n.incbin \"" file \
          "\"\n.byte 0\n.popsection");                                                           \
  extern "C" [[gnu::visibility("hidden")]] const char name[]
TEXT_FOR_NVRTC(loops_text, "kernels.hpp");
TEXT_FOR_NVRTC(library_text, "library.hpp");

// Both CPU versions of a kernel, and its description.
#define KERNEL(name, line, needs)                             \
  extern "C" void ferry_unchecked_##name(const ferry_work *); \
  extern "C" void ferry_checked_##name(const ferry_work *);   \
  ferry_kernel name##_kernel = {sizeof(ferry_kernel),         \
                                0,                            \
                                &loops_module,                \
                                #name,                        \
                                line,                         \
                                0,                            \
                                nullptr,                      \
                                #name,                        \
                                ferry_unchecked_##name,       \
                                ferry_checked_##name,         \
                                0,                            \
                                0,                            \
                                nullptr,                      \
                                needs}

extern "C" LibraryGlobals ferry_unchecked_library_globals, ferry_checked_library_globals;

namespace ferry::test {
namespace {

const char *const nothing[] = {nullptr}, *const library_names[] = {"scaled_entry", nullptr};

const ferry_globals library_globals = {
    sizeof library_globals,
    1,
    sizeof rate,
    [](void *values, ferry_use *uses) {
      uses[0] = use_of("table", FERRY_ACCESS_READ, table);
      ferry_read_value(&rate, values, sizeof rate);
    },
    {sizeof(ferry_variable), 0, &library_module, "library.f90's variables", "library_globals",
     sizeof(LibraryGlobals), &ferry_unchecked_library_globals, &ferry_checked_library_globals}};

[[gnu::constructor]] void register_files() {
  ferry_register_module(&loops_module);
  ferry_register_module(&library_module);
  ferry_register_globals(&library_globals);
}

} // namespace

const ferry_module loops_module = {sizeof loops_module,
                                   FERRY_MODULE_VERSION,
                                   0,
                                   0,
                                   "loops.f90",
                                   loops_text,
                                   nothing,
                                   library_names,
                                   nullptr};
const ferry_module library_module = {
    sizeof library_module, FERRY_MODULE_VERSION, 0,       0,      "library.f90",
    library_text,          library_names,        nothing, nullptr};

KERNEL(update, 10, nothing);
KERNEL(fold, 20, nothing);
KERNEL(follow, 30, nothing);
KERNEL(talk, 40, nothing);
KERNEL(look_up, 50, library_names);

std::vector<double> table;
double rate = 0;

} // namespace ferry::test
