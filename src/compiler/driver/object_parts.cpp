#include "compiler/driver/object_parts.hpp"

#include "nvrtc/nvrtc.hpp"

#include <utility>

namespace ferry::compiler {
namespace {

Words kernel_flags(const Build &build, Arithmetic arithmetic, bool clang) {
  Words flags = build.line.with({Role::debug, Role::code});
  std::erase(flags, "-gsplit-dwarf");
  flags += {"-std=gnu++20", "-Ulinux", "-Uunix", "-w", "-I" + build.tools.include_folder.string()};
  flags += {"-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics", "-fno-strict-aliasing"};
  // Not -fno-trapping-math, with which gcc 12 makes -0.0 of (double)(int)-0.5.
  flags += {"-fPIC", "-fno-semantic-interposition", "-fopenmp-simd", "-fno-math-errno",
            arithmetic.fuses ? "-ffp-contract=fast" : "-ffp-contract=off"};
  // A library with a unique symbol can never be unloaded. gcc 12's straight-line vectoriser drops
  // the rounding of two neighbouring doubles to float and back.
  if (!clang) flags += {"-fno-gnu-unique", "-fno-tree-slp-vectorize"};
  return flags + Words{"-x", "c++"};
}

Words fast_flags(const Build &build, bool clang) {
  Words flags = build.line.with({Role::sanitizer});
  // These two need the C++ runtime.
  if (!flags.empty())
    flags.emplace_back(clang ? "-fno-sanitize=vptr,function" : "-fno-sanitize=vptr");
  return flags + Words{"-O3"};
}

// Each load and store becomes a call of a hook in base.hpp, and there is no shadow memory.
Words checked_flags(bool clang) {
  Words flags = {"-O1", "-DFERRY_CHECKED", "-fsanitize=kernel-address"};
  for (const std::string setting :
       {"asan-instrumentation-with-call-threshold=0", "asan-stack=0", "asan-globals=0"})
    flags += clang ? Words{"-mllvm", '-' + setting} : Words{"--param", setting};
  return flags;
}

nvrtc::Result check_for_gpu(const Build &build, const nvrtc::Source &source, bool relocatable) {
  if (build.line.has({"--ferry-no-check"})) return {true, {}, {}};
  const std::optional<nvrtc::Compiler> compiler = nvrtc::Compiler::find();
  return compiler ? compiler->check(source, relocatable) : nvrtc::Result{true, {}, {}};
}

Outcome join_objects(Build &build, const Words &parts, const Path &object) {
  return build.workspace.run({.program = {build.binary_tool("ld")},
                              .arguments = Words{"-r", "-o", object} + parts,
                              .capture_errors = true});
}

// The parts' local labels clash, so no assembler could take them as one file.
Path join_listings(Build &build, const Words &parts) {
  std::string listing = "\t.error \"this listing is for reading; make objects with -c\"\n";
  for (const std::string &part : parts) listing += read_file(part);
  return build.workspace.store("listing.s", listing);
}

} // namespace

// Texts go in by the standard input, so that no temporary name gets into the object.
void ObjectParts::compile(const Words &compiler, const Words &flags, std::string_view text) {
  const Path file = build_.workspace.temporary("part.o");
  const Words rest = {build_.line.stage == Stage::assembly ? "-S" : "-c", "-o", file, "-"};
  files_.push_back(file);
  jobs_.push_back(build_.workspace.start({.program = compiler,
                                          .arguments = flags + rest,
                                          .input = build_.workspace.store("text", text),
                                          .capture_errors = true,
                                          .environment = {"LC_ALL=C.UTF-8", "LANGUAGE="}}));
}

void ObjectParts::compile_kernels(const Translation &translation, const Settings &settings,
                                  Arithmetic arithmetic) {
  const Words &compiler = build_.tools.cxx;
  const bool clang = build_.is_clang(compiler);
  const Words flags = kernel_flags(build_, arithmetic, clang);
  const std::string text = module_text(translation, build_.tools.include_folder);
  const std::string unit = cpu_unit(translation, settings);
  const Words fast = flags + fast_flags(build_, clang);
  const std::string whole =
      unit + module_definition(translation, settings, name_, text, arithmetic);
  const auto fast_job = std::ssize(jobs_), fast_file = std::ssize(files_);
  compile(compiler, fast, whole);
  if (build_.line.stage != Stage::assembly) compile(compiler, flags + checked_flags(clang), unit);
  const nvrtc::Result gpu = check_for_gpu(
      build_, {name_, text, arithmetic.fuses, arithmetic.fast_math, translation.check_definitions},
      !translation.needs.empty() || !translation.defines.empty());
  if (!gpu.succeeded) gpu_failure_ = {gpu.log, " (when compiled for a GPU)"};
  if (!translation.has_phases) return;
  const Outcome in_phases = build_.workspace.finish(jobs_[fast_job]);
  jobs_.erase(jobs_.begin() + fast_job);
  if (in_phases.status == 0) return;
  files_.erase(files_.begin() + fast_file);
  compile(compiler, fast + Words{"-DFERRY_NO_PHASES"}, whole);
}

// One mistake fails several of the compilers, so only the first is heard.
std::optional<ObjectParts::Failure> ObjectParts::finish() {
  std::optional<Failure> failure;
  for (const Job &job : std::exchange(jobs_, {}))
    if (const Outcome outcome = build_.workspace.finish(job); outcome.status != 0 && !failure)
      failure = {outcome.errors, ""};
  return failure ? failure : gpu_failure_;
}

std::optional<ObjectParts::Failure> ObjectParts::join() {
  if (files_.size() == 1) return {};
  if (build_.line.stage == Stage::assembly) {
    files_ = {join_listings(build_, files_)};
    return {};
  }
  const Path object = build_.workspace.temporary(Path(name_).filename().replace_extension(".o"));
  const Outcome outcome = join_objects(build_, std::exchange(files_, {object}), object);
  return outcome.status == 0 ? std::nullopt : std::optional(Failure{outcome.errors, ""});
}

} // namespace ferry::compiler
