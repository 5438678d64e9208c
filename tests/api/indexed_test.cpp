// gather, scatter and scatter_add, and the checking of their indices.
#include "support/scene.hpp"

#include <numeric>

namespace ferry::test {
namespace {

using Places = std::vector<int64_t>;

// In a third of the scenes, most indices are the same.
Places places_below(Scene &s, int64_t limit) {
  const bool crowded = s.below(3) == 0;
  Places places(s.size);
  for (int64_t &place : places) place = crowded && s.below(8) > 0 ? limit - 1 : s.below(limit);
  return places;
}

Places distinct_places_below(Scene &s, int64_t limit) {
  Places places(limit);
  std::iota(places.begin(), places.end(), 0);
  for (int64_t i = 1; i < limit; ++i) std::swap(places[i], places[s.below(i + 1)]);
  places.resize(s.size);
  return places;
}

Array &index_of(Scene &s, const Places &places, int64_t limit) {
  return s.input(tabulate(s.size, [&](int64_t i) { return places[i] + s.base; }),
                 s.index_type(limit));
}

// A vector or a matrix with more elements than the scene.
Shape larger_shape(Scene &s) {
  return s.below(2) == 0 ? Shape{s.size + 5} : Shape{3, s.size / 3 + 2};
}

TEST(Gather, ReadsAtEachIndex) {
  const auto trial = [](Scene &s) {
    const Shape shape = larger_shape(s);
    const Values x = s.anything(s.type, size_of(shape));
    const Places places = places_below(s, size_of(shape));
    Array &out = s.output();
    expect_ok(ferry_gather(s.input(x, s.type, shape), index_of(s, places, size_of(shape)), out));
    out.expect_bits(tabulate(s.size, [&](int64_t i) { return x[places[i]]; }));
  };
  sweep(all_types, small_shapes, trial);
  sweep({i8, f64, opaque(20)}, {{medium}}, trial);
}

TEST(Scatter, WritesAtEachIndexAndNowhereElse) {
  const auto trial = [](Scene &s) {
    const Shape shape = larger_shape(s);
    const bool scalar = s.below(4) == 0;
    const Values x = s.anything(s.type, scalar ? 1 : s.size);
    const Places places = distinct_places_below(s, size_of(shape));
    Array &out = s.output(s.type, shape);
    Values expected = out.read();
    for (int64_t i = 0; i < s.size; ++i) expected[places[i]] = x[i % x.size()];
    expect_ok(ferry_scatter(s.input(x, s.type, scalar ? Shape{} : s.shape),
                            index_of(s, places, size_of(shape)), out));
    out.expect_bits(expected);
  };
  sweep(all_types, small_shapes, trial);
  sweep({i8, f64, opaque(20)}, {{medium}}, trial);
}

TEST(ScatterAdd, AddsEveryRepeatedIndex) {
  const auto trial = [](Scene &s) {
    const Shape shape = s.below(2) == 0 ? Shape{7} : larger_shape(s);
    const Values x = s.summands();
    const Places places = places_below(s, size_of(shape));
    Array &out = s.output(s.type, shape);
    Values expected = out.read();
    for (int64_t i = 0; i < s.size; ++i)
      expected[places[i]] = plus(s.type, expected[places[i]], x[i]);
    expect_ok(ferry_scatter_add(s.input(x), index_of(s, places, size_of(shape)), out));
    out.expect_near(expected);
  };
  sweep(numbers, small_shapes, trial);
  sweep({i8, u16, i32, u64, f32, f64, c32, c64}, {{medium}}, trial);
}

TEST(ScatterAdd, AddsMillionsToOnePlace) {
  constexpr int64_t count = 5'000'000;
  const std::vector<float> ones(count, 1);
  const std::vector<int32_t> places(count, 1);
  float sums[2] = {};
  expect_ok(ferry_scatter_add(FERRY_ARRAY(ones.data(), count), FERRY_ARRAY(places.data(), count),
                              FERRY_ARRAY(sums, 2)));
  EXPECT_EQ(sums[0], 0);
  EXPECT_EQ(sums[1], count);
}

TEST(Scatter, ConvertsAScalar) {
  in_both_places({f64}, {4}, [](Scene &s) {
    Array &out = s.in_out({0, 0, 0, 0}), &index = s.list({3, 1, 3}, i32);
    expect_ok(ferry_scatter(FERRY_VALUE(5), index, out));
    expect_ok(ferry_scatter_add(FERRY_VALUE(1), index, out));
    out.expect({0, 6, 0, 7});
  });
}

TEST(ScatterAdd, RefusesWhatIsNoNumber) {
  in_both_places(all_types - numbers, {2}, [](Scene &s) {
    EXPECT_INVALID(ferry_scatter_add(s.output(), s.input({0, 1}, i32), s.output()), "out");
    s.expect_nothing_changed();
  });
}

TEST(Indices, OutOfRangeAreRefusedBeforeAnythingIsWritten) {
  constexpr int64_t length = 50;
  const auto trial = [](Scene &s) {
    Values wrong{Real(length + s.base), s.type.highest()};
    if (s.type.lowest() < s.base) wrong.insert(wrong.end(), {s.base - 1.0L, s.type.lowest()});
    if (s.type.size == 8) wrong.emplace_back(0x1p32L + 1);
    Array &table = s.output(f32, {length}), &items = s.output(f32);
    for (const Number &bad : wrong) {
      Values places = s.whole(1, length - 1);
      places[s.below(2) == 0 ? s.size - 1 : s.below(s.size)] = bad;
      Array &index = s.input(places);
      EXPECT_REFUSED(ferry_gather(table, index, items), FERRY_OUT_OF_RANGE, "index");
      EXPECT_REFUSED(ferry_scatter(items, index, table), FERRY_OUT_OF_RANGE, "index");
      EXPECT_REFUSED(ferry_scatter_add(items, index, table), FERRY_OUT_OF_RANGE, "index");
    }
    s.expect_nothing_changed();
  };
  sweep(integers, {{}, {5, 7}}, trial);
  sweep({i32, u64}, {{medium}}, trial);
}

TEST(Indices, IntoAnEmptyArrayAreOutOfRange) {
  in_both_places({f32}, {1}, [](Scene &s) {
    EXPECT_REFUSED(ferry_gather(s.list({}, f32), s.input({0}, i32), s.output()), FERRY_OUT_OF_RANGE,
                   "index");
  });
}

// Resident indices that have passed their check once.
class CheckedIndices : public testing::Test {
protected:
  CheckedIndices() { expect_ok(ferry_gather(table, head, out)); }
  void expect_out_of_range(ferry_array x, ferry_array index, Where where = {}) {
    expect_refusal(ferry_gather(x, index, out), FERRY_OUT_OF_RANGE, "ferry_gather", "index", where);
  }

  Scene scene{f64, {4}};
  int32_t indices[5] = {3, 0, 2, 1, 99};
  const Kept kept{FERRY_ARRAY(indices, 5)};
  const ferry_array head = FERRY_ARRAY(indices, 4);
  Array &table = scene.input({10, 11, 12, 13}), &out = scene.output();
};

TEST_F(CheckedIndices, AreCheckedAgainAfterAPush) {
  indices[2] = 4;
  expect_ok(ferry_push(FERRY_ARRAY(indices + 2, 1)));
  expect_out_of_range(table, head);
  expect_out_of_range(table, head);
  indices[2] = 0;
  expect_ok(ferry_push(head));
  expect_ok(ferry_gather(table, head, out));
  out.expect({13, 10, 10, 11});
}

TEST_F(CheckedIndices, AreCheckedAgainAfterACallWritesThem) {
  expect_ok(ferry_fill(FERRY_VALUE(-1), FERRY_ARRAY(indices + 1, 1)));
  expect_out_of_range(table, head);
}

TEST_F(CheckedIndices, AreCheckedEachTimeOnceTheirDeviceAddressIsOut) {
  void *address = nullptr;
  expect_ok(ferry_device_pointer(head, &address, nullptr));
  expect_ok(ferry_gather(table, head, out));
  expect_ok(ferry_fill(FERRY_VALUE(4), FERRY_DEVICE_ARRAY(static_cast<int32_t *>(address), 1)));
  expect_out_of_range(table, head);
}

TEST_F(CheckedIndices, AreCheckedAgainAfterLeavingAndComingBack) {
  expect_ok(ferry_release(kept));
  indices[0] = 4;
  expect_ok(ferry_keep(kept));
  expect_out_of_range(table, head);
}

TEST_F(CheckedIndices, PassOnlyForThatSectionBaseAndLength) {
  expect_out_of_range(table, FERRY_ARRAY(indices + 1, 4));
  expect_ok(ferry_gather(table, head, out));
  expect_out_of_range(table, with_flags(head, FERRY_ONE_BASED));
  expect_ok(ferry_gather(table, head, out));
  expect_out_of_range(ferry_section(table, 0, 0, 3, 1), head);
}

} // namespace
} // namespace ferry::test
