// The intrinsic procedures: their arguments, and the types and ranks of their results.
#include "compiler/fortran/lowering.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace ferry::compiler::fortran {
namespace {

// A rule is one of these letters.
//   Elemental: s, the type of the first argument; a, all arguments in one type; p, as s, but real
//   for complex; i and l, integer and logical; c, a conversion.
//   Others: t, a transformation; q, an inquiry about an array; k, about a type; x, all else.
struct Intrinsic {
  char rule;
  std::vector<std::string> arguments;
  size_t required;
};

const std::map<std::string, Intrinsic> &intrinsics() {
  // The arguments after ? are optional.
  constexpr std::tuple<char, const char *, const char *> groups[] = {
      {'s', "x",
       "sqrt exp log log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf erfc "
       "erfc_scaled gamma log_gamma bessel_j0 bessel_j1 bessel_y0 bessel_y1 sind cosd tand "
       "fraction spacing rrspacing"},
      {'s', "z", "conjg"},
      {'s', "i", "not"},
      {'s', "a ? kind", "aint anint"},
      {'s', "x i", "scale set_exponent"},
      {'s', "x s", "nearest"},
      {'s', "x y", "ieee_copy_sign"},
      {'s', "i pos", "ibset ibclr"},
      {'s', "i pos len", "ibits"},
      {'s', "i shift", "ishft shiftl shiftr shifta"},
      {'s', "i shift ? size", "ishftc"},
      {'s', "i j shift", "dshiftl dshiftr"},
      {'s', "tsource fsource mask", "merge"},
      {'s', "n x", "bessel_jn bessel_yn"},
      {'a', "a p", "mod modulo"},
      {'a', "a b", "sign"},
      {'a', "x y", "dim hypot"},
      {'a', "y x", "atan2"},
      {'a', "i j", "iand ior ieor"},
      {'a', "i j mask", "merge_bits"},
      {'a', "a1 a2", "max min"},
      {'p', "a", "abs"},
      {'p', "z", "aimag"},
      {'i', "a ? kind", "nint floor ceiling"},
      {'i', "i ? kind", "maskl maskr"},
      {'i', "x", "exponent"},
      {'i', "i", "popcnt poppar leadz trailz"},
      {'l', "i pos", "btest"},
      {'l', "i j", "bge bgt ble blt"},
      {'l', "x", "isnan ieee_is_nan ieee_is_finite ieee_is_negative ieee_is_normal"},
      {'c', "a ? kind", "int real"},
      {'c', "l ? kind", "logical"},
      {'c', "a", "dble"},
      {'c', "x ? y kind", "cmplx"},
      {'c', "x ? y", "dcmplx complex"},
      {'c', "x y", "dprod"},
      {'t', "array ? dim mask", "sum product maxval minval iall iany iparity"},
      {'t', "mask ? dim", "any all parity"},
      {'t', "mask ? dim kind", "count"},
      {'t', "x ? dim", "norm2"},
      {'t', "array ? dim mask kind back", "maxloc minloc"},
      {'t', "array value ? dim mask kind back", "findloc"},
      {'t', "vector_a vector_b", "dot_product"},
      {'t', "matrix_a matrix_b", "matmul"},
      {'t', "matrix", "transpose"},
      {'t', "source dim ncopies", "spread"},
      {'t', "source shape ? pad order", "reshape"},
      {'t', "array shift ? dim", "cshift"},
      {'t', "array shift ? boundary dim", "eoshift"},
      {'t', "array mask ? vector", "pack"},
      {'t', "vector mask field", "unpack"},
      {'t', "source mold", "transfer"},
      {'q', "array ? dim kind", "size lbound ubound"},
      {'q', "source ? kind", "shape"},
      {'q', "array", "allocated"},
      {'q', "pointer ? target", "associated"},
      {'q', "a", "present rank sizeof c_sizeof"},
      {'q', "a ? kind", "storage_size"},
      {'k', "x",
       "kind huge tiny epsilon digits precision range radix maxexponent minexponent bit_size"},
      {'x', "r", "selected_int_kind"},
      {'x', "? p r radix", "selected_real_kind ieee_selected_real_kind"},
      {'x', "x class", "ieee_value"},
      {'x', "from frompos len to topos", "mvbits"}};
  static const auto table = [&] {
    std::map<std::string, Intrinsic> all;
    for (const auto &[rule, arguments, names] : groups) {
      Intrinsic intrinsic{rule, words_of(arguments), 0};
      intrinsic.required =
          std::ranges::find(intrinsic.arguments, "?") - intrinsic.arguments.begin();
      std::erase(intrinsic.arguments, "?");
      for (const std::string &name : words_of(names)) all.emplace(name, intrinsic);
    }
    return all;
  }();
  return table;
}

// The generic name for one of FORTRAN 77's, or of gfortran's own.
std::string generic_name(const std::string &name) {
  static const auto table = [] {
    std::map<std::string, std::string> all;
    for (const char *group : {"abs iabs dabs cabs cdabs zabs",
                              "sqrt dsqrt csqrt cdsqrt zsqrt",
                              "exp dexp cexp cdexp zexp",
                              "log alog dlog clog cdlog zlog",
                              "log10 alog10 dlog10",
                              "sin dsin csin",
                              "cos dcos ccos",
                              "tan dtan",
                              "asin dasin",
                              "acos dacos",
                              "atan datan",
                              "atan2 datan2",
                              "sinh dsinh",
                              "cosh dcosh",
                              "tanh dtanh",
                              "erf derf",
                              "erfc derfc",
                              "gamma dgamma",
                              "log_gamma lgamma algama dlgama",
                              "aint dint",
                              "anint dnint",
                              "nint idnint",
                              "int ifix idint",
                              "real float sngl",
                              "dble dfloat dreal",
                              "mod amod dmod",
                              "sign isign dsign",
                              "dim idim ddim",
                              "max max0 amax1 dmax1",
                              "min min0 amin1 dmin1",
                              "aimag imag dimag",
                              "conjg dconjg",
                              "iand and",
                              "ior or",
                              "ieor xor",
                              "shiftl lshift",
                              "shifta rshift"})
      for (const std::vector<std::string> names = words_of(group); const std::string &each : names)
        all[each] = names[0];
    return all;
  }();
  const auto found = table.find(name);
  return found != table.end() ? found->second : name;
}

ExprPtr make_intrinsic(const std::string &name, Type type, int rank, Exprs operands,
                       bool is_elemental = false) {
  return folded({.kind = Expr::intrinsic,
                 .type = type,
                 .rank = rank,
                 .operands = std::move(operands),
                 .name = name,
                 .is_elemental = is_elemental});
}

int64_t constant_of(const std::string &name, const ExprPtr &argument, int64_t least, int64_t most) {
  const std::optional<int64_t> value = least == most ? least : integer_value(argument);
  if (!value || *value < least || *value > most)
    refuse(name, "a kernel needs the dim or kind of '{}' to be a constant from {} to {}", name,
           least, most);
  return *value;
}

// In the order of the operands.
int64_t selected_kind(const std::string &name, const Exprs &operands) {
  const auto asked = [&](size_t k) {
    return operands[k] != nullptr ? constant_of(name, operands[k], -9999, 9999) : 0;
  };
  if (name == "selected_int_kind")
    return asked(0) <= 2 ? 1 : asked(0) <= 4 ? 2 : asked(0) <= 9 ? 4 : asked(0) <= 18 ? 8 : 16;
  return asked(0) <= 6 && asked(1) <= 37     ? 4
         : asked(0) <= 15 && asked(1) <= 307 ? 8
         : asked(0) <= 18                    ? 10
                                             : 16;
}

// A BOZ constant takes the type of the others.
Type type_of_all(const Exprs &operands) {
  Type type;
  for (const ExprPtr &operand : operands)
    if (operand->name != "boz" || operand->kind != Expr::constant)
      type = type.base == Base::none ? operand->type : common_type(type, operand->type);
  return type.base == Base::none ? index_type : type;
}

ExprPtr constant_bound(const Expr &array, int d, bool is_upper) {
  const std::optional<int64_t> extent = constant_extent(array, d);
  const Variable *whole = array.whole();
  const std::optional<int64_t> lower = array.kind == Expr::table ? array.lower_bounds[d]
                                       : whole != nullptr ? integer_value(whole->bounds[d].lower)
                                                          : 1;
  if (!is_upper && lower == 1) return make_integer(1);
  if (!lower || !extent) return nullptr;
  return make_integer(*extent == 0 ? int64_t(!is_upper) : *lower + (is_upper ? *extent - 1 : 0));
}

} // namespace

bool is_intrinsic(const std::string &name) { return intrinsics().contains(generic_name(name)); }

bool is_elemental_intrinsic(const std::string &name) {
  return is_intrinsic(name) &&
         std::string_view("sapilc").find(intrinsics().at(generic_name(name)).rule) !=
             std::string_view::npos;
}

Type Lowering::result_type(Base base, const ExprPtr &kind) const {
  const Type type =
      kind != nullptr ? with_kind(base, constant_of("kind", kind, 1, 16)) : default_type(base);
  if (!is_supported(type)) refuse("", "a GPU lacks {}", type.name());
  return type;
}

ExprPtr Lowering::elemental(const std::string &name, char rule, Exprs operands,
                            const ExprPtr &kind) {
  std::erase(operands, nullptr);
  const ExprPtr first = operands[0];
  const int rank = common_rank(operands);
  Type type = (name == "bessel_jn" || name == "bessel_yn" ? operands[1] : first)->type;
  if (name != "merge" && type.base == Base::derived)
    refuse(name, "'{}' takes no {}", name, type.name());
  if (rule == 'c') {
    if (first->name == "boz" && first->kind == Expr::constant && name != "int")
      refuse(name, "kernels make no real of a BOZ constant");
    const bool is_double = name[0] == 'd';
    const ExprPtr wanted =
        is_double ? make_integer(scope_->dialect.default_double)
        : kind == nullptr && ((name == "real" && type.base == Base::complex) ||
                              (name == "complex" && type_of_all(operands).base == Base::real))
            ? make_integer(type_of_all(operands).kind)
            : kind;
    type = result_type(name == "int"         ? Base::integer
                       : name == "logical"   ? Base::logical
                       : name.ends_with("x") ? Base::complex
                                             : Base::real,
                       wanted);
    if (operands.size() == 1)
      return type == first->type && first->is_designator()
                 ? folded({Expr::operation, type, rank, {first}, "()"})
                 : converted(first, type);
    for (ExprPtr &operand : operands) operand = converted(operand, {Base::real, type.kind});
    return name == "dprod" ? operation("*", operands)
                           : make_intrinsic("cmplx", type, rank, operands, true);
  }
  if (rule == 'a') {
    type = name == "sign" ? first->type : type_of_all(operands);
    for (ExprPtr &operand : operands) operand = converted(operand, type);
  }
  if (rule == 'p' && type.base == Base::complex) type.base = Base::real;
  if (rule == 'i' || rule == 'l')
    type = result_type(rule == 'i' ? Base::integer : Base::logical, kind);
  const ExprPtr result = make_intrinsic(name, type, rank, std::move(operands), true);
  return rule == 's' && kind != nullptr ? converted(result, result_type(Base::real, kind)) : result;
}

// Operands of a reduction: the array, dim, mask, and then any value to find, and back.
ExprPtr Lowering::transformation(const std::string &name, Exprs operands, const ExprPtr &kind) {
  const ExprPtr first = operands[0];
  Type type = first->type;
  int rank = first->rank;
  const auto require = [&](bool holds) {
    if (!holds) refuse(name, "kernels don't have this form of '{}'", name);
  };
  require(rank > 0 || name == "spread" || name == "transfer");
  if (name == "dot_product" || name == "matmul") {
    type = common_type(type, operands[1]->type);
    rank += operands[1]->rank - 2;
    require(first->rank <= 2 && operands[1]->rank >= 1 && operands[1]->rank <= 2 &&
            (rank == 0) == (name == "dot_product"));
    for (ExprPtr &operand : operands) operand = converted(operand, type);
  } else if (name == "transpose") {
    require(rank == 2);
  } else if (name == "transfer") {
    type = operands[1]->type;
    require(rank == 0 && operands[1]->rank == 0);
    operands.pop_back();
  } else if (name == "spread") {
    operands[1] = make_integer(constant_of(name, operands[1], 1, ++rank));
  } else if (name == "reshape") {
    rank = static_cast<int>(constant_size(*operands[1]).value_or(0));
    require(rank > 0 && rank <= 15 && operands[1]->rank == 1 &&
            (operands[2] == nullptr || operands[2]->rank > 0));
    require(operands[3] == nullptr ||
            (operands[3]->kind == Expr::table && constant_size(*operands[3]) == rank));
  } else if (name == "cshift" || name == "eoshift") {
    operands.back() =
        make_integer(operands.back() != nullptr ? constant_of(name, operands.back(), 1, rank) : 1);
    if (name == "eoshift") operands[2] = converted(operands[2], type);
    for (size_t k = 1; k + 1 < operands.size(); k++)
      require(operands[k] == nullptr || operands[k]->rank == 0 || operands[k]->rank == rank - 1);
  } else if (name == "pack" || name == "unpack") {
    rank = name == "pack" ? 1 : operands[1]->rank;
    require(name == "pack"
                ? common_rank({first, operands[1]}) > 0 &&
                      (operands[2] == nullptr || operands[2]->rank == 1)
                : first->rank == 1 && rank > 0 && common_rank({operands[1], operands[2]}) == rank);
  } else {
    if (name == "findloc")
      std::rotate(operands.begin() + 1, operands.begin() + 2, operands.begin() + 4);
    operands.resize(std::max<size_t>(operands.size(), 3));
    if (name == "findloc") {
      const Type both = common_type(type, operands[3]->type);
      operands[0] = converted(first, both);
      operands[3] = converted(operands[3], both);
    }
    common_rank({first, operands[2]});
    if (operands[1] != nullptr) operands[1] = make_integer(constant_of(name, operands[1], 1, rank));
    const bool is_location = name.ends_with("loc");
    if (is_location || name == "count") type = result_type(Base::integer, kind);
    Expr result{Expr::intrinsic, type, operands[1] != nullptr ? rank - 1 : int(is_location),
                operands, name};
    if (is_location && operands[1] == nullptr) result.extents = {rank};
    return folded(std::move(result));
  }
  return make_intrinsic(name, type, rank, std::move(operands));
}

// Operands of size, lbound and ubound: the array, and a dim, which only size may lack.
ExprPtr Lowering::inquiry(const std::string &name, const Exprs &operands, const ExprPtr &kind) {
  const ExprPtr &array = operands[0];
  if (name == "allocated" || name == "associated" || name == "present") {
    if (array->whole() == nullptr || (array->rank == 0 && !array->whole()->is_indirect()) ||
        (operands.size() > 1 && operands[1] != nullptr &&
         (!operands[1]->is_designator() || operands[1]->rank != array->rank)))
      refuse(name, "kernels don't have this form of '{}'", name);
    return make({Expr::intrinsic, default_type(Base::logical), 0, operands, name});
  }
  const Type type = result_type(Base::integer, kind);
  if (name == "rank") return make_integer(array->rank, type);
  if (name.ends_with("sizeof")) {
    const ExprPtr wide = make_integer(8), bits = inquiry("storage_size", {array}, wide);
    const ExprPtr bytes = make_integer(integer_value(bits).value_or(0) / 8, bits->type);
    if (array->rank == 0) return bytes;
    return operation("*", {bytes, inquiry("size", {array}, wide)});
  }
  if (name == "storage_size") {
    if (array->type.is_polymorphic ||
        (array->type.record != nullptr && !array->type.record->flaw.empty()))
      refuse(name, "Ferry can't tell this storage size");
    return make_integer(8 * bytes_of(array->type), type);
  }
  if (array->rank == 0) refuse(name, "'{}' needs an array", name);
  const ExprPtr dim = operands.size() > 1 ? operands[1] : nullptr;
  if (dim == nullptr && name != "size") {
    Expr all{Expr::constructor, type, 1};
    for (int d = 1; d <= array->rank; d++)
      all.operands.push_back(
          inquiry(name == "shape" ? "size" : name, {array, make_integer(d)}, kind));
    return folded(std::move(all));
  }
  if (dim != nullptr && dim->rank > 0) refuse(name, "the dim of '{}' is no scalar", name);
  if (dim == nullptr || integer_value(dim)) {
    const int d = dim != nullptr ? static_cast<int>(constant_of(name, dim, 1, array->rank)) - 1 : 0;
    const std::optional<int64_t> size =
        dim != nullptr ? constant_extent(*array, d) : constant_size(*array);
    if (name == "size" && size) return make_integer(*size, type);
    if (const ExprPtr bound =
            name != "size" ? constant_bound(*array, d, name == "ubound") : nullptr)
      return converted(bound, type);
  }
  return converted(make({Expr::intrinsic, index_type, 0, {array, dim}, name}), type);
}

Variable::Bounds Lowering::bounds_along(const ExprPtr &array, int dimension) {
  const Exprs operands = {array, make_integer(dimension)};
  const ExprPtr kind = make_integer(index_type.kind);
  return {inquiry("lbound", operands, kind), inquiry("ubound", operands, kind)};
}

// The argument need not be something that a kernel could use.
ExprPtr Lowering::of_type(const std::string &name, const Syntax &argument) {
  const Symbol *symbol =
      argument.kind == Syntax::name ? &scope_->find_variable(argument.text) : nullptr;
  const Type type = symbol != nullptr && !by_symbol_.contains(symbol) ? type_of(*symbol)
                    : argument.kind == Syntax::string ? default_type(Base::character)
                                                      : expression(argument)->type;
  const auto integer = [&](int64_t value) {
    return make_integer(value, default_type(Base::integer));
  };
  if (name == "kind") return integer(type.kind);
  if (!is_supported(type) || !type.is_number())
    refuse(name, "kernels have no '{}' of {}", name, type.name());
  const int bits = 8 * type.kind;
  const bool is_single = type.kind == 4;
  if (name == "radix") return integer(2);
  if (type.base == Base::integer) {
    if (name == "huge") return make_integer(INT64_MAX >> (64 - bits), type);
    if (name == "bit_size") return make_integer(bits, type);
    return integer(name == "digits" ? bits - 1 : static_cast<int>((bits - 1) * std::log10(2)));
  }
  if (name == "huge") return make_constant(type, {0, is_single ? FLT_MAX : DBL_MAX});
  if (name == "tiny") return make_constant(type, {0, is_single ? FLT_MIN : DBL_MIN});
  if (name == "epsilon") return make_constant(type, {0, is_single ? FLT_EPSILON : DBL_EPSILON});
  if (name == "digits") return integer(is_single ? FLT_MANT_DIG : DBL_MANT_DIG);
  if (name == "precision") return integer(is_single ? FLT_DIG : DBL_DIG);
  if (name == "range") return integer(is_single ? -FLT_MIN_10_EXP : -DBL_MIN_10_EXP);
  if (name == "maxexponent") return integer(is_single ? FLT_MAX_EXP : DBL_MAX_EXP);
  return integer(is_single ? FLT_MIN_EXP : DBL_MIN_EXP);
}

ExprPtr Lowering::intrinsic(const std::string &name, Arguments given) {
  if (name == "atan" && given.size() == 2) return intrinsic("atan2", given);
  if ((name == "max" || name == "min") && given.size() > 2) {
    ExprPtr result = given[0].value;
    for (size_t k = 1; k < given.size(); k++) {
      if (const Expr &next = *given[k].value;
          k > 1 && next.kind == Expr::variable && next.target->is_optional)
        refuse(name,
               "an argument of '{}' may be absent, which a kernel can't pass on to an intrinsic",
               name);
      result = intrinsic(name, {{"", result}, {"", given[k].value}});
    }
    return result;
  }
  const Intrinsic &form = intrinsics().at(name);
  // As in sum(a, mask), a mask may stand in the place of dim.
  std::vector<std::string> names = form.arguments;
  const size_t dim = std::ranges::find(names, "dim") - names.begin();
  if (dim < given.size() && given[dim].keyword.empty() &&
      given[dim].value->type.base == Base::logical)
    for (size_t k = dim; k < given.size() && given[k].keyword.empty() && k + 1 < names.size(); k++)
      given[k].keyword = names[k + 1];
  std::optional<Exprs> operands = in_order(given, names);
  if (!operands ||
      std::count(operands->begin(), operands->begin() + static_cast<ptrdiff_t>(form.required),
                 nullptr) > 0)
    refuse(name, "kernels don't have this form of '{}'", name);
  for (size_t k = form.required; k < names.size(); k++)
    if (const Expr *operand = (*operands)[k].get();
        operand != nullptr && operand->kind == Expr::variable && operand->target->is_optional)
      refuse(name, "the '{}' of '{}' may be absent, which a kernel can't pass on to an intrinsic",
             names[k], name);
  ExprPtr kind;
  if (const auto at = std::ranges::find(names, "kind") - names.begin();
      static_cast<size_t>(at) < names.size()) {
    kind = (*operands)[at];
    operands->erase(operands->begin() + at);
  }
  if (form.rule == 't') return transformation(name, std::move(*operands), kind);
  if (form.rule == 'q') return inquiry(name, *operands, kind);
  if (form.rule != 'x') return elemental(name, form.rule, std::move(*operands), kind);
  if (name == "mvbits") return make({Expr::intrinsic, {}, common_rank(*operands), *operands, name});
  if (name != "ieee_value")
    return make_integer(selected_kind(name, *operands), default_type(Base::integer));
  const int64_t which = constant_of(name, (*operands)[1], 1, 10);
  if ((*operands)[0]->rank > 0) refuse(name, "kernels don't have this form of '{}'", name);
  return make_constant((*operands)[0]->type, {0, which <= 2   ? NAN
                                                 : which == 3 ? -INFINITY
                                                              : INFINITY});
}

ExprPtr Lowering::intrinsic(std::string name, const Syntax &call, bool is_subroutine) {
  name = generic_name(name);
  const auto form = intrinsics().find(name);
  if (form == intrinsics().end() || is_subroutine != (name == "mvbits"))
    refuse(name, "kernels don't have the intrinsic '{}'", name);
  if (form->second.rule != 'k') return intrinsic(name, arguments_of(call));
  if (call.operands.size() != 2) refuse(name, "'{}' takes one argument", name);
  return of_type(name, call.operands[1]);
}

} // namespace ferry::compiler::fortran
