#include "compiler/fortran/rewriter.hpp"

#include <algorithm>
#include <utility>

namespace ferry::compiler::fortran {
namespace {

bool opens_block(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of("0123456789 "), text.size())) == "block";
}

} // namespace

void Rewriter::insert_before(const Statement &statement, const Statements &added) {
  Statements &before = edits_[&statement].before;
  before.insert(before.end(), added.begin(), added.end());
}

void Rewriter::insert_after(const Statement &statement, const Statements &added) {
  Statements &after = edits_[&statement].after;
  after.insert(after.begin(), added.begin(), added.end());
}

void Rewriter::insert_outermost(const Statement &statement, const Statements &added) {
  if (added.empty()) return;
  Statements &before = edits_[&statement].before;
  const auto is_use = [](const std::string &each) { return each.starts_with("use "); };
  before.insert(std::ranges::find_if_not(before, is_use), added.begin(), added.end());
}

bool Rewriter::has_edits(const Statement &first, const Statement &last) const {
  return edits_.lower_bound(&first) != edits_.upper_bound(&last);
}

void Rewriter::replace(const Statement &statement, const std::string &text) {
  edits_[&statement].text = text;
}

std::string Rewriter::text_of(const Statement &statement) const {
  const auto edit = edits_.find(&statement);
  return edit != edits_.end() ? edit->second.text.value_or(statement.text) : statement.text;
}

void Rewriter::surround(const Statement &statement, const Statements &before,
                        const Statements &after) {
  Edit &edit = edits_[&statement];
  edit.just_before += before;
  edit.just_after.insert(edit.just_after.begin(), after.begin(), after.end());
}

// After the unit's own. gfortran finds c_ptr ambiguous if iso_c_binding comes between a module that
// has it in an interface and one that exports it.
void Rewriter::use(const Node &unit, const std::string &used) {
  const Statement *last = unit.statement;
  for (const Node &node : unit.body) {
    if (node.kind == Node::directive) continue;
    if (node.kind != Node::other || !node.cursor().keyword("use")) break;
    last = node.statement;
  }
  Statements &added =
      last != nullptr ? edits_[last].after : edits_[unit.body.front().statement].before;
  if (const std::string text = "use " + used; std::ranges::count(added, text) == 0)
    added.insert(added.begin(), text);
}

Rewriter::Statements Rewriter::edited(const Statement &statement, const Edit &edit) {
  const Statement now{.text = edit.text.value_or(statement.text),
                      .ignores_blanks = statement.ignores_blanks};
  const size_t action =
      edit.just_before.empty() && edit.just_after.empty() ? 0 : action_of(now).offset();
  Statements all;
  if (action > 0) all.push_back(now.text.substr(0, action) + "then");
  all += edit.just_before;
  if (!now.text.empty()) all.push_back(now.text.substr(action));
  all += edit.just_after;
  if (action > 0) all.emplace_back("end if");
  if (statement.label != 0 && edit.keeps_label && !all.empty())
    all[0].insert(0, fmt::format("{} ", statement.label));
  return all;
}

std::string Rewriter::take_label(const Statement &statement) {
  return statement.label != 0 && std::exchange(edits_[&statement].keeps_label, false)
             ? fmt::format("{} ", statement.label)
             : "";
}

const Statement &Rewriter::with_directives(const Statement &statement) const {
  const Statement *first = &statement;
  while (first != source_.statements.data() && first[-1].text.starts_with("!gcc$") &&
         first[-1].text.find("attributes") == std::string::npos)
    first--;
  return *first;
}

// Every line of it counts as the statement's first.
std::string Rewriter::formatted(std::string text, const Statement &place) const {
  const std::string marker = line_marker(*place.file, place.line);
  if (text.starts_with('!')) return marker + text + '\n';
  const size_t digits = text.find_first_not_of("0123456789");
  const bool is_fixed = dialect_.fixed_form;
  // A short line in fixed form is padded with blanks, even inside a string.
  const size_t limit = dialect_.line_length > 0 ? dialect_.line_length : is_fixed ? 72 : 132;
  const size_t width = std::max<size_t>(is_fixed ? limit : std::min<size_t>(limit, 132), 20) - 8 +
                       (is_fixed ? 2 : 0);
  std::string lines = fmt::format("{}{:6}", marker, text.substr(0, digits));
  text.erase(0, digits);
  for (size_t at = 0; at < text.size(); at += width) {
    if (at > 0) lines += is_fixed ? '\n' + marker + "     &" : "&\n" + marker + "     &";
    lines += text.substr(at, width);
  }
  return lines + '\n';
}

std::string Rewriter::text() const {
  if (edits_.empty() && !dialect_.cuda) return {};
  const std::vector<Statement> &statements = source_.statements;
  std::string text;
  const Line *previous = nullptr;
  size_t next_line = 0;
  const auto copy_until = [&](size_t end) {
    for (; next_line < end; next_line++) {
      const Line &line = source_.lines[next_line];
      if (previous == nullptr || previous->file != line.file || previous->number + 1 != line.number)
        text += line_marker(*line.file, line.number);
      text += line.text + '\n';
      previous = &line;
    }
  };
  // A block of Ferry's would pass for all of the construct that a directive of the host's opens.
  bool follows_directive = false;
  const auto note = [&](const std::string &written) {
    return std::exchange(follows_directive, written.starts_with("!$omp"));
  };
  const auto add = [&](const Statements &added, const Statement &place) {
    for (const std::string &each : added) {
      if (note(each) && opens_block(each) && !opens_block(place.text))
        text += formatted("continue", place);
      text += formatted(each, place);
    }
    if (!added.empty()) previous = nullptr;
  };
  for (size_t first = 0, end = 1; first < statements.size(); first = end++) {
    // Statements that share a line are copied together, or else all written anew.
    while (end < statements.size() && statements[end].first_line <= statements[end - 1].last_line)
      end++;
    const auto edit = edits_.lower_bound(&statements[first]);
    if (edit == edits_.end() || edit->first > &statements[end - 1]) {
      note(statements[end - 1].text);
      continue;
    }
    copy_until(statements[first].first_line);
    for (size_t k = first; k < end; k++) {
      const Statement &statement = statements[k];
      const Edit own = edits_.contains(&statement) ? edits_.at(&statement) : Edit();
      add(own.before, statement);
      if (end == first + 1 && !own.text && own.keeps_label && own.just_before.empty() &&
          own.just_after.empty()) {
        copy_until(statement.last_line + 1);
        note(statement.text);
      } else {
        add(edited(statement, own), statement);
      }
      add(own.after, statement);
    }
    next_line = statements[end - 1].last_line + 1;
  }
  copy_until(source_.lines.size());
  return text;
}

std::string as_constant(std::string_view text) {
  std::string constant = "'";
  for (const char c : text)
    constant += c == '\'' || c == '\\' || static_cast<unsigned char>(c) < ' ' ? '?' : c;
  return constant + '\'';
}

std::string place_of(const Statement &statement) {
  return as_constant(fmt::format("{}:{}", *statement.file, statement.line));
}

} // namespace ferry::compiler::fortran
