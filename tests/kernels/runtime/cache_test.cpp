// The kernel cache, compiling ahead of need, and linking by NVRTC. None needs a GPU.
#include "nvrtc/workshop.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cfenv>
#include <csignal>
#include <fstream>

namespace ferry::nvrtc {
namespace {

namespace fs = std::filesystem;

const Source kernel{"one.cu",
                    "extern \"C\" __global__ void one(int *x) { *x = VALUE; }",
                    false,
                    false,
                    {"VALUE=1"}};

class Cache : public testing::Test {
protected:
  void SetUp() override {
    if (!compiler) GTEST_SKIP() << "NVRTC is not installed";
    std::string name = fs::temp_directory_path() / "ferry-test-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    root = name;
    folder = root / "new" / "cache";
    expected = compiler->build({kernel}, 90).binary;
    ASSERT_FALSE(expected.empty());
  }
  void TearDown() override {
    if (!root.empty()) fs::remove_all(root);
  }

  std::string build(const Source &source = kernel, int architecture = 90) const {
    return build_cached(*compiler, {source}, architecture, folder).binary;
  }
  std::vector<fs::path> entries() const { return {fs::directory_iterator(folder), {}}; }
  // Writing an entry replaces its file.
  ino_t inode() const {
    struct stat status {};
    return stat(entries().at(0).c_str(), &status) == 0 ? status.st_ino : 0;
  }

  std::optional<Compiler> compiler = Compiler::find();
  fs::path root, folder;
  std::string expected;
};

TEST_F(Cache, GivesBackWhatItStoredInAPrivateFolder) {
  EXPECT_EQ(build(), expected);
  const ino_t stored = inode();
  EXPECT_EQ(build(), expected);
  EXPECT_EQ(inode(), stored);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
}

TEST_F(Cache, TellsApartTextOptionsAndArchitecture) {
  Source text = kernel, definitions = kernel, fusing = kernel;
  text.text += ' ';
  definitions.definitions = {"VALUE=2"};
  fusing.fuses = true;
  for (const Source &source : {kernel, text, fusing}) build(source);
  EXPECT_NE(build(definitions), expected);
  EXPECT_NE(build(kernel, 80), expected);
  EXPECT_EQ(entries().size(), 5U);
}

TEST_F(Cache, ReplacesADamagedEntry) {
  build();
  const fs::path entry = entries().at(0);
  const auto size = fs::file_size(entry);
  for (const auto length : {size / 2, uintmax_t{0}, size + 1}) {
    fs::resize_file(entry, length);
    EXPECT_EQ(build(), expected);
    EXPECT_EQ(fs::file_size(entry), size);
  }
  std::fstream(entry).seekp(100) << "damage";
  EXPECT_EQ(build(), expected);
}

TEST_F(Cache, CostsOnlyTimeWhenItCannotBeWritten) {
  std::ofstream(root / "new") << "a file where a folder should be";
  EXPECT_EQ(build(), expected);
}

TEST_F(Cache, LeavesNothingBehindWhenFull) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{64, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const std::string built = build();
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(built, expected);
  EXPECT_TRUE(entries().empty());
}

// The limit on a file's size kills every fourth as it begins to write.
TEST_F(Cache, ServesManyProcessesAtOnceThoughSomeAreKilled) {
  std::vector<pid_t> children;
  for (int k = 0; k < 64; k++) {
    siginfo_t first{};
    if (k == 1) waitid(P_PID, children[0], &first, WEXITED | WNOWAIT); // so that one surely dies
    if (children.emplace_back(fork()) != 0) continue;
    const rlimit none{0, 0};
    if (k % 4 == 0) setrlimit(RLIMIT_FSIZE, &none), setrlimit(RLIMIT_CORE, &none);
    _exit(build() == expected ? 0 : 1);
  }
  int killed = 0;
  for (const pid_t child : children) {
    int status = -1;
    waitpid(child, &status, 0);
    killed += WIFSIGNALED(status) ? 1 : 0;
    EXPECT_TRUE(status == 0 || WTERMSIG(status) == SIGXFSZ) << status;
  }
  EXPECT_GT(killed, 0);
  EXPECT_TRUE(has_entry(folder, cache_key(*compiler, {kernel}, 90)));
  EXPECT_EQ(build(), expected);
  for (const fs::path &entry : entries())
    EXPECT_EQ(fs::status(entry).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Cache, TrustsNoEntryThatOthersCouldHaveWritten) {
  build();
  const ino_t open_to_all = inode();
  fs::permissions(entries().at(0), fs::perms::all);
  EXPECT_EQ(build(), expected);
  EXPECT_NE(inode(), open_to_all);
}

TEST_F(Cache, TrustsNoEntryOfAnotherOwner) {
  build();
  const ino_t strangers = inode();
  if (chown(entries().at(0).c_str(), geteuid() + 1, -1) != 0)
    GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(build(), expected);
  EXPECT_NE(inode(), strangers);
}

TEST_F(Cache, DoesNotStoreAFailure) {
  const Result result = build_cached(*compiler, {{"bad.cu", "\nnonsense here"}}, 90, folder);
  EXPECT_FALSE(result.succeeded);
  EXPECT_NE(result.log.find("bad.cu(2)"), std::string::npos) << result.log;
  EXPECT_FALSE(fs::exists(folder));
}

TEST_F(Cache, NamesTheCureForAGpuNewerThanTheToolkit) {
  const Result result = build_cached(*compiler, {kernel}, 990, folder);
  EXPECT_NE(result.log.find("sm_990; install a CUDA Toolkit"), std::string::npos) << result.log;
}

TEST_F(Cache, LinksDeviceFunctionsAcrossSources) {
  const Source user{
      "user.cu",
      "__device__ int twice(int); extern \"C\" __global__ void use(int *x) { *x = twice(*x); }"};
  const Source library{"library.cu", "__device__ int twice(int x) { return 2 * x; }"};
  const Result linked = build_cached(*compiler, {user, library}, 90, folder);
  EXPECT_TRUE(linked.succeeded) << linked.log;
  EXPECT_NE(linked.binary.find(".text.use"), std::string::npos);
  EXPECT_FALSE(build_cached(*compiler, {user, kernel}, 90, folder).succeeded);
}

std::vector<Source> numbered(int value) {
  Source source = kernel;
  source.definitions = {"VALUE=" + std::to_string(value)};
  return {source};
}

TEST_F(Cache, IsFilledByOrdersThatNobodyWaitsFor) {
  Workshop workshop(*compiler, 90, folder, 2);
  for (int value : {1, 2, 3, 1}) workshop.order(numbered(value));
  for (int value : {1, 2, 3})
    while (!has_entry(folder, cache_key(*compiler, numbered(value), 90)))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  const ino_t stored = inode();
  EXPECT_FALSE(workshop.was_cached(numbered(1)));
  EXPECT_EQ(workshop.build(numbered(1)).binary, expected);
  EXPECT_EQ(inode(), stored);
  EXPECT_EQ(entries().size(), 3U);
  EXPECT_TRUE(Workshop(*compiler, 90, folder, 2).was_cached(numbered(2)));
}

TEST_F(Cache, GivesEachOrderItsOwnResultAtAnyStage) {
  const std::vector<Source> bad = {{"bad.cu", "nonsense"}};
  for (int helpers : {0, 3}) {
    Workshop workshop(*compiler, 90, {}, helpers);
    workshop.order(bad);
    for (int value = 1; value <= 6; value++) workshop.order(numbered(value));
    for (int value : {6, 1, 3, 3}) {
      EXPECT_EQ(workshop.build(numbered(value)).binary,
                compiler->build(numbered(value), 90).binary);
      if (value == 1) workshop.stop();
    }
    EXPECT_NE(workshop.build(bad).log.find("bad.cu(1)"), std::string::npos);
  }
}

TEST_F(Cache, LetsAProgramEndWhileItsOrdersAreCompiled) {
  const auto leave_after = [&](int milliseconds) {
    Workshop &workshop = *new Workshop(*compiler, 90, {}, 4);
    workshop.stop_at_exit();
    for (int value = 0; value < 10000; value++) workshop.order(numbered(value));
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    std::exit(7);
  };
  for (int milliseconds : {0, 20, 90})
    EXPECT_EXIT(leave_after(milliseconds), testing::ExitedWithCode(7), "^$");
}

TEST_F(Cache, LeavesTheProgramsFloatingPointStateAlone) {
  const Source folded{"folded.cu",
                      "extern \"C\" __global__ void fold(double *x) { double zero = 0; "
                      "x[0] = sqrt(zero - 1); x[1] = exp(1e9 + zero) / zero; }"};
  std::feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
  const Result result = compiler->build({folded}, 90);
  EXPECT_EQ(fedisableexcept(FE_ALL_EXCEPT), FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
  EXPECT_EQ(std::fetestexcept(FE_ALL_EXCEPT), 0);
  EXPECT_TRUE(result.succeeded) << result.log;
}

} // namespace
} // namespace ferry::nvrtc
