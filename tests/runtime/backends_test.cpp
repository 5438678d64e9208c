// Choosing a backend, finding and loading plugins, and what ferry-info says of them.
#include "child.hpp"

#include <ferry.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ferry::test {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

json report(const Environment &environment = {}) {
  return json::parse(ferry_info({"--json"}, environment).out);
}

json entry_for(const std::string &backend, const Environment &environment = {}) {
  const json all = report(environment);
  for (const json &entry : all.at("backends"))
    if (entry.at("name") == backend) return entry;
  throw std::runtime_error("ferry-info does not list " + backend);
}

std::string automatic_choice() { return is_usable("cuda") ? "cuda" : "openmp"; }

Environment with_mock(const std::string &name) {
  return {{"FERRY_BACKEND", name}, {"FERRY_PLUGIN_PATH", mock_folder()}};
}

void expect_fill_fails(const Environment &environment, ferry_status status, const Words &reasons,
                       const Path &working_folder = ".") {
  const Outcome fill = probe("status", environment, working_folder);
  EXPECT_EQ(fill.exit_status, 0) << fill.err;
  EXPECT_TRUE(fill.out.starts_with(std::to_string(status) + " ferry_fill:")) << fill.out;
  EXPECT_TRUE(mentions(fill.out, reasons));
}

// No other backend steps in, and each way of asking gives the reason.
void expect_no_backend(const Environment &environment, const Words &reasons) {
  expect_fill_fails(environment, FERRY_NO_BACKEND, reasons);
  const Outcome name = probe("name", environment), info = ferry_info({}, environment);
  EXPECT_EQ(name.exit_status, 1);
  EXPECT_TRUE(mentions(name.err, reasons));
  EXPECT_EQ(info.exit_status, 1);
  EXPECT_TRUE(mentions(info.out + info.err, reasons));
  const json details = report(environment);
  EXPECT_TRUE(details.at("selected").is_null());
  EXPECT_TRUE(mentions(details.at("error"), reasons));
}

TEST(Choice, FollowsTheVariable) {
  for (const std::string &backend : usable_backends()) {
    const Environment environment{{"FERRY_BACKEND", backend}};
    const Outcome outcome = probe("compute", environment);
    EXPECT_EQ(outcome.out, "3000 on " + backend + "\n");
    EXPECT_EQ(outcome.err, "");
    const json details = report(environment);
    EXPECT_TRUE(details.at("requested") == backend && details.at("selected") == backend) << details;
  }
}

TEST(Choice, IsTheGpuIfThereIsOneAndElseOpenmp) {
  for (const Environment &environment :
       {Environment{}, {{"FERRY_BACKEND", "auto"}}, {{"FERRY_BACKEND", ""}}})
    EXPECT_EQ(probe("compute", environment).out, "3000 on " + automatic_choice() + "\n");
}

Environment with_three_gpus(Environment environment) {
  environment.merge(with_mock("gpus"));
  return environment;
}

TEST(Ranks, TakeTurnsAtTheGpusOfTheirNode) {
  const auto opened = [](const Environment &environment) {
    return lines_of(probe("status", with_three_gpus(environment)).out).at(0);
  };
  EXPECT_EQ(opened({}), "opened device 0");
  EXPECT_EQ(opened({{"OMPI_COMM_WORLD_LOCAL_RANK", "1"}}), "opened device 1");
  EXPECT_EQ(opened({{"MPI_LOCALRANKID", "5"}}), "opened device 2");
  EXPECT_EQ(opened({{"SLURM_LOCALID", "4"}}), "opened device 1");
  EXPECT_EQ(opened({{"SLURM_LOCALID", "0"}, {"MPI_LOCALRANKID", "2"}}), "opened device 2");
  EXPECT_EQ(opened({{"SLURM_LOCALID", "1"}, {"FERRY_DEVICE", "0"}}), "opened device 0");
}

TEST(Ranks, MayChooseOneGpuUnlessTheUserHas) {
  const Outcome chosen = probe("choose", with_three_gpus({{"SLURM_LOCALID", "1"}}));
  EXPECT_EQ(chosen.out, "opened device 2\n");
  EXPECT_TRUE(mentions(chosen.err, {"second choice", "device 2 is in use"}));
  const Outcome overruled = probe("choose", with_three_gpus({{"FERRY_DEVICE", "0"}}));
  EXPECT_EQ(overruled.out + overruled.err, "opened device 0\n");
}

TEST(Ranks, BeyondTheLastGpuStartAgainAtTheFirst) {
  const Outcome chosen = probe("choose-past-last", with_three_gpus({}));
  EXPECT_EQ(chosen.out, "opened device 1\n");
  EXPECT_TRUE(mentions(chosen.err, {"a rank's choice", "no device 4"}));
}

TEST(Ranks, ShareTheCoresOfTheirNode) {
  unsetenv("OMP_NUM_THREADS");
  const auto threads = [](const Environment &environment) {
    return entry_for("openmp", environment).at("devices").at(0).at("threads").get<int>();
  };
  const Environment crowd{{"MPI_LOCALRANKID", "0"}, {"MPI_LOCALNRANKS", "5000"}};
  EXPECT_EQ(threads(crowd), 1);
  EXPECT_EQ(threads({{"SLURM_LOCALID", "0"}, {"SLURM_STEP_TASKS_PER_NODE", "5000(x2),1"}}), 1);
  EXPECT_EQ(threads({{"MPI_LOCALRANKID", "0"}, {"MPI_LOCALNRANKS", "1"}}), threads({}));
  Environment chosen = crowd;
  chosen.emplace("OMP_NUM_THREADS", "3");
  EXPECT_EQ(threads(chosen), 3);
}

TEST(Choice, IncludesTheGpuWhereOneIsRequired) {
  const char *required = std::getenv("FERRY_TEST_REQUIRE_GPU");
  if (required == nullptr || std::string(required) != "1")
    GTEST_SKIP() << "set FERRY_TEST_REQUIRE_GPU=1";
  EXPECT_TRUE(is_usable("cuda")) << ferry_info({}).out;
}

TEST(Choice, MisspeltListsTheRealNames) {
  expect_no_backend({{"FERRY_BACKEND", "opnemp"}}, {"FERRY_BACKEND", "opnemp", "openmp", "debug"});
}

TEST(Choice, OfADeviceThatIsNoIndexIsRefused) {
  for (const std::string &backend : usable_backends())
    for (const std::string device : {"-1", "first", "0x"})
      expect_fill_fails({{"FERRY_BACKEND", backend}, {"FERRY_DEVICE", device}}, FERRY_NO_BACKEND,
                        {"FERRY_DEVICE", device});
  EXPECT_EQ(probe("compute", {{"FERRY_DEVICE", "0"}}).out, "3000 on " + automatic_choice() + "\n");
}

TEST(Plugins, ThatAreBrokenAreRefusedWithPathAndReason) {
  const std::pair<std::string, std::string> faults[] = {
      {"nameless", "ferry_backend"}, {"future", "newer"}, {"short", "table"}};
  for (const auto &[name, reason] : faults) {
    SCOPED_TRACE(name);
    expect_no_backend(with_mock(name), {mock_folder() / ("ferry-backend-" + name + ".so"), reason});
    const json entry = entry_for(name, with_mock("auto"));
    EXPECT_TRUE(entry.at("usable") == false);
    EXPECT_TRUE(mentions(entry.at("reason"), {reason}));
  }
}

TEST(Plugins, ThatAreNoLibraryAreRefused) {
  const ScratchFolder folder;
  const Path plugin = folder.path / "ferry-backend-text.so";
  std::ofstream(plugin) << std::string(200, 'x');
  expect_no_backend({{"FERRY_BACKEND", "text"}, {"FERRY_PLUGIN_PATH", folder.path}},
                    {plugin, "ELF"});
}

TEST(Plugins, ThatCannotOpenGiveTheirOwnReason) {
  expect_fill_fails(with_mock("shut"), FERRY_NO_BACKEND, {"shut", "the mock is unplugged"});
}

TEST(Plugins, WithALongerTableAreAccepted) {
  Environment environment = with_mock("long");
  environment["FERRY_PLUGIN_PATH"] = "/no/such/folder:" + mock_folder().string();
  EXPECT_EQ(probe("name", environment).out, "long\n");
  EXPECT_TRUE(entry_for("long", environment).at("devices").at(0).at("name") == "mock device");
}

TEST(Plugins, PassTheirFailuresOnToTheCaller) {
  expect_fill_fails(with_mock("long"), FERRY_UNSUPPORTED, {"the mock runs nothing"});
  expect_fill_fails(with_mock("failing"), FERRY_DEVICE_ERROR, {"the mock runs nothing"});
}

TEST(Plugins, OfOthersLeaveTheAutomaticChoiceAlone) {
  EXPECT_EQ(probe("compute", with_mock("auto")).out, "3000 on " + automatic_choice() + "\n");
}

TEST(Plugins, AreNeverLoadedFromTheWorkingFolder) {
  expect_fill_fails({{"FERRY_BACKEND", "long"}}, FERRY_NO_BACKEND, {"long"}, mock_folder());
  for (const char *empty_entries : {"", ":", "/no/such/folder::"})
    expect_fill_fails({{"FERRY_BACKEND", "long"}, {"FERRY_PLUGIN_PATH", empty_entries}},
                      FERRY_NO_BACKEND, {"long"}, mock_folder());
}

void expect_cuda_passed_over(Environment environment, const Words &reasons) {
  const json entry = entry_for("cuda", environment);
  EXPECT_TRUE(entry.at("usable") == false);
  EXPECT_TRUE(mentions(entry.at("reason"), reasons));
  EXPECT_TRUE(mentions(ferry_info({}, environment).out, reasons));
  const Outcome automatic = probe("compute", environment);
  EXPECT_EQ(automatic.out + automatic.err, "3000 on openmp\n");
  environment["FERRY_BACKEND"] = "cuda";
  expect_no_backend(environment, {entry.at("reason")});
}

TEST(Cuda, WithoutADriverIsPassedOverWithAReason) {
  if (!is_built("cuda")) GTEST_SKIP() << "the cuda backend was not built";
  if (is_usable("cuda")) GTEST_SKIP() << "a GPU is usable here";
  expect_cuda_passed_over({}, std::filesystem::exists("/proc/driver/nvidia") ? Words{}
                                                                             : Words{"driver"});
}

TEST(Cuda, RefusesAGpuThatIsNotThere) {
  if (!is_usable("cuda")) GTEST_SKIP() << "no GPU is usable here";
  expect_fill_fails({{"FERRY_BACKEND", "cuda"}, {"FERRY_DEVICE", "99"}}, FERRY_NO_BACKEND,
                    {"FERRY_DEVICE", "99"});
}

TEST(Cuda, WithTooOldADriverIsPassedOverWithAReason) {
  if (!is_built("cuda")) GTEST_SKIP() << "the cuda backend was not built";
  const char *inherited = std::getenv("LD_LIBRARY_PATH");
  const std::string path =
      mock_folder().string() + (inherited == nullptr ? "" : std::string(":") + inherited);
  expect_cuda_passed_over({{"LD_LIBRARY_PATH", path}}, {"driver", "10.2"});
}

TEST(FerryInfo, DescribesEachUsableBackend) {
  const Outcome text = ferry_info({});
  EXPECT_EQ(text.exit_status, 0);
  EXPECT_TRUE(report().at("version") == ferry_version() &&
              report().at("selected") == automatic_choice());
  EXPECT_TRUE(is_usable("openmp") && is_usable("debug"));
  for (const std::string &backend : usable_backends()) {
    const json entry = entry_for(backend), device = entry.at("devices").at(0);
    EXPECT_TRUE(entry.at("usable") == true && device.at("index") == 0) << entry;
    EXPECT_TRUE(
        std::filesystem::equivalent(entry.at("path").get<std::string>(),
                                    library_folder() / ("ferry-backend-" + backend + ".so")));
    EXPECT_TRUE(mentions(text.out, {backend, device.at("name")}));
  }
}

TEST(FerryInfo, CountsTheThreadsThatOpenmpWouldUse) {
  EXPECT_TRUE(entry_for("openmp", {{"OMP_NUM_THREADS", "3"}}).at("devices").at(0).at("threads") ==
              3);
}

TEST(FerryInfo, RefusesAnUnknownOption) {
  const Outcome outcome = ferry_info({"--jason"});
  EXPECT_GT(outcome.exit_status, 0);
  EXPECT_TRUE(mentions(outcome.err, {"--jason"}));
}

} // namespace
} // namespace ferry::test
