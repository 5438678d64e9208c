#include "compiler/c/types.hpp"

#include <algorithm>
#include <array>

namespace ferry::compiler::c {
namespace {

struct Basic {
  std::string_view name;
  int64_t size;
};

// In the order of Kind.
constexpr std::array<Basic, 17> basics{{{"void", 1},
                                        {"_Bool", 1},
                                        {"char", 1},
                                        {"char", 1},
                                        {"signed char", 1},
                                        {"unsigned char", 1},
                                        {"short", 2},
                                        {"unsigned short", 2},
                                        {"int", 4},
                                        {"unsigned int", 4},
                                        {"long", 8},
                                        {"unsigned long", 8},
                                        {"long long", 8},
                                        {"unsigned long long", 8},
                                        {"float", 4},
                                        {"double", 8},
                                        {"long double", 16}}};
constexpr int64_t pointer_size = 8;
// So that a size in bits can't overflow.
constexpr int64_t largest_size = int64_t{1} << 48;

TypeRef made(Type type) { return std::make_shared<const Type>(std::move(type)); }

int64_t rounded_up(int64_t value, int64_t step) { return (value + step - 1) / step * step; }

TypeRef with_qualifiers(const TypeRef &type, bool is_const, bool is_volatile) {
  Type copy = *type;
  copy.is_const = is_const;
  copy.is_volatile = is_volatile;
  // An array's qualifiers are those of its elements.
  if (type->is(Kind::array)) copy.target = with_qualifiers(type->target, is_const, is_volatile);
  return made(std::move(copy));
}

} // namespace

TypeRef basic(Kind kind) { return made({.kind = kind}); }

TypeRef derived(Kind kind, TypeRef target) {
  return made({.kind = kind, .target = std::move(target)});
}

TypeRef array_of(TypeRef element, std::optional<int64_t> count, const Expr *bound) {
  const bool is_const = element->is_const, is_volatile = element->is_volatile;
  return made({Kind::array, is_const, is_volatile, std::move(element), count, bound});
}

TypeRef foreign(std::string_view name) { return made({.kind = Kind::foreign, .name = name}); }

TypeRef qualified(const TypeRef &type, bool is_const, bool is_volatile) {
  if (!is_const && !is_volatile) return type;
  return with_qualifiers(type, is_const || type->is_const, is_volatile || type->is_volatile);
}

TypeRef unqualified(const TypeRef &type) {
  return type->is_const || type->is_volatile ? with_qualifiers(type, false, false) : type;
}

const TypeRef &element_of(const TypeRef &type) {
  return type->is(Kind::array) ? element_of(type->target) : type;
}

const TypeRef &fixed_part_of(const TypeRef &type) {
  return type->has_variable_size() ? fixed_part_of(type->target) : type;
}

const TypeRef &part_of(const TypeRef &type) {
  return type->is(Kind::complex) ? type->target : type;
}

TypeRef promoted(const TypeRef &type) {
  return type->is_integer() && type->kind < Kind::int_ ? basic(Kind::int_) : unqualified(type);
}

TypeRef common_type(const TypeRef &left, const TypeRef &right) {
  if (left->is(Kind::complex) || right->is(Kind::complex))
    return derived(Kind::complex, common_type(part_of(left), part_of(right)));
  TypeRef low = promoted(left), high = promoted(right);
  if (low->kind > high->kind) std::swap(low, high);
  if (high->is(Kind::long_long) && low->is(Kind::unsigned_long))
    return basic(Kind::unsigned_long_long);
  return high;
}

bool are_compatible(const Type &left, const Type &right) {
  if (left.kind != right.kind || left.is_const != right.is_const ||
      left.is_volatile != right.is_volatile || left.record != right.record ||
      left.name != right.name || (left.count && right.count && *left.count != *right.count))
    return false;
  return left.target == nullptr || are_compatible(*left.target, *right.target);
}

bool holds(const Type &type, Kind kind) {
  if (type.is(kind)) return true;
  if (type.is(Kind::array)) return holds(*type.target, kind);
  return type.is(Kind::record) &&
         std::ranges::any_of(type.record->members,
                             [&](const Member &member) { return holds(*member.type, kind); });
}

std::optional<int64_t> size_of(const Type &type) {
  switch (type.kind) {
  case Kind::pointer: return pointer_size;
  case Kind::record: return type.record->size;
  case Kind::function:
  case Kind::foreign: return std::nullopt;
  case Kind::complex:
  case Kind::array: {
    const auto count = type.is(Kind::complex) ? 2 : type.count;
    const auto each = size_of(*type.target);
    if (!count || !each || *count < 0 || *count > largest_size / std::max<int64_t>(*each, 1))
      return std::nullopt;
    return *count * *each;
  }
  default: return basics.at(static_cast<size_t>(type.kind)).size;
  }
}

int64_t alignment_of(const Type &type) {
  if (type.stated_alignment > 0) return type.stated_alignment;
  if (type.is(Kind::array) || type.is(Kind::complex)) return alignment_of(*type.target);
  return type.is(Kind::record) ? type.record->alignment : size_of(type).value_or(1);
}

void lay_out(Record &record) {
  record.alignment = record.least_alignment;
  int64_t next_bit = 0, end_bit = 0;
  for (Member &member : record.members) {
    const auto size = size_of(*member.type);
    if (!size) return;
    const int64_t natural = alignment_of(*member.type), unit = 8 * natural;
    const int64_t alignment = std::max(
        record.packing > 0 ? std::min(natural, record.packing) : natural, member.least_alignment);
    if (record.is_union) next_bit = 0;
    if (!member.bits)
      next_bit = rounded_up(next_bit, 8 * alignment);
    else if (*member.bits == 0 || (record.packing == 0 && next_bit % unit + *member.bits > unit))
      next_bit = rounded_up(next_bit, unit);
    member.offset = next_bit / 8;
    next_bit += member.bits.value_or(8 * *size);
    end_bit = std::max(end_bit, next_bit);
    if (!member.is_padding()) record.alignment = std::max(record.alignment, alignment);
  }
  record.size = rounded_up(end_bit, 8 * record.alignment) / 8;
}

std::vector<const Member *> path_to(const Record &record, std::string_view name) {
  for (const Member &member : record.members) {
    if (member.name == name) return {&member};
    if (!member.name.empty() || !member.type->is(Kind::record)) continue;
    auto path = path_to(*member.type->record, name);
    if (path.empty()) continue;
    path.insert(path.begin(), &member);
    return path;
  }
  return {};
}

std::string basic_name(const Type &type) {
  if (type.is(Kind::complex)) return basic_name(*type.target) + " _Complex";
  return std::string(basics.at(static_cast<size_t>(type.kind)).name);
}

} // namespace ferry::compiler::c
