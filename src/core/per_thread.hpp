// An object for each thread that exit handlers can still use, as they can't a thread_local one.
#pragma once

#include <pthread.h>

#include <utility>

namespace ferry {

template <class T> T &per_thread() {
  static thread_local T *own;
  if (own != nullptr) return *own;
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, [](void *) { delete std::exchange(own, nullptr); });
    return made;
  }();
  own = new T;
  pthread_setspecific(key, own);
  return *own;
}

} // namespace ferry
