#include "compiler/cuda/checks.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

constexpr std::string_view keep_with_nvcc = "keep the file with nvcc, for a GPU only";

struct Lack {
  std::string_view feature, cure;
  std::vector<std::string_view> words; // a * at the end stands for anything
};

const Lack *lack_named(std::string_view word) {
  static const std::vector<Lack> lacks = {
      {"textures and surfaces",
       "read through a const __restrict__ pointer",
       {"texture", "tex1D*", "tex2D*", "tex3D*", "texCubemap*", "surf1D*", "surf2D*", "surf3D*",
        "cudaTextureObject_t", "cudaSurfaceObject_t"}},
      {"inline PTX", "use an intrinsic", {"asm", "__asm", "__asm__"}},
      {"cooperative groups other than blocks and their tiles",
       "use a thread_block, a thread_block_tile or several launches",
       {"thread_group", "grid_group", "this_grid", "coalesced_group", "coalesced_threads",
        "labeled_partition", "binary_partition", "memcpy_async", "block_tile_memory"}},
      {"clusters of blocks", "use independent blocks", {"__cluster_dims__"}},
      {"16-bit floating-point types",
       "use float",
       {"__half", "__half2*", "half2", "__float2half*", "__nv_bfloat16*", "__float2bfloat16*"}},
      {"tensor cores", "call ferry_matmul", {"nvcuda", "wmma"}},
      {"Thrust, CUB and cuRAND in kernels",
       "call Ferry's built-ins from the host",
       {"thrust", "cub", "curand_*", "curandState*"}},
      {"managed variables",
       "make it __device__ and use its _set and _get functions",
       {"__managed__"}},
      {"a heap in kernels",
       "pass a resident array",
       {"malloc", "free", "new", "alloca", "__builtin_alloca"}},
      {"warp functions without a mask",
       "use the _sync form",
       {"__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "__ballot", "__any", "__all"}},
      {"exceptions in kernels", "use assert", {"throw", "try"}},
  };
  for (const Lack &lack : lacks)
    for (const std::string_view pattern : lack.words)
      if (fits_pattern(word, pattern)) return &lack;
  return nullptr;
}

class Checker {
public:
  Checker(const Program &program, Diagnostics &diagnostics)
      : program_(program), tokens_(program.tokens()), diagnostics_(diagnostics) {
    for (const Declaration *declaration : program.kept()) collect_members(*declaration);
    for (const Declaration &declaration : program.outline().supplied) collect_members(declaration);
  }

  void check() {
    for (const Declaration &declaration : program_.outline().declarations) {
      if (program_.is_kept(declaration)) check_device_code(declaration);
      if (program_.is_in_main_file(declaration.range.end - 1)) check_host_code(declaration);
    }
  }

private:
  void collect_members(const Declaration &declaration) {
    for (const Declaration &member : declaration.members) {
      const bool is_host = member.kind == Declaration::function && !is_device_function(member);
      (is_host ? host_members_ : members_).insert(member.names.begin(), member.names.end());
      collect_members(member);
    }
  }

  void error(size_t at, const std::string &message) {
    diagnostics_.error(tokens_[at].location(), message);
  }

  bool is_launch(size_t at) const {
    return tokens_[at].is("<<") && tokens_[at + 1].is("<") && !tokens_[at - 1].is("operator");
  }

  std::string launcher_before(size_t chevrons) const {
    return is_name(tokens_[chevrons - 1]) ? fmt::format(" {}_launch", tokens_[chevrons - 1].text)
                                          : "";
  }

  void check_host_code(const Declaration &declaration) {
    if (is_kernel(declaration) || is_device_variable(declaration) || declaration.has("__shared__"))
      return;
    bool launches = false;
    for (size_t at = declaration.range.begin; at < declaration.range.end; at++) {
      if (!is_launch(at) || declaration.has("__device__")) continue;
      launches = true;
      error(at, fmt::format(
                    "a kernel file can't launch with <<< >>>: move this host code to a C, C++ or "
                    "Fortran file and call the generated launcher{}, or {}",
                    launcher_before(at), keep_with_nvcc));
    }
    if (launches || declaration.names.empty() || !program_.is_external(declaration)) return;
    const std::string_view name = declaration.names.back();
    if (declaration.kind == Declaration::variable && !program_.is_kept(declaration) &&
        !declaration.has("extern") && declaration.owner.empty())
      diagnostics_.warning(
          tokens_[find_token(tokens_, declaration.range, name)].location(),
          fmt::format("the host variable '{}' is left out of the object; if other files use it, "
                      "define it in one of them",
                      name));
    if (declaration.kind != Declaration::function || !declaration.has_body()) return;
    if (!program_.is_kept(declaration))
      error(declaration.name,
            fmt::format(
                "'{}' is a host function, and Ferry builds only the device code of a .cu file: "
                "move it to a C or C++ file, mark it __device__, or {}",
                name, keep_with_nvcc));
    else if (declaration.has("__host__"))
      diagnostics_.warning(
          tokens_[declaration.name].location(),
          fmt::format("only the device's version of '{}' is built; if the host calls it too, "
                      "make it inline in a header, and otherwise drop __host__",
                      name));
  }

  void check_device_code(const Declaration &declaration) {
    const Names local = names_declared_in(tokens_, declaration.range);
    Names reported;
    const Lack *last_lack = nullptr;
    program_.for_each_token(declaration, [&](size_t at) {
      const Token &token = tokens_[at];
      if (is_launch(at))
        error(at,
              fmt::format(
                  "Ferry has no launches from kernels: call the launcher{} from the host, or {}",
                  launcher_before(at), keep_with_nvcc));
      if (token.is("__shared__")) check_shared(at, declaration);
      if (token.kind != Token::identifier || reported.contains(token.text)) return;
      const Lack *lack = lack_at(at, local);
      const std::string fault =
          lack != nullptr || at == declaration.name ? "" : misuse_at(at, local);
      if (lack != nullptr && lack != last_lack)
        error(at, fmt::format("'{}' can't be translated, as Ferry does not support {}: {}, or {}",
                              token.text, lack->feature, lack->cure, keep_with_nvcc));
      if (lack != nullptr) last_lack = lack;
      if (fault.empty()) return;
      error(at, fault);
      reported.insert(token.text);
    });
  }

  void check_shared(size_t at, const Declaration &holder) {
    const Declaration shared = read_declaration(tokens_, {at, holder.range.end});
    if (std::any_of(shared.declarators.begin(), shared.declarators.end(),
                    [](const Declarator &declarator) { return !declarator.initialiser.empty(); }))
      error(at,
            "a __shared__ variable can't have an initialiser: let one thread assign it, and then "
            "call __syncthreads");
  }

  bool is_declared(std::string_view name, const Names &local) const {
    const Declarations &found = program_.named(name);
    return local.contains(name) || members_.contains(name) || program_.supplied(name) != nullptr ||
           std::any_of(found.begin(), found.end(), [&](const Declaration *other) {
             return program_.is_kept(*other) && !is_kernel(*other);
           });
  }

  const Lack *lack_at(size_t at, const Names &local) const {
    const Token &token = tokens_[at];
    if (is_member_access(tokens_, at) || tokens_[at - 1].is("operator") ||
        (token.is("throw") && tokens_[at + 1].is("(") && tokens_[at + 2].is(")")))
      return nullptr;
    const Lack *lack = lack_named(token.text);
    return lack != nullptr && !is_declared(token.text, local) ? lack : nullptr;
  }

  // Empty where the name may be right. Whatever this misses, the compilers will not find declared.
  std::string misuse_at(size_t at, const Names &local) const {
    const std::string_view name = tokens_[at].text;
    if (!is_name(tokens_[at])) return {};
    if (tokens_[at - 1].is("::") && tokens_[at - 2].is("std") && !program_.is_supplied_in_std(name))
      return fmt::format(
          "'std::{}' is only for the host; kernels have the maths functions, min, max, swap, "
          "array, numeric_limits and the common type traits",
          name);
    const bool called = is_called(tokens_, at);
    std::string host_only = fmt::format("'{}' is a host-only function, which device code "
                                        "can't call: if it is yours, mark it __device__",
                                        name);
    if (is_member_access(tokens_, at))
      return called && host_members_.contains(name) && !members_.contains(name) ? host_only : "";
    if (is_declared(name, local) || program_.is_supplied_in_std(name)) return {};
    if (called && name.starts_with("cuda"))
      return fmt::format("'{}' is of CUDA's runtime API, which device code can't call under Ferry",
                         name);
    if (called && host_members_.contains(name)) return host_only;
    for (const Declaration *found : program_.named(name)) {
      if (!found->owner.empty()) continue;
      if (called && is_kernel(*found))
        return fmt::format("'{}' is a kernel, which device code can't call: move its body to a "
                           "__device__ function",
                           name);
      if (called && found->kind == Declaration::function) return host_only;
      if (found->kind == Declaration::variable && !tokens_[at - 1].is("::") &&
          !tokens_[at + 1].is(":"))
        return fmt::format(
            "'{0}' is a variable of the host, which device code can't use: pass it as an "
            "argument, or make it __constant__ and call {0}_set",
            name);
    }
    return {};
  }

  const Program &program_;
  const Tokens &tokens_;
  Diagnostics &diagnostics_;
  Names members_, host_members_; // of the classes that are kept
};

} // namespace

void check_program(const Program &program, Diagnostics &diagnostics) {
  Checker(program, diagnostics).check();
}

} // namespace ferry::compiler::cuda
