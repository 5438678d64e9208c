#include "core/operations.hpp"

#include "core/reproducible.hpp"
#include "core/scalars.hpp"

#include <bit>

namespace ferry {
namespace {

using Views = std::initializer_list<const View *>;

int64_t stride_in(const View &view, int d) { return d < view.rank ? view.dim[d].stride : 0; }

// Adds dimensions [first, last) of the views to an operation, merged where every operand allows. If
// order does not matter, they are first arranged so that `lead` is walked forwards through memory.
void append_dimensions(Operation &op, Views views, const View &lead, int first, int last,
                       bool any_order) {
  int order[FERRY_OP_MAX_RANK];
  if (any_order) order_by_stride(lead, first, last, order);
  const int start = op.rank;
  for (int k = first; k < last; k++) {
    const int d = any_order ? order[k - first] : k;
    const int64_t extent = lead.dim[d].extent;
    if (extent == 1) continue;
    const bool reverse = any_order && lead.dim[d].stride < 0;
    bool merges = op.rank > start;
    ferry_operand *operand = op.operand;
    for (const View *view : views) {
      const int64_t stride = stride_in(*view, d);
      if (reverse && stride != 0)
        operand->data = static_cast<char *>(operand->data) + (extent - 1) * stride;
      operand->stride[op.rank] = reverse ? -stride : stride;
      merges = merges && operand->stride[op.rank - 1] == operand->stride[op.rank] * extent;
      operand++;
    }
    if (merges) {
      op.extent[op.rank - 1] *= extent;
      for (int i = 0; i < op.operand_count; i++)
        op.operand[i].stride[op.rank - 1] = op.operand[i].stride[op.rank];
    } else {
      op.extent[op.rank++] = extent;
    }
  }
}

void append_single_point(Operation &op) {
  for (int i = 0; i < op.operand_count; i++)
    op.operand[i].stride[op.rank] = size_of(op.operand[i].type);
  op.extent[op.rank++] = 1;
}

// The type as which elements of these views can be moved: their own size if they are aligned for
// it.
int word_type(Views views) {
  const View &model = **views.begin();
  uintptr_t bits = model.size;
  bool aligned = model.type != FERRY_OPAQUE;
  for (const View *view : views) {
    bits |= address_bits(*view);
    aligned = aligned && is_aligned(*view);
  }
  if (aligned && model.is(complex_types)) return model.type;
  return unsigned_type(int64_t{1} << std::countr_zero(bits | 8));
}

// With the shape of `out`, and a last dimension for the words of an element if it has several.
View split(const View &view, const View &out, int word) {
  View words = view.as(word);
  const int64_t count = out.size / size_of(word);
  if (count == 1) return words;
  while (words.rank < out.rank) words.append({out.dim[words.rank].extent, 0});
  words.append({count, words.size});
  return words;
}

} // namespace

int index_type(int64_t greatest) { return greatest <= INT32_MAX ? FERRY_INT32 : FERRY_INT64; }

void map(Call &call, int function, Views views) {
  const View &out = *views.end()[-1];
  if (out.empty()) return;
  Operation op(FERRY_OP_MAP, function);
  if (out.rank == 1 && out.dim[0].stride > 0) {
    for (const View *view : views) op.add(*view).stride[0] = stride_in(*view, 0);
    op.extent[op.rank++] = out.count;
  } else {
    for (const View *view : views) op.add(*view);
    append_dimensions(op, views, out, 0, out.rank, true);
    if (op.rank == 0) append_single_point(op);
  }
  call.run(op);
}

void copy_elements(Call &call, const View &from, const View &to) {
  const int word = word_type({&to, &from});
  const View source = split(from, to, word), target = split(to, to, word);
  map(call, FERRY_MAP_COPY, {&source, &target});
}

void merge_elements(Call &call, const View &x, const View &y, const View &mask, const View &out) {
  const int word = word_type({&out, &x, &y});
  const View first = split(x, out, word), second = split(y, out, word),
             target = split(out, out, word);
  View choice = mask;
  if (target.rank > out.rank && mask.rank > 0) choice.append({target.dim[out.rank].extent, 0});
  map(call, FERRY_MAP_MERGE, {&first, &second, &choice, &target});
}

void move_indexed(Call &call, ferry_op_code code, const View &x, const View &index, const View &out,
                  int64_t base) {
  const int word = word_type({&out, &x});
  Operation op(code);
  op.add_linear(x, index, out);
  op.operand[0].type = op.operand[2].type = word;
  op.extent[0] = out.size / size_of(word);
  op.base = base;
  call.run(op);
}

void convert_elements(Call &call, const View &from, const View &to) {
  const bool same_bits =
      from.size == to.size &&
      (from.type == to.type || (from.is(integer_types | mask_types) && to.is(integer_types)));
  if (same_bits) return copy_elements(call, from, to);
  if (to.is(mask_types)) {
    const View zero = immediate_of(0, from.type);
    return produce(call, to, FERRY_UINT8, [&](const View &target) {
      map(call, FERRY_MAP_NOT_EQUAL, {&from, &zero, &target});
    });
  }
  if (from.is(complex_types) && !to.is(complex_types))
    return convert_elements(call, from.as(from.type - (FERRY_COMPLEX_FLOAT - FERRY_FLOAT)), to);
  map(call, FERRY_MAP_CONVERT, {&from, &to});
}

void fill(Call &call, long double value, const View &out) {
  copy_elements(call, immediate_of(value, out.type), out);
}

void iota(Call &call, const View &start, const View &step, const View &out) {
  call.run(Operation(FERRY_OP_IOTA).add_linear(start, step, out));
}

View positions_from(Call &call, int64_t first, int64_t count, int type) {
  const View positions = call.temporary(type, count);
  iota(call, immediate_of(first, type), immediate_of(1, type), positions);
  return positions;
}

void reduce(Call &call, int fold, const View &x, const View *y, int kept, const View &out,
            int64_t base) {
  const bool gives_position = fold == FERRY_FOLD_MINLOC || fold == FERRY_FOLD_MAXLOC;
  if (!gives_position && needs_fixed_order(x))
    return in_fixed_order::reduce(call, fold, x, y, kept, out);
  Operation op(FERRY_OP_REDUCE, fold);
  op.base = base;
  View results = out;
  results.rank = kept;
  const auto build = [&](Views views) {
    for (const View *view : views) op.add(*view);
    append_dimensions(op, views, x, 0, kept, true);
    const int kept_rank = op.rank;
    append_dimensions(op, views, x, kept, x.rank, !gives_position);
    if (op.rank == kept_rank) append_single_point(op);
    op.reduced_rank = op.rank - kept_rank;
  };
  if (y != nullptr)
    build({&x, y, &results});
  else
    build({&x, &results});
  call.run(op);
}

void sort_pairs(Call &call, const View &keys, const View &values) {
  call.run(Operation(FERRY_OP_SORT_PAIRS).add_linear(keys, values.as(unsigned_type(values.size))));
}

int64_t reduce_to_host(Call &call, int fold, const View &x) {
  const View result = call.mapped(FERRY_INT64, 1);
  reduce(call, fold, x, nullptr, 0, result);
  call.device().wait();
  return *reinterpret_cast<const int64_t *>(result.data);
}

View true_positions(Call &call, const View &mask) {
  const int64_t found = mask.empty() ? 0 : reduce_to_host(call, FERRY_FOLD_COUNT, mask);
  if (found == 0) return {nullptr, FERRY_INT32, 0};
  const View positions = call.temporary(index_type(mask.count), found);
  call.run(Operation(FERRY_OP_FIND).add_linear(mask, positions));
  return positions;
}

View run_starts(Call &call, const View &linear) {
  if (linear.empty()) return {nullptr, FERRY_INT32, 0};
  const int64_t steps = linear.count - 1;
  const View x = flattened(linear), starts = call.temporary(FERRY_UINT8, x.count);
  const View before = x.slice(0, steps), after = x.slice(1, steps),
             changes = starts.slice(1, steps);
  fill(call, 1, starts.slice(0, 1));
  map(call, FERRY_MAP_NOT_EQUAL, {&before, &after, &changes});
  return true_positions(call, starts);
}

} // namespace ferry
