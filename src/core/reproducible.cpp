#include "core/reproducible.hpp"

#include "core/scalars.hpp"

#include <cfloat>

namespace ferry::in_fixed_order {
namespace {

int wide_type(const View &x) { return x.is(complex_types) ? FERRY_COMPLEX_DOUBLE : FERRY_DOUBLE; }

// A dense copy in double precision.
View widened(Call &call, const View &x) {
  const View wide = call.temporary_like(x, wide_type(x), true);
  convert_elements(call, x, wide);
  return wide;
}

View gathered(Call &call, const View &x, const View &index, int64_t base = 0) {
  const View out = call.temporary(x.type, index.count);
  move_indexed(call, FERRY_OP_GATHER, x, index, out, base);
  return out;
}

void apply(Call &call, int function, const View &into, const View &other) {
  map(call, function, {&into, &other, &into});
}

int function_of(int fold) {
  return fold == FERRY_FOLD_PRODUCT ? FERRY_MAP_MULTIPLY
         : fold == FERRY_FOLD_MIN   ? FERRY_MAP_MIN
         : fold == FERRY_FOLD_MAX   ? FERRY_MAP_MAX
                                    : FERRY_MAP_ADD;
}

// Elements first, first + step, ... of the last dimension.
View every(const View &view, int64_t first, int64_t step, int64_t count) {
  const Dim last = view.dim[view.rank - 1];
  View some = view;
  some.data += first * last.stride;
  some.count = view.count / last.extent * count;
  some.dim[view.rank - 1] = {count, step * last.stride};
  return some;
}

// The dimensions of a dense view from `kept` on, as one.
View as_rows(View dense, int kept) {
  int64_t length = 1;
  for (int d = kept; d < dense.rank; d++) length *= dense.dim[d].extent;
  dense.dim[kept] = {length, dense.size};
  dense.rank = kept + 1;
  return dense;
}

// Folds the second half of each row onto its first, until one element is left. Returns those.
View fold_rows(Call &call, int function, const View &rows) {
  for (int64_t left = rows.dim[rows.rank - 1].extent; left > 1; left -= left / 2)
    apply(call, function, every(rows, 0, 1, left / 2), every(rows, left - left / 2, 1, left / 2));
  return every(rows, 0, 1, 1);
}

// Each row is divided by its greatest magnitude, so that no square overflows or vanishes.
View norms_of(Call &call, const View &rows) {
  const View magnitudes = call.temporary_like(rows, FERRY_DOUBLE, true);
  map(call, FERRY_MAP_ABS, {&rows, &magnitudes});
  const View scales = fold_rows(call, FERRY_MAP_MAX, magnitudes);
  apply(call, FERRY_MAP_MAX, scales, immediate_of(DBL_MIN, FERRY_DOUBLE));
  apply(call, FERRY_MAP_MIN, scales, immediate_of(DBL_MAX, FERRY_DOUBLE));
  View repeated = scales;
  repeated.dim[rows.rank - 1] = {rows.dim[rows.rank - 1].extent, 0};
  repeated.count = rows.count;
  apply(call, FERRY_MAP_DIVIDE, rows, repeated);
  apply(call, FERRY_MAP_MULTIPLY, rows, rows);
  const View norms = fold_rows(call, FERRY_MAP_ADD, rows);
  map(call, FERRY_MAP_SQRT, {&norms, &norms});
  apply(call, FERRY_MAP_MULTIPLY, norms, scales);
  return norms;
}

// Leaves the total of each run of equal `owners` at its start. In each round, every element takes
// in the one that lies twice as far ahead as before, if that is in its run.
void fold_runs(Call &call, int function, const View &terms, const View &owners) {
  const View combined = call.temporary(terms.type, terms.count),
             joins = call.temporary(FERRY_UINT8, terms.count);
  const auto joins_any = [&](int64_t gap) {
    const int64_t count = terms.count - gap;
    const View owner = owners.slice(0, count), next_owner = owners.slice(gap, count),
               mask = joins.slice(0, count), near = terms.slice(0, count),
               far = terms.slice(gap, count), both = combined.slice(0, count);
    map(call, FERRY_MAP_EQUAL, {&owner, &next_owner, &mask});
    if (reduce_to_host(call, FERRY_FOLD_COUNT, mask) == 0) return false;
    map(call, function, {&near, &far, &both});
    merge_elements(call, both, near, mask, near);
    return true;
  };
  for (int64_t gap = 1; gap < terms.count; gap *= 2)
    if (!call.with_own_temporaries([&] { return joins_any(gap); })) return;
}

// For each of `count` positions from `base`, the number of `starts` that are not beyond it.
View segment_numbers(Call &call, const View &starts, int64_t count, int64_t base) {
  const int type = index_type(greater(count, starts.count) + 1);
  const View positions = positions_from(call, base, count, type),
             sorted = call.temporary(type, starts.count), numbers = call.temporary(type, count);
  convert_elements(call, starts, sorted);
  call.run(Operation(FERRY_OP_SEARCH, 1).add_linear(sorted, positions, numbers));
  return numbers;
}

} // namespace

void reduce(Call &call, int fold, const View &x, const View *y, int kept, const View &out) {
  const View terms = widened(call, x);
  if (y != nullptr && x.is(complex_types)) map(call, FERRY_MAP_CONJG, {&terms, &terms});
  if (y != nullptr)
    apply(call, FERRY_MAP_MULTIPLY, terms, y->type == terms.type ? *y : widened(call, *y));
  const View rows = as_rows(terms, kept);
  View totals =
      fold == FERRY_FOLD_NORM2 ? norms_of(call, rows) : fold_rows(call, function_of(fold), rows);
  // A sum begins at 0, which is seen where every term is -0.
  if (fold == FERRY_FOLD_SUM || fold == FERRY_FOLD_DOT)
    apply(call, FERRY_MAP_ADD, totals, immediate_of(0, totals.type));
  View results = out;
  totals.rank = results.rank = kept;
  convert_elements(call, totals, results);
}

void reduce_segments(Call &call, int fold, const View &x, const View &starts, const View &out) {
  const View terms = widened(call, flattened(x));
  fold_runs(call, function_of(fold), terms, segment_numbers(call, starts, x.count, 0));
  convert_elements(call, gathered(call, terms, starts), out);
}

// Brent and Kung's scan: sums of ever longer blocks, which then reach the places in between.
void cumsum(Call &call, const View &x, const View &out) {
  const View sums = widened(call, x);
  const auto add_from_behind = [&](int64_t first, int64_t gap) {
    const int64_t count = first < x.count ? divide_up(x.count - first, 2 * gap) : 0;
    apply(call, FERRY_MAP_ADD, every(sums, first, 2 * gap, count),
          every(sums, first - gap, 2 * gap, count));
  };
  int64_t gap = 1;
  for (; 2 * gap <= x.count; gap *= 2) add_from_behind(2 * gap - 1, gap);
  for (gap /= 2; gap >= 1; gap /= 2) add_from_behind(3 * gap - 1, gap);
  convert_elements(call, sums, out);
}

// A stable sort brings together what goes to one place.
void scatter_add(Call &call, const View &x, const View &index, const View &out) {
  const View places = call.temporary(index.type, index.count),
             order = positions_from(call, 0, index.count, index_type(index.count));
  copy_elements(call, flattened(index), places);
  sort_pairs(call, places.as(unsigned_type(places.size)), order);
  const View terms = widened(call, gathered(call, x, order));
  fold_runs(call, FERRY_MAP_ADD, terms, places);
  const View starts = run_starts(call, places), targets = gathered(call, places, starts),
             values = gathered(call, out, targets, index.base()), sums = widened(call, values);
  apply(call, FERRY_MAP_ADD, sums, gathered(call, terms, starts));
  convert_elements(call, sums, values);
  move_indexed(call, FERRY_OP_SCATTER, values, targets, out, index.base());
}

void spmv(Call &call, const View &row_start, const View &columns, const View &values, const View &x,
          const View &y) {
  const int64_t base = row_start.base(), count = values.count;
  // With one more, for empty rows at the end to start at.
  const View padded = call.temporary(wide_type(x), count + 1), terms = padded.slice(0, count);
  fill(call, 0, padded.slice(count, 1));
  convert_elements(call, flattened(values), terms);
  apply(call, FERRY_MAP_MULTIPLY, terms, widened(call, gathered(call, x, columns, base)));
  const View starts = flattened(row_start), begins = starts.slice(0, y.count),
             ends = starts.slice(1, y.count);
  fold_runs(call, FERRY_MAP_ADD, terms, segment_numbers(call, starts, count, base));
  const View sums = gathered(call, padded, begins, base),
             has_entries = call.temporary(FERRY_UINT8, y.count);
  map(call, FERRY_MAP_LESS, {&begins, &ends, &has_entries});
  merge_elements(call, sums, immediate_of(0, sums.type), has_entries, sums);
  convert_elements(call, sums, flattened(y));
}

} // namespace ferry::in_fixed_order
