// Grids, shared memory, barriers, atomics and warps.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

constexpr unsigned all_lanes = 0xffffffff;

// ---- Grids: the CPU runs each of these three kernels in another way ----

struct place {
  uint3 thread, block, threads, blocks;
  int visits;
};

__device__ static unsigned flat(uint3 at, dim3 size) {
  return at.x + size.x * (at.y + size.y * at.z);
}

__device__ static void visit(place *places, place own) {
  const dim3 size = own.threads;
  place &slot =
      places[flat(own.block, own.blocks) * size.x * size.y * size.z + flat(own.thread, size)];
  own.visits = slot.visits + 1;
  slot = own;
}

__device__ static place here() { return {threadIdx, blockIdx, blockDim, gridDim, 0}; }

__global__ void locate(place *places) { visit(places, {threadIdx, blockIdx, blockDim, gridDim}); }

__global__ void locate_in_function(place *places) { visit(places, here()); }

__global__ void locate_after_barrier(place *places) {
  __syncthreads();
  visit(places, here());
}

// ---- Shared memory and barriers ----

const int tile = 8;

__global__ void multiply(int n, const int *__restrict__ a, const int *__restrict__ b, int *c) {
  __shared__ int rows[tile][tile], columns[tile][tile + 1];
  const int x = threadIdx.x, y = threadIdx.y;
  const int i = blockIdx.y * tile + y, j = blockIdx.x * tile + x;
  int sum = 0;
  for (int first = 0; first < n; first += tile) {
    rows[y][x] = i < n && first + x < n ? a[i * n + first + x] : 0;
    columns[y][x] = j < n && first + y < n ? b[(first + y) * n + j] : 0;
    __syncthreads();
#pragma unroll
    for (int k = 0; k < tile; k++) sum += rows[y][k] * columns[k][x];
    __syncthreads();
  }
  if (i < n && j < n) c[i * n + j] = sum;
}

extern __shared__ double pool[];

// Each block reverses its `n` numbers, and adds its own number to them.
__global__ void reverse(double *x, int n) {
  extern __shared__ __align__(8) unsigned char same_pool[];
  __shared__ int block;
  x += blockIdx.x * n;
  if (threadIdx.x == blockDim.x - 1) block = blockIdx.x;
  for (int i = threadIdx.x; i < n; i += blockDim.x) pool[i] = x[i];
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    x[i] = reinterpret_cast<double *>(same_pool)[n - 1 - i] + block;
}

template <class T> __device__ T running_total(T value) {
  __shared__ T totals[1024];
  const unsigned t = threadIdx.x;
  for (unsigned by = 1; by < blockDim.x; by *= 2) {
    totals[t] = value;
    __syncthreads();
    if (t >= by) value += totals[t - by];
    __syncthreads();
  }
  return value;
}

__global__ void scan(int *x) {
  int &own = x[blockIdx.x * blockDim.x + threadIdx.x];
  own = running_total(own) + int(running_total(0.5) * 2);
}

__global__ void poll_block(int *answers) {
  const int t = threadIdx.x;
  int *own = answers + 5 * t;
  own[0] = __syncthreads_count(t % 3 == 0);
  own[1] = __syncthreads_and(t != 40);
  own[2] = __syncthreads_and(t + 1);
  own[3] = __syncthreads_or(t == 40);
  own[4] = __syncthreads_or(t < 0);
}

// ---- Atomics ----

struct tallies {
  int sum, difference, least, greatest, bins[7];
  unsigned ands, ors, xors, up, down, swapped, swapped_out;
  unsigned long long wide;
  float halves;
  double quarters, peak;
};

__device__ static void raise_to(double *peak, double value) {
  auto *bits = reinterpret_cast<unsigned long long *>(peak);
  unsigned long long seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS(bits, expected,
                     __double_as_longlong(fmax(value, __longlong_as_double(expected))));
  } while (seen != expected);
}

__global__ void tally(tallies *all, int *tickets) {
  __shared__ int bins[7];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t, value = i * 37 % 1001 - 500;
  if (t < 7) bins[t] = 0;
  __syncthreads();
  atomicAdd(&bins[i * i % 7], 1);
  tickets[atomicAdd(&all->sum, 1)]++;
  atomicSub(&all->difference, value);
  atomicMin(&all->least, value);
  atomicMax(&all->greatest, value);
  atomicAnd(&all->ands, ~(1u << i % 20));
  atomicOr(&all->ors, 1u << i % 20);
  atomicXor(&all->xors, i * 2654435761u);
  atomicInc(&all->up, 76);
  atomicDec(&all->down, 76);
  atomicAdd(&all->swapped_out, atomicExch(&all->swapped, i));
  atomicAdd(&all->wide, 1ull << 33);
  atomicAdd(&all->halves, 0.5f);
  atomicAdd(&all->quarters, value / 4.0);
  raise_to(&all->peak, value / 8.0);
  __syncthreads();
  if (t < 7) atomicAdd(&all->bins[t], bins[t]);
}

__device__ unsigned blocks_done;

// The block that ends last adds up what all have left.
__global__ void sum_in_last_block(volatile int *parts) {
  __shared__ bool is_last;
  if (threadIdx.x == 0) {
    parts[1 + blockIdx.x] = blockIdx.x * blockIdx.x;
    __threadfence();
    is_last = atomicInc(&blocks_done, gridDim.x - 1) == gridDim.x - 1;
  }
  __syncthreads();
  if (is_last && threadIdx.x < gridDim.x) atomicAdd((int *)parts, parts[1 + threadIdx.x]);
}

// A baton goes from the last thread to the first, which only polling can wait for.
__global__ void pass_baton(int *order) {
  const int t = threadIdx.x, turn = blockDim.x - 1 - t;
  while (atomicAdd(order, 0) != turn) continue;
  order[1 + turn] = t;
  atomicAdd(order, 1);
}

__global__ void pass_baton_by_other_loops(int *order) {
  const int t = threadIdx.x, turn = blockDim.x - 1 - t;
  for (int seen = -1; seen < turn - 1;) seen = atomicCAS(order, -1, -1);
  for (;;)
    if (atomicOr(order, 0) == turn) break;
  order[1 + turn] = t;
  atomicAdd(order, 1);
}

// ---- Warps ----

struct lane_view {
  int picked, above, below, partner, picked_of_8, above_of_8, below_of_8, among_odd;
  double wide;
  unsigned ballot, alike;
  int any, all;
};

__global__ void look_around(lane_view *views) {
  const int t = flat(threadIdx, blockDim), lane = t % warpSize, value = 10 * t;
  lane_view &view = views[t];
  view.picked = __shfl_sync(all_lanes, value, 3 * lane + 1);
  view.above = __shfl_down_sync(all_lanes, value, 3);
  view.below = __shfl_up_sync(all_lanes, value, 3);
  view.partner = __shfl_xor_sync(all_lanes, value, 5);
  view.picked_of_8 = __shfl_sync(all_lanes, value, 10, 8);
  view.above_of_8 = __shfl_down_sync(all_lanes, value, 3, 8);
  view.below_of_8 = __shfl_up_sync(all_lanes, value, 3, 8);
  view.wide = __shfl_xor_sync(all_lanes, t + 1e10, 16);
  const unsigned odd = __ballot_sync(all_lanes, lane % 2);
  if (lane % 2)
    view.among_odd = __shfl_xor_sync(odd, value, 2);
  else
    view.among_odd = __shfl_sync(~odd, -value, 30);
  view.ballot = __ballot_sync(all_lanes, t % 5 == 0);
  view.alike = __match_any_sync(all_lanes, t % 3);
  view.any = __any_sync(all_lanes, t == 40);
  view.all = __all_sync(all_lanes, t != 70);
}

// The block's last warp is not full.
__global__ void rotate_in_warps(int *x) {
  __shared__ int staged[64];
  const int t = threadIdx.x, first = t & -32, lanes = min(32, blockDim.x - first);
  staged[t] = x[t];
  __syncwarp(all_lanes >> (32 - lanes));
  x[t] = staged[first + (t - first + 1) % lanes];
}

// Old code, which counts on a warp's lanes running in lock step.
__device__ static void fold_warp(volatile int *parts, int t) {
  parts[t] += parts[t + 32];
  parts[t] += parts[t + 16];
  parts[t] += parts[t + 8];
  parts[t] += parts[t + 4];
  parts[t] += parts[t + 2];
  parts[t] += parts[t + 1];
}

__global__ void sum_in_lock_step(int *x) {
  __shared__ int parts[64];
  const int t = threadIdx.x;
  parts[t] = x[blockIdx.x * 64 + t];
  __syncthreads();
  if (t < 32) fold_warp(parts, t);
  if (t == 0) x[blockIdx.x * 64] = parts[0];
}

// Running sums over a warp, with each round's store in another kind of expression.
using watched_int = volatile int;

__device__ static int add_last_round(watched_int *own) { return own[0] += own[-16]; }

__global__ void scan_in_lock_step(int *x) {
  __shared__ int padded[64];
  const int t = threadIdx.x;
  watched_int *own = padded + 32 + t;
  own[-32] = 0;
  own[0] = x[t];
  const int pair = own[0] += own[-1];
  t >= 2 ? own[0] += own[-2] : 0;
  static_cast<watched_int *>(padded)[32 + t] += own[-4];
  const int *none = x;
  none = 0;
  x[32 + t] = pair + 0 * (own[0] += own[-8]);
  x[t] = add_last_round(own) + (none != nullptr);
}

// The same, with the stores in the heads of statements.
__global__ void scan_in_heads(int *x) {
  __shared__ int padded[64];
  const int t = threadIdx.x;
  watched_int *own = padded + 32 + t;
  own[-32] = 0;
  own[0] = x[t];
  if ((own[0] += own[-1]) < 0) return;
  for (int first = 2, gap = first; gap < 8; own[0] += own[-gap], gap *= 2) x[t] = gap;
  while ((own[0] += own[-8]) < 0) x[t] = 0;
  do x[t] = 0;
  while ((own[0] += own[-16]) < 0);
  x[t] = own[0];
}

namespace cg = cooperative_groups;

__global__ void work_in_tiles(int4 *seen) {
  __shared__ int totals[8];
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_block_tile<8> tile = cg::tiled_partition<8>(block);
  const int t = block.thread_rank();
  const int total = cg::reduce(tile, t, cg::plus<int>());
  if (tile.thread_rank() == 3) totals[tile.meta_group_rank()] = total;
  cg::sync(block);
  const int2 above = tile.shfl_down(make_int2(t, -t), 2);
  seen[t] = {totals[tile.meta_group_size() - 1 - t / 8], above.y, tile.shfl_up(t, 3),
             int(tile.ballot(t % 5 == 0))};
}
