#include "compiler/c/reductions.hpp"

#include "compiler/c/constants.hpp"

#include <set>

namespace ferry::compiler::c {
namespace {

// But for conversions.
bool are_alike(const Expr &left, const Expr &right) {
  const Expr &a = without_casts(left), &b = without_casts(right);
  return a.op == b.op && a.text == b.text && a.symbol == b.symbol && a.member == b.member &&
         a.integer == b.integer && a.real == b.real &&
         std::ranges::equal(a.operands, b.operands,
                            [](const Expr *x, const Expr *y) { return are_alike(*x, *y); });
}

bool lies_in(const Expr &inner, const Expr &outer) {
  return &inner == &outer || (inner.parent != nullptr && lies_in(*inner.parent, outer));
}

bool is_discarded(const Expr &expr) {
  const Expr *user = expr.parent;
  if (user == nullptr)
    return expr.statement != nullptr &&
           (expr.statement->form == Statement::expression || expr.statement->step == &expr);
  if (user->type->is(Kind::void_)) return user->op != Op::call;
  const bool is_first = user->operands.empty() || user->operands[0] == &expr;
  if (user->op == Op::comma && is_first) return true;
  const bool hands_on = user->op == Op::comma || user->op == Op::block || user->op == Op::cast ||
                        (!is_first && (user->op == Op::conditional || user->text == "&&"));
  return hands_on && is_discarded(*user);
}

std::string_view called_name(const Expr &call) {
  const Symbol *callee = call.op == Op::call ? callee_of(call) : nullptr;
  return callee != nullptr ? callee->name : "";
}

const Statement &unwrapped(const Statement &statement) {
  const bool wraps = statement.form == Statement::block && statement.children.size() == 1;
  return wraps ? unwrapped(*statement.children[0]) : statement;
}

// The least and the greatest value, which for reals are infinite.
bool keeps_extremes(const Type &from, const Type &to) {
  if (from.is_floating()) return to.is_floating();
  if (to.is_floating()) return size_of(to) > size_of(from);
  return from.is_unsigned() == to.is_unsigned() ? size_of(to) >= size_of(from)
                                                : from.is_unsigned() && size_of(to) > size_of(from);
}

class Checker {
public:
  Checker(const Symbol &symbol, const std::vector<Access> &accesses)
      : symbol_(symbol), accesses_(accesses) {}

  void check() {
    for (const Access &access : accesses_) {
      if (access.way == Access::atomic)
        refuse(access.what->token, "'{}' is a reduction, which needs no atomic operation; write {}",
               symbol_.name, example());
      if (access.way == Access::read || access.way == Access::write) check_place(*access.what);
      if (access.way == Access::write) check_update(*access.by);
    }
    for (const Access &access : accesses_)
      if (access.way == Access::read && !explained_.contains(access.what))
        refuse(access.what->token,
               "the reduction '{}' holds only a partial result inside its loop, so it can be read "
               "only to update it, as in {}; use its value in a later loop",
               symbol_.name, example());
  }

private:
  bool is(Reduction kind) const { return symbol_.reduction == kind; }

  std::string example() const {
    const std::string number = fmt::format("{}{}", symbol_.is_parameter() ? "*" : "", symbol_.name);
    if (is(Reduction::sum) || is(Reduction::product))
      return fmt::format("'{} {}= x'", number, is(Reduction::sum) ? '+' : '*');
    return fmt::format("'if (x {} {}) {} = x'", is(Reduction::min) ? '<' : '>', number, number);
  }

  void check_place(const Expr &place) const {
    if ((place.op == Op::index && integer_value(place[1]) != 0) ||
        (place.op == Op::deref && place[0].op == Op::binary))
      refuse(place.token,
             "the reduction '{}' is one number, not an array; to combine into the "
             "elements of an array, give it a size and use FERRY_ATOMIC_ADD or its like",
             symbol_.name);
  }

  std::vector<const Expr *> reads_in(const Expr &outer) const {
    std::vector<const Expr *> reads;
    for (const Access &access : accesses_)
      if (access.way == Access::read && lies_in(*access.what, outer)) reads.push_back(access.what);
    return reads;
  }

  void check_update(const Expr &update) {
    constexpr std::string_view marks[] = {"", "SUM", "PRODUCT", "MIN", "MAX"};
    const bool fits =
        is(Reduction::sum) || is(Reduction::product) ? accumulates(update) : keeps_extreme(update);
    if (!fits || !is_discarded(update))
      refuse(update.token,
             "'{}' is a FERRY_{}, which a loop can only update by a statement such as {}",
             symbol_.name, marks[static_cast<int>(symbol_.reduction)], example());
  }

  // Whether `op` with the old value on the left, or on the right, is the reduction's operation.
  bool is_operation(std::string_view op, bool on_left) const {
    if (is(Reduction::sum)) return op == "+" || (on_left && op == "-");
    return op == "*" || (on_left && op == "/" && !reduced_type(symbol_)->is_integer());
  }

  // *s += x, (*s)++, *s = *s + x - y, *s = fma(x, y, *s) or *s = c ? *s + x : *s
  bool accumulates(const Expr &update) {
    if (update.text == "=") return accumulates_in(update[1]);
    if (update.op == Op::assign) require_whole(update[1]);
    return is_operation(update.text.substr(0, 1), true);
  }

  // An integer would be rounded at each step, by an amount that depends on the order.
  void require_whole(const Expr &term) const {
    if (reduced_type(symbol_)->is_integer() && !term.type->is_integer())
      refuse(term.token, "the reduction '{}' is an integer, so cast its terms to integers",
             symbol_.name);
  }

  bool accumulates_in(const Expr &value) {
    const Expr &term = without_casts(value);
    const auto reads = reads_in(term);
    if (reads.empty()) return false;
    if (reads[0] == &term) return explained_.insert(&term), true;
    require_whole(term);
    if (term.op == Op::conditional && term.operands.size() == 3)
      return accumulates_in(term[1]) && accumulates_in(term[2]);
    if (is_one_of(called_name(term), {"fma", "fmaf"}) && term.operands.size() == 4)
      return is(Reduction::sum) && accumulates_in(term[3]);
    if (term.op != Op::binary) return false;
    const bool on_left = lies_in(*reads[0], term[0]);
    return is_operation(term.text, on_left) && accumulates_in(term[on_left ? 0 : 1]);
  }

  // Whether `test` holds just when `other` is to replace the old value, or with `holds` false, just
  // when it is not.
  bool picks(const Expr &condition, const Expr &other, bool holds) {
    const Expr &test = without_casts(condition);
    if (test.is(Op::unary, "!")) return picks(test[0], other, !holds);
    if (test.op != Op::binary) return false;
    const bool on_left = !reads_in(test[0]).empty();
    const Expr &with_old = test[on_left ? 0 : 1], &without = test[on_left ? 1 : 0];
    if (!reads_in(without).empty()) return false;
    if (test.text == (holds ? "&&" : "||")) return picks(with_old, other, holds);
    return is_one_of(test.text, {"<", "<=", ">", ">="}) && is_extreme(with_old) &&
           are_alike(without, other) &&
           ((test.text[0] == '<') == on_left) == (is(Reduction::max) == holds);
  }

  // The old value, or the extreme of it and others. A function of the user's is trusted.
  bool is_extreme(const Expr &value) {
    const Expr &term = without_casts(value);
    const auto reads = reads_in(term);
    if (reads.empty()) return false;
    if (reads[0] == &term) return explained_.insert(&term), true;
    if (term.operands.size() != 3) return false;
    const bool is_first = !reads_in(term[1]).empty();
    const Expr &with_old = term[is_first ? 1 : 2], &other = term[is_first ? 2 : 1];
    if (!is_extreme(with_old)) return false;
    if (term.op == Op::conditional)
      return reads_in(term[0]).empty() ? is_extreme(other) : picks(term[0], other, !is_first);
    const Symbol *callee = term.op == Op::call ? callee_of(term) : nullptr;
    return callee != nullptr && (callee->is_device_function || callee->is_inline ||
                                 callee->name.starts_with(is(Reduction::min) ? "fmin" : "fmax"));
  }

  // The condition of an `if` that does nothing but this update, or null.
  const Expr *guard_of(const Expr &update) const {
    for (const Access &access : accesses_) {
      const Expr *whole = access.what;
      while (whole->parent != nullptr) whole = whole->parent;
      const Statement *test = whole->statement;
      if (test != nullptr && test->form == Statement::if_ && test->children.size() == 1 &&
          unwrapped(*test->children[0]).value == &update)
        return whole;
    }
    return nullptr;
  }

  // *m = f(*m, x) or if (x > *m) *m = x
  bool keeps_extreme(const Expr &update) {
    if (update.text != "=") return false;
    if (!reads_in(update[1]).empty()) return is_extreme(update[1]);
    const Expr *guard = guard_of(update);
    return guard != nullptr && picks(*guard, update[1], true);
  }

  const Symbol &symbol_;
  const std::vector<Access> &accesses_;
  std::set<const Expr *> explained_;
};

} // namespace

const TypeRef &reduced_type(const Symbol &reduction) {
  const bool points = reduction.is_parameter() && reduction.type->is(Kind::pointer);
  return points ? reduction.type->target : reduction.type;
}

void check_reduction(const Symbol &reduction, const std::vector<Access> &accesses) {
  const Type &type = *reduced_type(reduction);
  const bool orders =
      reduction.reduction == Reduction::min || reduction.reduction == Reduction::max;
  if (!(orders ? type.is_real() : type.is_number()) || type.is(Kind::bool_))
    refuse(reduction.token,
           "the reduction '{}' must be an integer, a float or a double, or for a sum or product a "
           "complex number; for a struct, make each member a reduction of its own",
           reduction.name);
  Checker(reduction, accesses).check();
}

bool converts_extreme(const Symbol &reduction, const std::vector<Access> &accesses) {
  if (reduction.reduction != Reduction::min && reduction.reduction != Reduction::max) return false;
  for (const Access &access : accesses) {
    if (access.way != Access::read) continue;
    for (const Expr *user = access.what->parent; user != nullptr; user = user->parent)
      if (user->op == Op::cast && !keeps_extremes(*access.what->type, *user->type)) return true;
  }
  return false;
}

} // namespace ferry::compiler::c
