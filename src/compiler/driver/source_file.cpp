#include "compiler/driver/source_file.hpp"

#include "compiler/driver/dependencies.hpp"
#include "compiler/driver/device_text.hpp"

#include <sstream>

namespace ferry::compiler {
namespace {

constexpr std::string_view marker = "__ferry_";

// The same for the same code, wherever its headers lie, and otherwise another.
std::string identity_of(const Tokens &tokens, std::string identity) {
  for (size_t at = 0; at < tokens.size(); at++) identity.append(tokens[at].text).push_back(' ');
  return identity;
}

bool has_marker(const Tokens &tokens) {
  for (size_t at = 0; at < tokens.size(); at++)
    if (tokens[at].kind != Token::string && tokens[at].text.find(marker) != std::string::npos)
      return true;
  return false;
}

} // namespace

SourceFile::SourceFile(Build &build, const Argument &input)
    : build_(build), name_(input.words[0]), language_(input.language),
      piped_(build.copy_if_piped(name_)) {
  std::error_code ignored;
  if (language_ == Language::c && build.line.has({"-fpreprocessed"}))
    language_ = Language::preprocessed_c;
  require_readable_size(name_);
  if (language_ != Language::preprocessed_c)
    preprocess();
  else if (!piped_.empty() || std::filesystem::exists(name_, ignored))
    preprocessed_ = read_file(piped_.empty() ? Path(name_) : piped_);
  // Where this preprocessor fails, the compiler that would get the file instead may not.
  const bool may_hide_some = preprocessing_.status != 0 && is_file(name_) &&
                             read_file(name_).find("FERRY_") != std::string::npos;
  has_kernels_ = is_cuda() || may_hide_some || preprocessed_.find(marker) != std::string::npos;
}

Command SourceFile::reading(Command command) const {
  command.arguments.push_back(piped_.empty() ? name_ : "-");
  command.input = piped_;
  return command;
}

void SourceFile::preprocess() {
  const CommandLine &line = build_.line;
  Command command = build_.preprocessor(language_);
  if (wants_dependencies(line)) {
    rule_ = build_.workspace.temporary("rule");
    command.arguments += line.with({Role::dependencies}) + Words{"-MF", rule_};
    if (!line.has({"-MT*", "-MQ*"})) command.arguments += {"-MQ", default_output(line, name_)};
  }
  command.capture_output = true;
  command.capture_errors = !is_cuda();
  preprocessing_ = build_.workspace.run(reading(command));
  if (is_cuda() && preprocessing_.status != 0) throw Abandoned();
  preprocessed_ = std::move(preprocessing_.output);
}

// Not -fsyntax-only, under which gcc gives only some of its warnings.
void SourceFile::check_original() const {
  const Words flags = build_.line.with(
      {Role::preprocessor, Role::warning, Role::sanitizer, Role::code, Role::host});
  const Words own = {"-fno-lto", "-S", "-o", build_.workspace.temporary("original.s"), "-x", "c"};
  if (build_.workspace.run(reading({build_.tools.cc, flags + build_.plain_flags() + own})).status !=
      0)
    throw Abandoned();
  if (preprocessing_.status == 0) return;
  std::cerr << preprocessing_.errors;
  throw Abandoned();
}

Translation SourceFile::translate_text(Diagnostics &diagnostics) {
  const Tokens tokens(preprocessed_, diagnostics);
  Translation translation;
  if (!is_cuda() && !has_marker(tokens)) {
    translation.host_text = preprocessed_;
    return translation;
  }
  settings_.module_symbol = module_symbol(identity_of(tokens, name_));
  return (is_cuda() ? translate_cuda : translate_c)(tokens, settings_, diagnostics);
}

// The translator goes first, to keep what is past its limits from the C compiler. But that knows C
// better, so its messages are the ones to give.
Translation SourceFile::translate() {
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  std::optional<Translation> translation;
  try {
    if (preprocessing_.status == 0) translation = translate_text(diagnostics);
  } catch (const Abandoned &) {
    translation.reset();
  }
  if (language_ == Language::c) check_original();
  std::cerr << messages.str();
  if (!translation || diagnostics.failed()) throw Abandoned();
  return std::move(*translation);
}

void SourceFile::write_dependencies(const Translation &translation) const {
  if (rule_.empty()) return;
  const CommandLine &line = build_.line;
  build_.workspace.deliver(
      dependency_file(line, name_),
      with_prerequisites(line, read_file(rule_), ferry_prerequisites(build_.tools, translation)));
}

} // namespace ferry::compiler
