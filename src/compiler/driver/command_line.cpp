#include "compiler/driver/command_line.hpp"

#include "compiler/spellings.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace ferry::compiler {
namespace {

using Patterns = std::initializer_list<std::string_view>;

constexpr int deepest_response_file = 32;

bool matches(std::string_view word, Patterns patterns) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](std::string_view pattern) { return fits_pattern(word, pattern); });
}

// As gcc reads a response file: white space separates, and quotes and backslashes protect.
Words split_response(std::string_view text) {
  Words words;
  std::optional<std::string> word;
  char quote = 0;
  for (size_t at = 0; at < text.size(); at++) {
    const char c = text[at];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
      if (word) words.push_back(*word);
      word.reset();
      continue;
    }
    if (!word) word.emplace();
    if (c == '\\' && at + 1 < text.size())
      *word += text[++at];
    else if (quote != 0 ? c == quote : c == '"' || c == '\'')
      quote = quote != 0 ? '\0' : c;
    else
      *word += c;
  }
  if (word) words.push_back(*word);
  return words;
}

Words expanded(const Words &words, int depth = 0) {
  Words all;
  for (const std::string &word : words) {
    std::error_code ignored;
    if (!word.starts_with('@') || !std::filesystem::exists(word.substr(1), ignored)) {
      all.push_back(word);
      continue;
    }
    if (depth == deepest_response_file)
      throw std::runtime_error("the response file " + word.substr(1) + " includes itself");
    all += expanded(split_response(read_file(word.substr(1))), depth + 1);
  }
  return all;
}

// clang-format off
bool takes_next_word(std::string_view flag) {
  return matches(flag, {
      "-o", "--output", "-x", "-MF", "-MT", "-MQ", "-MJ", "-I", "-D", "-U", "-A", "-B", "-include",
      "-include-pch", "-imacros", "-isystem", "-iquote", "-idirafter", "-iprefix", "-iwithprefix",
      "-iwithprefixbefore", "-isysroot", "-imultilib", "--sysroot", "-target", "-specs", "--param",
      "-Xpreprocessor", "-Xassembler", "-Xlinker", "-Xclang", "-mllvm", "-L", "-l", "-T", "-u", "-z",
      "-e", "-rpath", "-aux-info", "-dumpbase", "-dumpbase-ext", "-dumpdir", "-wrapper", "-gencode",
      "-J", "-fintrinsic-modules-path"});
}

Role role_of(std::string_view word) {
  const auto is = [&](Patterns patterns) { return matches(word, patterns); };
  if (word == "-" || !word.starts_with('-')) return Role::input;
  if (is({"-o*", "--output", "--output=*"})) return Role::output;
  if (is({"-x*"})) return Role::language;
  if (is({"-c", "-S", "-E", "-fsyntax-only"})) return Role::stage;
  if (is({"--ferry-*", "--fmad=*", "-fmad=*", "--use_fast_math", "-use_fast_math", "-arch=*",
          "-cuda", "-Mcuda*", "-gpu=*", "--gpu-architecture=*", "-gencode*", "-rdc=*", "-lineinfo"})) return Role::own;
  if (is({"-P", "-C", "-CC", "-H", "-dM", "-dD", "-dN", "-dI", "-dU", "-v", "--verbose", "-MJ*",
          "-save-temps*", "-fdirectives-only", "-fpch-preprocess", "-fpch-deps"})) return Role::display;
  if (is({"-M*"})) return Role::dependencies;
  if (is({"-I*", "-D*", "-U*", "-A*", "-i*", "-Wp,*", "-Xpreprocessor", "-nostdinc", "-undef",
          "-finput-charset=*", "-fpreprocessed", "-trigraphs", "-cpp", "-nocpp"}))
    return Role::preprocessor;
  if (is({"-l*", "-L*", "-Wl,*", "-Xlinker", "-shared*", "-static*", "-rdynamic", "-pie", "-no-pie",
          "-r", "-s", "-T*", "-u*", "-z*", "-e", "-rpath", "-fuse-ld=*", "-nostdlib", "-nostartfiles",
          "-nodefaultlibs"})) return Role::link;
  if (is({"-Wa,*", "-Wno-*", "-mfpmath=*", "-mllvm"})) return Role::host;
  if (is({"-W*", "-pedantic*"})) return Role::warning;
  if (is({"-g*"})) return Role::debug;
  if (is({"-fsanitize*", "-fno-sanitize*"})) return Role::sanitizer;
  if (is({"-m*", "-B*", "--sysroot*", "-target", "--target=*", "--gcc-toolchain=*", "-fsigned-char",
          "-fno-signed-char", "-funsigned-char", "-fno-unsigned-char", "-fwrapv*", "-fno-wrapv*",
          "-ftrapv", "-fno-trapv", "-fstrict-overflow", "-fno-strict-overflow", "-fexec-charset=*",
          "-fno-delete-null-pointer-checks", "-ffunction-sections", "-fdata-sections",
          "-fomit-frame-pointer", "-fno-omit-frame-pointer", "-fstack-protector*",
          "-fno-stack-protector", "-ffile-prefix-map=*", "-fdebug-prefix-map=*",
          "-fmacro-prefix-map=*"})) return Role::code;
  return Role::host;
}
// clang-format on

// For the flags of nvfortran that say how to read a file. fpm too gives -module, to any compiler
// that it does not know.
std::string as_gfortrans(const std::string &flag) {
  static const std::map<std::string, std::string> others = {
      {"-Mfixed", "-ffixed-form"},   {"-Mfree", "-ffree-form"},
      {"-Mfreeform", "-ffree-form"}, {"-Mextend", "-ffixed-line-length-132"},
      {"-Mpreprocess", "-cpp"},      {"-module", "-J"}};
  const auto found = others.find(flag);
  return found != others.end() ? found->second : flag;
}

std::string value_of(const Argument &argument, std::string_view flag) {
  return argument.words.size() > 1 ? argument.words[1] : argument.words[0].substr(flag.size());
}

} // namespace

// clang-format off
Language language_of(const Path &file, std::string_view named) {
  const std::string kind = named == "none" ? file.extension().string() : std::string(named);
  if (matches(kind, {"c", ".c"})) return Language::c;
  if (matches(kind, {"cpp-output", ".i"})) return Language::preprocessed_c;
  if (matches(kind, {"cu", "cuda", ".cu", ".CU"})) return Language::cuda;
  if (matches(kind, {"f77*", "f95*", ".f", ".for", ".ftn", ".fpp", ".f90", ".f95", ".f03", ".f08",
                     ".F", ".FOR", ".FTN", ".FPP", ".F90", ".F95", ".F03", ".F08", ".cuf",
                     ".CUF"}))
    return Language::fortran;
  if (kind.ends_with("-header") || matches(kind, {".h", ".hh", ".hpp"})) return Language::header;
  if (named != "none" || matches(kind, {".cc", ".cpp", ".cxx", ".c++", ".C", ".S", ".sx"}))
    return Language::other_source;
  return Language::linker_input;
}
// clang-format on

CommandLine::CommandLine(const Words &words) {
  const Words all = expanded(words);
  std::string language = "none";
  for (size_t at = 0; at < all.size(); at++) {
    const std::string word = as_gfortrans(all[at]);
    Argument argument{role_of(word), {word}};
    if (takes_next_word(word)) {
      if (++at == all.size()) throw std::runtime_error("missing argument to '" + all.back() + "'");
      argument.words.push_back(all[at]);
    }
    const std::string first = argument.words[0];
    if (first.starts_with("--output")) argument.words = {"-o", value_of(argument, "--output=")};
    if (argument.role == Role::language) language = value_of(argument, "-x");
    if (argument.role == Role::input) {
      argument.named_language = language;
      argument.language = language_of(first, language);
    }
    // -Wp,-MD,FILE is -MD -MF FILE.
    if (matches(first, {"-Wp,-MD,*", "-Wp,-MMD,*"})) {
      const size_t flag = first.find(',') + 1, file = first.find(',', flag) + 1;
      arguments.push_back({Role::dependencies, {first.substr(flag, file - flag - 1)}});
      argument = {Role::dependencies, {"-MF", first.substr(file)}};
    }
    arguments.push_back(argument);
  }
  stage = has({"-E", "-M", "-MM"}) ? Stage::preprocess
          : has({"-fsyntax-only"}) ? Stage::check
          : has({"-S"})            ? Stage::assembly
          : has({"-c"})            ? Stage::object
                                   : Stage::link;
}

Words CommandLine::with(std::initializer_list<Role> roles) const {
  Words words;
  for (const Argument &argument : arguments)
    if (std::find(roles.begin(), roles.end(), argument.role) != roles.end())
      words += argument.words;
  return words;
}

std::vector<const Argument *> CommandLine::inputs() const {
  std::vector<const Argument *> found;
  for (const Argument &argument : arguments)
    if (argument.role == Role::input) found.push_back(&argument);
  return found;
}

std::string CommandLine::last(Patterns patterns) const {
  for (auto argument = arguments.rbegin(); argument != arguments.rend(); ++argument)
    if (matches(argument->words[0], patterns)) return argument->words[0];
  return {};
}

std::string CommandLine::value(std::string_view flag) const {
  const Words all = values(flag);
  return all.empty() ? "" : all.back();
}

Words CommandLine::values(std::string_view flag) const {
  Words all;
  for (const Argument &argument : arguments)
    if (argument.words[0].starts_with(flag)) all.push_back(value_of(argument, flag));
  return all;
}

} // namespace ferry::compiler
