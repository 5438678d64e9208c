#include "compiler/fortran/holds/holds.hpp"

#include "compiler/fortran/directives/dispatch.hpp"
#include "compiler/fortran/directives/host_threads.hpp"
#include "compiler/fortran/holds/survey.hpp"
#include "compiler/fortran/host_text.hpp"
#include "compiler/fortran/scope_ends.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr std::array hold_intrinsics = {"allocated", "associated", "is_contiguous", "lbound",
                                        "present",   "size",       "storage_size",  "ubound"};

std::string where_is(const Statement &statement) {
  return fmt::format("{}:{}", *statement.file, statement.line);
}

// A block that can call these functions of the runtime's. They are pure, as the loop's unit may be.
Rewriter::Statements calling(std::initializer_list<std::pair<const char *, const char *>> functions,
                             const Rewriter::Statements &statements) {
  Rewriter::Statements text = {"block", "interface"};
  for (const auto &[name, kind] : functions) {
    const std::string_view dummies = kind;
    text.push_back(fmt::format("pure subroutine {0}({1}) bind(c, name='{0}')", name, dummies));
    if (!dummies.empty()) text.emplace_back("use, intrinsic :: iso_c_binding, only: c_int64_t");
    if (dummies.ends_with("trips")) text.emplace_back("integer(c_int64_t), intent(in) :: trips");
    if (dummies.ends_with("bits"))
      text += {"type(*), intent(in), target :: first, last",
               "!GCC$ ATTRIBUTES NO_ARG_CHECK :: first, last",
               "integer(c_int64_t), intent(in) :: count, bits"};
    text.emplace_back("end subroutine");
  }
  text.emplace_back("end interface");
  return (text += statements) += {"end block"};
}

class Holder {
public:
  Holder(const Node &loop, Scope &scope, Survey survey)
      : loop_(loop), scope_(scope), survey_(std::move(survey)) {}

  // What --ferry-report says.
  std::vector<std::string> decide();
  void write(Rewriter &rewriter) const;

private:
  void follow_exchanges();
  bool can_name(const Path &array) const;
  bool may_be_threads_copy(const Path &array) const;
  std::string obstacle(const Path &array);
  Rewriter::Statements announce(const Path &array, bool holds) const;
  Rewriter::Statements count_trips() const;

  const Node &loop_;
  Scope &scope_;
  Survey survey_;
  std::vector<Path> held_, compared_; // the second are the host's, and checked when the loop begins
};

void Holder::follow_exchanges() {
  std::vector<Survey::Touch> &touches = survey_.on_host;
  const auto spread = [&](const Path &from, const Path &to) {
    const auto meets = [&](const Survey::Touch &touch) { return touch.path.meets(from); };
    if (const auto touch = std::ranges::find_if(touches, meets);
        touch != touches.end() && std::ranges::count(touches, to, &Survey::Touch::path) == 0)
      touches.push_back({to, touch->where});
    if (std::ranges::count(survey_.in_kernels, from) == 0 ||
        std::ranges::count(survey_.in_kernels, to) > 0 || !to.is_plain_array())
      return;
    survey_.in_kernels.push_back(to);
    if (to.has_step(&Symbol::is_pointer)) survey_.unsure.push_back(to);
  };
  for (size_t known = 0; std::exchange(known, touches.size() + survey_.in_kernels.size()) != known;)
    for (const auto &[a, b] : survey_.exchanged) {
      spread(a, b);
      spread(b, a);
    }
}

bool Holder::can_name(const Path &array) const {
  return array.is_plain_array() && variable_named(scope_, array.root_name) == &array.root() &&
         std::ranges::count(hold_intrinsics, array.root_name) == 0 &&
         !has_assumed_size(array.last()) && !may_be_threads_copy(array);
}

bool Holder::may_be_threads_copy(const Path &array) const {
  return may_name_a_copy(array.root_name, array.root(), *loop_.statement, scope_);
}

std::string Holder::obstacle(const Path &array) {
  const Symbol &last = array.last();
  if (has_assumed_size(last)) return "its size is not known";
  if (may_be_threads_copy(array)) return "the host's thread may have a copy of it";
  if (!can_name(array)) return "it has no name here";
  if (array.has_step(&Symbol::is_volatile) || array.root().is_equivalenced ||
      array.root().space != Space::host)
    return "it is volatile, equivalenced, or not the host's";
  if (array.steps.size() > 1 && !last.is_allocatable && !last.is_pointer)
    return "it is a component that is neither allocatable nor a pointer";
  for (const auto &[touched, where] : survey_.on_host)
    if (touched.meets(array)) return "the host uses it at " + where_is(*where);
  std::vector<Path> aliases;
  for (const auto &[touched, where] : survey_.on_host) {
    if (!may_be_aliases(touched, array, scope_.unit())) continue;
    if (!can_name(touched) || touched.has_step(&Symbol::is_pointer))
      return fmt::format("it may share memory with {}, which the host uses at {}", touched.text(),
                         where_is(*where));
    if (std::ranges::count(compared_, touched) == 0) aliases.push_back(touched);
  }
  if (std::ranges::count(survey_.unsure, array) > 0)
    return "it may point nowhere when the loop begins";
  compared_.insert(compared_.end(), aliases.begin(), aliases.end());
  return {};
}

std::vector<std::string> Holder::decide() {
  if (!survey_.unknown) try {
      for_each_way_out({&loop_, 1}, 0, [](const Statement &jump, bool) {
        throw Refusal{&jump, "", ""};
      });
      if (survey_.has_jumps && loop_.statement->label != 0)
        throw Refusal{loop_.statement, "", "a jump may begin it anew"};
    } catch (const Refusal &refusal) {
      survey_.unknown = {refusal.where, "", "a jump may leave it"};
    }
  if (survey_.unknown)
    return {fmt::format("keeps nothing on the device: at {}, {}", where_is(*survey_.unknown->where),
                        survey_.unknown->reason)};
  const size_t named_in_kernels = survey_.in_kernels.size();
  follow_exchanges();
  std::vector<std::string> remarks, names;
  for (size_t k = 0; k < survey_.in_kernels.size(); k++) {
    const Path &array = survey_.in_kernels[k];
    const Scope &owner = *array.root().owner;
    // Those of the procedures that it calls are no concern of the loop's.
    const bool is_visible = owner.is_module() || array.root().common || scope_.lies_in(owner);
    if (const std::string reason = obstacle(array); reason.empty())
      names.push_back(held_.emplace_back(array).text());
    else if (is_visible && k < named_in_kernels)
      remarks.push_back(fmt::format("can't keep {} on the device: {}", array.text(), reason));
  }
  if (!names.empty())
    remarks.insert(remarks.begin(), fmt::format("keeps {} on the device", fmt::join(names, ", ")));
  return remarks;
}

Rewriter::Statements Holder::announce(const Path &array, bool holds) const {
  const std::string name = array.text();
  std::vector<std::string> conditions = designator_of(name, scope_).value().conditions, ends[2];
  conditions.push_back(fmt::format("size({}, kind=8) > 0", name));
  for (size_t d = 1; d <= array.last().dimensions.size(); d++) {
    ends[0].push_back(fmt::format("lbound({}, {}, 8)", name, d));
    ends[1].push_back(fmt::format("ubound({}, {}, 8)", name, d));
  }
  Rewriter::Statements text = {
      fmt::format("if (is_contiguous({})) then", name),
      fmt::format("call {0}({1}({2}), {1}({3}), size({1}, kind=8), storage_size({1}, 8))",
                  holds ? "ferry_hold" : "ferry_never_hold", name, fmt::join(ends[0], ", "),
                  fmt::join(ends[1], ", "))};
  if (!holds) text += {"else", "call ferry_hold_nothing()"};
  text.emplace_back("end if");
  for (auto each = conditions.rbegin(); each != conditions.rend(); ++each)
    text = only_if(*each, text);
  return text;
}

Rewriter::Statements Holder::count_trips() const {
  Rewriter::Statements text = {"integer(8) :: ferry_first, ferry_last, ferry_step"};
  if (!is_counted(loop_) || survey_.may_end_early || survey_.has_jumps ||
      survey_.has_calls_in_bounds)
    return {"call ferry_begin_hold(0_8)"};
  Cursor cursor = loop_.cursor();
  cursor.maybe_argument_name();
  const std::vector<std::string> bounds = cursor.list();
  if (bounds.size() < 2) return {"call ferry_begin_hold(0_8)"}; // gfortran will object
  return text += {"ferry_first = " + bounds[0], "ferry_last = " + bounds[1],
                  "ferry_step = " + (bounds.size() > 2 ? bounds[2] : "1"),
                  "if (ferry_step == 0) ferry_step = 1",
                  "call ferry_begin_hold((ferry_last - ferry_first + ferry_step)/ferry_step)"};
}

// The loop itself is in none of the blocks, so its labels and implicit variables stay as they were.
void Holder::write(Rewriter &rewriter) const {
  if (held_.empty()) return;
  Rewriter::Statements arrays = {fmt::format("intrinsic :: {}", fmt::join(hold_intrinsics, ", "))};
  for (const Path &array : held_) arrays += announce(array, true);
  for (const Path &array : compared_) arrays += announce(array, false);
  Rewriter::Statements before = calling({{"ferry_begin_hold", "trips"}}, count_trips());
  before[0].insert(0, rewriter.take_label(*loop_.statement));
  before += calling({{"ferry_hold", "first, last, count, bits"},
                     {"ferry_never_hold", "first, last, count, bits"},
                     {"ferry_hold_nothing", ""}},
                    arrays);
  rewriter.insert_before(rewriter.with_directives(*loop_.statement), before);
  rewriter.insert_after(*loop_.statement, call_of_runtime("ferry_next_trip"));
  rewriter.insert_after(*loop_.end, call_of_runtime("ferry_end_hold"));
}

} // namespace

bool may_reach_kernels(const Source &source, const Request &request) {
  if (request.mode != Request::translate || request.dialect.cuda) return false;
  for (const Statement &statement : source.statements)
    if (statement.text.find("concurrent") != std::string::npos) return true;
  return has_device_directives(source, request.dialect) ||
         (request.shows_host_code &&
          std::ranges::any_of(modules_named_in(source), request.shows_host_code));
}

void hold_arrays(const Node &loop, Scope &scope, Work &work) {
  Survey survey = survey_loop(loop, scope);
  if (!survey.has_kernels) return;
  Holder holder(loop, scope, std::move(survey));
  for (const std::string &remark : holder.decide())
    work.result.host_loops.emplace_back(fate_at(*loop.statement)).remark = remark;
  holder.write(work.rewriter);
}

} // namespace ferry::compiler::fortran
