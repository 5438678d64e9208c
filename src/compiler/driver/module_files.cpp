#include "compiler/driver/module_files.hpp"

#include <fmt/core.h>

#include <array>
#include <fstream>

#define ZLIB_CONST
#include <zlib.h>

namespace ferry::compiler {
namespace {

namespace fs = std::filesystem;

constexpr int gzip_window = 16 + MAX_WBITS;
constexpr int summary_format = 1; // raised when summaries of earlier versions would be misread
constexpr size_t most_module_bytes = size_t{1} << 28;

constexpr std::string_view any_heading = "\nferry ";

// The rest of this line is a fingerprint.
std::string heading() { return fmt::format("{}summary {} ", any_heading, summary_format); }

const Bytef *bytes_of(std::string_view text) {
  return reinterpret_cast<const Bytef *>(text.data());
}

// Takes one member off the front of `bytes`.
std::optional<std::string> take_member(std::string_view &bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window) != Z_OK) return {};
  stream.next_in = bytes_of(bytes);
  stream.avail_in = bytes.size();
  std::string text;
  std::array<char, 1 << 14> piece;
  int status = Z_OK;
  while (status == Z_OK && text.size() <= most_module_bytes) {
    stream.next_out = reinterpret_cast<Bytef *>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    text.append(piece.data(), piece.size() - stream.avail_out);
  }
  bytes.remove_prefix(stream.total_in);
  inflateEnd(&stream);
  return status == Z_STREAM_END ? std::optional(std::move(text)) : std::nullopt;
}

std::string as_member(std::string_view text) {
  constexpr int memory_level = 8;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzip_window, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_in = bytes_of(text);
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
  stream.avail_out = bytes.size();
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

std::string bytes_if_there(const Path &path) { return is_file(path) ? read_file(path) : ""; }

std::string extended(const std::string &fingerprint, std::string_view more) {
  const std::string both = std::string(fingerprint).append(more);
  return fmt::format("{:08x}", crc32_z(0, bytes_of(both), both.size()));
}

} // namespace

std::optional<ModuleFile> ModuleFile::read(const Path &path) {
  const std::string bytes = bytes_if_there(path), ours = heading();
  std::string_view rest = bytes;
  std::optional<std::string> text = take_member(rest);
  if (!text) return {};
  ModuleFile file{std::move(*text), {}};
  const std::optional<std::string> member = take_member(rest);
  if (!member || !member->starts_with(any_heading)) return file;
  // Without it, device variables would pass for the host's.
  if (!member->starts_with(ours))
    throw std::runtime_error(path.string() +
                             " was written by another version of Ferry; rebuild it");
  file.summary = member->substr(member->find('\n', ours.size()) + 1);
  return file;
}

// A member ends in its checksum and length, and Ferry's covers gfortran's.
std::string fingerprint(const std::vector<Path> &module_files) {
  std::string all;
  for (const Path &path : module_files) {
    std::array<char, 8> end{};
    std::ifstream(path, std::ios::binary)
        .seekg(-std::ssize(end), std::ios::end)
        .read(end.data(), end.size());
    all = extended(all, {end.data(), end.size()});
  }
  return all;
}

SummaryWriter::SummaryWriter(Build &build, const std::vector<fortran::Summary> &summaries,
                             std::string used_fingerprint)
    : build_(build) {
  const Path folder = build.line.value("-J");
  for (const fortran::Summary &summary : summaries) {
    for (const char *extension : {".mod", ".smod"}) {
      const Path path = folder / (summary.module + extension);
      std::error_code missing;
      targets_.push_back({path, used_fingerprint + '\n' + summary.text, bytes_if_there(path),
                          fs::last_write_time(path, missing)});
    }
    used_fingerprint = extended(used_fingerprint, summary.text); // the next module may use this one
  }
}

void SummaryWriter::write() const {
  for (const Target &target : targets_) {
    std::string bytes = bytes_if_there(target.path);
    std::string_view rest = bytes;
    // A file that still has a summary is one that gfortran no longer writes.
    if (!take_member(rest) || !rest.empty()) continue;
    bytes += as_member(heading() + extended("", bytes) + target.text);
    build_.workspace.replace(target.path, bytes,
                             bytes == target.old_bytes ? std::optional(target.old_time)
                                                       : std::nullopt);
  }
}

} // namespace ferry::compiler
