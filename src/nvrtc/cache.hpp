// Compiled kernels on disk. Thousands of processes may share the folder, so there are no locks: an
// entry is written under another name and renamed, and carries a checksum. Whatever goes wrong here
// costs only the time to compile.
#pragma once

#include "nvrtc/nvrtc.hpp"

#include <filesystem>

namespace ferry::nvrtc {

// FERRY_CACHE_DIR, or ferry/ in the user's cache folder. Empty if there is neither.
std::filesystem::path cache_folder();

std::string cache_key(const Compiler &compiler, const std::vector<Source> &sources,
                      int architecture);

// Does not look whether it is sound.
bool has_entry(const std::filesystem::path &folder, const std::string &key);

// As Compiler::build.
Result build_cached(const Compiler &compiler, const std::vector<Source> &sources, int architecture,
                    const std::filesystem::path &folder);

} // namespace ferry::nvrtc
