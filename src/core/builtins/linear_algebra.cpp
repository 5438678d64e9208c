// Dense and sparse matrix products.
#include "core/builtins/operands.hpp"
#include "core/reproducible.hpp"

namespace ferry {
namespace {

// A vector as a matrix of one row or one column.
void make_matrix(View &view, bool one_row) {
  if (view.rank == 2) return;
  view.append({1, view.size});
  if (one_row) std::swap(view.dim[0], view.dim[1]);
}

// Whether dimension `d` is dense, and the other steps over it by whole elements, as BLAS needs.
bool is_dense_along(const View &matrix, int d) {
  const Dim &inner = matrix.dim[d], &outer = matrix.dim[1 - d];
  return (inner.extent == 1 || inner.stride == matrix.size) &&
         (outer.extent == 1 ||
          (outer.stride % matrix.size == 0 && outer.stride >= inner.extent * matrix.size));
}

void add_matrix(Operation &op, const View &matrix) {
  const int inner = is_dense_along(matrix, 1) ? 1 : 0, outer = 1 - inner;
  ferry_operand &operand = op.add(matrix);
  operand.stride[inner] = matrix.size;
  operand.stride[outer] = matrix.dim[outer].extent > 1 ? matrix.dim[outer].stride
                                                       : matrix.dim[inner].extent * matrix.size;
}

View as_factor(Call &call, const View &matrix, int type) {
  if (matrix.type == type && (is_dense_along(matrix, 0) || is_dense_along(matrix, 1)))
    return matrix;
  const View copy = call.temporary_like(matrix, type, true);
  convert_elements(call, matrix, copy);
  return copy;
}

void multiply_matrices(Call &call, const View &a, const View &b, const View &out) {
  // A sum of ones is never rounded to zero.
  const int type = out.is(mask_types) ? FERRY_FLOAT : int{out.type};
  const bool direct = out.type == type && is_dense_along(out, 1);
  const View product = direct ? out : call.temporary_like(out, type, true);
  Operation op(FERRY_OP_MATMUL);
  add_matrix(op, as_factor(call, a, type));
  add_matrix(op, as_factor(call, b, type));
  add_matrix(op, product);
  op.extent[0] = out.dim[0].extent;
  op.extent[1] = out.dim[1].extent;
  op.extent[2] = a.dim[1].extent;
  call.run(op);
  if (!direct) convert_elements(call, product, out);
}

// Returns whether the matrices are column-major.
bool check_factors(const View &a, const View &b, const View &out) {
  require_type(a, number_types | mask_types);
  for (const View *view : {&b, &out}) {
    if (a.is(mask_types))
      require_type(*view, mask_types);
    else
      require_same_type(*view, a);
  }
  if (a.rank < 1 || b.rank < 1 || a.rank > 2 || b.rank > 2 || a.rank + b.rank == 2)
    refuse("{} has rank {} and {} has rank {}, but one must have rank 2 and the other 1 or 2",
           a.label(), a.rank, b.label(), b.rank);
  require_rank(out, a.rank + b.rank - 2);
  const bool column_major = (a.rank == 2 ? a : b).has(FERRY_COLUMN_MAJOR);
  for (const View *view : {&b, &out})
    if (view->rank == 2 && view->has(FERRY_COLUMN_MAJOR) != column_major)
      refuse("only one of {} and {} is column-major; flag all matrices or none", a.label(),
             view->label());
  return column_major;
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_matmul(ferry_array a, ferry_array b, ferry_array out) {
  return builtin(__func__, [&](Call &call) {
    const View first(a, "a"), second(b, "b"), result = output(out, "out");
    // Views of column-major matrices are their transposes, and (a b)' = b' a'.
    const bool swapped = check_factors(first, second, result);
    View left = swapped ? second : first, right = swapped ? first : second, product = result;
    make_matrix(product, left.rank == 1);
    make_matrix(left, true);
    make_matrix(right, false);
    const int64_t inner = left.dim[1].extent;
    if (right.dim[0].extent != inner)
      refuse("{} has shape {} and {} has shape {}, but their inner extents must be the same",
             first.label(), first.shape(), second.label(), second.shape());
    if (product.dim[0].extent != left.dim[0].extent || product.dim[1].extent != right.dim[1].extent)
      refuse("{} has shape {}, which is not that of {}, {}, times {}, {}", result.label(),
             result.shape(), first.label(), first.shape(), second.label(), second.shape());
    const double flops = (product.is(complex_types) ? 8.0 : 2.0) *
                         static_cast<double>(product.count) * static_cast<double>(inner);
    call.place({&left, &right, &product}, {flops / 30, flops / 1000});
    if (product.empty()) return;
    call.read(left, Layout::strided);
    call.read(right, Layout::strided);
    call.write(product, Layout::strided);
    if (inner == 0) return fill(call, 0, product);
    multiply_matrices(call, left, right, product);
  });
}

ferry_status ferry_spmv(ferry_array row_start, ferry_array columns, ferry_array values,
                        ferry_array x, ferry_array y) {
  return builtin(__func__, [&](Call &call) {
    View starts(row_start, "row_start"), indices(columns, "columns"), entries(values, "values");
    View source(x, "x"), target = output(y, "y");
    require_type(starts, integer_types);
    require_type(indices, integer_types);
    require_type(entries, number_types);
    require_same_type(source, entries);
    require_same_type(target, entries);
    require_same_shape(entries, indices);
    if (starts.count != target.count + 1)
      refuse("{} has {} elements, but must have one more than {}, which has {}", starts.label(),
             starts.count, target.label(), target.count);
    if (starts.base() != indices.base())
      refuse("only one of {} and {} is flagged FERRY_ONE_BASED; flag both or neither",
             starts.label(), indices.label());
    call.place({&starts, &indices, &entries, &source, &target});
    if (target.empty()) return;
    read_indices(call, starts, entries, entries.count + 1, true);
    if (!indices.empty()) read_indices(call, indices, source, source.count);
    call.read(entries, Layout::dense, Reach::some);
    call.read(source, Layout::dense, Reach::some);
    call.write(target, Layout::dense);
    if (entries.empty()) return fill(call, 0, target);
    if (needs_fixed_order(entries))
      return in_fixed_order::spmv(call, starts, indices, entries, source, target);
    Operation op(FERRY_OP_SPMV);
    op.base = starts.base();
    call.run(op.add_linear(starts, indices, entries, source, target));
  });
}
