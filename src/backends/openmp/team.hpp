// The backend's one parallel region.
#pragma once

#include "common/forks.hpp"

#include <omp.h>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace ferry::openmp {

// After a fork, libgomp would wait for ever for the threads that only the parent has.
inline int most_threads() { return is_forked_child() ? 1 : omp_get_max_threads(); }

// ThreadSanitizer can't see libgomp's synchronisation, so it is told.
#ifdef __SANITIZE_THREAD__
inline void publish(void *token) { __tsan_release(token); }
inline void observe(void *token) { __tsan_acquire(token); }
#else
inline void publish(void *) {}
inline void observe(void *) {}
#endif

struct Member {
  int number, members;
  char *token;

  void wait_for_others() const {
    publish(token);
#pragma omp barrier
    observe(token);
  }
};

// Calls body(member) on each of as many threads, up to `threads`, as the OpenMP runtime grants.
template <class Body> [[gnu::no_sanitize_thread]] void as_team(int threads, const Body &body) {
  char start = 0, middle = 0, end = 0;
  publish(&start);
#pragma omp parallel num_threads(threads)
  {
    observe(&start);
    body(Member{omp_get_thread_num(), omp_get_num_threads(), &middle});
    publish(&end);
  }
  observe(&end);
}

} // namespace ferry::openmp
