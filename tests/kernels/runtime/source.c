/* CUDA C text that is compiled at run time, and what only a GPU can get wrong. */
#include "expect.h"

#include <ferry/launch.h>

static const char text[] = "extern \"C\" __global__ void shift(const int *x, int by, int *out) {\n"
                           "  out[threadIdx.x] = x[threadIdx.x] + by;\n"
                           "}\n"
                           "extern \"C\" __global__ void stray(int *out) { out[1LL << 40] = 1; }\n";

static void check_undefined_function(void) {
  static const char *const lacks[] = {"SOLVE", NULL}, *const offers[] = {"unrelated", "solve",
                                                                         NULL};
  static const ferry_module user = {
      sizeof user, FERRY_MODULE_VERSION, 0, 0, "user.cu", "", NULL, lacks, NULL};
  static const ferry_module library = {
      sizeof library, FERRY_MODULE_VERSION, 0, 0, "library.cu", "", offers, NULL, NULL};
  static ferry_kernel kernel = {
      .size = sizeof kernel, .module = &user, .name = "step", .entry = "step"};
  ferry_register_module(&library);
  EXPECT_REFUSED(ferry_launch_grid(&kernel, FERRY_GRID(1, 1), NULL), FERRY_INVALID_ARGUMENT,
                 "'SOLVE'");
  EXPECT(strstr(ferry_last_error(), "user.cu") &&
         strstr(ferry_last_error(), "did you mean 'solve'"));
}

int main(void) {
  const int x[4] = {1, 2, 3, 4};
  int out[4] = {0};
  const ferry_grid grid = FERRY_GRID(1, 4);
  ferry_array arguments[] = {FERRY_ARRAY(x, 4), FERRY_VALUE(10), FERRY_ARRAY(out, 4)};
  EXPECT_REFUSED(ferry_launch_source(text, "shift", FERRY_GRID(0, 4), 3, arguments),
                 FERRY_INVALID_ARGUMENT, "'grid'");
  EXPECT_REFUSED(ferry_launch_source(NULL, "shift", grid, 3, arguments), FERRY_INVALID_ARGUMENT,
                 "'source'");
  if (!backend_is("cuda")) {
    EXPECT_REFUSED(ferry_launch_source(text, "shift", grid, 3, arguments), FERRY_UNSUPPORTED,
                   "ferrycc");
    return puts("ok") < 0;
  }
  EXPECT_OK(ferry_launch_source(text, "shift", grid, 3, arguments));
  EXPECT(out[0] == 11 && out[3] == 14);

  EXPECT_REFUSED(ferry_launch_source(text, "shift", grid, 2, arguments), FERRY_INVALID_ARGUMENT,
                 "takes 3");
  EXPECT_REFUSED(ferry_launch_source(text, "shove", grid, 3, arguments), FERRY_INVALID_ARGUMENT,
                 "'shove'");
  EXPECT_REFUSED(ferry_launch_source("\nnonsense here", "shift", grid, 3, arguments),
                 FERRY_INVALID_ARGUMENT, "source(2)");
  arguments[1] = FERRY_VALUE(10.0);
  EXPECT_REFUSED(ferry_launch_source(text, "shift", grid, 3, arguments), FERRY_INVALID_ARGUMENT,
                 "parameter 2");
  EXPECT(out[0] == 11 && out[3] == 14);
  check_undefined_function();

  /* Last, because a fault ends the use of the GPU. */
  EXPECT_OK(ferry_keep(arguments[2]));
  EXPECT_OK(ferry_launch_source(text, "stray", grid, 1, &arguments[2]));
  EXPECT_REFUSED(ferry_wait(), FERRY_DEVICE_ERROR, "in kernel 'stray'");
  puts("ok");
}
