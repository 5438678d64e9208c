// Types, variables and named constants.
#include "compiler/fortran/lowering.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int deepest_chain = 200;

int64_t rounded_up(int64_t bytes, int64_t alignment) {
  return (bytes + alignment - 1) / alignment * alignment;
}
int64_t descriptor_bytes(int rank) { return rank == 0 ? 8 : 40 + 24 * rank; }

void require_supported(const std::string &name, const Type &type) {
  if (type.base == Base::character)
    refuse(name, "'{}' is of type character, which kernels lack", name);
  if (!is_supported(type)) refuse(name, "'{}' is {}, which a GPU lacks", name, type.name());
}

} // namespace

bool is_supported(const Type &type) {
  if (type.base == Base::real || type.base == Base::complex)
    return type.kind == 4 || type.kind == 8;
  if (type.base != Base::integer && type.base != Base::logical) return type.base == Base::derived;
  return type.kind == 1 || type.kind == 2 || type.kind == 4 || type.kind == 8;
}

Override<int> Lowering::descend(std::string_view name) {
  if (depth_ == deepest_chain)
    refuse(name, "'{}' lies at the end of more than {} declarations or calls", name, deepest_chain);
  return {depth_, depth_ + 1};
}

Type Lowering::with_kind(Base base, int64_t kind) const {
  const Dialect &dialect = scope_->dialect;
  const bool is_real = base == Base::real || base == Base::complex;
  if (base == Base::integer && kind == 4) return {base, dialect.integer4};
  if (is_real && (kind == 4 || kind == 8)) return {base, kind == 4 ? dialect.real4 : dialect.real8};
  return {base, static_cast<int>(kind)};
}

Type Lowering::default_type(Base base) const {
  const Dialect &dialect = scope_->dialect;
  if (base == Base::character) return {base, 1};
  return with_kind(base, base == Base::real || base == Base::complex ? dialect.default_real
                                                                     : dialect.default_integer);
}

Type Lowering::type_of(const TypeSyntax &syntax) {
  if (syntax.base == Base::derived) {
    const TypeDefinition *definition = scope_->find_type(syntax.name);
    if (definition == nullptr)
      refuse(syntax.name, "Ferry can't see the definition of the type '{}'", syntax.name);
    return {Base::derived, 0, &record_of(*definition), syntax.is_polymorphic};
  }
  if (syntax.kind) return with_kind(syntax.base, constant_integer(syntax.kind));
  if (syntax.bytes != 0)
    return with_kind(syntax.base, syntax.base == Base::complex ? syntax.bytes / 2 : syntax.bytes);
  return syntax.is_double ? with_kind(syntax.base, scope_->dialect.default_double)
                          : default_type(syntax.base);
}

Type Lowering::type_of(const Symbol &symbol) {
  const Override<Scope *> there(scope_, symbol.owner);
  const auto deeper = descend(symbol.name);
  if (symbol.is_associate_name) return variable_of(symbol).type;
  const TypeSyntax syntax =
      symbol.type.base != Base::none ? symbol.type : scope_->implicit_type(symbol.name);
  if (syntax.base == Base::none)
    refuse(symbol.name, "'{}' has no type that Ferry knows", symbol.name);
  return type_of(syntax);
}

// Its size and alignment. One that kernels can't use gets a flaw, and still takes its room.
void Lowering::lay_out(Variable &component) {
  const Symbol &symbol = *component.symbol;
  const bool is_apart = symbol.is_pointer || symbol.is_allocatable;
  const int rank = static_cast<int>(symbol.dimensions.size());
  component.alignment = 8;
  component.bytes = descriptor_bytes(rank);
  if (symbol.role == Symbol::procedure) {
    component.flaw = "is a procedure pointer";
    return;
  }
  if (symbol.type.is_polymorphic) {
    component.bytes += symbol.type.name == "*" ? 16 : 8;
    component.flaw = "is polymorphic";
    if (symbol.type.name == "*") return;
  }
  component.type = type_of(symbol);
  read_bounds(symbol, component);
  const Type &type = component.type;
  if (!is_supported(type)) component.flaw = "is " + type.name();
  const int64_t length =
      type.base == Base::character && symbol.type.length ? constant_integer(symbol.type.length) : 1;
  if (is_apart) return;
  const std::optional<int64_t> count = constant_size(component);
  if (!count || (type.record != nullptr && !type.record->flaw.empty()))
    refuse("", "Ferry can't tell its size");
  const int64_t part = type.kind == 10 ? 16 : type.kind;
  component.alignment =
      type.record != nullptr ? type.record->alignment : std::max<int64_t>(part, 1);
  component.bytes = *count * std::max<int64_t>(length, 0) *
                    (type.record != nullptr       ? type.record->bytes
                     : type.base == Base::complex ? 2 * part
                                                  : part);
}

const Record &Lowering::record_of(const TypeDefinition &definition) {
  const auto [entry, is_new] = records_.try_emplace(&definition);
  Record &record = entry->second;
  if (!is_new) return record;
  const Override<Scope *> there(scope_, definition.owner);
  record.definition = &definition;
  record.number = ++numbers_;
  record.flaw = "holds itself";
  std::string flaw = scope_->dialect.packs_types ? "is packed by -fpack-derived" : definition.flaw;
  if (const TypeDefinition *parent =
          definition.parent.empty() ? nullptr : scope_->find_type(definition.parent)) {
    const Record &inherited = record_of(*parent);
    if (!inherited.flaw.empty()) flaw = inherited.flaw;
    if (!inherited.extends(&record)) {
      record.parent = &inherited;
      record.components.push_back({.name = definition.parent,
                                   .number = ++numbers_,
                                   .type = {Base::derived, 0, &inherited},
                                   .bytes = inherited.bytes,
                                   .alignment = inherited.alignment});
    }
  } else if (!definition.parent.empty()) {
    flaw = "extends a type that Ferry can't see";
  }
  for (const Symbol &symbol : definition.components) {
    Variable &component = record.components.emplace_back(describe(symbol, {}));
    component.number = ++numbers_;
    try {
      lay_out(component);
    } catch (const Refusal &refusal) {
      if (!is_supported(component.type))
        component.flaw = "has a declaration that Ferry can't follow";
      flaw = fmt::format("has the component '{}', whose layout is unknown ({})", symbol.name,
                         refusal.reason);
    }
  }
  for (Variable &component : record.components) {
    component.offset = rounded_up(record.bytes, component.alignment);
    record.bytes = component.offset + component.bytes;
    record.alignment = std::max(record.alignment, component.alignment);
  }
  record.bytes = rounded_up(record.bytes, record.alignment);
  record.flaw = flaw;
  return record;
}

Variable Lowering::describe(const Symbol &symbol, Type type) {
  return {.name = symbol.name,
          .type = type,
          .symbol = &symbol,
          .intent = symbol.intent,
          .is_optional = symbol.is_optional,
          .is_allocatable = symbol.is_allocatable,
          .is_pointer = symbol.is_pointer,
          .is_contiguous = symbol.is_contiguous || symbol.is_allocatable,
          .is_value = symbol.is_value,
          .may_be_aliased = symbol.is_pointer || symbol.is_target || symbol.is_associate_name};
}

void Lowering::read_bounds(const Symbol &symbol, Variable &variable) {
  if (symbol.dimensions.empty()) return;
  variable.shape =
      symbol.is_pointer || symbol.is_allocatable ? Variable::deferred : Variable::explicit_shape;
  // A loop takes the bounds of the host's arrays from the host, so they need not be readable.
  const auto bound = [&](const Syntax &syntax) -> ExprPtr {
    try {
      return converted(scalar(syntax, Base::integer), index_type);
    } catch (const Refusal &refusal) {
      variable.flaw = fmt::format("has bounds that a kernel can't work out ({})", refusal.reason);
      return nullptr;
    }
  };
  for (const Syntax &dimension : symbol.dimensions) {
    Variable::Bounds &bounds = variable.bounds.emplace_back();
    if (variable.shape == Variable::deferred) continue;
    const bool is_range = dimension.kind == Syntax::range;
    const Syntax &upper = is_range ? dimension.operands[1] : dimension;
    bounds.lower =
        is_range && dimension.operands[0] ? bound(dimension.operands[0]) : make_integer(1);
    if (!upper || upper.kind == Syntax::star)
      variable.shape = upper ? Variable::assumed_size : Variable::assumed_shape;
    else
      bounds.upper = bound(upper);
  }
  if (variable.is_sequence()) variable.is_contiguous = true;
  // Old programs write x(1) or x(0:1) for x(*); a range from below 0 is a stencil's.
  const Variable::Bounds &last = variable.bounds.back();
  const bool ends_at_one =
      integer_value(last.upper) == 1 && integer_value(last.lower).value_or(0) >= 0;
  variable.is_open_ended =
      symbol.is_dummy && (variable.shape == Variable::assumed_size || ends_at_one);
}

const Variable &Lowering::add_variable(Variable variable) {
  variable.number = ++numbers_;
  return variables_.emplace_back(std::move(variable));
}

const Variable &Lowering::variable_of(const Symbol &symbol) {
  if (const auto known = by_symbol_.find(&symbol); known != by_symbol_.end()) return *known->second;
  const std::string &name = symbol.name;
  const auto deeper = descend(name);
  if (!symbol.flaw.empty()) refuse(name, "'{}' {}", name, symbol.flaw);
  if (symbol.is_volatile && symbol.space == Space::host && symbol.owner->side() == Heading::host)
    refuse(name, "'{}' is volatile", name);
  if (symbol.role != Symbol::variable)
    refuse(name, "'{}' is a procedure, which a kernel can call but not pass", name);
  const Override<Scope *> there(scope_,
                                symbol.is_associate_name ? symbol.owner->host : symbol.owner);
  Variable variable;
  if (symbol.is_associate_name) {
    // A select type gives its own type, even to a class(*) variable.
    const bool is_selected = symbol.type.base != Base::none;
    const Symbol *whole = is_selected && symbol.initial.kind == Syntax::name
                              ? scope_->find(symbol.initial.text)
                              : nullptr;
    if (is_selected && symbol.initial.kind == Syntax::component)
      for (const Record *record = expression(symbol.initial.operands[0])->type.record;
           record != nullptr; record = record->parent)
        for (const Symbol &component : record->definition->components)
          if (component.name == symbol.initial.text) whole = &component;
    const ExprPtr selector =
        whole == nullptr || whole->is_associate_name ? expression(symbol.initial) : nullptr;
    variable = describe(symbol, is_selected ? type_of(symbol.type) : selector->type);
    variable.bounds.resize(selector != nullptr ? selector->rank : whole->dimensions.size());
    if (variable.rank() > 0) variable.shape = Variable::assumed_shape;
  } else {
    variable = describe(symbol, type_of(symbol));
    read_bounds(symbol, variable);
  }
  require_supported(name, variable.type);
  return *(by_symbol_[&symbol] = &add_variable(std::move(variable)));
}

// For a name that only a construct or a statement knows.
const Variable &Lowering::declare_in(Scope &scope, Variable variable) {
  require_supported(variable.name, variable.type);
  const Symbol &symbol = scope.declare(variable.name, nullptr);
  variable.symbol = nullptr;
  return *(by_symbol_[&symbol] = &add_variable(std::move(variable)));
}

// A constant takes the bounds of the array that it is the value of.
ExprPtr Lowering::shaped_like(const Variable &variable, const ExprPtr &value) {
  if (variable.rank() == 0 || !value->is_constant()) return value;
  std::vector<int64_t> extents, lower_bounds;
  int64_t size = 1;
  for (int d = 0; d < variable.rank(); d++) {
    const auto lower = integer_value(variable.bounds[d].lower);
    const auto extent = value->rank == variable.rank()
                            ? value->extents[d]
                            : constant_extent(*make_variable(variable), d);
    if (!lower || !extent || *extent > largest_table || (size *= *extent) > largest_table)
      refuse(variable.name,
             "the constant '{}' has bounds that Ferry can't work out, or over {} elements",
             variable.name, largest_table);
    extents.push_back(*extent);
    lower_bounds.push_back(*lower);
  }
  Expr table =
      *make_table(value->type, value->rank > 0 ? value->operands : Exprs(size, value), extents);
  table.lower_bounds = lower_bounds;
  table.name = variable.name;
  return make(std::move(table));
}

ExprPtr Lowering::value_of(const Symbol &parameter) {
  ExprPtr &known = parameters_[&parameter];
  if (known == nullptr) known = work_out(parameter);
  return known;
}

ExprPtr Lowering::work_out(const Symbol &parameter) {
  const std::string &name = parameter.name;
  const auto deeper = descend(name);
  if (!parameter.flaw.empty()) refuse(name, "'{}' {}", name, parameter.flaw);
  const Override<Scope *> there(scope_, parameter.owner);
  Variable model = describe(parameter, type_of(parameter));
  require_supported(name, model.type);
  read_bounds(parameter, model);
  // Its value may inquire about it, as in reshape([...], shape(table)).
  const Variable &itself = add_variable(model);
  const Override<ExprPtr> unfinished(parameters_[&parameter], make_variable(itself));
  const ExprPtr value = converted(expression(parameter.initial), model.type);
  if ((model.rank() > 0 && !value->is_constant()) || mentions(value, &itself))
    refuse(name, "Ferry can't work out the constant '{}'", name);
  return shaped_like(model, value);
}

// Null if no component has a default.
ExprPtr Lowering::default_value(const Record &record) {
  const ExprPtr value = structure(record, {});
  const auto is_set = [](const ExprPtr &operand) { return operand != nullptr; };
  return std::ranges::any_of(value->operands, is_set) || record.holds(&Variable::is_pointer)
             ? value
             : nullptr;
}

void Lowering::initialise(const Variable &variable, Actions &actions) {
  const Record *record = variable.type.record;
  if (record == nullptr || variable.is_pointer) return;
  for (const Record *each = record; each != nullptr; each = each->parent)
    if (each->definition->has_finalizer)
      refuse(variable.name, "'{}' has a final procedure, which kernels can't run", variable.name);
  if (record->holds(&Variable::is_allocatable))
    refuse(variable.name, "'{}' has allocatable components, which only the host can allocate",
           variable.name);
  const ExprPtr value = default_value(*record);
  if (value == nullptr) return;
  if (variable.is_allocatable || variable.is_optional || variable.type.is_polymorphic)
    refuse(variable.name, "a kernel can't give '{}' its default value", variable.name);
  actions.push_back({Action::assign,
                     variable.symbol != nullptr ? variable.symbol->declared : nullptr,
                     {make_variable(variable), value}});
}

// A block that declares those of a scope's own variables which were used.
Action Lowering::declare_locals(Scope &scope, Actions body) {
  Action block{Action::block, scope.node->statement};
  for (const auto &named : scope.symbols) {
    const Symbol &symbol = named.second;
    const auto used = by_symbol_.find(&symbol);
    if (used == by_symbol_.end() || symbol.common) continue;
    const Variable &variable = *used->second;
    within(symbol.declared, [&] {
      if (!symbol.is_dummy || symbol.intent == Intent::out) initialise(variable, block.body);
      if (symbol.is_dummy || symbol.is_result) return;
      if ((symbol.is_saved || scope.saves_all) && symbol.space != Space::shared)
        refuse(symbol.name, "'{}' is saved, so all iterations would share it", symbol.name);
      if (symbol.is_equivalenced) refuse(symbol.name, "'{}' is in an equivalence", symbol.name);
      block.variables.push_back(&variable);
      if (scope.dialect.zeroes_locals && variable.type.record == nullptr && !variable.is_pointer &&
          !variable.is_allocatable && symbol.space != Space::shared)
        block.body.push_back({Action::assign,
                              symbol.declared,
                              {make_variable(variable), make_constant(variable.type, {})}});
    });
  }
  // What bounds depend on got its number first. Shared arrays of varying size lie in the order of
  // their declarations, and those of assumed size come last.
  std::ranges::sort(block.variables, {}, [](const Variable *variable) {
    const bool varies = variable->symbol->space == Space::shared && !constant_size(*variable);
    return std::tuple(varies, variable->shape == Variable::assumed_size,
                      varies ? variable->symbol->declared : nullptr, variable->number);
  });
  std::ranges::move(body, std::back_inserter(block.body));
  return block;
}

std::string Lowering::c_name_of(const Syntax &given, const std::string &name) {
  if (!given) return name;
  const Symbol *constant = given.kind == Syntax::name ? scope_->find(given.text) : nullptr;
  const Syntax &text = constant != nullptr ? constant->initial : given;
  if (text.kind != Syntax::string) refuse(name, "Ferry can't work out the C name of '{}'", name);
  std::string label = string_value(text.text);
  std::erase(label, ' ');
  if (label.empty() ||
      !std::ranges::all_of(label, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }))
    refuse(name, "'{}' has no C name that kernels can use", name);
  return label;
}

std::optional<Linkage> Lowering::linkage_of(const Symbol &symbol) {
  const Override<Scope *> there(scope_, symbol.owner);
  if (symbol.is_equivalenced || symbol.is_thread_private) return std::nullopt;
  if (symbol.common) {
    const CommonBlock &block = scope_->commons.at(*symbol.common);
    const int underscores = std::min(scope_->dialect.underscores,
                                     symbol.common->find('_') == std::string::npos ? 1 : 2);
    Linkage linkage{block.is_bound_to_c      ? c_name_of(block.c_name, *symbol.common)
                    : symbol.common->empty() ? "__BLNK__"
                                             : *symbol.common + std::string(underscores, '_')};
    for (const Symbol *member : block.members) {
      Variable room = describe(*member, {});
      lay_out(room);
      if (scope_->dialect.aligns_commons)
        linkage.offset = rounded_up(linkage.offset, room.alignment);
      if (member->is_equivalenced || linkage.offset % room.alignment != 0) break;
      if (member == &symbol) return linkage;
      linkage.offset += room.bytes;
    }
    return std::nullopt;
  }
  if (!scope_->is_module()) return std::nullopt;
  if (symbol.is_bound_to_c) return Linkage{c_name_of(symbol.c_name, symbol.name)};
  std::string module = module_name(*scope_->node);
  std::ranges::replace(module, '@', '.');
  return Linkage{fmt::format("__{}_MOD_{}", module, symbol.name)};
}

} // namespace ferry::compiler::fortran
