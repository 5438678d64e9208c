// The sums that FERRY_REPRODUCIBLE puts in order. Run them with and without it.
#include "harness/buffers.hpp"

namespace ferry::bench {
namespace {

constexpr int size = 1 << 24, bins = 1 << 20;

template <class Call> void beside_a_copy(Contest &contest, Call call) {
  const Resident<double> x(size), y(size);
  x.randomize(1);
  y.randomize(2);
  contest.ferry([&] { return call(x, y); });
  contest.peer("a copy", [&] { return ferry_copy(x.view(), y.view()); });
  contest.run();
}

void running_sum(Contest &contest) {
  beside_a_copy(contest,
                [](const auto &x, const auto &y) { return ferry_cumsum(x.view(), y.view()); });
}

void scattered_sum(Contest &contest) {
  const Resident<int> places(size);
  places.randomize(3);
  require(ferry_modulo(places.view(), FERRY_VALUE(bins), places.view()));
  beside_a_copy(contest, [&](const auto &x, const auto &y) {
    return ferry_scatter_add(x.view(), places.view(), FERRY_ARRAY(y.host(), bins));
  });
}

const Contests ordered_sums_registered{{"ordered/cumsum/f64/16Mi", running_sum, {}, 5},
                                       {"ordered/scatter_add/f64/16Mi", scattered_sum, {}, 5}};

} // namespace
} // namespace ferry::bench
