// FERRY_REPRODUCIBLE: sums and products whose order depends on nothing but the number of terms.
// They are made of elementwise operations, which round alike on every backend, plugins included.
#pragma once

#include "core/operations.hpp"

namespace ferry {

// Integers come out the same in any order.
inline bool needs_fixed_order(const View &x) { return x.is(floating_types) && is_reproducible(); }

// Each takes the operands of the operation that it is named for.
namespace in_fixed_order {

void reduce(Call &call, int fold, const View &x, const View *y, int kept, const View &out);
void reduce_segments(Call &call, int fold, const View &x, const View &starts, const View &out);
void cumsum(Call &call, const View &x, const View &out);
void scatter_add(Call &call, const View &x, const View &index, const View &out);
void spmv(Call &call, const View &row_start, const View &columns, const View &values, const View &x,
          const View &y);

} // namespace in_fixed_order
} // namespace ferry
