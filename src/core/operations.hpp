// Turning views that are on the device into the operations of ferry/backend.h.
#pragma once

#include "core/call.hpp"

#include <bit>

namespace ferry {

// Builds an operation. Like a View, it sets only the fields that will be read.
struct Operation : ferry_operation {
  explicit Operation(ferry_op_code op_code, int op_function = 0) {
    code = op_code;
    function = op_function;
    operand_count = rank = reduced_rank = 0;
    base = 0;
  }

  // An operand whose strides are yet to be set.
  ferry_operand &add(const View &view) {
    ferry_operand &added = operand[operand_count++];
    added.data = view.data;
    added.count = view.count;
    added.type = view.is(mask_types) ? uint8_t{FERRY_UINT8} : view.type;
    added.reserved = 0;
    if (view.data == nullptr) memcpy(added.immediate, view.immediate, sizeof added.immediate);
    return added;
  }

  // Dense and linear operands.
  template <class... Views> Operation &add_linear(const Views &...views) {
    ((add(views).stride[0] = linear_stride(views).value_or(views.size)), ...);
    return *this;
  }
};

// The unsigned type of this size.
inline int unsigned_type(int64_t size) {
  return FERRY_UINT8 + std::countr_zero(static_cast<uint64_t>(size));
}
// The narrower of the two index types that can hold `greatest`.
int index_type(int64_t greatest);

// The last view is the output. Inputs have its shape or are scalars. A mask is read as its low
// byte.
void map(Call &call, int function, std::initializer_list<const View *> views);

// Elements of one size, whatever their type and alignment.
void copy_elements(Call &call, const View &from, const View &to);
void merge_elements(Call &call, const View &x, const View &y, const View &mask, const View &out);
// FERRY_OP_GATHER or FERRY_OP_SCATTER, for linear x and out.
void move_indexed(Call &call, ferry_op_code code, const View &x, const View &index, const View &out,
                  int64_t base);

// As ferry_copy.
void convert_elements(Call &call, const View &from, const View &to);
void fill(Call &call, long double value, const View &out);
void iota(Call &call, const View &start, const View &step, const View &out);
// A temporary that counts upwards.
View positions_from(Call &call, int64_t first, int64_t count, int type);

// Stable, by unsigned keys. The values have 4 or 8 bytes.
void sort_pairs(Call &call, const View &keys, const View &values);

// Reduces all but the first `kept` dimensions of x. The strides of `out` apply to those.
void reduce(Call &call, int fold, const View &x, const View *y, int kept, const View &out,
            int64_t base = 0);
// Waits for a whole reduction that gives an int64.
int64_t reduce_to_host(Call &call, int fold, const View &x);

// Both wait, and give a temporary index: where a linear mask is true, and where runs of equal
// elements start.
View true_positions(Call &call, const View &mask);
View run_starts(Call &call, const View &linear);

// Calls compute(target), which can only write elements of `type`, so that they end up in `out`.
template <class Compute> void produce(Call &call, const View &out, int type, Compute &&compute) {
  const bool same_bits = out.size == size_of(type) && !out.is(floating_types);
  if (out.type == type || (same_bits && contains(integer_types, type)))
    return compute(out.as(type));
  const View target = call.temporary_like(out, type);
  compute(target);
  convert_elements(call, target, out.is(mask_types) ? out.as(unsigned_type(out.size)) : out);
}

} // namespace ferry
