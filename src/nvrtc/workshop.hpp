// Compiles kernels on other threads before they are asked for, through the cache.
#pragma once

#include "nvrtc/cache.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

namespace ferry::nvrtc {

class Workshop {
public:
  // `helpers` is the most threads that it may start.
  Workshop(Compiler compiler, int architecture, std::filesystem::path folder, int helpers);
  Workshop(const Workshop &) = delete;
  Workshop &operator=(const Workshop &) = delete;
  ~Workshop() { stop(); }

  // Whether an earlier run has left them in the cache.
  bool was_cached(const std::vector<Source> &sources);

  // Orders are taken up first come, first served.
  void order(std::vector<Source> sources);

  // As Compiler::build. Waits for a helper that has begun them.
  Result build(const std::vector<Source> &sources);

  // Drops the orders that are not done, and ends the helpers. Further orders start them again.
  void stop();

  // For the one workshop that a process never destroys. NVRTC does not survive its own destructors,
  // so the helpers end before those run. Each thread that orders should call this.
  void stop_at_exit();

private:
  struct Order {
    enum { waiting, begun, done, handed_over } stage = waiting;
    std::vector<Source> sources;
    Result result{};
  };

  void help();

  const Compiler compiler_;
  const int architecture_;
  const std::filesystem::path folder_;
  const size_t most_helpers_;
  const pid_t process_;

  std::mutex mutex_, stopping_mutex_;
  std::condition_variable changed_;
  std::map<std::string, Order> orders_; // by their key in the cache
  std::deque<std::string> queue_;
  std::vector<std::thread> helpers_;
  std::atomic<bool> stopping_ = false;
};

} // namespace ferry::nvrtc
