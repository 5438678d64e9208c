// Checking users' views, and the messages for those that don't pass.
#include "core/view.hpp"

#include "core/geometry.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

namespace ferry {
namespace {

constexpr unsigned known_flags = 2 * FERRY_NAMED - 1;
// Beyond any address space, yet far enough from 2^63 that sums and temporaries can't overflow.
constexpr int64_t most_bytes = int64_t{1} << 56;

bool is_sound_view(const ferry_array &array) {
  if (array.rank > FERRY_MAX_RANK || array.type > FERRY_MASK64 || array.reserved != 0 ||
      (array.flags & ~known_flags) != 0)
    return false;
  if ((array.flags & FERRY_NAMED) != 0 && array.rank == FERRY_MAX_RANK) return false;
  if ((array.flags & FERRY_IMMEDIATE) != 0 && (array.rank != 0 || array.type == FERRY_OPAQUE))
    return false;
  return array.type == FERRY_OPAQUE ? array.element_size > 0
                                    : array.element_size == size_of(array.type);
}

[[noreturn, gnu::cold]] void refuse_malformed(const ferry_array &array, const char *argument) {
  if (array.rank == invalid_rank)
    refuse("'{}' was made from nonsense: a section outside its array, a rank above {}, or a "
           "FERRY_VALUE that is no number",
           argument, FERRY_MAX_RANK);
  refuse("'{}' is not a valid view (rank {}, type {}, element size {}, flags {}); make it with "
         "FERRY_ARRAY, with a rank of at most {}",
         argument, array.rank, array.type, array.element_size, array.flags, FERRY_MAX_RANK);
}

// Settles what the quick pass over the dimensions found unusual.
[[gnu::cold]] void check_unusual(View &view, bool overflow) {
  bool empty = false;
  for (int d = 0; d < view.rank; d++) {
    if (view.dim[d].extent < 0)
      refuse("{} has a negative extent: its shape is {}", view.label(), view.shape());
    empty = empty || view.dim[d].extent == 0;
  }
  if (empty) {
    view.count = 0;
  } else if (view.data == nullptr) {
    refuse("{} {}", view.label(),
           view.has(FERRY_COLUMN_MAJOR) ? "is null: not allocated, or not associated" : "is null");
  } else if (overflow) {
    refuse("the size of {} overflows: its shape is {}", view.label(), view.shape());
  }
}

std::string describe_types(TypeSet types) {
  std::vector<const char *> kinds;
  if ((types & integer_types) != 0) kinds.push_back("integer");
  if ((types & real_types) != 0) kinds.push_back("real");
  if ((types & complex_types) != 0) kinds.push_back("complex");
  if ((types & mask_types) != 0) kinds.push_back("a mask (bool or logical)");
  return fmt::format("{}", fmt::join(kinds, " or "));
}

std::string describe_type(const View &view) {
  return view.type == FERRY_OPAQUE ? fmt::format("opaque of {} bytes", view.size)
                                   : type_name(view.type);
}

} // namespace

View::View(const ferry_array &array, const char *argument_name) {
  if (!is_sound_view(array)) refuse_malformed(array, argument_name);
  data = static_cast<char *>(array.data);
  count = 1;
  size = array.element_size;
  rank = array.rank;
  type = array.type;
  flags = array.flags;
  argument = argument_name;
  name = nullptr;
  resident = nullptr;
  if (has(FERRY_NAMED)) memcpy(&name, &array.stride[name_slot], sizeof name);
  if (has(FERRY_IMMEDIATE)) {
    data = nullptr;
    flags |= FERRY_READ_ONLY;
    immediate[0] = array.extent[0];
    immediate[1] = array.extent[1];
    return;
  }
  bool overflow = false, unusual = data == nullptr;
  for (int d = 0; d < rank; d++) {
    const int from = has(FERRY_COLUMN_MAJOR) ? rank - 1 - d : d;
    const int64_t extent = array.extent[from];
    dim[d] = {extent, extent > 1 ? array.stride[from] : size};
    int64_t reach = 0;
    unusual |= extent <= 0;
    overflow |= __builtin_mul_overflow(count, extent, &count);
    overflow |= __builtin_mul_overflow(dim[d].stride, extent, &reach);
    overflow |= reach > most_bytes || reach < -most_bytes;
  }
  int64_t total = 0;
  overflow |= __builtin_mul_overflow(count, size, &total) || total > most_bytes;
  if (unusual || overflow) check_unusual(*this, overflow);
}

View::View(void *address, int element_type, int64_t length)
    : ViewHeader{static_cast<char *>(address),
                 length,
                 size_of(element_type),
                 1,
                 static_cast<uint8_t>(element_type),
                 0,
                 "temporary",
                 nullptr,
                 nullptr,
                 {}} {
  dim[0] = {length, size};
}

View View::as(int other_type) const {
  View view = *this;
  view.type = static_cast<uint8_t>(other_type);
  view.size = size_of(other_type);
  return view;
}

void View::append(Dim inner) {
  dim[rank++] = inner;
  count *= inner.extent;
}

View View::slice(int64_t first, int64_t length) const {
  View view = *this;
  view.data += first * dim[0].stride;
  view.count = view.dim[0].extent = length;
  return view;
}

std::string View::label() const {
  return name != nullptr ? fmt::format("'{}' ({})", argument, name) : fmt::format("'{}'", argument);
}

std::string View::shape() const {
  std::vector<int64_t> extents(rank);
  for (int d = 0; d < rank; d++)
    extents[has(FERRY_COLUMN_MAJOR) ? rank - 1 - d : d] = dim[d].extent;
  return fmt::format("[{}]", fmt::join(extents, ", "));
}

const char *type_name(int type) {
  static constexpr const char *names[] = {
      "opaque",         "int8",   "int16",  "int32",  "int64",  "uint8",
      "uint16",         "uint32", "uint64", "float",  "double", "complex float",
      "complex double", "mask8",  "mask16", "mask32", "mask64"};
  return names[type];
}

void refuse_type(const View &view, TypeSet types) {
  refuse("{} has type {}, but must be {}", view.label(), describe_type(view),
         describe_types(types));
}

void refuse_other_type(const View &view, const View &model) {
  refuse("{} has type {}, but {} calls for {}; convert one with ferry_copy", view.label(),
         describe_type(view), model.label(), describe_type(model));
}

void require_same_dimensions(const View &view, const View &model) {
  if (view.rank > 1 && model.rank > 1 &&
      view.has(FERRY_COLUMN_MAJOR) != model.has(FERRY_COLUMN_MAJOR))
    refuse("only one of {} and {} is column-major; flag both or neither", view.label(),
           model.label());
  bool same = view.rank == model.rank;
  for (int d = 0; same && d < view.rank; d++) same = view.dim[d].extent == model.dim[d].extent;
  if (!same)
    refuse("{} has shape {}, but {} calls for shape {}; they must be the same", view.label(),
           view.shape(), model.label(), model.shape());
}

void require_separate_elements(const View &view) {
  if (view.has(FERRY_READ_ONLY))
    refuse("{} is an output, but is {}", view.label(),
           view.has(FERRY_IMMEDIATE) ? "a FERRY_VALUE; use FERRY_RESULT" : "read-only (const)");
  if (overlaps_itself(view))
    refuse("{} is an output, but its strides make its elements overlap or interleave",
           view.label());
}

void require_rank(const View &view, int rank) {
  if (view.rank != rank)
    refuse("{} has rank {}, but must have rank {}", view.label(), view.rank, rank);
}

void require_one_element(const View &view) {
  if (view.count != 1)
    refuse("{} has shape {}, but must be a single element", view.label(), view.shape());
}

void require_holds(const View &view, int64_t least, int64_t greatest) {
  require_type(view, integer_types);
  with_type<integer_types>(view.type, [&]<class T>(Tag<T>) {
    if (!std::in_range<T>(least) || !std::in_range<T>(greatest))
      refuse("{} has type {}, which can't hold every answer from {} to {}; use int64", view.label(),
             type_name(view.type), least, greatest);
  });
}

void require_apart(const View &output, const View &other_output) {
  if (may_overlap(output, other_output))
    refuse("the outputs {} and {} overlap; give each its own storage", output.label(),
           other_output.label());
}

} // namespace ferry
