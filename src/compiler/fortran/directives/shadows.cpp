#include "compiler/fortran/directives/shadows.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/implied.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"

namespace ferry::compiler::fortran {
namespace {

// Nothing for a variable that no other can stand for.
std::optional<Type> type_of_shadow(const Symbol &symbol, Lowering &lowering) try {
  const Type type = lowering.type_of(symbol);
  if (symbol.is_optional || symbol.is_associate_name || has_assumed_size(symbol) ||
      type.is_polymorphic || type.base == Base::character)
    return std::nullopt;
  return type;
} catch (const Refusal &) {
  return std::nullopt;
}

std::string combination(const std::string &total, const std::string &operation,
                        const std::string &part) {
  // Programs name variables max and min.
  if (operation[0] == 'm')
    return fmt::format("if ({1} {2} {0}) {0} = {1}", total, part, operation == "max" ? '>' : '<');
  return operation[0] == 'i' ? fmt::format("{0} = {1}({0}, {2})", total, operation, part)
                             : fmt::format("{0} = {0} {1} {2}", total, operation, part);
}

class ShadowWriter {
public:
  ShadowWriter(std::string condition, Scope &scope)
      : condition_(std::move(condition)), scope_(scope) {}

  void add(const std::string &name, const Shadow &shadow, const Type &type) {
    const Symbol &symbol = *shadow.symbol;
    const std::string stand_in = fmt::format("ferry_own_{}", ++count_);
    const std::string declared =
        type.record == nullptr
            ? type.name()
            : "type(" + name_in_block(*type.record->definition, scope_, uses_) + ')';
    if (!symbol.dimensions.empty() || symbol.is_pointer || symbol.is_allocatable)
      return add_allocated(name, stand_in, shadow, declared);
    // Asking for its kind counts as a use of the hidden variable, which may have no other.
    std::string type_name = declared;
    if (type.record == nullptr && !hides_intrinsic(scope_, "kind")) {
      if (!std::exchange(asks_kinds_, true)) outer_.emplace_back("intrinsic :: kind");
      outer_.push_back(fmt::format("integer, parameter :: {}_kind = kind({})", stand_in, name));
      type_name.replace(type_name.find('('), type_name.size(), '(' + stand_in + "_kind)");
    }
    inner_.push_back(
        fmt::format("{}{} :: {}", type_name, symbol.is_target ? ", target" : "", name));
    if (shadow.start == Shadow::undefined) return;
    outer_.push_back(fmt::format("{} :: {}", declared, stand_in));
    const auto copy = [&](const char *verb, const std::string &from, const std::string &to) {
      const std::string call =
          fmt::format("call ferry_{}_value({}, {}, {}_8)", verb, from, to, bytes_of(type));
      if (shadow.start == Shadow::from_host) return Rewriter::Statements{to + " = " + from};
      if (condition_.empty()) return Rewriter::Statements{call};
      return Rewriter::Statements{"if (" + condition_ + ") then", call, "else", to + " = " + from,
                                  "end if"};
    };
    to_outer_ += copy("read", name, stand_in);
    const std::string identity = identity_of(shadow.reduction);
    to_inner_.push_back(name + " = " + (identity.empty() ? stand_in : identity));
    if (!shadow.goes_back) return;
    from_inner_.push_back(shadow.reduction.empty() ? stand_in + " = " + name
                                                   : combination(stand_in, shadow.reduction, name));
    from_outer_ += copy("write", stand_in, name);
  }

  bool empty() const { return count_ == 0; }

  Rewriter::Statements opening() const {
    Rewriter::Statements text = {"block"};
    return (((((text += uses_) += outer_) += to_outer_) += {"block"}) += inner_) += to_inner_;
  }

  Rewriter::Statements closing() const {
    Rewriter::Statements text = from_inner_;
    return ((text += {"end block"}) += from_outer_) += {"end block"};
  }

private:
  // On the heap, since it may be large.
  void add_allocated(const std::string &name, const std::string &stand_in, const Shadow &shadow,
                     const std::string &type) {
    const Symbol &symbol = *shadow.symbol;
    const size_t rank = symbol.dimensions.size();
    const auto shaped = [&](const Texts &parts) {
      return rank > 0 ? '(' + listed(parts) + ')' : "";
    };
    const std::string colons = shaped(Texts(rank, ":"));
    Texts bounds;
    for (size_t d = 1; d <= rank; d++)
      bounds.push_back(fmt::format("lbound({0}, {1}, 8):ubound({0}, {1}, 8)", name, d));
    outer_.push_back(fmt::format("{}, allocatable, target :: {}{}", type, stand_in, colons));
    inner_.push_back(fmt::format("{}, {} :: {}{}", type,
                                 symbol.is_pointer ? "pointer" : "allocatable, target", name,
                                 colons));
    const std::string allocation = fmt::format(
        "{}allocate ({}{}{})",
        symbol.is_pointer       ? "if (associated(" + name + ")) "
        : symbol.is_allocatable ? "if (allocated(" + name + ")) "
                                : "",
        stand_in, shaped(bounds), shadow.start == Shadow::undefined ? "" : ", source=" + name);
    to_outer_ +=
        with_intrinsics({"allocated", "associated", "lbound", "ubound"}, {allocation}, scope_);
    if (symbol.is_pointer)
      to_inner_ += with_intrinsics(
          {"allocated"},
          {"nullify (" + name + ')', fmt::format("if (allocated({1})) {0} => {1}", name, stand_in)},
          scope_);
    else
      to_inner_.push_back(fmt::format("call move_alloc({}, {})", stand_in, name));
  }

  std::string condition_;
  Scope &scope_;
  int count_ = 0;
  bool asks_kinds_ = false;
  Rewriter::Statements uses_, outer_, to_outer_, inner_, to_inner_, from_inner_, from_outer_;
};

} // namespace

void enclose_in_shadows(Nodes nodes, const Shadows &shadows, const std::string &condition,
                        Scope &scope, Work &work) {
  ShadowWriter writer(condition, scope);
  for (const auto &[name, shadow] : shadows)
    if (const std::optional<Type> type = type_of_shadow(*shadow.symbol, work.lowering))
      writer.add(name, shadow, *type);
  if (writer.empty()) return;
  const Statement &first = *nodes.front().statement;
  Rewriter::Statements opening = writer.opening();
  opening[0].insert(0, work.rewriter.take_label(first));
  work.rewriter.insert_before(work.rewriter.with_directives(first), opening);
  work.rewriter.insert_after(last_statement(nodes.back()), writer.closing());
}

} // namespace ferry::compiler::fortran
