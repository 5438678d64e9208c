// pack, unique and reduce_by_key: mark elements, find the marks, and gather.
#include "core/builtins/operands.hpp"
#include "core/reproducible.hpp"

namespace ferry {
namespace {

void check_outputs(const View &source, std::initializer_list<const View *> lists,
                   const View &count) {
  require_one_element(count);
  require_holds(count, 0, source.count);
  for (const View *list : lists) {
    require_rank(*list, 1);
    require_apart(*list, count);
  }
}

// Narrows an output to the part that will be written.
void write_first(Call &call, View &out, int64_t length, Layout layout) {
  if (out.count < length)
    refuse("{} has {} elements, but {} are needed; make it longer", out.label(), out.count, length);
  out = out.slice(0, length);
  call.write(out, layout);
}

void gather_and_count(Call &call, const View &x, const View &positions, View &out, View &count) {
  write_first(call, out, positions.count, Layout::linear);
  call.write(count, Layout::strided);
  if (!positions.empty()) move_indexed(call, FERRY_OP_GATHER, x, positions, out, 0);
  fill(call, static_cast<long double>(positions.count), count);
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_pack(ferry_array x, ferry_array mask, ferry_array out, ferry_array count) {
  return builtin(__func__, [&](Call &call) {
    View source(x, "x"), marks(mask, "mask"), target = output(out, "out"),
                                              total = output(count, "count");
    require_type(marks, mask_types);
    require_same_shape(marks, source);
    require_same_type(target, source);
    check_outputs(source, {&target}, total);
    call.place({&source, &marks, &target, &total});
    call.read(source, Layout::linear, Reach::some);
    call.read(marks, Layout::linear);
    gather_and_count(call, source, true_positions(call, marks), target, total);
  });
}

ferry_status ferry_unique(ferry_array x, ferry_array out, ferry_array count) {
  return builtin(__func__, [&](Call &call) {
    View source(x, "x"), target = output(out, "out"), total = output(count, "count");
    require_type(source, number_types | mask_types);
    require_same_type(target, source);
    check_outputs(source, {&target}, total);
    call.place({&source, &target, &total});
    call.read(source, Layout::linear);
    gather_and_count(call, source, run_starts(call, source), target, total);
  });
}

ferry_status ferry_reduce_by_key(ferry_reduction reduction, ferry_array keys, ferry_array values,
                                 ferry_array unique_keys, ferry_array results, ferry_array count) {
  return builtin(__func__, [&](Call &call) {
    View by(keys, "keys"), x(values, "values"), firsts = output(unique_keys, "unique_keys");
    View out = output(results, "results"), total = output(count, "count");
    const int fold = reduction;
    if (fold < FERRY_REDUCE_SUM || fold > FERRY_REDUCE_MAX)
      refuse("'reduction' is {}, but must be FERRY_REDUCE_SUM, _PRODUCT, _MIN or _MAX", fold);
    require_type(by, number_types | mask_types);
    require_type(x, fold >= FERRY_REDUCE_MIN ? ordered_types : number_types);
    require_same_shape(x, by);
    require_same_type(firsts, by);
    require_same_type(out, x);
    check_outputs(by, {&firsts, &out}, total);
    require_apart(firsts, out);
    call.place({&by, &x, &firsts, &out, &total});
    call.read(by, Layout::linear);
    call.read(x, Layout::dense);
    const View starts = run_starts(call, by);
    // Whatever can fail comes before the first write: `out` is filled in a temporary.
    write_first(call, out, starts.count, Layout::linear);
    if (starts.empty()) return gather_and_count(call, by, starts, firsts, total);
    const View reduced = call.temporary(x.type, starts.count);
    if (needs_fixed_order(x))
      in_fixed_order::reduce_segments(call, fold, x, starts, reduced);
    else
      call.run(Operation(FERRY_OP_REDUCE_SEGMENTS, fold).add_linear(x, starts, reduced));
    gather_and_count(call, by, starts, firsts, total);
    copy_elements(call, reduced, out);
  });
}
