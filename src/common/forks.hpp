// Whether this process is a fork of the one that loaded this plugin.
#pragma once

#include <pthread.h>

namespace ferry {

inline bool was_forked = false;
inline const int watches_forks = pthread_atfork(nullptr, nullptr, [] { was_forked = true; });

inline bool is_forked_child() { return was_forked; }

} // namespace ferry
