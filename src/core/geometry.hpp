// Where a view's elements lie in memory.
#pragma once

#include "core/view.hpp"

#include <optional>

namespace ferry {

// Addresses from `begin` up to but not including `end`.
struct Span {
  uintptr_t begin, end;
  size_t bytes() const { return end - begin; }
  bool meets(Span other) const { return begin < other.end && other.begin < end; }
  bool covers(Span other) const { return begin <= other.begin && other.end <= end; }
  // Of two that meet.
  Span shared_with(Span other) const {
    return {greater(begin, other.begin), lesser(end, other.end)};
  }
  char *data() const { return bits_as<char *>(begin); }
  View view() const { return {data(), FERRY_UINT8, static_cast<int64_t>(bytes())}; }
};

// Whether the process has memory at all of its addresses.
bool is_mapped(Span span);

inline constexpr Span all_memory = {0, UINTPTR_MAX};

inline Span span_at(const void *address, size_t bytes) {
  return {bits_as<uintptr_t>(address), bits_as<uintptr_t>(address) + bytes};
}

// Of a view that has elements in memory.
inline Span span_of(const View &view) {
  const auto first = reinterpret_cast<uintptr_t>(view.data);
  Span span{first, first + view.size};
  for (int d = 0; d < view.rank; d++) {
    const int64_t reach = (view.dim[d].extent - 1) * view.dim[d].stride;
    span.begin += reach < 0 ? reach : 0;
    span.end += reach < 0 ? 0 : reach;
  }
  return span;
}

inline char *lowest_address(const View &view) {
  return view.data - (reinterpret_cast<uintptr_t>(view.data) - span_of(view).begin);
}

// Bits that are set in the address of some element.
inline uintptr_t address_bits(const View &view) {
  auto bits = reinterpret_cast<uintptr_t>(view.data);
  for (int d = 0; d < view.rank; d++) bits |= static_cast<uintptr_t>(view.dim[d].stride);
  return bits;
}

inline bool is_aligned(const View &view) {
  const int64_t alignment = view.is(complex_types) ? view.size / 2 : view.size;
  return view.type == FERRY_OPAQUE || (address_bits(view) & (alignment - 1)) == 0;
}

// The one stride that walks the view in element order, if there is one.
std::optional<int64_t> linear_stride(const View &view);
// Rank 1, for a view that has a linear stride.
View flattened(const View &view);

// The same bytes with positive strides, the longest first, and with as few dimensions as can be.
View in_memory_order(const View &view);
// Whether the elements fill their span, in any order, each with bytes of its own.
bool is_contiguous(const View &view);

// The shape of `model` with elements of `size` bytes and no gaps, as an offset from address 0. Its
// dimensions keep their order and direction in memory, or else are put in element order.
View packed_like(const View &model, int64_t size, bool element_order);
// Such a view, with memory.
inline View lying_at(char *memory, View packed) {
  packed.data = memory + bits_as<uintptr_t>(packed.data);
  return packed;
}

bool same_elements(const View &a, const View &b);
// False is certain; true is nearly so.
bool may_overlap(const View &a, const View &b);
bool overlaps_itself(const View &view);

// Calls visit(address, bytes) for each run of adjacent bytes, in memory order.
template <class Visit> void for_each_run(const View &view, Visit &&visit) {
  if (view.empty()) return;
  View runs = in_memory_order(view);
  int64_t bytes = runs.size;
  if (runs.rank > 0 && runs.dim[runs.rank - 1].stride == bytes)
    bytes *= runs.dim[--runs.rank].extent;
  const Dim row = runs.rank > 0 ? runs.dim[--runs.rank] : Dim{1, 0};
  int64_t subscript[FERRY_OP_MAX_RANK] = {};
  for (char *start = runs.data;;) {
    for (int64_t i = 0; i < row.extent; i++) visit(start + i * row.stride, bytes);
    int d = runs.rank - 1;
    for (; d >= 0 && ++subscript[d] == runs.dim[d].extent; d--) {
      start -= (subscript[d] - 1) * runs.dim[d].stride;
      subscript[d] = 0;
    }
    if (d < 0) return;
    start += runs.dim[d].stride;
  }
}

// Between a view's runs and adjacent bytes.
void pack(const View &view, char *packed);
void unpack(const char *packed, const View &view);

// Dimensions [first, last) by falling size of stride; equal ones stay in order.
void order_by_stride(const View &view, int first, int last, int *order);

} // namespace ferry
