// C's types, with their layout on 64-bit Linux.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ferry::compiler::c {

struct Expr;
struct Record;
struct Symbol;
struct Type;
using TypeRef = std::shared_ptr<const Type>;

// Numbers are in order of rank, and each signed integer comes just before its unsigned twin.
enum class Kind {
  void_,
  bool_,
  char_,            // where it is signed
  char_as_unsigned, // where it is not
  signed_char,
  unsigned_char,
  short_,
  unsigned_short,
  int_,
  unsigned_int,
  long_,
  unsigned_long,
  long_long,
  unsigned_long_long,
  float_,
  double_,
  long_double,
  complex,
  pointer,
  array,
  function,
  record,
  foreign // one that only the host's compiler knows, such as __int128 or a vector
};

// An enum is the integer type that holds it.
struct Type {
  Kind kind = Kind::void_;
  bool is_const = false, is_volatile = false;
  TypeRef target{};               // the part, pointee, element or result
  std::optional<int64_t> count{}; // of an array, if it is constant
  const Expr *bound = nullptr;    // if it is variable
  Record *record = nullptr;
  std::vector<Symbol *> parameters{};
  bool is_variadic = false;
  std::string_view name{};      // of a foreign type
  int64_t stated_alignment = 0; // by a typedef, if that changes it

  bool is(Kind other) const { return kind == other; }
  bool is_integer() const { return kind >= Kind::bool_ && kind <= Kind::unsigned_long_long; }
  bool is_floating() const { return kind >= Kind::float_ && kind <= Kind::long_double; }
  bool is_real() const { return is_integer() || is_floating(); }
  bool is_number() const { return is_real() || is(Kind::complex); }
  bool is_aggregate() const { return is(Kind::array) || is(Kind::record); }
  bool is_unsigned() const { return is_integer() && static_cast<int>(kind) % 2 == 1; }
  bool has_variable_size() const {
    return is(Kind::array) && (bound != nullptr || target->has_variable_size());
  }
};

struct Member {
  std::string_view name; // empty for an anonymous struct or union, and for padding bits
  TypeRef type;
  std::optional<int64_t> bits{};
  int64_t least_alignment = 1;
  int64_t offset = 0;

  bool is_padding() const { return bits && name.empty(); }
};

struct Record {
  size_t token = 0;
  std::string_view tag, typedef_name;
  bool is_union = false, is_complete = false;
  std::vector<Member> members;
  int64_t packing = 0; // the most that a member is aligned to, or 0
  int64_t least_alignment = 1;
  std::optional<int64_t> size; // none if it has a member whose layout is not known
  int64_t alignment = 1;
};

TypeRef basic(Kind kind);
TypeRef derived(Kind kind, TypeRef target);
TypeRef array_of(TypeRef element, std::optional<int64_t> count, const Expr *bound = nullptr);
TypeRef foreign(std::string_view name);
TypeRef qualified(const TypeRef &type, bool is_const, bool is_volatile);
TypeRef unqualified(const TypeRef &type);

// What remains under all array dimensions, and under those up to the last variable one.
const TypeRef &element_of(const TypeRef &type);
const TypeRef &fixed_part_of(const TypeRef &type);
// The type of a complex number's parts, or else the type itself.
const TypeRef &part_of(const TypeRef &type);

TypeRef promoted(const TypeRef &type);
// By the usual arithmetic conversions.
TypeRef common_type(const TypeRef &left, const TypeRef &right);
bool are_compatible(const Type &left, const Type &right);
// Whether it is of that kind, or has such an element or member.
bool holds(const Type &type, Kind kind);

std::optional<int64_t> size_of(const Type &type);
int64_t alignment_of(const Type &type);
void lay_out(Record &record);
// The members that lead to `name`, through anonymous ones. Empty if there is none.
std::vector<const Member *> path_to(const Record &record, std::string_view name);

// How C spells void or a number.
std::string basic_name(const Type &type);

} // namespace ferry::compiler::c
