// ferryfort: a Fortran compiler whose parallel loops run on any backend. It wraps the one in
// FERRY_FC.
#include "compiler/driver/wrapper.hpp"

namespace {

using namespace ferry::compiler;

constexpr const char *help = R"(Usage: ferryfort [what gfortran takes] FILE...
Compiles and links as gfortran does. Each `do concurrent` loop is built for the GPU and the CPU.

  -fopenacc          Build OpenACC's regions so too
  -fopenmp           And OpenMP's target regions
  -cuda              Take any file for CUDA Fortran, as .cuf files are; also -Mfixed, -Mfree, -Mextend
  --ferry-strict     Make it an error if a loop stays on the host
  --ferry-report     Say what becomes of each loop
  --ferry-off        Move no loop; only remove what gfortran can't read
  --ferry-no-check   Don't check kernels with NVRTC
  --ferry-version    Print Ferry's version; --version adds gfortran's
  --ferry-help       Print this; --help adds gfortran's

FERRY_FC names the Fortran compiler (default: gfortran), which may be mpifort. FERRY_CXX names the
C++ compiler, which compiles kernels for the CPU (default: that of FERRY_CC, or of cc).
)";

int run(const Words &arguments) { return run_wrapper(Compiler::fc, arguments, help); }

} // namespace

int main(int argc, char **argv) { return run_tool(argc, argv, "ferryfort", run); }
