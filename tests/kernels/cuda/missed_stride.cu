// Only the C++ compiler sees that the loop changes a variable from outside it, so the file is built
// again to run one thread at a time.
__global__ void stride_unseen(int *x, int n) {
  int even = 0, odd = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
    (i % 2 ? odd : even) += 1;
    x[i] = even + odd;
  }
}
