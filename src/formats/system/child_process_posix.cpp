#include <array>
#include <cerrno>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/syslimits.h>
#endif

#include "base/layers.hpp"
#include "formats/system/child_process.hpp"

#ifndef __linux__
extern char** environ;
#endif

namespace gridroute::formats {
namespace {

/// Unlike a pipe, a socket can be written to after its reader has died without raising a signal.
std::array<int, 2> joined_sockets() {
  std::array<int, 2> ends{};
#ifdef SOCK_CLOEXEC
  constexpr int kind = SOCK_STREAM | SOCK_CLOEXEC;
#else
  constexpr int kind = SOCK_STREAM;
#endif
  if (socketpair(AF_UNIX, kind, 0, ends.data()) != 0) {
    reject(Code::system_failure,
           "cannot start another program: ", std::generic_category().message(errno));
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

/// Calls `move`, which is like `read` or `write`, until all bytes are done. False if it fails.
template <class Byte, class Move>
bool move_all(std::span<Byte> bytes, Move move) {
  while (!bytes.empty()) {
    const ssize_t count = move(bytes.data(), bytes.size());
    if (count > 0) {
      bytes = bytes.subspan(count);
    } else if (count == 0 || errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::filesystem::path own_program() {
  std::error_code ignored;
#ifdef __APPLE__
  std::array<char, PATH_MAX> name{};
  std::uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
  return std::filesystem::canonical(name.data(), ignored);
#else
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

struct ChildProcess::Handles {
  int socket = -1;
  pid_t parent = getpid();
  pid_t child = 0;
};

ChildProcess::ChildProcess(const std::filesystem::path& program)
    : handles_(std::make_unique<Handles>()) {
  std::string name = program.native();
  const auto [ours, theirs] = joined_sockets();
  handles_->socket = ours;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, theirs, STDOUT_FILENO);
  const std::array<char*, 2> words{name.data(), nullptr};
  if (posix_spawnp(&handles_->child, name.c_str(), &actions, nullptr, words.data(), environ) != 0)
    handles_->child = 0;
  posix_spawn_file_actions_destroy(&actions);
  close(theirs);
}

ChildProcess::~ChildProcess() {
  // Closing alone would not hang up while a forked process has the socket too.
  if (serves_this_process()) shutdown(handles_->socket, SHUT_RDWR);
  close(handles_->socket);
  if (serves_this_process()) waitpid(handles_->child, nullptr, 0);
}

bool ChildProcess::serves_this_process() const {
  return handles_->child != 0 && handles_->parent == getpid();
}

bool ChildProcess::send(std::span<const char> bytes) const {
  return move_all(bytes, [this](const char* first, std::size_t size) {
    return ::send(handles_->socket, first, size, MSG_NOSIGNAL);
  });
}

bool ChildProcess::receive(std::span<char> bytes) const {
  return move_all(
      bytes, [this](char* first, std::size_t size) { return read(handles_->socket, first, size); });
}

}  // namespace gridroute::formats
