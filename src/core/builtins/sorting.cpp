// Sorts and binary searches. Backends sort only upwards, and only some types; flipping bits of the
// keys turns every other sort into one of those.
#include "core/builtins/operands.hpp"

namespace ferry {
namespace {

enum class Direction { up, down };

Cost cost_of_sorting(const View &keys) {
  const auto count = static_cast<double>(keys.count);
  return {15 * count, 0.3 * count};
}

uint64_t sign_bit(const View &keys) { return uint64_t{1} << ((8 * keys.size - 1) & 63); }

// Between views of one size.
void flip_bits(Call &call, uint64_t bits, const View &from, const View &to) {
  const int word = unsigned_type(from.size);
  View flips = immediate_of(0, word);
  flips.immediate[0] = bits;
  const View source = from.as(word), target = to.as(word);
  map(call, FERRY_MAP_XOR, {&source, &flips, &target});
}

void sort_keys(Call &call, const View &keys, Direction direction) {
  // Negating a real reverses the order and leaves a NaN one.
  uint64_t bits = direction == Direction::up ? 0
                  : keys.is(real_types)      ? sign_bit(keys)
                                             : ~uint64_t{};
  if (keys.is(unsigned_types)) bits ^= sign_bit(keys);
  if (bits == 0) return call.run(Operation(FERRY_OP_SORT).add_linear(keys));
  // In a copy, so that running out of memory leaves the user's keys as they were.
  const int type = keys.is(unsigned_types) ? keys.type - (FERRY_UINT8 - FERRY_INT8) : keys.type;
  const View flipped = call.temporary(type, keys.count);
  flip_bits(call, bits, keys, flipped);
  call.run(Operation(FERRY_OP_SORT).add_linear(flipped));
  flip_bits(call, bits, flipped, keys);
}

// The bits to flip for integers to order as unsigned ones.
uint64_t unsigned_order_bits(const View &keys, Direction direction) {
  return (keys.is(signed_types) ? sign_bit(keys) : 0) ^
         (direction == Direction::down ? ~uint64_t{} : 0);
}

// Unsigned keys of 4 or 8 bytes that rise in the order asked for.
View unsigned_keys(Call &call, const View &keys, Direction direction) {
  const View result = call.temporary(keys.size == 8 ? FERRY_UINT64 : FERRY_UINT32, keys.count);
  if (keys.is(real_types)) {
    const View source = direction == Direction::down ? result.as(keys.type) : keys;
    if (direction == Direction::down) flip_bits(call, sign_bit(keys), keys, result);
    map(call, FERRY_MAP_SORT_KEY, {&source, &result});
  } else {
    const View flipped =
        keys.size < 4 ? call.temporary(unsigned_type(keys.size), keys.count) : result;
    flip_bits(call, unsigned_order_bits(keys, direction), keys, flipped);
    if (keys.size < 4) convert_elements(call, flipped, result);
  }
  return result;
}

// The positions of the keys in sorted order.
View sorted_order(Call &call, const View &keys, Direction direction, int64_t base) {
  const View order = positions_from(call, base, keys.count, index_type(keys.count));
  sort_pairs(call, unsigned_keys(call, keys, direction), order);
  return order;
}

void sort_with_values(Call &call, const View &keys, const View &values, Direction direction) {
  const bool values_are_words =
      (values.size == 4 || values.size == 8) && address_bits(values) % values.size == 0;
  if (keys.is(integer_types) && keys.size >= 4 && values_are_words) {
    const View rising = unsigned_keys(call, keys, direction);
    sort_pairs(call, rising, values);
    return flip_bits(call, unsigned_order_bits(keys, direction), rising, keys);
  }
  const View order = sorted_order(call, keys, direction, 0);
  const View buffer = call.temporary_like(values.size > keys.size ? values : keys, FERRY_OPAQUE);
  for (const View *array : {&keys, &values}) {
    View moved = *array;
    moved.data = buffer.data;
    move_indexed(call, FERRY_OP_GATHER, *array, order, moved, 0);
    copy_elements(call, moved, *array);
  }
}

ferry_status sort(const char *name, Direction direction, const ferry_array &array) {
  return builtin(name, [&](Call &call) {
    View keys = output(array, "keys");
    require_type(keys, ordered_types);
    call.place({&keys}, cost_of_sorting(keys));
    if (keys.count < 2) return;
    call.update(keys, Layout::dense);
    sort_keys(call, flattened(keys), direction);
  });
}

ferry_status sort_by_key(const char *name, Direction direction, const ferry_array &key_array,
                         const ferry_array &value_array) {
  return builtin(name, [&](Call &call) {
    View keys = output(key_array, "keys"), values = output(value_array, "values");
    require_type(keys, ordered_types);
    require_same_shape(values, keys);
    require_apart(keys, values);
    call.place({&keys, &values}, cost_of_sorting(keys));
    if (keys.count < 2) return;
    call.update(keys, Layout::dense);
    call.update(values, Layout::dense);
    sort_with_values(call, flattened(keys), flattened(values), direction);
  });
}

ferry_status argsort(const char *name, Direction direction, const ferry_array &key_array,
                     const ferry_array &order_array) {
  return builtin(name, [&](Call &call) {
    View keys(key_array, "keys"), order = output(order_array, "order");
    require_type(keys, ordered_types);
    require_same_shape(order, keys);
    require_holds(order, 0, greater<int64_t>(keys.count - 1 + order.base(), 0));
    call.place({&keys, &order}, cost_of_sorting(keys));
    if (keys.empty()) return;
    call.read(keys, Layout::linear);
    call.write(order, Layout::linear);
    convert_elements(call, sorted_order(call, flattened(keys), direction, order.base()),
                     flattened(order));
  });
}

ferry_status search(const char *name, bool upper, const ferry_array &sorted_array,
                    const ferry_array &value_array, const ferry_array &position_array) {
  return builtin(name, [&](Call &call) {
    View sorted(sorted_array, "sorted"), values(value_array, "values");
    View positions = output(position_array, "positions");
    require_type(sorted, ordered_types);
    require_holds(positions, 0, sorted.count + positions.base());
    if (positions.count != values.count)
      refuse("{} has shape {}, but must have as many elements as {}, of shape {}",
             positions.label(), positions.shape(), values.label(), values.shape());
    call.place({&sorted, &values, &positions});
    match_type(values, sorted);
    if (values.empty()) return;
    call.read(sorted, Layout::linear);
    call.read(values, Layout::linear);
    call.write(positions, Layout::dense);
    produce_indices(call, flattened(positions), [&](const View &target) {
      Operation op(FERRY_OP_SEARCH, upper ? 1 : 0);
      op.base = positions.base();
      call.run(op.add_linear(sorted, values, target));
    });
  });
}

} // namespace
} // namespace ferry

using namespace ferry;

ferry_status ferry_sort(ferry_array keys) { return sort(__func__, Direction::up, keys); }

ferry_status ferry_sort_descending(ferry_array keys) {
  return sort(__func__, Direction::down, keys);
}

ferry_status ferry_sort_by_key(ferry_array keys, ferry_array values) {
  return sort_by_key(__func__, Direction::up, keys, values);
}

ferry_status ferry_sort_by_key_descending(ferry_array keys, ferry_array values) {
  return sort_by_key(__func__, Direction::down, keys, values);
}

ferry_status ferry_argsort(ferry_array keys, ferry_array order) {
  return argsort(__func__, Direction::up, keys, order);
}

ferry_status ferry_argsort_descending(ferry_array keys, ferry_array order) {
  return argsort(__func__, Direction::down, keys, order);
}

ferry_status ferry_lower_bound(ferry_array sorted, ferry_array values, ferry_array positions) {
  return search(__func__, false, sorted, values, positions);
}

ferry_status ferry_upper_bound(ferry_array sorted, ferry_array values, ferry_array positions) {
  return search(__func__, true, sorted, values, positions);
}
