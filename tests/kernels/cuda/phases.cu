// Kernels with barriers that the CPU runs in phases; test-translation checks that none needs
// fibers. Each block has its own part of x, with an element for each thread.
#define COUNT int(blockDim.x * blockDim.y * blockDim.z)
#define OWN int((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)

// Each thread's element moves `turns` places up, and round.
__global__ void rotate(int *x, int turns) {
  extern __shared__ int held[];
  int own = OWN, count = COUNT, value = x[blockIdx.x * count + own],
      *next = held + (own + 1) % count;
  x += blockIdx.x * count;
  while (turns > 0) {
    *next = value;
    __syncthreads();
    value = held[own];
    __syncthreads();
    turns--;
  }
  x[own] = value;
}

// The same, with jumps, a condition in shared memory, and a counter that is used again at the end.
__global__ void rotate_with_jumps(int *x, int turns) {
  __shared__ int held[1024], left;
  int k;
  x += blockIdx.x * COUNT + OWN;
  if (OWN == 0) left = turns;
  __syncthreads();
  if (left == 0) return;
  for (k = 0;; k++) {
    if (k % 2) continue;
    const int target = (OWN + 1 + k * COUNT) % COUNT;
    do {
      held[target] = *x;
      __syncthreads();
    } while (false);
    *x = held[OWN];
    if (OWN == 0) left--;
    __syncthreads();
    if (left == 0)
      break;
    else
      __syncthreads();
  }
  for (k -= 2 * turns; k < OWN; k++)
    if (k == 1) return;
  if (OWN > 1) *x = -1;
}

// Running sums, with a variable that a function changes, and one that a pointer does.
__device__ static void add_to(int &sum, int more) { sum += more; }

template <class T, int most> __global__ void running_sums(T *x) {
  __shared__ T held[most];
  const auto own = OWN;
  T sum = 0, before[2] = {0, 0};
  int rounds = 0, *counter = &rounds;
  add_to(sum, x[blockIdx.x * COUNT + own]);
#pragma unroll
  for (int reach = 1, pass = 0; reach < most; reach *= 2, ++pass) {
    if (reach >= COUNT) break;
    T *slot = before + pass % 2;
    held[own] = sum;
    __syncthreads();
    *slot = own >= reach ? held[own - reach] : 0;
    __syncthreads();
    add_to(sum, before[pass % 2]);
    ++*counter;
  }
  x[blockIdx.x * COUNT + own] = 1 << rounds >= COUNT ? sum : -1;
}
template __global__ void running_sums<int, 1024>(int *);

// None of these may be worked out again after the barrier.
__global__ void remember(int *x, int step) {
  __shared__ int base;
  int *const own = x + blockIdx.x * COUNT + OWN;
  if (OWN == 0) base = 100;
  __syncthreads();
  const int loaded = *own, from_shared = base + OWN, stepped = step * OWN;
  int changed = OWN;
  const int2 pair = make_int2(changed, step);
  changed++;
  step = 0;
  __syncthreads();
  *own = 0;
  if (OWN == 0) base = 0;
  __syncthreads();
  *own = loaded + from_shared + stepped + pair.x + pair.y + changed + step;
}

// Each thread has arrays of its own, though all start alike and no [ is in their declarations.
typedef int triple[3];
struct tile {
  int at[4];
  triple rows[2];
};

__global__ void own_arrays(int *x, tile given) {
  using pair = int[2];
  triple sums = {1, 1, 1};
  pair more = {2, 2};
  tile cast = {}, cast_later = {}, watched = {};
  *(int *)(cast.at + 2) = OWN;
  ((int *)(given.rows[1] + 1))[0] += OWN;
  const int *seen = watched.rows[1];
  __syncthreads();
  sums[0] += OWN;
  more[1] += OWN;
  *(int *)(cast_later.at + 1) += OWN;
  watched.rows[1][0] = OWN;
  x[blockIdx.x * COUNT + OWN] =
      sums[0] + more[1] + cast.at[2] + cast_later.at[1] + *seen + given.rows[1][1];
}
