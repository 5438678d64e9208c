// iota, running sums and random numbers: each element follows from its position.
#include "core/builtins/operands.hpp"
#include "core/reproducible.hpp"

namespace ferry {
namespace {

ferry_status cumsum(const char *name, bool exclusive, const ferry_array &input,
                    const ferry_array &result) {
  return builtin(name, [&](Call &call) {
    View x(input, "x"), out = output(result, "out");
    require_type(x, number_types);
    require_same_type(out, x);
    require_same_shape(out, x);
    call.place({&x, &out});
    if (out.empty()) return;
    call.read(x, Layout::dense);
    call.write(out, Layout::dense, exclusive ? InPlace::no : InPlace::yes);
    // An exclusive sum is an inclusive one, one place further on.
    const int64_t shift = exclusive ? 1 : 0, length = x.count - shift;
    const View terms = flattened(x).slice(0, length), sums = flattened(out).slice(shift, length);
    if (length > 0 && needs_fixed_order(x))
      in_fixed_order::cumsum(call, terms, sums);
    else if (length > 0)
      call.run(Operation(FERRY_OP_CUMSUM).add_linear(terms, sums));
    if (exclusive) fill(call, 0, flattened(out).slice(0, 1));
  });
}

ferry_status random(const char *name, bool normal, uint64_t seed, uint64_t first,
                    const ferry_array &result) {
  return builtin(name, [&](Call &call) {
    View out = output(result, "out");
    require_type(out, normal ? floating_types : number_types);
    const uint64_t parts = out.is(complex_types) ? 2 : 1;
    if ((__uint128_t{first} + out.count) * parts > __uint128_t{1} << 64)
      refuse("'first' is {}, so {} would reach past the end of the sequence", first, out.label());
    call.place({&out});
    if (out.empty()) return;
    call.write(out, Layout::dense);
    Operation op(FERRY_OP_RANDOM, normal ? 1 : 0);
    op.add_linear(View(out.data,
                       out.is(integer_types) ? unsigned_type(out.size) : part_type(out.type),
                       out.count * static_cast<int64_t>(parts)));
    op.seed = seed;
    op.first = first * parts;
    call.run(op);
  });
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_iota(ferry_array start, ferry_array step, ferry_array out) {
  return builtin(__func__, [&](Call &call) {
    View first(start, "start"), increment(step, "step"), target = output(out, "out");
    require_type(target, number_types);
    call.place({&first, &increment, &target});
    for (View *scalar : {&first, &increment}) {
      require_rank(*scalar, 0);
      match_type(*scalar, target);
    }
    if (target.empty()) return;
    call.read(first, Layout::broadcast);
    call.read(increment, Layout::broadcast);
    call.write(target, Layout::dense);
    iota(call, first, increment, target);
  });
}

ferry_status ferry_cumsum(ferry_array x, ferry_array out) {
  return cumsum(__func__, false, x, out);
}

ferry_status ferry_cumsum_exclusive(ferry_array x, ferry_array out) {
  return cumsum(__func__, true, x, out);
}

ferry_status ferry_random_uniform(uint64_t seed, uint64_t first, ferry_array out) {
  return ferry::random(__func__, false, seed, first, out);
}

ferry_status ferry_random_normal(uint64_t seed, uint64_t first, ferry_array out) {
  return ferry::random(__func__, true, seed, first, out);
}
