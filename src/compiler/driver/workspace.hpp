// A run's child processes and temporary files, neither of which outlives it, even on a signal.
#pragma once

#include <csignal>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ferry::compiler {

using Words = std::vector<std::string>;
using Path = std::filesystem::path;

inline Words &operator+=(Words &words, const Words &more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline Words operator+(Words words, const Words &more) { return words += more; }

// A regular one. False, too, if that can't be told.
bool is_file(const Path &path);
std::string read_file(const Path &path);
// Both throw PastLimit for a huge file.
void require_readable_size(const Path &path);
std::string read_source(const Path &path);

struct Command {
  Words program; // such as {"ccache", "gcc"}; it must understand response files
  Words arguments;
  Path input = {}; // empty: this process's
  bool capture_output = false, capture_errors = false;
  Words environment = {}; // NAME=value, ahead of this process's
};

struct Job {
  int process = 0;
  Path output, errors;
};

struct Outcome {
  int status; // as a shell gives it
  std::string output, errors;
};

// One for each process, made before any other thread.
class Workspace {
public:
  explicit Workspace(bool verbose);
  ~Workspace();
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;

  // A path that ends in `name`, in a private folder of its own.
  Path temporary(const Path &name);
  Path store(const Path &name, std::string_view contents);
  // Writes a user's file, whole or not at all. "-" is the standard output.
  void deliver(const Path &path, std::string_view contents);
  // Replaces a file at one stroke, for readers in other processes, and gives it this time stamp.
  void replace(const Path &path, std::string_view contents,
               std::optional<std::filesystem::file_time_type> time);

  Job start(const Command &command);
  Outcome finish(const Job &job);
  Outcome run(const Command &command) { return finish(start(command)); }

private:
  void make_folder();
  void clean_up();

  bool verbose_;
  sigset_t usual_mask_{};
  Path folder_;
  int paths_ = 0;
  std::set<int> children_;
};

// After a failure, so that no stale file passes for the result. Leaves devices and the like alone.
void remove_output(const Path &path);

} // namespace ferry::compiler
