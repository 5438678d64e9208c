// ferry/loops.h, on whichever backend FERRY_BACKEND names.
#include "nvrtc/nvrtc.hpp"
#include "program.hpp"
#include "support/expect.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <thread>

namespace ferry::test {
namespace {

using Doubles = std::vector<double>;
constexpr ferry_access reads = FERRY_ACCESS_READ, updates = FERRY_ACCESS_UPDATE,
                       writes = FERRY_ACCESS_WRITE, overwrites = FERRY_ACCESS_OVERWRITE;

Doubles counting(size_t count, double first = 1) {
  Doubles numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

template <class T> ferry_array view(const T *first, int64_t count) {
  return use_of("", reads, first, count).touched;
}
template <class T> ferry_array view(const std::vector<T> &all) {
  return view(all.data(), all.size());
}

void *bits_moved(void *address, intptr_t bytes) {
  return std::bit_cast<void *>(std::bit_cast<intptr_t>(address) + bytes);
}

void keep(const ferry_array &array) { expect_ok(ferry_keep(array)); }
void release(const ferry_array &array) { expect_ok(ferry_release(array)); }

void expect_equal(const Doubles &found, const Doubles &expected, Where where = {}) {
  if (found != expected)
    fail(testing::PrintToString(found) + " is not " + testing::PrintToString(expected), where);
}

void expect(bool holds, Where where = {}) {
  if (!holds) fail("this does not hold", where);
}

void expect_in(const std::string &text, std::string_view part, Where where = {}) {
  if (text.find(part) == std::string::npos) fail(text + " lacks " + std::string(part), where);
}

// y = a * x + b * y
void update(int64_t first, int64_t end, double a, const ferry_use &x, double b, const ferry_use &y,
            Where where = {}) {
  const Update values{a, b, x.touched.stride[0] / 8, y.touched.stride[0] / 8};
  const bool strided = values.x_stride != 1 || values.y_stride != 1;
  expect(run(update_kernel, first, end, values, {x, y}, strided ? FERRY_RUN_STRIDED : 0), where);
}

// What the error handler is told, or "".
std::string failure_of(const std::function<void()> &work) {
  static std::string heard;
  heard.clear();
  ferry_set_error_handler([](ferry_status, const char *message) { heard = message; });
  work();
  ferry_set_error_handler(nullptr);
  return heard;
}

TEST(Loop, GivesOneAnswerWhateverIsResident) {
  for (int kept = 0; kept < 4; kept++) {
    Doubles x = counting(5), y = counting(5, 10);
    if (kept % 2 != 0) keep(view(x));
    if (kept / 2 != 0) keep(view(y));
    update(1, 4, 2, use_of("x", reads, x), 1, use_of("y", updates, y));
    update(4, 5, 3, use_of("x", reads, x), 0, use_of("y", writes, y));
    update(3, 3, 9, use_of("x", reads, x), 0, use_of("y", writes, y));
    if (kept % 2 != 0) release(view(x));
    if (kept / 2 != 0) release(view(y));
    expect_equal(y, {10, 15, 18, 21, 15});
  }
}

TEST(Loop, StreamsOnlyALargeOutputThatNothingElseTouches) {
  // Only the addresses are looked at.
  const double nowhere = 0;
  const int64_t huge = int64_t{1} << 36;
  const auto streams = [&](int64_t count, int64_t input_start, ferry_access input_access) {
    const auto *input =
        static_cast<double *>(bits_moved(const_cast<double *>(&nowhere), 8 * input_start));
    const ferry_use uses[] = {use_of("out", overwrites, &nowhere, count),
                              use_of("in", input_access, input, count)};
    return ferry_should_stream(2, uses) != 0;
  };
  expect(streams(huge, huge, reads));
  expect(!streams(1000, huge, reads));
  expect(!streams(huge, huge - 1, reads));
  expect(!streams(huge, 0, overwrites));
}

TEST(Loop, MovesAnOriginThatLiesOutsideAStridedSection) {
  for (const bool kept : {false, true}) {
    Doubles x = counting(9), y(7, -1);
    if (kept) keep(view(y));
    ferry_use from = use_of("x", reads, &x[8], 3, -4), to = use_of("y", overwrites, &y[0], 3, 3);
    from.origin = bits_moved(from.origin, 100 * 4 * 8);
    to.origin = bits_moved(to.origin, -100 * 3 * 8);
    update(100, 103, 1, from, 0, to);
    to.access = updates;
    update(100, 102, 1, from, 1, to);
    if (kept) release(view(y));
    expect_equal(y, {18, -1, -1, 10, -1, -1, 1});
  }
}

TEST(Loop, SharesOneCopyAmongUsesThatOverlap) {
  Doubles a = counting(6);
  update(0, 6, 3, use_of("x", reads, a), 1, use_of("y", updates, a));
  expect_equal(a, {4, 8, 12, 16, 20, 24});
  update(0, 3, 1, use_of("x", reads, &a[1], 3, 2), 0, use_of("y", overwrites, &a[0], 3, 2));
  expect_equal(a, {8, 8, 16, 16, 24, 24});
  update(0, 2, 2, use_of("x", reads, &a[0], 5), 0, use_of("y", overwrites, &a[4], 2));
  expect_equal(a, {8, 8, 16, 16, 16, 16});
}

TEST(Loop, TakesEachPartOfAPartlyResidentArrayFromWhereItIs) {
  Doubles a = counting(7);
  keep(view(&a[1], 2));
  keep(view(&a[4], 2));
  update(0, 2, 10, use_of("x", reads, &a[1], 2), 0, use_of("y", overwrites, &a[1], 2));
  update(0, 5, 1, use_of("x", reads, a), 1, use_of("y", updates, a));
  release(view(&a[1], 2));
  release(view(&a[4], 2));
  expect_equal(a, {2, 40, 60, 8, 10, 6, 7});
}

TEST(Loop, UndoesNoOtherThread) {
  constexpr int64_t threads = 4, each = 33, rounds = 100;
  enum { travels, resident, partly_resident, on_the_host };
  for (const int way : {travels, resident, partly_resident, on_the_host}) {
    const Doubles ones(threads * each, 1);
    Doubles y(threads * each, 0);
    const ferry_array kept = view(y.data(), way == partly_resident ? 70 : threads * each);
    if (way != travels) keep(kept);
    const auto add = [&](int64_t first, bool on_host) {
      if (!on_host)
        return update(first, first + each, 1, use_of("x", reads, ones), 1, use_of("y", updates, y));
      ferry_begin_host_loop();
      ferry_lend_all();
      for (int64_t i = first; i < first + each; i++) y[i]++;
      ferry_end_host_loop();
    };
    std::vector<std::jthread> team(threads);
    for (int64_t t = 0; t < threads; t++)
      team[t] = std::jthread([&, t] {
        for (int round = 0; round < rounds; round++)
          add(t * each, way == on_the_host && round % 2 == 0);
      });
    team.clear();
    if (way != travels) release(kept);
    expect_equal(y, Doubles(threads * each, rounds));
  }
}

TEST(Loop, FindsTheEndOfAnAssumedSizeArrayOrSaysWhyNot) {
  Doubles x = counting(4), y(4, 0);
  ferry_use endless = use_of("work", reads, &x[1], 1);
  endless.has_no_end = 1;
  const auto copy = [&] {
    return run(update_kernel, 0, 3, Update{1, 0, 1, 1}, {endless, use_of("y", writes, y)});
  };
  testing::internal::CaptureStderr();
  expect(copy() == backend_is("openmp") && copy() == backend_is("openmp"));
  const std::string said = testing::internal::GetCapturedStderr();
  expect(std::count(said.begin(), said.end(), '\n') == (backend_is("openmp") ? 0 : 1));
  if (!said.empty())
    expect_in(said,
              "loops.f90:10 (update): this loop runs on one core of the host: the size of 'work'");
  keep(view(x));
  expect(copy());
  release(view(x));
  expect_equal(y, {2, 3, 4, 0});
}

TEST(Loop, ReducesIntoVariablesThatMayBeResident) {
  constexpr long width = 301, height = 700;
  std::vector<int> x(width * height);
  struct {
    double sum = 0.5;
    int greatest = -7, parity = 5, last = 0;
    long latest[2] = {0, -1};
  } start, expected;
  for (long k = 0; k < width * height; k++) {
    const int value = x[k] = static_cast<int>(k * 7919 % 1000) * (k < 200000 ? 1 : 2);
    expected.sum += value;
    expected.greatest = std::max(expected.greatest, value);
    expected.parity ^= value;
    if (value % 2 != 0) expected.latest[1] = value;
  }
  const auto reduced = [](void *variable, ferry_type type, int reduction) {
    ferry_use use{"total", variable, {}, FERRY_ACCESS_REDUCE, reduction, 0, 0, nullptr};
    use.touched.type = type;
    return use;
  };
  for (const bool kept : {false, true}) {
    auto found = start;
    if (kept) keep(view(&found, 1));
    const ferry_use uses[] = {use_of("x", reads, x),
                              use_of("last", overwrites, &found.last, 1),
                              reduced(&found.sum, FERRY_DOUBLE, 1),
                              reduced(&found.greatest, FERRY_INT32, 4),
                              reduced(&found.parity, FERRY_INT32, FERRY_LOOP_XOR),
                              reduced(found.latest, FERRY_OPAQUE, FERRY_LOOP_LATEST)};
    const int64_t bounds[] = {0, height, 0, width};
    expect(ferry_run_loop(&fold_kernel, 2, bounds, 0, &width, sizeof width, 6, uses) == 1);
    if (kept) release(view(&found, 1));
    expect(found.sum == expected.sum && found.greatest == expected.greatest);
    expect(found.parity == expected.parity && found.latest[1] == expected.latest[1]);
    expect(found.last == x.back());
  }
}

Descriptor descriptor_of(double *first, long count, long stride) {
  return {first, -stride, {}, sizeof(double), stride, 1, count};
}

TEST(Loop, FollowsComponentsWhereverEachIs) {
  static const ferry_component components[] = {
      {"values", offsetof(Node, values), 1, 1, sizeof(double), nullptr, 1},
      {"next", offsetof(Node, next), 0, 0, sizeof(Node), components, 1},
      {}};
  for (int kept = 0; kept < 4; kept++) {
    Doubles a = counting(3), b = counting(5);
    std::vector<Node> nodes(5);
    Node outsider = {0, descriptor_of(a.data(), 2, 1), &outsider};
    if (kept % 2 != 0) keep(view(nodes));
    if (kept / 2 != 0) keep(view(b));
    // Associated after the parent was kept. One is empty, one null, and the last is undefined.
    nodes[0].values = descriptor_of(a.data(), 3, 1);
    nodes[1].values = descriptor_of(&b[4], 3, -2);
    nodes[2].values = descriptor_of(b.data(), 0, 1);
    nodes[4].values = descriptor_of(static_cast<double *>(bits_moved(nullptr, 64)), 1000, 1);
    nodes[0].next = &nodes[1];
    nodes[1].next = &outsider;
    if (kept % 2 != 0) expect_ok(ferry_push(view(&nodes[1], 4)));
    ferry_use use = use_of("nodes", updates, nodes);
    use.components = components;
    for (int round = 0; round < 2; round++) expect(run(follow_kernel, 0, 4, char{}, {use}));
    if (kept % 2 != 0) expect_ok(ferry_fetch(view(&nodes[0].total, 1)));
    if (kept % 2 != 0) expect_ok(ferry_fetch(view(&nodes[1], 4)));
    if (kept % 2 != 0) expect_ok(ferry_discard(view(nodes)));
    if (kept / 2 != 0) release(view(b));
    expect_equal(a, {4, 8, 12});
    expect_equal(b, {4, 2, 12, 4, 20});
    expect_equal({nodes[0].total, nodes[1].total, nodes[2].total, nodes[3].total}, {27, 38, 0, 0});
    expect(nodes[0].values.base == a.data() && nodes[1].values.base == &b[4]);
    expect(nodes[0].next == &nodes[1] && nodes[1].next == &outsider);
  }
}

TEST(Loop, GivesAnotherFilesProcedureItsModuleVariables) {
  Doubles y(3);
  table = counting(3);
  rate = 2;
  expect(run(look_up_kernel, 0, 3, char{}, {use_of("y", overwrites, y)}));
  expect_equal(y, {2, 4, 6});
  table = counting(40, 10);
  rate = 3;
  keep(view(table));
  update(0, 40, 1, use_of("x", reads, table), 1, use_of("y", updates, table));
  expect(run(look_up_kernel, 0, 3, char{}, {use_of("y", overwrites, y)}));
  expect_equal(y, {60, 66, 72});

  // And so for a kernel written in C.
  static const ferry_parameter parameters[] = {{"unused", FERRY_PARAMETER_VALUE, 0, 0, 0, 0, {}},
                                               {"y", FERRY_PARAMETER_ARRAY, 0, 0, 0, 0, {}}};
  look_up_kernel.parameters = parameters;
  look_up_kernel.parameter_count = 2;
  const ferry_argument arguments[] = {{"", 1}, {y.data(), 24}};
  const int64_t bounds[] = {0, 2};
  rate = 1;
  expect_ok(ferry_launch_loop(&look_up_kernel, 1, bounds, arguments));
  expect_equal(y, {20, 22, 72});
  release(view(table));
}

TEST(Loop, StaysOnTheHostIfAProcedureWasNotTranslated) {
  static const char *const needs[] = {"legacy", nullptr};
  static ferry_kernel kernel = look_up_kernel;
  kernel.state = nullptr;
  kernel.needs = needs;
  Doubles y(3);
  testing::internal::CaptureStderr();
  expect(!run(kernel, 0, 3, char{}, {use_of("y", overwrites, y)}));
  expect_in(testing::internal::GetCapturedStderr(), "'legacy'");
}

// Runs the loop that prints, and replays its records as "statement:item ".
std::string talk(int64_t first, int64_t end, Talk values, std::FILE *echo = nullptr) {
  ferry_use log{};
  log.access = FERRY_ACCESS_PRINT;
  int count = 0;
  expect(run(talk_kernel, first, end, values, {log, use_of("count", updates, &count, 1)}));
  std::string text;
  for (int64_t statement = 0; ferry_next_record(&statement), statement != 0;) {
    int64_t item = 0;
    const int64_t bytes = sizeof item;
    if (statement == 1) ferry_take_item(&item, &bytes);
    text += std::to_string(statement) + ':' + std::to_string(item) + ' ';
    if (echo != nullptr) std::fprintf(echo, "printed %ld\n", item);
  }
  expect(count == end - first);
  return text;
}

TEST(Loop, PrintsInTheOrderOfItsIterations) {
  std::string expected;
  for (long i = 1; i < 600; i++) expected += "1:" + std::to_string(i * i) + " 2:0 ";
  expect(talk(1, 600, {}) == expected);
  expect(talk(3, 4, {}) == "1:9 2:0 ");
  expect(talk(3, 3, {}).empty());
}

TEST(LoopDeathTest, StopsOrFailsAfterWhatItPrinted) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(talk(5, 6, {5, 0}, stderr), testing::ExitedWithCode(42),
              "printed 25\nprinted 0\nERROR STOP 42\nError termination at loops.f90:7");
  EXPECT_EXIT(talk(5, 6, {0, 5}), testing::ExitedWithCode(1),
              "loops.f90:8: subscript 9 of 'a' is too great");
}

TEST(LoopDeathTest, ProfileNamesTheLineAndTheBestArrayToKeep) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto program = [] {
    Doubles x(125000), y(125000);
    for (int step = 0; step < 3; step++)
      update(0, 10, 1, use_of("input", reads, x), 1, use_of("field", updates, y));
    std::exit(0);
  };
  setenv("FERRY_PROFILE", "1", 1);
  EXPECT_EXIT(program(), testing::ExitedWithCode(0),
              " 3 .*loops.f90:10 .update.*ferry_keep.field. would save the most.*"
              "4.000 +3  field\n +2.000 +3  input");
  unsetenv("FERRY_PROFILE");
}

// Runs children under `auto`, with a profile. The debug backend stands in for a GPU, under its
// name.
class AutoDeathTest : public testing::Test {
protected:
  void SetUp() override {
    if (backend_ != "cuda" && backend_ != "debug") GTEST_SKIP() << "no GPU, nor a stand-in";
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    if (backend_ == "debug") {
      const auto build = std::filesystem::canonical("/proc/self/exe").parent_path() / "../../..";
      std::filesystem::create_directory(folder_);
      std::filesystem::create_symlink(build / "src/ferry-backend-debug.so",
                                      folder_ / "ferry-backend-cuda.so");
      setenv("FERRY_PLUGIN_PATH", folder_.c_str(), 1);
    }
    setenv("FERRY_BACKEND", "auto", 1);
    setenv("FERRY_PROFILE", "1", 1);
  }

  void TearDown() override {
    setenv("FERRY_BACKEND", backend_.c_str(), 1);
    unsetenv("FERRY_PROFILE");
    if (std::filesystem::remove_all(folder_) > 0) unsetenv("FERRY_PLUGIN_PATH");
  }

private:
  std::string backend_ = ferry_backend_name();
  std::filesystem::path folder_ =
      std::filesystem::path(testing::TempDir()) / ("ferry-gpu-" + std::to_string(getpid()));
};

TEST_F(AutoDeathTest, UsesTheGpuOnlyForResidentArrays) {
  const auto program = [] {
    Doubles x = counting(3), y(3), kept(3);
    keep(view(kept));
    for (Doubles *out : {&y, &y, &y, &kept, &kept})
      update(0, 3, 1, use_of("x", reads, x), 1, use_of("y", updates, *out));
    release(view(kept));
    std::exit(y[2] == 9 && kept[2] == 6 ? 0 : 1);
  };
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), " 3 +[0-9.]+ +openmp +loops.f90:10");
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), " 2 +[0-9.]+ +cuda +loops.f90:10");
}

TEST_F(AutoDeathTest, PacksLargeSectionsOnTheCpusBackend) {
  const auto program = [] {
    constexpr int64_t count = 600'000, taken = count / 3;
    Doubles x = counting(count), y(taken);
    const ferry_array backwards =
        ferry_section(FERRY_ARRAY(x.data(), count), 0, count - 2, taken, -3);
    keep(view(y));
    expect_ok(ferry_copy(backwards, FERRY_ARRAY(y.data(), taken)));
    expect_ok(ferry_axpby(FERRY_VALUE(1), FERRY_ARRAY(y.data(), taken), FERRY_VALUE(1), backwards));
    release(view(y));
    for (int64_t i = 0; i < count; i++)
      if (x[i] != static_cast<double>((i + 1) * (i % 3 == 1 ? 2 : 1))) std::exit(1);
    std::exit(y[0] == count - 1 && y[taken - 1] == 2 ? 0 : 1);
  };
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), " 3 +[0-9.]+ +openmp +packing a section");
}

TEST(Loop, MakesCheckedIndicesSuspectAgain) {
  std::vector<int64_t> index = {0, 1};
  Doubles x = counting(2), out(2);
  keep(view(index));
  const auto gather = [&] {
    return ferry_gather(FERRY_ARRAY(x.data(), 2), FERRY_ARRAY(index.data(), 2),
                        FERRY_ARRAY(out.data(), 2));
  };
  expect_ok(gather());
  update(0, 2, 1, use_of("x", reads, x), 0, use_of("index", overwrites, index));
  expect(gather() == FERRY_OUT_OF_RANGE);
  release(view(index));
}

TEST(HostLoop, SeesAndUpdatesWhatTheDeviceHolds) {
  Doubles x = counting(3), y(3);
  keep(view(y));
  update(0, 3, 10, use_of("x", reads, x), 0, use_of("y", overwrites, y));
  ferry_begin_host_loop();
  ferry_begin_host_loop();
  ferry_lend_all();
  expect(!run(update_kernel, 0, 3, Update{}, {use_of("x", reads, x), use_of("y", updates, y)}));
  ferry_end_host_loop();
  y[1] += y[0];
  double value = 0;
  ferry_read_value(&y[1], &value, sizeof value);
  expect(value == 30);
  ferry_end_host_loop();
  if (backend_is("debug")) expect(std::isnan(y[0]));
  update(0, 3, 1, use_of("x", reads, x), 1, use_of("y", updates, y));
  ferry_read_value(&y[2], &value, sizeof value);
  value = -value;
  ferry_write_value(&value, &y[0], sizeof value);
  release(view(y));
  expect_equal(y, {-33, 32, 33});
}

TEST(Storage, TakesItsResidentArraysWithIt) {
  Doubles a(10);
  for (const int first : {0, 4, 8}) keep(view(&a[first], 2));
  ferry_forget(&a[4], &a[1]);
  expect(ferry_is_resident(view(&a[0], 1)) + ferry_is_resident(view(&a[4], 1)) == 0);
  release(view(&a[8], 2));

  // This program is linked with libferry-free.a.
  for (const bool grows : {false, true}) {
    auto *block = static_cast<double *>(std::calloc(100, sizeof(double)));
    const ferry_array part = view(block + 50, 50);
    keep(part);
    void *volatile grown = grows ? std::realloc(block, 8000) : nullptr;
    if (!grows) std::free(block);
    expect(ferry_is_resident(part) == 0);
    std::free(grown);
  }
}

TEST(DebugLoop, NamesAForgottenPushOnlyWhereItIsRead) {
  if (!backend_is("debug")) GTEST_SKIP() << "only the debug backend looks for this mistake";
  Doubles x = counting(4), y(4);
  keep(view(x));
  keep(view(y));
  x[3] = y[0] = 7;
  const auto copy = [&](int64_t end, double a) {
    update(0, end, a, use_of("halo", reads, x), 0, use_of("y", writes, y));
  };
  expect(failure_of([&] { copy(1, 0); }).empty());
  expect(failure_of([&] { copy(3, 1); }).empty());
  expect(std::isnan(y[0]) && std::isnan(y[2]) && y[3] == 0);
  expect_in(failure_of([&] { copy(4, 1); }),
            "loops.f90:10 (update): the kernel read 'halo', which the host changed");
  expect_ok(ferry_discard(view(x)));
  expect_ok(ferry_discard(view(y)));
  expect_in(failure_of([&] { copy(5, 1); }), "out of bounds");
}

// The cuda backend's own tests need a GPU, and this does not.
TEST(DebugLoop, CompilesAndLinksForAGpu) {
  if (!backend_is("debug")) GTEST_SKIP() << "no backend takes part, so it runs once, with debug";
  const std::optional<nvrtc::Compiler> compiler = nvrtc::Compiler::find();
  if (!compiler) GTEST_SKIP() << "NVRTC is not installed";
  nvrtc::Source loops{loops_module.file, loops_module.text};
  for (const char *name : {"update", "fold", "follow", "talk", "look_up"})
    loops.definitions.push_back(std::string("FERRY_BUILD_") + name);
  const nvrtc::Result result =
      compiler->build({loops, {library_module.file, library_module.text}}, 90);
  ASSERT_TRUE(result.succeeded) << result.log;
  for (const char *sought :
       {"library_globals", "ferry_device_services", "arrays is full", "needs_deep_stack"})
    expect(result.binary.find(sought) != std::string::npos);
  loops.definitions = {"FERRY_BUILD_fold", "FERRY_FIXED_ORDER"};
  const nvrtc::Result in_fixed_order = compiler->check(loops, true);
  EXPECT_TRUE(in_fixed_order.succeeded) << in_fixed_order.log;
}

} // namespace
} // namespace ferry::test
