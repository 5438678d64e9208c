// The few functions of NVRTC and nvJitLink that Ferry uses are declared here, so that it builds
// without the toolkit's headers.
#include "nvrtc/nvrtc.hpp"

#include "common/error.hpp"
#include "nvrtc/toolkit.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cfenv>
#include <filesystem>
#include <memory>

namespace ferry::nvrtc {
namespace {

using Handle = void *;

class Library {
public:
  explicit Library(const std::string &path) : library_(open_library(path)) {}

  // Each of their functions returns 0 for success.
  template <class... Args> int call(const std::string &name, Args... args) const {
    return reinterpret_cast<int (*)(Args...)>(find_symbol(library_, name.c_str()))(args...);
  }

  // Through the pair of functions `name` and `name`Size.
  std::string fetch(const std::string &name, Handle handle) const {
    size_t size = 0;
    call(name + "Size", handle, &size);
    std::string bytes(size, '\0');
    if (size > 0) call(name, handle, bytes.data());
    return bytes;
  }

  std::string fetch_text(const std::string &name, Handle handle) const {
    const std::string bytes = fetch(name, handle);
    return bytes.substr(0, bytes.find('\0'));
  }

  // NVRTC's own, major and minor.
  std::pair<int, int> version() const {
    int major = 0, minor = 0;
    call("nvrtcVersion", &major, &minor);
    return {major, minor};
  }

  // Calls `destroy` on the handle when the result goes.
  auto guard(const char *destroy, Handle *handle) const {
    const auto finish = [this, destroy](Handle *owned) { call(destroy, owned); };
    return std::unique_ptr<Handle, decltype(finish)>(handle, finish);
  }

private:
  void *library_;
};

// Folding constants must not set off the program's floating-point traps, nor leave its flags set.
class QuietArithmetic {
public:
  QuietArithmetic() {
    std::fegetenv(&users_);
    std::fesetenv(FE_DFL_ENV);
  }
  QuietArithmetic(const QuietArithmetic &) = delete;
  QuietArithmetic &operator=(const QuietArithmetic &) = delete;
  ~QuietArithmetic() { std::fesetenv(&users_); }

private:
  std::fenv_t users_{};
};

// NVRTC opens this library by its bare name, which not every installation lets the system find.
void load_builtins(const Library &nvrtc, std::filesystem::path beside) {
  const auto [major, minor] = nvrtc.version();
  beside.replace_filename("libnvrtc-builtins.so." + std::to_string(major) + '.' +
                          std::to_string(minor));
  dlopen(beside.c_str(), RTLD_LAZY | RTLD_LOCAL);
}

std::vector<const char *> pointers_to(const std::vector<std::string> &strings) {
  std::vector<const char *> pointers(strings.size());
  std::transform(strings.begin(), strings.end(), pointers.begin(),
                 [](const std::string &s) { return s.c_str(); });
  return pointers;
}

} // namespace

std::optional<Compiler> Compiler::find(int major) {
  if (const char *named = secure_getenv("FERRY_NVRTC"); named != nullptr && *named != '\0')
    return access(named, R_OK) == 0 ? std::optional(Compiler(std::filesystem::absolute(named)))
                                    : std::nullopt;
  std::vector<std::string> sonames = {"libnvrtc.so." + std::to_string(major)};
  if (major == 0) sonames = {"libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so"};
  const std::string path = find_toolkit_library(sonames);
  return path.empty() ? std::nullopt : std::optional(Compiler(path));
}

Compiler Compiler::cancelled_by(const std::atomic<bool> &flag) const {
  Compiler copy = *this;
  copy.cancelled_ = &flag;
  return copy;
}

// Asking for its version would mean loading it, which takes longer than all else in a cache hit.
std::string Compiler::identity() const {
  std::error_code unreadable;
  return std::filesystem::canonical(path_, unreadable).filename().string() + ' ' +
         std::to_string(std::filesystem::file_size(path_, unreadable)) + ' ' +
         std::to_string(
             std::filesystem::last_write_time(path_, unreadable).time_since_epoch().count());
}

Result Compiler::compile(const Source &source, int architecture, Form form) const {
  std::vector<std::string> options = {"-std=c++20", "-default-device", "-w",
                                      "-arch=sm_" + std::to_string(architecture)};
  if (source.fast_math) options.emplace_back("--use_fast_math");
  options.emplace_back(source.fuses ? "--fmad=true" : "--fmad=false");
  if (form != Form::whole) options.emplace_back("-rdc=true");
  if (form == Form::for_linking) options.emplace_back("-dlto");
  // The limit is the whole process's, and means nothing to a thread in the background.
  if (cancelled_ != nullptr) options.emplace_back("--modify-stack-limit=false");
  for (const std::string &definition : source.definitions) options.push_back("-D" + definition);

  const Library nvrtc(path_);
  load_builtins(nvrtc, path_);
  Handle program = nullptr;
  if (nvrtc.call("nvrtcCreateProgram", &program, source.text.c_str(), source.name.c_str(), 0,
                 nullptr, nullptr) != 0)
    throw Error(FERRY_OUT_OF_MEMORY, "NVRTC can't create a program");
  const auto guard = nvrtc.guard("nvrtcDestroyProgram", &program);
  const auto is_cancelled = [](void *flag, void *) {
    return static_cast<const std::atomic<bool> *>(flag)->load() ? 1 : 0;
  };
  if (cancelled_ != nullptr) nvrtc.call("nvrtcSetFlowCallback", program, +is_cancelled, cancelled_);
  const int status = nvrtc.call("nvrtcCompileProgram", program, static_cast<int>(options.size()),
                                pointers_to(options).data());
  constexpr int invalid_option = 5;
  if (status == invalid_option)
    return {false,
            path_ + " can't compile for sm_" + std::to_string(architecture) +
                "; install a CUDA Toolkit that knows this GPU, and build Ferry with it",
            {}};
  Result result{status == 0, nvrtc.fetch_text("nvrtcGetProgramLog", program), {}};
  if (result.succeeded)
    result.binary =
        nvrtc.fetch(form == Form::for_linking ? "nvrtcGetLTOIR" : "nvrtcGetCUBIN", program);
  else if (result.log.empty())
    result.log = "NVRTC failed with status " + std::to_string(status);
  return result;
}

Result Compiler::link(const std::vector<Source> &sources, int architecture) const {
  constexpr int lto_ir = 3; // NVJITLINK_INPUT_LTOIR
  const std::string soname = "libnvJitLink.so." + std::to_string(Library(path_).version().first);
  std::string path = std::filesystem::path(path_).replace_filename(soname);
  if (access(path.c_str(), R_OK) != 0) path = find_toolkit_library({soname});
  if (path.empty())
    throw Error(FERRY_NO_BACKEND, "device functions in other files need the CUDA Toolkit's " +
                                      soname + "; set CUDA_HOME");

  // Fusing is decided at link time, for all sources alike.
  const bool fuses = std::all_of(sources.begin(), sources.end(),
                                 [](const Source &source) { return source.fuses; });
  const std::vector<std::string> options = {"-lto", "-arch=sm_" + std::to_string(architecture),
                                            fuses ? "-fma=1" : "-fma=0"};
  const Library linker(path);
  Handle job = nullptr;
  if (linker.call("nvJitLinkCreate", &job, static_cast<unsigned>(options.size()),
                  pointers_to(options).data()) != 0)
    throw Error(FERRY_NO_BACKEND, path + " can't link for this GPU; update the CUDA Toolkit");
  const auto guard = linker.guard("nvJitLinkDestroy", &job);
  bool added = true;
  for (Source source : sources) {
    source.fuses = fuses;
    Result part = compile(source, architecture, Form::for_linking);
    if (!part.succeeded) return part;
    added = added && linker.call("nvJitLinkAddData", job, lto_ir, part.binary.data(),
                                 part.binary.size(), source.name.c_str()) == 0;
  }
  if (!added || linker.call("nvJitLinkComplete", job) != 0)
    return {false, linker.fetch_text("nvJitLinkGetErrorLog", job), {}};
  return {true, {}, linker.fetch("nvJitLinkGetLinkedCubin", job)};
}

Result Compiler::check(const Source &source, bool relocatable) const {
  return compile(source, 90, relocatable ? Form::relocatable : Form::whole);
}

Result Compiler::build(const std::vector<Source> &sources, int architecture) const {
  const QuietArithmetic quiet;
  return sources.size() == 1 ? compile(sources[0], architecture, Form::whole)
                             : link(sources, architecture);
}

} // namespace ferry::nvrtc
