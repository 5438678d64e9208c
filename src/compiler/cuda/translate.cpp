// Translates a preprocessed CUDA C file, by running the stages of this folder in order.
#include "compiler/cuda/checks.hpp"
#include "compiler/cuda/launchers.hpp"
#include "compiler/cuda/lock_step.hpp"
#include "compiler/cuda/phases.hpp"
#include "compiler/cuda/rows.hpp"
#include "compiler/cuda/signatures.hpp"
#include "compiler/cuda/text.hpp"

namespace ferry::compiler {
namespace cuda {
namespace {

void describe_module(const Program &program, Translation &translation) {
  std::set<std::string> defines, needs;
  bool uses_std = false;
  for (const Declaration *declaration : program.kept()) {
    const bool is_variable = is_device_variable(*declaration);
    const bool is_function = is_device_function(*declaration) && declaration->has_body();
    if ((is_variable || is_function) && program.is_external(*declaration) &&
        !program.needs().contains(declaration))
      for (const std::string_view name : declaration->names)
        defines.insert(program.linked_name(*declaration, name));
    translation.has_variables |= is_variable && !declaration->has("constexpr");
    program.for_each_token(*declaration,
                           [&](size_t at) { uses_std |= program.tokens()[at].is("std"); });
  }
  for (const auto &[declaration, name] : program.needs()) needs.insert(name);
  translation.defines.assign(defines.begin(), defines.end());
  translation.needs.assign(needs.begin(), needs.end());
  translation.preludes = {"cuda_prelude.hpp"};
  if (uses_std) translation.preludes.emplace_back("cuda_std.hpp");
}

Translation translate(const Tokens &tokens, const Settings &settings, Diagnostics &diagnostics) {
  const Program program(tokens);
  check_program(program, diagnostics);
  Edits edits;
  Exports exports = find_exports(program, keep_warps_in_step(program, edits), diagnostics);
  if (diagnostics.failed()) throw Abandoned();
  split_into_phases(program, exports, edits);
  shape_rows(program, exports, edits);

  Translation translation;
  describe_module(program, translation);
  translation.text = device_text(program, exports, std::move(edits), settings);
  translation.has_phases =
      std::any_of(exports.kernels.begin(), exports.kernels.end(), [](const Kernel &kernel) {
        return kernel.threads == Threads::phased || kernel.shape.is_strided;
      });
  if (!exports.kernels.empty()) translation.entries = {{""}};
  translation.cpu_text = launchers_text(tokens, exports, settings);
  describe_for_c(program, exports, translation);
  return translation;
}

} // namespace
} // namespace cuda

Translation translate_cuda(const Tokens &tokens, const Settings &settings,
                           Diagnostics &diagnostics) {
  return cuda::translate(tokens, settings, diagnostics);
}

} // namespace ferry::compiler
