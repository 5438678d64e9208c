#include "nvrtc/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ferry::nvrtc {
namespace {

namespace fs = std::filesystem;

// Part of every key: raise it when the options that NVRTC is given change.
constexpr int recipe = 1;
constexpr size_t digest_length = 32;
constexpr off_t most_entry_bytes = off_t{1} << 30;

std::string digest(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::path entry_path(const fs::path &folder, const std::string &key) {
  return folder / (key + ".kernel");
}

// Covers the key too, so that a file under the wrong name is not taken.
std::string checksum(const std::string &key, std::string_view binary) {
  return digest(key + digest(binary));
}

// An entry is its checksum and then the CUBIN. Only the user's own are trusted.
std::optional<std::string> read_entry(const fs::path &path, const std::string &key) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0) return std::nullopt;
  struct stat status {};
  const bool plausible =
      fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
      (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 &&
      status.st_size > static_cast<off_t>(digest_length) && status.st_size < most_entry_bytes;
  std::string bytes(plausible ? status.st_size : 0, '\0');
  const bool complete = plausible && read(file, bytes.data(), bytes.size()) == status.st_size;
  close(file);
  if (!complete) return std::nullopt;
  std::string binary = bytes.substr(digest_length);
  return bytes.starts_with(checksum(key, binary)) ? std::optional(std::move(binary)) : std::nullopt;
}

void write_entry(const fs::path &path, const std::string &key, const std::string &binary) {
  std::error_code ignored;
  fs::create_directories(path.parent_path().parent_path(), ignored);
  mkdir(path.parent_path().c_str(), S_IRWXU);
  std::string temporary = path.string() + ".XXXXXX";
  const int file = mkostemp(temporary.data(), O_CLOEXEC);
  if (file < 0) return;
  const std::string bytes = checksum(key, binary) + binary;
  const bool complete =
      write(file, bytes.data(), bytes.size()) == static_cast<ssize_t>(bytes.size());
  if (close(file) != 0 || !complete || rename(temporary.c_str(), path.c_str()) != 0)
    unlink(temporary.c_str());
}

} // namespace

fs::path cache_folder() {
  const auto variable = [](const char *name) {
    const char *value = secure_getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (fs::path named = variable("FERRY_CACHE_DIR"); !named.empty()) return named;
  if (const fs::path caches = variable("XDG_CACHE_HOME"); caches.is_absolute())
    return caches / "ferry";
  const fs::path home = variable("HOME");
  return home.is_absolute() ? home / ".cache/ferry" : fs::path();
}

std::string cache_key(const Compiler &compiler, const std::vector<Source> &sources,
                      int architecture) {
  std::string all = fmt::format("{} {} {}", recipe, compiler.identity(), architecture);
  for (const Source &source : sources) {
    all += fmt::format("\n{} {} {} {}", digest(source.name), digest(source.text), source.fuses,
                       source.fast_math);
    for (const std::string &definition : source.definitions) all += ' ' + definition;
  }
  return digest(all);
}

bool has_entry(const fs::path &folder, const std::string &key) {
  return !folder.empty() && access(entry_path(folder, key).c_str(), R_OK) == 0;
}

Result build_cached(const Compiler &compiler, const std::vector<Source> &sources, int architecture,
                    const fs::path &folder) {
  if (folder.empty()) return compiler.build(sources, architecture);
  const std::string key = cache_key(compiler, sources, architecture);
  const fs::path path = entry_path(folder, key);
  if (std::optional<std::string> binary = read_entry(path, key))
    return {true, {}, std::move(*binary)};
  Result result = compiler.build(sources, architecture);
  if (result.succeeded) write_entry(path, key, result.binary);
  return result;
}

} // namespace ferry::nvrtc
