#include "core/geometry.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace ferry {
namespace {

// The bytes from a view's lowest address that it can reach, not counting whole multiples of
// `period`.
int64_t reach_modulo(const View &view, int64_t period) {
  int64_t reach = view.size;
  for (int d = 0; d < view.rank; d++)
    if (view.dim[d].stride % period != 0)
      reach += (view.dim[d].extent - 1) * std::abs(view.dim[d].stride);
  return reach;
}

// True for p%x and p%y, or for the upper and lower rows of a matrix, with a stride as the period.
bool apart_modulo(const View &a, const View &b, int64_t period) {
  if (period == 0) return false;
  const auto distance = static_cast<int64_t>(span_of(b).begin - span_of(a).begin);
  const int64_t gap = (distance % period + period) % period;
  return reach_modulo(a, period) <= gap && reach_modulo(b, period) <= period - gap;
}

// A copy of a known size is a move, not a call.
void copy_run(char *to, const char *from, int64_t bytes) {
  if (bytes == 8)
    memcpy(to, from, 8);
  else if (bytes == 4)
    memcpy(to, from, 4);
  else
    memcpy(to, from, bytes);
}

} // namespace

void pack(const View &view, char *packed) {
  for_each_run(view, [&](const char *run, int64_t bytes) {
    copy_run(packed, run, bytes);
    packed += bytes;
  });
}

void unpack(const char *packed, const View &view) {
  for_each_run(view, [&](char *run, int64_t bytes) {
    copy_run(run, packed, bytes);
    packed += bytes;
  });
}

void order_by_stride(const View &view, int first, int last, int *order) {
  for (int d = first; d < last; d++) {
    int at = d - first;
    for (; at > 0 && std::abs(view.dim[order[at - 1]].stride) < std::abs(view.dim[d].stride); at--)
      order[at] = order[at - 1];
    order[at] = d;
  }
}

std::optional<int64_t> linear_stride(const View &view) {
  int64_t stride = view.size, walked = 1;
  for (int d = view.rank - 1; d >= 0; d--) {
    if (view.dim[d].extent <= 1) continue;
    if (walked == 1)
      stride = view.dim[d].stride;
    else if (view.dim[d].stride != stride * walked)
      return std::nullopt;
    walked *= view.dim[d].extent;
  }
  return stride;
}

View flattened(const View &view) {
  View flat = view;
  flat.rank = 1;
  flat.dim[0] = {view.count, view.empty() ? view.size : linear_stride(view).value()};
  return flat;
}

View in_memory_order(const View &view) {
  int order[FERRY_OP_MAX_RANK];
  order_by_stride(view, 0, view.rank, order);
  View tidy = view;
  tidy.data = lowest_address(view);
  tidy.rank = 0;
  tidy.count = 1;
  for (int k = 0; k < view.rank; k++) {
    const Dim dim{view.dim[order[k]].extent, std::abs(view.dim[order[k]].stride)};
    if (dim.extent == 1 || dim.stride == 0) continue;
    if (tidy.rank > 0 && tidy.dim[tidy.rank - 1].stride == dim.extent * dim.stride) {
      tidy.dim[tidy.rank - 1] = {tidy.dim[tidy.rank - 1].extent * dim.extent, dim.stride};
      tidy.count *= dim.extent;
    } else {
      tidy.append(dim);
    }
  }
  return tidy;
}

bool is_contiguous(const View &view) {
  const View tidy = in_memory_order(view);
  return tidy.count == view.count &&
         (tidy.rank == 0 || (tidy.rank == 1 && tidy.dim[0].stride == view.size));
}

View packed_like(const View &model, int64_t size, bool element_order) {
  int order[FERRY_OP_MAX_RANK];
  order_by_stride(model, 0, model.rank, order);
  View packed = model;
  packed.size = size;
  packed.resident = nullptr;
  packed.flags &= ~(FERRY_IMMEDIATE | FERRY_READ_ONLY);
  uintptr_t offset = 0;
  int64_t stride = size;
  for (int k = model.rank - 1; k >= 0; k--) {
    Dim &dim = packed.dim[element_order ? k : order[k]];
    if (!element_order && dim.stride == 0) continue;
    const bool backwards = !element_order && dim.stride < 0;
    offset += backwards ? (dim.extent - 1) * stride : 0;
    dim.stride = backwards ? -stride : stride;
    stride *= dim.extent;
  }
  packed.data = reinterpret_cast<char *>(offset); // NOLINT(performance-no-int-to-ptr)
  return packed;
}

bool same_elements(const View &a, const View &b) {
  if (a.data != b.data || a.size != b.size || a.rank != b.rank) return false;
  for (int d = 0; d < a.rank; d++)
    if (a.dim[d].extent != b.dim[d].extent || a.dim[d].stride != b.dim[d].stride) return false;
  return true;
}

bool may_overlap(const View &a, const View &b) {
  if (a.empty() || b.empty() || a.data == nullptr || b.data == nullptr) return false;
  if (!span_of(a).meets(span_of(b))) return false;
  for (const View *view : {&a, &b})
    for (int d = 0; d < view->rank; d++)
      if (apart_modulo(a, b, std::abs(view->dim[d].stride))) return false;
  return true;
}

bool overlaps_itself(const View &view) {
  if (view.empty()) return false;
  int order[FERRY_OP_MAX_RANK] = {};
  order_by_stride(view, 0, view.rank, order);
  int64_t reach = view.size;
  for (int k = view.rank - 1; k >= 0; k--) {
    const Dim &dim = view.dim[order[k]];
    if (dim.extent > 1 && std::abs(dim.stride) < reach) return true;
    reach += (dim.extent - 1) * std::abs(dim.stride);
  }
  return false;
}

bool is_mapped(Span span) {
  static const auto page = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
  span.begin -= span.begin % page;
  return msync(span.data(), span.bytes(), MS_ASYNC) == 0;
}

} // namespace ferry
