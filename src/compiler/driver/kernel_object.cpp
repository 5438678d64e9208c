#include "compiler/driver/kernel_object.hpp"

#include "compiler/driver/layout_flags.hpp"
#include "compiler/driver/messages.hpp"
#include "compiler/driver/object_parts.hpp"

namespace ferry::compiler {
namespace {

// Its warnings were given on the original. Bytecode for LTO would not survive `ld -r`.
Words host_flags(Build &build, const Path &output) {
  const CommandLine &line = build.line;
  Words flags = line.with({Role::debug, Role::sanitizer, Role::code, Role::host});
  // Files that the compiler writes beside an object, and names in it, go by the final name.
  if (line.has(
          {"--coverage", "-ftest-coverage", "-fprofile-*", "-gsplit-dwarf", "-fstack-usage"})) {
    const Path stem = std::filesystem::absolute(output).replace_extension();
    if (build.is_clang(build.tools.cc))
      flags += {"-gno-split-dwarf",      "-Xclang", "-coverage-notes-file", "-Xclang",
                stem.string() + ".gcno", "-Xclang", "-coverage-data-file",  "-Xclang",
                stem.string() + ".gcda"};
    else
      flags += {"-dumpbase", stem};
  }
  return flags + Words{"-w", "-fno-lto", "-x", "cpp-output"};
}

} // namespace

Path compile_kernel_file(Build &build, SourceFile &source, const Path &output) {
  const Translation translation = source.translate();
  const bool for_device = !translation.text.empty() || source.is_cuda();
  if (for_device) refuse_other_layouts(build.line, source.name(), translation.text);

  ObjectParts parts(build, source.name());
  if (!source.is_cuda())
    parts.compile(build.tools.cc, host_flags(build, output),
                  with_line_markers(translation.host_text));
  if (for_device)
    parts.compile_kernels(translation, source.settings(),
                          arithmetic_of(build.line, source.is_cuda()));
  std::optional<ObjectParts::Failure> failure = parts.finish();
  if (!failure) failure = parts.join();
  if (failure) {
    relay_errors(failure->log, source.name(), failure->remark);
    throw Abandoned();
  }
  source.write_dependencies(translation);
  return parts.result();
}

} // namespace ferry::compiler
