#include "compiler/fortran/source_form.hpp"

#include "compiler/driver/workspace.hpp"
#include "compiler/limits.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <iterator>
#include <sstream>
#include <utility>

namespace ferry::compiler::fortran {
namespace {

constexpr std::string_view blanks = " \t\f";
constexpr size_t none = std::string_view::npos;

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool is_blank(char c) { return blanks.find(c) != none; }

std::string_view trimmed(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

bool begins_with(std::string_view text, std::string_view word) {
  return text.size() >= word.size() && std::equal(word.begin(), word.end(), text.begin(),
                                                  [](char a, char b) { return a == lower(b); });
}

class LineReader {
public:
  LineReader(Source &source, const Dialect &dialect, std::vector<Path> folders)
      : source_(source), dialect_(dialect), folders_(std::move(folders)) {}

  void read(const std::string &name, std::string_view text, int depth);
  void finish_statement();

private:
  bool take_marker(std::string_view text, const std::string *&file, int &number);
  bool is_for_cuda(std::string_view line) const;
  std::string uncommented(std::string_view text) const;
  bool take_include(std::string_view code, int depth);
  bool take_directive(std::string_view code);
  bool continue_directive(std::string_view sentinel, std::string_view words, bool is_marked);
  void take_free(std::string_view code);
  void take_fixed(std::string_view code);
  void take_characters(std::string_view code);
  void mark_line();
  void require_within(size_t count, size_t limit, const char *what) const;

  Source &source_;
  const Dialect &dialect_;
  std::vector<Path> folders_;
  Statement statement_;
  char quote_ = 0;
  bool continued_ = false;
  const std::string *file_ = nullptr; // and line_: where the reader is
  int line_ = 0;
  size_t bytes_ = 0, lines_ = 0, brackets_ = 0;
};

void LineReader::require_within(size_t count, size_t limit, const char *what) const {
  if (count > limit)
    throw PastLimit(*file_, line_, fmt::format("Ferry takes at most {} {}", limit, what));
}

// # 12 "file"
bool LineReader::take_marker(std::string_view text, const std::string *&file, int &number) {
  if (!text.starts_with('#')) return false;
  text = trimmed(text.substr(1));
  if (std::from_chars(text.begin(), text.end(), number).ec != std::errc()) return false;
  std::string name;
  size_t at = text.find('"');
  if (at == none) return true;
  for (at++; at < text.size() && text[at] != '"'; at++) {
    if (text[at] == '\\' && at + 1 < text.size()) at++;
    name += text[at];
  }
  if (name != *file) file = &source_.files.emplace_back(name);
  return true;
}

// !@cuf
bool LineReader::is_for_cuda(std::string_view line) const {
  const size_t mark = line.find_first_not_of(blanks);
  return dialect_.cuda && mark != none && begins_with(line.substr(mark + 1), "@cuf") &&
         (line[mark] == '!' || (dialect_.fixed_form && mark == 0));
}

// The line as far as it is read, with the marks of conditional compilation made blank.
std::string LineReader::uncommented(std::string_view text) const {
  std::string code(text);
  const size_t mark = code.find_first_not_of(blanks);
  if (is_for_cuda(text)) code.replace(mark, sentinel_length, sentinel_length, ' ');
  if (!dialect_.fixed_form) {
    if (dialect_.openmp && mark != none && code.compare(mark, 2, "!$") == 0 &&
        (mark + 2 == code.size() || is_blank(code[mark + 2]) || code[mark + 2] == '&'))
      code.replace(mark, 2, "  ");
  } else if (!code.empty()) {
    if (lower(code[0]) == 'd') code[0] = dialect_.d_lines_are_code ? ' ' : '!';
    if (lower(code[0]) == 'c' || code[0] == '*') code[0] = '!';
    if (dialect_.openmp && code.starts_with("!$") && code.find_first_not_of(" 0123456789", 2) >= 5)
      code.replace(0, 2, "  ");
    // A tab in the label's field stands for its rest, and a digit after it marks a continuation.
    if (const size_t tab = code.find_first_not_of(" 0123456789"); tab < 6 && code[tab] == '\t')
      code.replace(tab, 1, (is_digit(code[tab + 1]) && code[tab + 1] != '0' ? 5 : 6) - tab, ' ');
  }
  if (dialect_.line_length > 0 && code.size() > static_cast<size_t>(dialect_.line_length))
    code.resize(dialect_.line_length);
  return code;
}

bool LineReader::take_include(std::string_view code, int depth) {
  code = trimmed(code);
  if (!begins_with(code, "include")) return false;
  code = trimmed(code.substr(7));
  if (!code.starts_with('"') && !code.starts_with('\'')) return false;
  const Path name = code.substr(1, code.find(code[0], 1) - 1);
  for (const Path &folder : folders_) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(folder / name, ignored)) continue;
    require_within(depth + 1, deepest_include, "levels of include; does a file include itself?");
    require_within(source_.included.size() + 1, most_includes, "includes");
    source_.included.push_back(folder / name);
    read(folder / name, read_source(folder / name), depth + 1);
    return true;
  }
  return false;
}

bool LineReader::take_directive(std::string_view code) {
  const bool is_gcc = begins_with(code, "!gcc$");
  if (continued_ || !(is_gcc || (dialect_.openmp && begins_with(code, "!$omp")) ||
                      (dialect_.openacc && begins_with(code, "!$acc")) ||
                      (dialect_.cuda && begins_with(code, "!$cuf"))))
    return false;
  std::string text;
  std::transform(code.begin(), code.end(), std::back_inserter(text), lower);
  std::ranges::replace(text, '\t', ' ');
  const char mark = text.size() > sentinel_length ? text[sentinel_length] : ' ';
  if (!is_gcc && !dialect_.fixed_form && mark != ' ' && mark != '&') return false;
  finish_statement();
  if (!is_gcc) {
    std::string words = text.substr(std::min(sentinel_length + dialect_.fixed_form, text.size()));
    words.erase(std::min(words.find('!'), words.size()));
    words.erase(words.find_last_not_of(' ') + 1);
    if (dialect_.fixed_form) std::erase(words, ' ');
    text.resize(sentinel_length);
    if (continue_directive(text, trimmed(words), mark != ' ' && mark != '0')) return true;
    (text += ' ') += trimmed(words);
  }
  mark_line();
  statement_.text = text;
  finish_statement();
  return true;
}

// An & that nothing follows up stays in the text, as a fault for the parser to find.
bool LineReader::continue_directive(std::string_view sentinel, std::string_view words,
                                    bool is_marked) {
  if (source_.statements.empty()) return false;
  Statement &earlier = source_.statements.back();
  if (!earlier.text.starts_with(sentinel) ||
      !(dialect_.fixed_form ? is_marked : earlier.text.ends_with('&')))
    return false;
  if (!dialect_.fixed_form) {
    earlier.text.back() = ' ';
    if (words.starts_with('&')) {
      earlier.text.pop_back();
      words.remove_prefix(1);
    }
  }
  earlier.text += words;
  require_within(earlier.text.size(), most_statement_bytes, "characters in a statement");
  earlier.last_line = source_.lines.size() - 1;
  return true;
}

void LineReader::mark_line() {
  statement_.last_line = source_.lines.size() - 1;
  if (statement_.file != nullptr) return;
  statement_.first_line = statement_.last_line;
  statement_.file = source_.lines.back().file;
  statement_.line = source_.lines.back().number;
}

void LineReader::finish_statement() {
  std::string &text = statement_.text;
  if (!dialect_.fixed_form)
    text.erase(0, std::from_chars(text.data(), text.data() + text.size(), statement_.label).ptr -
                      text.data());
  text = std::string(trimmed(text));
  if (text.ends_with(' ')) text.pop_back();
  statement_.ignores_blanks = dialect_.fixed_form;
  if (!text.empty()) source_.statements.push_back(std::move(statement_));
  require_within(source_.statements.size(), most_statements, "statements in a file");
  statement_ = {};
  quote_ = 0;
  brackets_ = 0;
}

void LineReader::take_characters(std::string_view code) {
  for (size_t at = 0; at < code.size(); at++) {
    const char c = code[at];
    require_within(statement_.text.size(), most_statement_bytes, "characters in a statement");
    if (c == '&' && !dialect_.fixed_form) {
      const std::string_view rest = trimmed(code.substr(at + 1));
      continued_ = rest.empty() || (quote_ == 0 && rest[0] == '!');
      if (continued_) return;
    }
    if (quote_ != 0) {
      statement_.text += c;
      if (c == '\\' && dialect_.backslash && at + 1 < code.size()) statement_.text += code[++at];
      if (c == quote_) quote_ = 0;
    } else if (c == '!') {
      return;
    } else if (c == ';') {
      finish_statement();
    } else if (!is_blank(c)) {
      mark_line();
      statement_.text += lower(c);
      if (c == '"' || c == '\'') quote_ = c;
      if (c == '(' || c == '[') require_within(++brackets_, most_nesting, "levels of brackets");
      if ((c == ')' || c == ']') && brackets_ > 0) brackets_--;
    } else if (!dialect_.fixed_form && !statement_.text.empty() &&
               !statement_.text.ends_with(' ')) {
      statement_.text += ' ';
    }
  }
}

void LineReader::take_free(std::string_view code) {
  const std::string_view start = trimmed(code);
  if (start.empty() || take_directive(start) || start[0] == '!') return;
  if (std::exchange(continued_, false)) {
    mark_line();
    if (start[0] == '&')
      code = start.substr(1);
    else if (quote_ != 0)
      code = start;
    else
      take_characters(" ");
  }
  take_characters(code);
  if (!continued_) finish_statement();
}

void LineReader::take_fixed(std::string_view code) {
  const size_t start = code.find_first_not_of(blanks);
  if (start == none || take_directive(code) || (code[start] == '!' && start != 5)) return;
  if (code.size() <= 5 || code[5] == ' ' || code[5] == '0') {
    finish_statement();
    for (const char c : code.substr(0, 5))
      if (is_digit(c)) statement_.label = statement_.label * 10 + (c - '0');
  }
  mark_line();
  take_characters(code.substr(std::min<size_t>(6, code.size())));
  if (quote_ != 0 && dialect_.pads_lines && dialect_.line_length > 0)
    statement_.text.append(dialect_.line_length - code.size(), ' ');
}

void LineReader::read(const std::string &name, std::string_view text, int depth) {
  const std::string *file = &source_.files.emplace_back(name);
  for (int number = 1; !text.empty();) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    while (line.ends_with('\r')) line.remove_suffix(1);
    file_ = file;
    line_ = number;
    require_within(bytes_ += line.size() + 1, most_source_bytes, "bytes in a file");
    require_within(++lines_, most_lines, "lines in a file");
    if (take_marker(line, file, number)) continue;
    const std::string code = uncommented(line);
    if (!take_include(code, depth)) {
      // gfortran would take the conditional lines of CUDA Fortran for comments.
      source_.lines.push_back({is_for_cuda(line) ? code : std::string(line), file, number});
      if (!line.starts_with('#')) dialect_.fixed_form ? take_fixed(code) : take_free(code);
    }
    number += number < INT_MAX ? 1 : 0;
  }
}

} // namespace

Source::Source(const std::string &file, std::string_view text, const Dialect &dialect,
               const std::vector<Path> &include_folders) {
  std::vector<Path> folders = {Path(file).parent_path()};
  folders.insert(folders.end(), include_folders.begin(), include_folders.end());
  LineReader reader(*this, dialect, folders);
  reader.read(file, text, 0);
  reader.finish_statement();
}

std::vector<std::string> words_of(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string line_marker(const std::string &file, int line) {
  std::string name;
  for (const char c : file) {
    if (c == '"' || c == '\\') name += '\\';
    name += c == '\n' ? '?' : c;
  }
  return fmt::format("# {} \"{}\"\n", line, name);
}

} // namespace ferry::compiler::fortran
