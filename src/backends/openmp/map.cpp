// FERRY_OP_MAP: feeds a kernel with blocks of adjacent elements, whatever the strides.
#include "backends/openmp/cpu.hpp"
#include "backends/openmp/map_kernels.hpp"
#include "backends/openmp/operations.hpp"
#include "backends/openmp/walker.hpp"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace ferry::openmp {
namespace {

constexpr int most_inputs = 4;
constexpr int64_t block = 256, buffer_bytes = block * sizeof(Complex<double>);
// An output of this size will have left the caches before it is used.
constexpr int64_t least_streamed_bytes = 48 << 20;

// Stores that bypass the cache, and so spare memory from reading what is about to be overwritten.
void stream(char *to, const char *from, int64_t bytes) {
  int64_t done = 0;
#ifdef __x86_64__
  done = lesser(static_cast<int64_t>(-reinterpret_cast<uintptr_t>(to) % 16), bytes);
  memcpy(to, from, done);
  for (; done + 16 <= bytes; done += 16)
    _mm_stream_si128(reinterpret_cast<__m128i *>(to + done),
                     _mm_loadu_si128(reinterpret_cast<const __m128i *>(from + done)));
#endif
  memcpy(to + done, from + done, bytes - done);
}

void finish_streaming() {
#ifdef __x86_64__
  _mm_sfence();
#endif
}

const char *first_element(const ferry_operand &operand) {
  return static_cast<const char *>(operand.data != nullptr ? operand.data : operand.immediate);
}

bool repeats_one_value(const ferry_operation &op, const ferry_operand &operand) {
  bool repeats = true;
  for (int d = 0; d < op.rank; d++) repeats = repeats && operand.stride[d] == 0;
  return repeats || operand.data == nullptr;
}

bool worth_streaming(const ferry_operation &op, int64_t count) {
  const ferry_operand &out = op.operand[op.operand_count - 1];
  bool worth = count * size_of(out.type) >= least_streamed_bytes;
  for (int k = 0; k < op.operand_count - 1; k++) worth = worth && op.operand[k].data != out.data;
  return worth;
}

// The kernel can take the operands as they are.
bool is_plain(const ferry_operation &op) {
  const auto is_dense = [&](int k) {
    return op.operand[k].stride[0] == size_of(op.operand[k].type) && op.operand[k].data != nullptr;
  };
  if (op.rank != 1) return false;
  if (op.function == FERRY_MAP_AXPBY) return is_dense(1) && is_dense(3) && is_dense(4);
  for (int k = 0; k < op.operand_count; k++)
    if (!is_dense(k)) return false;
  return true;
}

// All that the threads need of such an operation, side by side: each further cache line that they
// must fetch from the caller's core delays them by as much as some thousand elements.
struct alignas(64) PlainMap {
  PlainMap(const ferry_operation &op, MapKernel kernel)
      : kernel(kernel), count(op.extent[0]), input_count(op.operand_count - 1) {
    for (int k = 0; k <= input_count; k++) {
      data[k] = first_element(op.operand[k]);
      stride[k] = op.operand[k].stride[0];
    }
  }

  void run(Range range) const {
    const void *at[most_inputs + 1];
    for (int k = 0; k <= input_count; k++) at[k] = data[k] + range.begin * stride[k];
    kernel(const_cast<void *>(at[input_count]), at, range.end - range.begin);
  }

  void run_on(int threads) const {
    if (threads == 1) return run({0, count});
    as_team(threads, [this](Member me) { run(share(count, me.number, me.members, 64)); });
  }

  MapKernel kernel;
  int64_t count;
  int input_count;
  const char *data[most_inputs + 1];
  int64_t stride[most_inputs + 1];
};

void map_blocks(const ferry_operation &op, MapKernel kernel, int64_t begin, int64_t end,
                bool streams) {
  const int input_count = op.operand_count - 1;
  alignas(64) char buffers[most_inputs + 1][buffer_bytes];
  const void *inputs[most_inputs];
  bool fixed[most_inputs];
  for (int k = 0; k < input_count; k++) {
    const ferry_operand &operand = op.operand[k];
    fixed[k] = repeats_one_value(op, operand);
    inputs[k] = buffers[k];
    if (fixed[k])
      copy_strided(buffers[k], size_of(operand.type), first_element(operand), 0,
                   lesser(block, end - begin), size_of(operand.type));
  }
  const Walker out(op, op.operand[input_count], 0, op.rank);
  // Long rows are taken one at a time, so that they need no copying.
  const int64_t row = op.extent[op.rank - 1];
  const bool by_rows = op.rank > 1 && row >= 32;
  for (int64_t first = begin, count = 0; first < end; first += count) {
    count = lesser(block, end - first);
    if (by_rows) count = lesser(count, row - first % row);
    for (int k = 0; k < input_count; k++)
      if (!fixed[k])
        inputs[k] = Walker(op, op.operand[k], 0, op.rank).load(first, count, buffers[k]);
    char *direct = out.adjacent(first, count), *buffer = buffers[most_inputs];
    kernel(direct != nullptr && !streams ? direct : buffer, inputs, count);
    if (direct == nullptr)
      out.store(first, count, buffer);
    else if (streams)
      stream(direct, buffer, count * out.size);
  }
  if (streams) finish_streaming();
}

// A copy whose source runs fastest along `across`, in tiles that use whole cache lines of both
// sides.
void transpose(const ferry_operation &op, int across) {
  constexpr int64_t tile = 64;
  const ferry_operand &from = op.operand[0], &to = op.operand[1];
  const int along = op.rank - 1;
  const int64_t size = size_of(to.type);
  const bool streams = to.stride[along] == size && worth_streaming(op, points(op, 0, op.rank));
  ferry_operation tiles = op;
  for (const int d : {across, along}) tiles.extent[d] = divide_up(op.extent[d], tile);
  parallel_ranges(
      points(tiles, 0, op.rank), 2 * tile * tile * size, [&](int64_t begin, int64_t end) {
        alignas(64) char buffer[tile * tile * sizeof(Complex<double>)],
            row[tile * sizeof(Complex<double>)];
        for (int64_t t = begin; t < end; t++) {
          const char *source = dense<char>(from);
          char *target = dense<char>(to);
          int64_t rows = 0, columns = 0, rest = t;
          for (int d = along; d >= 0; rest /= tiles.extent[d--]) {
            const int64_t first = rest % tiles.extent[d] * (d == across || d == along ? tile : 1);
            source += first * from.stride[d];
            target += first * to.stride[d];
            if (d == across) rows = lesser(tile, op.extent[d] - first);
            if (d == along) columns = lesser(tile, op.extent[d] - first);
          }
          for (int64_t j = 0; j < columns; j++)
            copy_strided(buffer + j * rows * size, size, source + j * from.stride[along],
                         from.stride[across], rows, size);
          for (int64_t i = 0; i < rows; i++) {
            char *destination = target + i * to.stride[across];
            copy_strided(streams ? row : destination, to.stride[along], buffer + i * size,
                         rows * size, columns, size);
            if (streams) stream(destination, row, columns * size);
          }
        }
        if (streams) finish_streaming();
      });
}

// What one element costs, as bytes of memory traffic.
int64_t weight(const ferry_operation &op) {
  const bool slow = op.function >= FERRY_MAP_SQRT || op.function == FERRY_MAP_POWER ||
                    op.function == FERRY_MAP_MOD || op.function == FERRY_MAP_MODULO;
  return slow ? 256 : size_of(op.operand[0].type) * lesser(op.operand_count, 3);
}

[[gnu::noinline]] void map_any(const ferry_operation &op, MapKernel kernel) {
  if (op.rank > 1 && op.function == FERRY_MAP_COPY && op.operand[0].data != nullptr) {
    const int across = fastest_dimension(op, op.operand[0]);
    if (across != op.rank - 1 && op.extent[across] >= 8 && op.extent[op.rank - 1] >= 8)
      return transpose(op, across);
  }
  const int64_t count = points(op, 0, op.rank);
  const bool streams = worth_streaming(op, count);
  if (!streams && is_plain(op)) return PlainMap(op, kernel).run_on(threads_for(count * weight(op)));
  const auto map_range = [&](int64_t begin, int64_t end) {
    map_blocks(op, kernel, begin, end, streams);
  };
  parallel_ranges(count, weight(op), map_range, 64);
}

} // namespace

bool run_map(const ferry_operation &op) {
  const ferry_operand &x = op.operand[0], &out = op.operand[op.operand_count - 1];
  const bool small = op.rank == 1 && op.extent[0] <= block;
  if (small && op.function == FERRY_MAP_COPY && out.data != x.data) {
    copy_strided(dense<char>(out), out.stride[0], first_element(x),
                 x.data != nullptr ? x.stride[0] : 0, op.extent[0], size_of(out.type));
    return true;
  }
  const MapKernel kernel = map_kernel(op);
  if (kernel == nullptr) return false;
  if (small && is_plain(op))
    PlainMap(op, kernel).run({0, op.extent[0]});
  else
    map_any(op, kernel);
  return true;
}

} // namespace ferry::openmp
