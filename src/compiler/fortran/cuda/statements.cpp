#include "compiler/fortran/cuda/statements.hpp"

#include "compiler/fortran/claims.hpp"
#include "compiler/fortran/cuda/calls.hpp"
#include "compiler/fortran/device_pointers.hpp"
#include "compiler/fortran/mpi_calls.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// These find the device's copy from the host's address.
bool takes_any_data(const std::string &name) {
  return name.starts_with("cuda") || name.starts_with("ferry_") || name.starts_with("c_") ||
         name.starts_with("acc_") || name == "move_alloc" || name == "null" ||
         is_inquiry_name(name);
}

bool is_packed_for(const Symbol &dummy) {
  const auto has_upper = [](const Syntax &bounds) {
    return bounds.kind != Syntax::range || bounds.operands[1];
  };
  return dummy.is_contiguous || std::ranges::any_of(dummy.dimensions, has_upper);
}

class HostStatement {
public:
  HostStatement(const Statement &statement, Scope &scope, Work &work)
      : statement_(statement), scope_(scope), work_(work) {}

  // In the condition of a logical if, or in the first statement of a construct.
  void check_control(size_t begin, size_t end);
  void rewrite_action(Cursor cursor);
  void finish();

private:
  struct Read {
    Designator designator;
    bool is_argument;
  };
  struct Change {
    size_t end;
    std::string text;
  };

  Cursor at(size_t offset) const { return Cursor(statement_, offset); }
  std::string text_of(size_t begin, size_t end) const;
  void needs_runtime() { work_.rewriter.use(*scope_.unit().node, "ferry_cuda"); }
  void scan(size_t begin, size_t end, bool is_argument = false);
  void scan_subscripts(size_t begin, size_t end);
  void refuse_reads() const;
  void require_repeatable(const Designator &data) const;
  std::vector<Actual> actuals_at(Cursor &cursor);
  void reference(Cursor &cursor, bool is_subroutine);
  std::string with_address(const std::string &value);
  void configure(Cursor &cursor);
  bool reduce_on_device(const std::string &name, size_t begin, const std::vector<Actual> &actuals);
  void pass(const Actual &actual, const std::string &name, const Callee &callee);
  void assignment(Cursor cursor);
  void transfer(const Designator &to, const std::optional<Designator> &from, size_t start);

  const Statement &statement_;
  Scope &scope_;
  Work &work_;
  std::vector<Read> reads_;
  std::map<size_t, Change> changes_; // by where they begin
  Rewriter::Statements before_, after_;
  DevicePointers pointers_;
  std::string unread_callee_; // the likelier cause of an error, as a sentence to add to it
  int named_values_ = 0;
  bool is_action_ = false, is_for_mpi_ = false;
};

// With the changes so far.
std::string HostStatement::text_of(size_t begin, size_t end) const {
  std::string text;
  for (const auto &[start, change] : changes_) {
    if (start < begin || change.end > end) continue;
    text += statement_.text.substr(begin, start - begin) + change.text;
    begin = change.end;
  }
  return text + statement_.text.substr(begin, end - begin);
}

void HostStatement::scan(size_t begin, size_t end, bool is_argument) {
  for (Cursor cursor = at(begin); !cursor.at_end() && cursor.offset() < end;) {
    const size_t start = cursor.offset();
    if (cursor.take("%")) {
      cursor.maybe_name();
    } else if (const std::optional<Designator> named = read_designator(cursor, scope_)) {
      if (named->is_on_device()) reads_.push_back({*named, is_argument});
      scan_subscripts(start, cursor.offset());
    } else if (Cursor after = cursor; !after.maybe_name().empty() && after.sees("(")) {
      reference(cursor, false);
    } else {
      cursor.next();
    }
  }
}

void HostStatement::scan_subscripts(size_t begin, size_t end) {
  Cursor cursor = at(begin);
  cursor.next();
  scan(cursor.offset(), end, true);
}

void HostStatement::refuse_reads() const {
  if (reads_.empty()) return;
  const Designator &read = reads_[0].designator;
  refuse(
      read.root->name,
      "the host can't use the device data '{}' here; assign it to a variable of the host's first{}",
      read.text, unread_callee_);
}

// For what the host's text will name several times.
void HostStatement::require_repeatable(const Designator &data) const {
  const Statement text{.text = data.text};
  for (Cursor cursor(text); !cursor.at_end();) {
    const Lexeme lexeme = cursor.next();
    if (lexeme.text == "%") cursor.next();
    if (lexeme.kind != Lexeme::name || !cursor.sees("(")) continue;
    const std::string name(lexeme.text);
    const Symbol *symbol = find_quietly(scope_, name);
    if (symbol != nullptr ? symbol->role != Symbol::procedure
                          : is_intrinsic(name) || is_inquiry_name(name))
      continue;
    cursor.skip();
    const size_t start = lexeme.text.data() - text.text.data();
    const ExprPtr call =
        work_.lowering.lower_expression(text.text.substr(start, cursor.offset() - start), scope_);
    if (call == nullptr || (call->kind == Expr::call && !call->procedure->is_pure))
      refuse(name,
             "'{}' would be called several times here; make it pure, or put its value in a "
             "variable first",
             name);
  }
}

std::vector<Actual> HostStatement::actuals_at(Cursor &cursor) {
  std::vector<Actual> actuals;
  if (!cursor.take("(")) return actuals;
  const auto is_over = [](const Cursor &at) { return at.at_end() || at.sees(",") || at.sees(")"); };
  for (; !cursor.at_end() && !cursor.take(")"); cursor.take(",")) {
    Actual &actual = actuals.emplace_back();
    actual.keyword = cursor.maybe_argument_name();
    actual.begin = cursor.offset();
    actual.designator = read_designator(cursor, scope_);
    if (!is_over(cursor)) actual.designator.reset();
    while (!is_over(cursor)) cursor.skip();
    actual.end = cursor.offset();
  }
  return actuals;
}

// gfortran 16 passes a wrong address for a scalar expression that needs a C descriptor, or crashes.
std::string HostStatement::with_address(const std::string &value) {
  if (designator_of(value, scope_) || std::ranges::all_of(value, is_digit)) return value;
  std::string name = fmt::format("ferry_value{}", ++named_values_);
  before_.push_back(fmt::format("associate ({} => {})", name, value));
  after_.emplace_back("end associate");
  return name;
}

// <<< grid, block [, bytes [, stream]] >>>
void HostStatement::configure(Cursor &cursor) {
  const size_t start = cursor.offset();
  cursor.expect("<<<");
  const size_t count = cursor.list().size(), end = cursor.offset();
  if (!cursor.take(">>>") || count < 2 || count > 4)
    refuse("<<<", "a launch needs <<<grid, block>>>, and may add shared bytes and a stream");
  scan(start + 3, end, true);
  const Statement given{.text = text_of(start + 3, end)};
  Texts parts;
  for (const std::string &part : Cursor(given).list()) {
    const Statement item{.text = part};
    Cursor value(item);
    const std::string keyword = value.maybe_argument_name();
    parts.push_back((keyword.empty() ? "" : keyword + '=') +
                    with_address(std::string(value.rest())));
  }
  before_.push_back(fmt::format("call ferry_cuda_configure({})", listed(parts)));
  changes_.erase(changes_.lower_bound(start), changes_.end());
  changes_[start] = {cursor.offset(), ""};
  needs_runtime();
}

bool HostStatement::reduce_on_device(const std::string &name, size_t begin,
                                     const std::vector<Actual> &actuals) {
  if ((name != "sum" && name != "maxval" && name != "minval") || actuals.empty() ||
      !actuals[0].is_on_device() || actuals[0].designator->has_vector_subscript)
    return false;
  // All streams share one queue.
  const bool has_stream = actuals.size() == 2 && actuals[1].keyword == "stream";
  if (has_stream) changes_[actuals[0].end] = {actuals[1].end, ""};
  if (actuals.size() == 1 || has_stream) {
    changes_[begin] = {actuals[0].begin, fmt::format("ferry_cuda_{}(", name)};
    needs_runtime();
  } else {
    reads_.push_back({*actuals[0].designator, false});
  }
  scan_subscripts(actuals[0].begin, actuals[0].end);
  scan(actuals[0].end, actuals.back().end, true);
  return true;
}

void HostStatement::pass(const Actual &actual, const std::string &name, const Callee &callee) {
  const Designator &data = *actual.designator;
  if (data.has_vector_subscript)
    refuse(data.root->name, "the device data '{}' can't have a vector subscript", data.text);
  const bool is_mpi = name.starts_with("mpi_");
  if (is_mpi || callee.is_foreign()) {
    if (!is_action_)
      refuse(name, "'{}' needs device addresses, so call it in a statement of its own", name);
    is_for_mpi_ = is_mpi;
    const std::string address = is_mpi ? device_address(data, true, true, statement_)
                                       : "ferry_cuda_address(" + data.text + ')';
    changes_[actual.begin] = {actual.end,
                              pointers_.add(data, address, statement_, scope_, work_,
                                            is_mpi || !actual.dummy->dimensions.empty())};
    return needs_runtime();
  }
  scan_subscripts(actual.begin, actual.end);
  // gfortran would pass a copy of the host's bytes.
  if (is_action_ && data.rank > 0 && !data.is_surely_contiguous && !takes_any_data(name) &&
      (actual.dummy == nullptr || is_packed_for(*actual.dummy))) {
    require_repeatable(data);
    before_.insert(before_.begin(),
                   fmt::format("call ferry_cuda_require_contiguous({}, {}, {})", data.text,
                               as_constant(data.text), place_of(statement_)));
    needs_runtime();
  }
}

// name [<<< >>>] [( actuals )]
void HostStatement::reference(Cursor &cursor, bool is_subroutine) {
  const size_t start = cursor.offset();
  const std::string name = cursor.name();
  const bool is_launch = is_subroutine && cursor.sees("<<<");
  if (is_launch) configure(cursor);
  std::vector<Actual> actuals = actuals_at(cursor);
  const bool is_plain_mpi = is_subroutine && name.starts_with("mpi_");
  const Callee callee = is_plain_mpi ? Callee() : resolve_call(name, actuals, scope_);
  if (callee.interface != nullptr && is_launch != (callee.interface->side() == Heading::global))
    refuse(name, "'{}' is {}", name,
           is_launch ? "no global subroutine" : "a global subroutine, and needs <<<grid, block>>>");
  if (!callee.generic.empty()) changes_[start] = {start + name.size(), callee.generic};
  for (const std::string &module : callee.modules)
    work_.rewriter.use(*scope_.unit().node, module + ", only: " + callee.generic);
  // gfortran 12 loses the type of a c_loc that came through a module, and crashes on others.
  if (name == "c_loc" && !is_subroutine && is_action_) {
    changes_[start] = {start + name.size(), "ferry_cuda_pointer(c_loc"};
    changes_[cursor.offset()] = {cursor.offset(), ")"};
    needs_runtime();
  }
  if (callee.symbol == nullptr && reduce_on_device(name, start, actuals)) return;

  const bool takes_any = is_launch || is_plain_mpi || takes_any_data(name);
  if (callee.symbol == nullptr && !takes_any && !is_intrinsic(name) &&
      std::ranges::any_of(actuals, &Actual::is_on_device))
    if (const std::string origin = scope_.unread_origin(name); !origin.empty())
      unread_callee_ = fmt::format(". '{}' may come from {}", name, origin);
  for (const Actual &actual : actuals) {
    if (actual.is_on_device() && (takes_any || actual.dummy != nullptr))
      pass(actual, name, callee);
    else if (actual.is_on_device() && is_subroutine)
      refuse(actual.designator->root->name,
             "'{}' is device data, so '{}' needs an interface that says it takes such{}",
             actual.designator->text, name, unread_callee_);
    else
      scan(actual.begin, actual.end, true);
    if (actual.designator || !is_action_ ||
        (!name.starts_with("cudamem") && !name.starts_with("cudamalloc")))
      continue;
    std::string value = with_address(text_of(actual.begin, actual.end));
    changes_.erase(changes_.lower_bound(actual.begin), changes_.upper_bound(actual.end));
    changes_[actual.begin] = {actual.end, std::move(value)};
  }
}

// to = from, where the value begins at `start`
void HostStatement::transfer(const Designator &to, const std::optional<Designator> &from,
                             size_t start) {
  const auto is_apart = [](const Symbol &each) { return each.is_allocatable; };
  if (has_component(definition_of(*to.last), is_apart))
    refuse("=", "a transfer can't copy allocatable components");
  std::string value = text_of(start, statement_.text.size());
  if (from && from->has_vector_subscript) value = '(' + value + ')';
  const ExprPtr lowered = from ? nullptr : work_.lowering.lower_expression(value, scope_);
  Cursor cursor = at(start);
  const int rank = lowered != nullptr ? lowered->rank : rank_of(parse_expression(cursor), scope_);
  if (rank > 0 && rank != to.rank) refuse("=", "the ranks {} and {} don't agree", to.rank, rank);
  if (rank == 0) value = with_address(value);
  if (to.is_whole && to.last->is_allocatable && rank == to.rank && scope_.dialect.reallocates &&
      (!from || from->last != to.last || from->root != to.root)) {
    if (rank > 0 && (!from || from->has_vector_subscript)) {
      before_.push_back("associate (ferry_value => " + std::exchange(value, "ferry_value") + ')');
      after_.emplace_back("end associate");
    }
    require_repeatable(to);
    if (from && rank > 0 && !from->has_vector_subscript) require_repeatable(*from);
    Texts bounds, differences;
    for (int d = 1; d <= rank; d++) {
      bounds.push_back(fmt::format("lbound({0}, {1}, 8):ubound({0}, {1}, 8)", value, d));
      differences.push_back(fmt::format("ubound({0}, {2}, 8) - lbound({0}, {2}, 8) /= "
                                        "ubound({1}, {2}, 8) - lbound({1}, {2}, 8)",
                                        to.text, value, d));
    }
    if (rank > 0)
      before_ += {"if (allocated(" + to.text + ")) then",
                  fmt::format("if ({}) deallocate ({})", fmt::join(differences, " .or. "), to.text),
                  "end if"};
    before_ +=
        {"if (.not. allocated(" + to.text + ")) then",
         fmt::format("allocate ({}{})", to.text, rank > 0 ? '(' + listed(bounds) + ')' : "")};
    (before_ += claim_allocated(to, statement_, scope_, work_.rewriter)) += {"end if"};
  }
  const size_t first = action_of(statement_).offset();
  changes_.erase(changes_.lower_bound(first), changes_.end());
  changes_[first] = {statement_.text.size(), fmt::format("call ferry_cuda_transfer({}, {}, {})",
                                                         value, to.text, place_of(statement_))};
  needs_runtime();
}

void HostStatement::assignment(Cursor cursor) {
  const size_t begin = cursor.offset(), end = statement_.text.size();
  const std::optional<Designator> to = read_designator(cursor, scope_);
  while (!cursor.at_end() && !cursor.sees("=")) cursor.skip();
  scan_subscripts(begin, cursor.offset());
  refuse_reads();
  const bool points = cursor.take("=>");
  cursor.take("=");
  const size_t start = cursor.offset();
  std::optional<Designator> from = read_designator(cursor, scope_);
  if (!cursor.at_end()) from.reset();
  const bool is_to_device = to && to->is_on_device(), is_from_device = from && from->is_on_device();
  from ? scan_subscripts(start, end) : scan(start, end);
  if (points) {
    if (to && from && is_to_device != is_from_device && from->space != Space::managed)
      refuse("=>", "only a device pointer can point to device data, and to nothing else");
    return refuse_reads();
  }
  const auto is_device_array = [](const Symbol &each) {
    return each.is_allocatable && each.space != Space::host;
  };
  if (to && has_component(definition_of(*to->last), is_device_array))
    refuse("=", "assigning all of '{}' would copy its device components on the host; assign each",
           to->text);
  for (const std::optional<Designator> &side : {to, from})
    if (side && side->is_on_device() && side->has_vector_subscript)
      refuse(side->root->name, "the device data '{}' can't have a vector subscript", side->text);
  if (is_to_device && !reads_.empty())
    refuse(reads_[0].designator.root->name,
           "the host can't compute with '{}' and assign to device data; use !$cuf kernel do",
           reads_[0].designator.text);
  if (is_from_device) refuse_reads();
  if (to && (is_to_device || (is_from_device && !to->has_vector_subscript)))
    return transfer(*to, from, start);

  // One device array may be an operand of the host's arithmetic.
  if (is_from_device) reads_.push_back({*from, false});
  for (const Read &read : reads_) {
    if (read.is_argument || read.designator.has_vector_subscript) {
      reads_ = {Read(read)};
      refuse_reads();
    }
    if (read.designator.last != reads_[0].designator.last)
      refuse(read.designator.root->name,
             "an expression on the host can hold only one device variable, but this has '{}' and "
             "'{}'",
             reads_[0].designator.text, read.designator.text);
    require_repeatable(read.designator);
    before_.push_back("call ferry_cuda_show(" + read.designator.text + ')');
    after_.push_back("call ferry_cuda_hide(" + read.designator.text + ')');
    needs_runtime();
  }
  reads_.clear();
  if (to && to->is_whole && to->last->is_allocatable && to->space != Space::host)
    after_ += claim_allocated(*to, statement_, scope_, work_.rewriter);
}

void HostStatement::check_control(size_t begin, size_t end) {
  scan(begin, end, true);
  refuse_reads();
}

void HostStatement::rewrite_action(Cursor cursor) {
  is_action_ = true;
  if (is_assignment(cursor)) return assignment(cursor);
  if (cursor.keyword("allocate") || cursor.keyword("deallocate") || cursor.keyword("nullify")) {
    for (const Actual &item : actuals_at(cursor))
      item.designator &&item.keyword != "stat" ? scan_subscripts(item.begin, item.end)
                                               : scan(item.begin, item.end, true);
  } else if (!cursor.sees_keyword("format")) {
    for (const char *word : {"print", "read", "return", "stop", "error stop"}) cursor.keyword(word);
    if (Cursor callee = cursor; callee.keyword("call")) {
      cursor = callee;
      callee.next();
      if (callee.sees("(")) callee.skip();
      if (!callee.sees("%")) reference(cursor, true);
    }
    scan(cursor.offset(), statement_.text.size(), true);
  }
  refuse_reads();
}

void HostStatement::finish() {
  Rewriter &rewriter = work_.rewriter;
  if (!pointers_.empty()) {
    Rewriter::Statements opening = pointers_.opening();
    if (is_for_mpi_) {
      rewriter.use(*scope_.unit().node, "ferry_directives");
      opening.insert(opening.begin(), "call ferry_begin_data()");
      if (has_no_late_receive(mpi_routine_of(statement_)))
        opening.emplace_back("call ferry_no_late_receives()");
    }
    before_ = opening += before_;
    after_ +=
        {"end block", is_for_mpi_ ? "call ferry_end_data()" : "call ferry_cuda_after_foreign()"};
  }
  if (!changes_.empty()) rewriter.replace(statement_, text_of(0, statement_.text.size()));
  if (!before_.empty() || !after_.empty()) rewriter.surround(statement_, before_, after_);
}

} // namespace

void rewrite_cuda_statement(const Node &node, const Node &parent, Scope &scope, Work &work) {
  const Statement &statement = *node.statement;
  HostStatement host(statement, scope, work);
  const size_t end = statement.text.size();
  if (node.kind == Node::associate || node.kind == Node::select_type) return;
  if ((node.kind != Node::assignment && node.kind != Node::other) || parent.kind == Node::where ||
      parent.kind == Node::forall) {
    host.check_control(node.start, end);
  } else {
    const Cursor action = action_of(statement);
    host.check_control(0, action.offset());
    host.rewrite_action(action);
  }
  host.finish();
}

} // namespace ferry::compiler::fortran
