// ferrycc: a C compiler that also takes kernels, in C and CUDA C. It wraps the one in FERRY_CC.
#include "compiler/driver/wrapper.hpp"

namespace {

using namespace ferry::compiler;

constexpr const char *help = R"(Usage: ferrycc [what cc takes] FILE...
Compiles and links as cc does. C files with kernels and .cu files are built for the GPU and the CPU.
Fortran files are built as ferryfort builds them, and with its flags.

  --ferry-off        Compile C kernels as plain C, which runs on the host
  --ferry-no-check   Don't check kernels with NVRTC
  --ferry-version    Print Ferry's version; --version adds cc's
  --ferry-help       Print this; --help adds cc's
  --fmad=false, --use_fast_math   For .cu files, as in nvcc

FERRY_CC names the C compiler (default: cc). FERRY_CXX names the C++ compiler, which compiles
kernels for the CPU (default: the C compiler's own).
)";

int run(const Words &arguments) { return run_wrapper(Compiler::cc, arguments, help); }

} // namespace

int main(int argc, char **argv) { return run_tool(argc, argv, "ferrycc", run); }
