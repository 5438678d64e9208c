// What strides and dimensions cost: each against Ferry on as many contiguous bytes.
#include "harness/buffers.hpp"

namespace ferry::bench {
namespace {

struct Matrices {
  Matrices() {
    x.randomize(1);
    y.randomize(2);
  }

  const int64_t side = std::llround(std::sqrt(platform::large_size));
  Resident<double> x{side * side}, y{side * side};
};

void transpose(Contest &contest) {
  const Matrices m;
  contest.bytes = 2 * m.x.bytes();
  contest.ferry([&] { return ferry_transpose(m.x.matrix(m.side), m.y.matrix(m.side)); });
  contest.peer("contiguous copy", [&] { return ferry_copy(m.x.view(), m.y.view()); });
  contest.run();
}

// Every `row_step`th row and every `step`th column of the matrix without its border.
template <int row_step, int step> void strided_axpby(Contest &contest) {
  const Matrices m;
  const int64_t rows = (m.side - 2) / row_step, columns = (m.side - 2) / step;
  const auto strided = [&](const Buffer<double> &a) {
    return ferry_section(ferry_section(a.matrix(m.side), 0, 1, rows, row_step), 1, 1, columns,
                         step);
  };
  const auto contiguous = [&](const Buffer<double> &a) {
    return FERRY_ARRAY(a.host(), rows * columns);
  };
  const auto axpby = [&](auto part) {
    return ferry_axpby(FERRY_VALUE(2.0), part(m.x), FERRY_VALUE(0.5), part(m.y));
  };
  contest.bytes = 3 * rows * columns * sizeof(double);
  contest.ferry([&] { return axpby(strided); });
  contest.peer("contiguous axpby", [&] { return axpby(contiguous); });
  contest.run();
}

template <int dim> void sum_along(Contest &contest) {
  const Matrices m;
  const Resident<double> sums(m.side), total(1);
  contest.bytes = m.x.bytes();
  contest.ferry([&] { return ferry_sum_along(m.x.matrix(m.side), dim, sums.view()); });
  contest.peer("whole sum", [&] { return ferry_sum(m.x.view(), total.view()); });
  contest.run();
}

constexpr int rounds = 11;

const Contests layouts_registered{
    {"transpose/f64", transpose, platform::layout_target, rounds},
    {"axpby/f64/interior", strided_axpby<1, 1>, platform::layout_target, rounds},
    {"axpby/f64/every-second-row", strided_axpby<2, 1>, platform::layout_target, rounds},
    {"axpby/f64/every-second-element", strided_axpby<1, 2>, platform::layout_target, rounds},
    {"sum_along/f64/dim-0", sum_along<0>, platform::layout_target, rounds},
    {"sum_along/f64/dim-1", sum_along<1>, platform::layout_target, rounds},
};

} // namespace
} // namespace ferry::bench
