// gather, scatter, scatter_add and histogram: the data says where elements go.
#include "core/builtins/operands.hpp"
#include "core/reproducible.hpp"

namespace ferry {
namespace {

ferry_status scatter(const char *name, ferry_op_code code, const ferry_array &input,
                     const ferry_array &index_array, const ferry_array &result) {
  return builtin(name, [&](Call &call) {
    View x(input, "x"), index(index_array, "index"), out = output(result, "out");
    const bool adds = code == FERRY_OP_SCATTER_ADD;
    require_type(out, adds ? number_types : all_types);
    require_type(index, integer_types);
    require_shape_or_scalar(x, index);
    call.place({&x, &index, &out});
    match_type(x, out, true);
    if (index.empty()) return;
    read_indices(call, index, out, out.count);
    call.read(x, Layout::linear);
    call.update(out, Layout::linear, InPlace::no, Reach::some);
    View source = flattened(x);
    if (x.rank == 0) source.dim[0] = {source.count = index.count, 0};
    if (!adds) return move_indexed(call, code, source, index, out, index.base());
    if (needs_fixed_order(out)) return in_fixed_order::scatter_add(call, source, index, out);
    Operation op(code);
    op.base = index.base();
    call.run(op.add_linear(source, index, out));
  });
}

long double finite_bound(Call &call, View &bound) {
  const long double value = value_on_host(call, bound).re;
  if (!std::isfinite(value)) refuse("{} is {}, but must be finite", bound.label(), value);
  return value;
}

// The least value of an integer or real type that is not below `bound`, if the type has one.
long double first_from(long double bound, int type) {
  if (contains(integer_types, type)) return std::ceil(bound);
  long double first = 0;
  with_type<real_types>(type, [&]<class T>(Tag<T>) {
    const auto nearest = static_cast<T>(bound);
    first =
        nearest >= bound ? nearest : std::nextafter(nearest, std::numeric_limits<T>::infinity());
  });
  return first;
}

// The greatest that is below it.
long double last_before(long double bound, int type) {
  const long double first = first_from(bound, type);
  if (type == FERRY_FLOAT) return std::nextafter(static_cast<float>(first), -INFINITY);
  return type == FERRY_DOUBLE ? std::nextafter(static_cast<double>(first), -HUGE_VAL) : first - 1;
}

void count_in_bins(Call &call, const View &x, long double lower, long double upper,
                   const View &counts) {
  const long double least = greater(first_from(lower, x.type), least_of(x.type));
  const long double greatest = lesser(last_before(upper, x.type), greatest_of(x.type));
  fill(call, 0, counts);
  if (x.empty() || least > greatest) return;
  const long double origin = x.is(integer_types) ? least : 0;
  Operation op(FERRY_OP_HISTOGRAM);
  op.lower = static_cast<double>(lower - origin);
  op.upper = static_cast<double>(upper - origin);
  call.run(op.add_linear(x, immediate_of(least, x.type), immediate_of(greatest, x.type), counts));
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_gather(ferry_array x, ferry_array index, ferry_array out) {
  return builtin(__func__, [&](Call &call) {
    View source(x, "x"), indices(index, "index"), target = output(out, "out");
    require_type(indices, integer_types);
    require_same_type(target, source);
    require_same_shape(target, indices);
    call.place({&source, &indices, &target});
    if (target.empty()) return;
    read_indices(call, indices, source, source.count);
    call.read(source, Layout::linear, Reach::some);
    call.write(target, Layout::linear);
    move_indexed(call, FERRY_OP_GATHER, source, indices, target, indices.base());
  });
}

ferry_status ferry_scatter(ferry_array x, ferry_array index, ferry_array out) {
  return scatter(__func__, FERRY_OP_SCATTER, x, index, out);
}

ferry_status ferry_scatter_add(ferry_array x, ferry_array index, ferry_array out) {
  return scatter(__func__, FERRY_OP_SCATTER_ADD, x, index, out);
}

ferry_status ferry_histogram(ferry_array x, ferry_array lower, ferry_array upper,
                             ferry_array counts) {
  return builtin(__func__, [&](Call &call) {
    View source(x, "x"), low(lower, "lower"), high(upper, "upper"),
        target = output(counts, "counts");
    for (const View *view : {&source, &low, &high}) require_type(*view, ordered_types);
    require_rank(low, 0);
    require_rank(high, 0);
    require_holds(target, 0, source.count);
    call.place({&source, &low, &high, &target});
    const long double from = finite_bound(call, low), to = finite_bound(call, high);
    const auto width = static_cast<double>(to - from);
    if (!(width > 0)) refuse("'upper' is {}, but must be above 'lower', which is {}", to, from);
    if (!std::isfinite(width * static_cast<double>(target.count)))
      refuse("'lower' and 'upper' are so far apart that a bin's number overflows; narrow them");
    if (target.empty()) return;
    call.read(source, Layout::linear);
    call.write(target, Layout::linear);
    const View totals = call.temporary(FERRY_UINT64, target.count);
    count_in_bins(call, source, from, to, totals);
    convert_elements(call, totals, flattened(target));
  });
}
