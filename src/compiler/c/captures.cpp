#include "compiler/c/captures.hpp"

#include "compiler/c/constants.hpp"
#include "compiler/c/library.hpp"
#include "compiler/c/reductions.hpp"

#include <ferry/launch.h>

#include <set>

namespace ferry::compiler::c {
namespace {

// A GPU takes 4096 bytes of parameters. The rest is for the loop's bounds and the extents.
constexpr int64_t most_captured_bytes = 3584;

class Planner {
public:
  Planner(Parser &parser, const Function &kernel, const Loop &loop)
      : parser_(parser), loop_(loop), names_(parser.names_in(loop.body->range)),
        serial_names_(serial_names(kernel, parser)) {}

  // The first use of each variable that is declared outside the body.
  Names outer_names() const {
    Names outer;
    std::set<const Symbol *> seen;
    for (const Expr *name : names_)
      if (name->symbol->is_automatic() && !contains(loop_.body->range, name->symbol->token) &&
          seen.insert(name->symbol).second)
        outer.push_back(name);
    return outer;
  }

  // Nothing for an index.
  std::optional<Capture> capture(const Expr &name) {
    const Symbol &symbol = *name.symbol;
    if (symbol.reduction != Reduction::none) return reduction(name);
    if (symbol.is_sized_array()) return array(name);
    check_no_pointer(name);
    if (symbol.type->has_variable_size())
      refuse(
          name.token,
          "'{}' is a variable-length local array, which a loop can't use; make it a parameter of "
          "the kernel, or give it a small constant size",
          symbol.name);
    const auto accesses = accesses_to(symbol, names_);
    check_unchanged(symbol, accesses);
    check_no_inner_pointer(symbol, accesses);
    if (is_index(symbol)) return std::nullopt;
    return Capture{Capture::value, &symbol, true, false};
  }

private:
  bool is_index(const Symbol &symbol) const {
    return std::ranges::count(loop_.indices, &symbol) > 0;
  }

  const Access *first_write(const std::vector<Access> &accesses) {
    for (const Access &access : accesses)
      if (may_write(access, parser_)) return &access;
    return nullptr;
  }

  void check_unchanged(const Symbol &symbol, const std::vector<Access> &accesses) {
    const Access *write = first_write(accesses);
    if (write == nullptr) return;
    const size_t token = write->what->token;
    if (is_index(symbol))
      refuse(token, "a loop can't change its index '{}'; copy it to a variable", symbol.name);
    const bool is_seen = write->way == Access::write || write->way == Access::atomic;
    refuse(token,
           "'{}' is declared outside this loop, which has only a copy of it, so the loop can't {}; "
           "declare it inside the loop, or make it {}{}",
           symbol.name, is_seen ? "assign to it" : "hand its address to what may change it",
           symbol.type->is_number() ? "a reduction (FERRY_SUM, FERRY_MAX, ...)"
                                    : "an array parameter of the kernel",
           is_seen ? "" : ", or use a pointer to const");
  }

  static void check_no_pointer(const Expr &name) {
    const Symbol &symbol = *name.symbol;
    if (!symbol.type->is(Kind::pointer)) return;
    if (symbol.type->target->is(Kind::function))
      refuse(name.token,
             "'{}' holds the address of a host function, which a loop can't call; call a "
             "FERRY_FUNCTION by its name",
             symbol.name);
    if (!symbol.is_parameter())
      refuse(name.token,
             "'{}' is a pointer with no size, so what it points to can't go to the device; declare "
             "it inside the loop, or make it an array parameter such as '{}[n]'",
             symbol.name, symbol.name);
    refuse(name.token,
           "'{0}' is a pointer with no size, so what it points to can't go to the device; declare "
           "the parameter with its extents, as in '{0}[n]' or '{0}[1]'{1}",
           symbol.name,
           symbol.type->target->is_const ? "" : ", or mark it as a reduction, such as FERRY_SUM");
  }

  static void check_no_inner_pointer(const Symbol &symbol, const std::vector<Access> &accesses) {
    for (const Access &access : accesses) {
      const Expr &what = *access.what;
      const bool is_lvalue = access.way == Access::read || access.way == Access::write;
      if (!holds(is_lvalue ? *what.type : *what.type->target, Kind::pointer)) continue;
      refuse(what.token,
             "'{}' holds a pointer with no size{}, so what that points to can't go to the device; "
             "pass it to the kernel as an array parameter of its own, such as 'x[n]'",
             symbol.name, what.member != nullptr ? fmt::format(", '{}'", what.member->name) : "");
    }
  }

  // Array parameters may trade places, as in a time loop, but not point anywhere new.
  bool is_swapped(const Symbol &symbol) const {
    bool swapped = false;
    for (const Access &access : accesses_to(symbol, serial_names_)) {
      if (access.way != Access::write) continue;
      if (access.by->text != "=" || without_casts((*access.by)[1]).op != Op::name)
        refuse(
            access.what->token,
            "the size of '{}' is known only where it pointed on entry, so it can be swapped with "
            "another array parameter but not moved; use an index, or pass the part to a kernel",
            symbol.name);
      swapped = true;
    }
    return swapped;
  }

  Capture array(const Expr &name) {
    const Symbol &symbol = *name.symbol;
    check_unchanged(symbol, accesses_to(symbol, names_));
    const auto accesses = accesses_through(symbol, names_);
    check_no_inner_pointer(symbol, accesses);
    const Access *write = first_write(accesses);
    const bool is_const = symbol.type->target->is_const;
    if (is_const && write != nullptr && write->way != Access::escaped)
      refuse(write->what->token,
             "'{}' is const, so what a loop writes to it would be lost; remove "
             "the const",
             symbol.name);
    return {Capture::array, &symbol, is_const || write == nullptr, is_swapped(symbol)};
  }

  // A loop that only reads it sees what earlier loops made of it.
  Capture reduction(const Expr &name) {
    const Symbol &symbol = *name.symbol;
    const bool is_parameter = symbol.is_parameter();
    if (is_parameter && (!symbol.type->is(Kind::pointer) ||
                         (symbol.is_sized_array() && symbol.declared_type->count != 1)))
      refuse(symbol.token,
             "the reduction '{0}' must point to one number, as in 'double *{0}'; to "
             "combine into an array, use FERRY_ATOMIC_ADD or its like",
             symbol.name);
    if (is_parameter) check_unchanged(symbol, accesses_to(symbol, names_));
    const auto accesses =
        is_parameter ? accesses_through(symbol, names_) : accesses_to(symbol, names_);
    check_no_inner_pointer(symbol, accesses);
    if (first_write(accesses) == nullptr)
      return {is_parameter ? Capture::array : Capture::value, &symbol, true, false};
    check_reduction(symbol, accesses);
    return {Capture::reduction, &symbol, false, false, converts_extreme(symbol, accesses)};
  }

  Parser &parser_;
  const Loop &loop_;
  Names names_, serial_names_;
};

// The names in a loop, and in all the functions of this file that it reaches.
Names reached_names(Parser &parser, const Loop &loop) {
  Names names = parser.names_in(loop.body->range);
  std::set<const Symbol *> followed;
  for (size_t next = 0; next < names.size(); next++) {
    const Symbol &symbol = *names[next]->symbol;
    if (symbol.role != Symbol::function || symbol.definition.empty() ||
        !(symbol.is_device_function || symbol.is_inline) || !library_function(symbol).empty() ||
        !followed.insert(&symbol).second)
      continue;
    const Names inner = parser.names_in(parser.definition_of(symbol).range());
    names.insert(names.end(), inner.begin(), inner.end());
  }
  return names;
}

// What another file's function does is not known.
bool may_print(const Expr *name) {
  const Symbol &symbol = *name->symbol;
  if (symbol.role != Symbol::function) return false;
  if (library_function(symbol).empty()) return symbol.definition.empty();
  return is_one_of(symbol.name, {"printf", "puts", "putchar", "__assert_fail"});
}

bool is_fixed_place(const Expr &place) {
  if (place.op == Op::name) return true;
  const bool is_fixed_step = place.op == Op::member || place.op == Op::part ||
                             place.op == Op::decay ||
                             (place.op == Op::index && integer_value(place[1]));
  return is_fixed_step && is_fixed_place(place[0]);
}

bool has_scratch_array(const Names &names, Parser &parser) {
  std::set<const Symbol *> seen;
  for (const Expr *name : names) {
    const Symbol &symbol = *name->symbol;
    if (!symbol.is_automatic() || !holds(*symbol.type, Kind::array) || !seen.insert(&symbol).second)
      continue;
    for (const Access &access : accesses_to(symbol, names))
      if (access.way == Access::write ? !is_fixed_place(*access.what) : may_write(access, parser))
        return true;
  }
  return false;
}

void check_limits(const Launch &launch) {
  int64_t bytes = 0;
  for (const Capture &capture : launch.captures) {
    const Symbol &symbol = *capture.symbol;
    bytes += capture.form == Capture::value ? size_of(*symbol.type).value_or(0) : 8;
    if (bytes > most_captured_bytes)
      refuse(launch.loop->marker,
             "with '{}', this loop copies more than {} bytes of variables; make large ones array "
             "parameters, or static const tables",
             symbol.name, most_captured_bytes);
  }
  if (std::ranges::count(launch.captures, Capture::reduction, &Capture::form) >
      FERRY_MAX_REDUCTIONS)
    refuse(launch.loop->marker, "a loop can have at most {} reductions; split it",
           FERRY_MAX_REDUCTIONS);
}

void check_entries(const Function &kernel, const Loop &loop) {
  for (const Statement *jump : kernel.gotos)
    for (const Statement *label : kernel.labels)
      if (label->target == jump->target && contains(loop.replaced, label->range.begin) &&
          !contains(loop.replaced, jump->range.begin))
        refuse(jump->range.begin, "'goto' can't enter a parallel loop; move the label out of it");
}

} // namespace

Launch plan_launch(Parser &parser, const Function &kernel, const Loop &loop, std::string entry,
                   Refusals &refusals) {
  Launch launch{&kernel, &loop, std::move(entry)};
  Planner planner(parser, kernel, loop);
  for (const Expr *name : planner.outer_names())
    attempt(refusals, [&] {
      if (const auto capture = planner.capture(*name)) launch.captures.push_back(*capture);
    });
  std::ranges::sort(launch.captures, {}, [](const Capture &each) { return each.symbol->token; });
  attempt(refusals, [&] {
    check_limits(launch);
    check_entries(kernel, loop);
    const Names names = reached_names(parser, loop);
    launch.waits = std::ranges::any_of(names, may_print);
    launch.has_scratch_array = has_scratch_array(names, parser);
  });
  return launch;
}

} // namespace ferry::compiler::c
