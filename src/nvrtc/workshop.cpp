#include "nvrtc/workshop.hpp"

#include <unistd.h>

#include <csignal>
#include <utility>

namespace ferry::nvrtc {
namespace {

// Threads inherit the mask, and the program's signals are not for Ferry's threads.
class SignalsBlocked {
public:
  SignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before_);
  }
  SignalsBlocked(const SignalsBlocked &) = delete;
  SignalsBlocked &operator=(const SignalsBlocked &) = delete;
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
  sigset_t before_{};
};

} // namespace

Workshop::Workshop(Compiler compiler, int architecture, std::filesystem::path folder, int helpers)
    : compiler_(std::move(compiler)), architecture_(architecture), folder_(std::move(folder)),
      most_helpers_(helpers), process_(getpid()) {}

bool Workshop::was_cached(const std::vector<Source> &sources) {
  const std::string key = cache_key(compiler_, sources, architecture_);
  const std::lock_guard lock(mutex_);
  return !orders_.contains(key) && has_entry(folder_, key);
}

void Workshop::order(std::vector<Source> sources) {
  if (most_helpers_ == 0) return;
  const std::string key = cache_key(compiler_, sources, architecture_);
  const std::lock_guard lock(mutex_);
  if (stopping_ || orders_.contains(key) || has_entry(folder_, key)) return;
  orders_[key].sources = std::move(sources);
  queue_.push_back(key);
  changed_.notify_all();
  if (helpers_.size() == most_helpers_) return;
  try {
    const SignalsBlocked blocked;
    helpers_.emplace_back(&Workshop::help, this);
  } catch (const std::system_error &) { // whoever needs the kernel will compile it
    return;
  }
}

Result Workshop::build(const std::vector<Source> &sources) {
  const std::string key = cache_key(compiler_, sources, architecture_);
  std::unique_lock lock(mutex_);
  Order &order = orders_[key];
  changed_.wait(lock, [&] { return order.stage != Order::begun; });
  Result result = std::exchange(order, {Order::handed_over, {}, {}}).result;
  lock.unlock();
  return result.succeeded ? result : build_cached(compiler_, sources, architecture_, folder_);
}

void Workshop::help() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    Order &order = orders_[queue_.front()];
    queue_.pop_front();
    if (order.stage != Order::waiting) continue;
    order.stage = Order::begun;
    const std::vector<Source> sources = std::move(order.sources);
    lock.unlock();
    Result result{};
    try {
      result = build_cached(compiler_.cancelled_by(stopping_), sources, architecture_, folder_);
    } catch (const std::exception &) { // build() tries again, and can report it
      result = {};
    }
    lock.lock();
    order = {Order::done, {}, std::move(result)};
    changed_.notify_all();
  }
}

void Workshop::stop() {
  if (getpid() != process_) return; // a forked child has none of the threads
  const std::lock_guard one_at_a_time(stopping_mutex_);
  std::unique_lock lock(mutex_);
  stopping_ = true;
  changed_.notify_all();
  std::vector<std::thread> helpers = std::exchange(helpers_, {});
  lock.unlock();
  for (std::thread &helper : helpers) helper.join();
  lock.lock();
  for (const std::string &key : std::exchange(queue_, {}))
    if (orders_[key].stage == Order::waiting) orders_.erase(key);
  stopping_ = false;
}

// NVRTC registers destructors as it goes, and they would run before a handler registered here. But
// exit() begins with the destructors of its own thread's objects.
void Workshop::stop_at_exit() {
  static Workshop *const only = this;
  struct Stopper {
    ~Stopper() { only->stop(); }
  };
  thread_local const Stopper with_this_thread;
  static const Stopper with_any_other;
}

} // namespace ferry::nvrtc
