#include "compiler/fortran/device_pointers.hpp"

#include "compiler/fortran/hidden_intrinsics.hpp"

namespace ferry::compiler::fortran {

std::string DevicePointers::add(const Designator &item, const std::string &address,
                                const Statement &where, Scope &scope, Work &work,
                                bool starts_sequence) {
  const Type type = work.lowering.type_of(*item.last);
  if (type.base == Base::character || type.is_polymorphic)
    refuse(item.root->name, "Ferry can't give the device address of '{}', which is {}", item.text,
           type.is_polymorphic ? "polymorphic" : "of type character");
  std::string name = fmt::format("ferry_pointer_{}", ++count);
  const int rank = item.rank == 0 && starts_sequence ? 1 : item.rank;
  declarations.push_back(rank == 0 ? fmt::format("{}, pointer :: {}", type.name(), name)
                                   : fmt::format("{}, pointer, contiguous :: {}({})", type.name(),
                                                 name, fmt::join(Texts(rank, ":"), ", ")));
  Texts extents, lower_bounds;
  for (int d = 1; d <= item.rank; d++) {
    const bool has_no_end = d == item.rank && item.is_whole && has_assumed_size(*item.last);
    extents.push_back(has_no_end ? "2147483647_8" : extent_text(item, item.text, d, scope));
    lower_bounds.push_back(fmt::format("lbound({}, {}, 8):", item.text, d));
  }
  if (rank > item.rank) extents = {"1"};
  Rewriter::Statements text = {"nullify (" + name + ')'};
  for (const std::string &condition : item.conditions)
    text.push_back("if (" + condition + ") then");
  if (item.rank > 0 && !item.is_surely_contiguous)
    text.push_back(fmt::format(
        "if (.not. is_contiguous({})) error stop {} // ': a device address stands only for a "
        "contiguous array, unlike ' // {}",
        item.text, place_of(where), as_constant(item.text)));
  text.push_back(fmt::format("call ferry_c_f_pointer({}, {}{})", address, name,
                             rank > 0 ? ", [" + listed(extents) + ']' : ""));
  if (item.rank > 0) text.push_back(fmt::format("{0}({1}) => {0}", name, listed(lower_bounds)));
  text += Rewriter::Statements(item.conditions.size(), "end if");
  Texts intrinsics = intrinsics_of(item);
  intrinsics.insert(intrinsics.end(), {"is_contiguous", "lbound"});
  statements += with_intrinsics(intrinsics, text, scope);
  return name;
}

Rewriter::Statements DevicePointers::opening() const {
  Rewriter::Statements text = {
      "block", "use, intrinsic :: iso_c_binding, only: ferry_c_f_pointer => c_f_pointer"};
  return (text += declarations) += statements;
}

std::string device_address(const Designator &item, bool is_for_mpi, bool if_present,
                           const Statement &where) {
  return fmt::format("ferry_device_address({}, .{}._4, .{}._4, {}, {})", item.text, is_for_mpi,
                     if_present, as_constant(item.text), place_of(where));
}

} // namespace ferry::compiler::fortran
