#include "core/host_copies.hpp"

#include <shared_mutex>

namespace ferry {
namespace {

std::shared_mutex host_copies_mutex;
thread_local int exclusive_holds;

} // namespace

HostCopies::Shared::Shared() : locked_(exclusive_holds == 0) {
  if (locked_) host_copies_mutex.lock_shared();
}

HostCopies::Shared::~Shared() {
  if (locked_) host_copies_mutex.unlock_shared();
}

HostCopies::Exclusive::Exclusive() {
  if (exclusive_holds++ == 0) host_copies_mutex.lock();
}

HostCopies::Exclusive::~Exclusive() {
  if (--exclusive_holds == 0) host_copies_mutex.unlock();
}

} // namespace ferry
