#include "compiler/driver/workspace.hpp"

#include "compiler/limits.hpp"

#include <cstring>
#include <fstream>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ferry::compiler {
namespace {

namespace fs = std::filesystem;

constexpr size_t longest_command = 100000; // bytes; Linux takes at least 128 KiB

// For the thread that waits for signals, which outlives the workspace. The lock keeps its cleaning
// apart from whatever makes files and processes.
std::mutex guard;
Workspace *current = nullptr;

[[noreturn]] void fail(const std::string &what, int code = errno) {
  throw std::runtime_error(what + ": " + std::strerror(code));
}

void write_file(const Path &path, std::string_view contents) {
  std::ofstream out(path, std::ios::binary);
  out << contents;
  out.close();
  if (out) return;
  const int code = errno;
  remove_output(path);
  fail("can't write " + path.string(), code);
}

// For a response file, and for people to paste into a shell.
std::string escaped(const Words &words) {
  std::string line;
  for (const std::string &word : words) {
    line += word.empty() ? " ''" : " ";
    for (const char c : word) {
      if (std::strchr(" \t\n\r\v\f'\"\\", c) != nullptr) line += '\\';
      line += c;
    }
  }
  return line;
}

std::vector<char *> pointers_to(Words &words) {
  std::vector<char *> pointers;
  for (std::string &word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Words environment_with(Words settings) {
  std::set<std::string> names;
  const auto name_of = [](const std::string &entry) { return entry.substr(0, entry.find('=')); };
  for (const std::string &setting : settings) names.insert(name_of(setting));
  for (char **entry = environ; *entry != nullptr; entry++)
    if (!names.contains(name_of(*entry))) settings.emplace_back(*entry);
  return settings;
}

int wait_for(int process) {
  int status = 0;
  while (waitpid(process, &status, 0) < 0)
    if (errno != EINTR) return 1;
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

} // namespace

bool is_file(const Path &path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string read_file(const Path &path) {
  const std::ifstream in(path, std::ios::binary);
  if (!in) fail("can't read " + path.string());
  std::ostringstream contents;
  contents << in.rdbuf();
  return std::move(contents).str();
}

void require_readable_size(const Path &path) {
  std::error_code unknown;
  if (fs::file_size(path, unknown) > most_source_bytes && !unknown)
    throw PastLimit(path.string(), 1,
                    "Ferry takes at most " + std::to_string(most_source_bytes) +
                        " bytes in a file");
}

std::string read_source(const Path &path) {
  require_readable_size(path);
  return read_file(path);
}

void remove_output(const Path &path) {
  std::error_code ignored;
  if (path != "-" && fs::is_regular_file(fs::symlink_status(path, ignored)))
    fs::remove(path, ignored);
}

// A thread waits for the signals, since a handler may call next to nothing.
Workspace::Workspace(bool verbose) : verbose_(verbose) {
  std::signal(SIGCHLD, SIG_DFL); // ignored, it would lose the children's statuses
  sigset_t watched;
  sigemptyset(&watched);
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&watched, number);
  }
  pthread_sigmask(SIG_BLOCK, &watched, &usual_mask_);
  current = this;
  std::thread([watched] {
    int number = 0;
    sigwait(&watched, &number);
    guard.lock();
    if (current != nullptr) current->clean_up();
    pthread_sigmask(SIG_UNBLOCK, &watched, nullptr);
    std::raise(number);
  }).detach();
}

Workspace::~Workspace() {
  const std::lock_guard lock(guard);
  clean_up();
  current = nullptr;
}

void Workspace::clean_up() {
  for (const int child : children_) kill(child, SIGTERM);
  for (const int child : children_) wait_for(child);
  std::error_code ignored;
  if (!folder_.empty()) fs::remove_all(folder_, ignored);
}

void Workspace::make_folder() {
  for (const char *parent : {static_cast<const char *>(std::getenv("TMPDIR")), "/tmp"}) {
    if (parent == nullptr || *parent == '\0') continue;
    std::string name = fs::absolute(parent) / "ferry-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) continue;
    folder_ = name;
    return;
  }
  fail("can't make a temporary folder in TMPDIR or /tmp");
}

Path Workspace::temporary(const Path &name) {
  const std::lock_guard lock(guard);
  if (folder_.empty()) make_folder();
  const Path own = folder_ / std::to_string(paths_++);
  fs::create_directory(own);
  return own / name;
}

Path Workspace::store(const Path &name, std::string_view contents) {
  Path path = temporary(name);
  const std::lock_guard lock(guard);
  write_file(path, contents);
  return path;
}

void Workspace::deliver(const Path &path, std::string_view contents) {
  if (path == "-") {
    if (!(std::cout << contents << std::flush)) fail("can't write to the standard output");
    return;
  }
  // A pipe can block for ever, and signals must get through meanwhile.
  std::unique_lock lock(guard, std::defer_lock);
  if (!fs::is_other(path)) lock.lock();
  remove_output(path); // it may be a hard link into a compiler cache
  write_file(path, contents);
}

void Workspace::replace(const Path &path, std::string_view contents,
                        std::optional<fs::file_time_type> time) {
  const Path draft = path.string() + '.' + std::to_string(getpid());
  const std::lock_guard lock(guard);
  write_file(draft, contents);
  if (time) fs::last_write_time(draft, *time);
  fs::rename(draft, path);
}

Job Workspace::start(const Command &command) {
  const std::string line = escaped(command.arguments);
  if (verbose_) std::cerr << escaped(command.program) + line + '\n';
  Words words = command.program;
  words += line.size() > longest_command ? Words{"@" + store("arguments", line).string()}
                                         : command.arguments;
  Job job;
  if (command.capture_output) job.output = temporary("output");
  if (command.capture_errors) job.errors = temporary("errors");
  // What a killed compiler leaves behind then goes with the rest.
  Words settings = command.environment;
  if (!folder_.empty()) settings.push_back("TMPDIR=" + folder_.string());
  settings = environment_with(settings);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  const auto redirect = [&](int descriptor, const Path &path, int flags) {
    if (!path.empty())
      posix_spawn_file_actions_addopen(&files, descriptor, path.c_str(), flags, S_IRUSR | S_IWUSR);
  };
  redirect(STDIN_FILENO, command.input, O_RDONLY);
  redirect(STDOUT_FILENO, job.output, O_WRONLY | O_CREAT);
  redirect(STDERR_FILENO, job.errors, O_WRONLY | O_CREAT);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &usual_mask_);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  const std::lock_guard lock(guard);
  const int code = posix_spawnp(&job.process, words[0].c_str(), &files, &attributes,
                                pointers_to(words).data(), pointers_to(settings).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (code != 0) fail("can't run '" + words[0] + "'", code);
  children_.insert(job.process);
  return job;
}

Outcome Workspace::finish(const Job &job) {
  // The child is reaped under the lock, so that clean_up never signals a number given out again.
  siginfo_t ignored;
  while (waitid(P_PID, job.process, &ignored, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
  const std::lock_guard lock(guard);
  children_.erase(job.process);
  return {wait_for(job.process), job.output.empty() ? "" : read_file(job.output),
          job.errors.empty() ? "" : read_file(job.errors)};
}

} // namespace ferry::compiler
