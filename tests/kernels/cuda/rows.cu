// Kernels without barriers, which the CPU runs as loops. Each adds to the elements that it reaches,
// so a thread that runs twice, or not at all, shows.
#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

// ---- Guards ----

struct extents {
  int nx, ny;
};

__global__ void inner_points(int *x, extents size) {
  const int i = threadIdx.x + blockDim.x * blockIdx.x, j = blockIdx.y * blockDim.y + threadIdx.y;
  if (j < 1 || j >= size.ny - 1) return;
  const int at = j * size.nx + i;
  if (i > 0) {
    if (i < size.nx - 1) x[at] += at;
  }
}

// The subtraction wraps, so the admitted threads lie on both sides of a gap.
__global__ void around_gap(int *x, unsigned first, unsigned length, size_t n) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i - first >= length && i < n) x[i] += 1;
}

__global__ void all_but_last_of_block(int *x) {
  if (threadIdx.x != blockDim.x - 1) x[POSITION] += blockIdx.x + 1;
}

// Tests that look like guards, and are none.
__global__ void store_before_test(int *x, int n) {
  int *own = x + POSITION;
  *own += 1;
  if (POSITION < n) *own += 10;
}

__global__ void jump_back_to_test(int *x, int n) {
  int i = POSITION;
again:
  if (i >= n) return;
  x[i] += 1;
  i += gridDim.x * blockDim.x;
  goto again;
}

// ---- Loops that stride over the grid ----

template <class T> __global__ void follow(T *x, size_t n, int width) {
  const auto first = 1 + POSITION, step = gridDim.x * blockDim.x;
  for (size_t i = first; i < n - 1; i += step) {
    if (i % 7 == 0) continue;
    x[i] += 1 + (i > width ? x[i - width] : 0); // from this thread's previous round
  }
}
template __global__ void follow<int>(int *, size_t, int);

// Loops whose threads differ in more than the index.
__global__ void count_rounds(int *x, int n) {
  int round = 0;
  for (int i = POSITION; i < n; i += blockDim.x * gridDim.x) x[i] += ++round;
}

__global__ void count_through_cast(int *x, int n) {
  unsigned round = 0;
  for (int i = POSITION; i < n; i += blockDim.x * gridDim.x) x[i] += ((int &)round) += 1;
}

__global__ void name_thread(int *x, int n) {
  const int thread = POSITION;
  for (int i = thread; i < n; i += blockDim.x * gridDim.x) x[i] += thread;
}
