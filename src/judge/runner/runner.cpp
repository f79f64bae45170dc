#include "judge/runner/runner.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/layers.hpp"

namespace gridroute::judge {
namespace {

volatile std::sig_atomic_t interrupt_came = 0;

[[noreturn]] void reject_call(std::string_view what) {
  reject(Code::system_failure, "cannot ", what, ": ", std::generic_category().message(errno));
}

/// Owns a copy of a descriptor that no command inherits, and that is none of the standard three.
class Descriptor {
 public:
  explicit Descriptor(int original) : number_(fcntl(original, F_DUPFD_CLOEXEC, 3)) {
    if (number_ < 0) reject_call("open another file");
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  int number() const { return number_; }

 private:
  int number_;
};

/// A file without a name. Unlike a pipe it never blocks, and a solution may seek in it or map it.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view bytes = {}) : file_(holding(bytes)) {
    const std::array<timespec, 2> long_ago{};
    futimens(number(), long_ago.data());
  }

  int number() const { return file_.number(); }

  std::string head(off_t most) const { return part(0, std::min(facts().st_size, most)); }
  std::string tail(off_t most) const {
    const off_t size = facts().st_size;
    return part(size - std::min(size, most), std::min(size, most));
  }

  /// Mapping the file, or opening /dev/stdin, leaves the offset but sets the time of access.
  bool was_read() const { return lseek(number(), 0, SEEK_CUR) > 0 || facts().st_atime != 0; }

 private:
  static Descriptor holding(std::string_view bytes) {
    struct Stream {
      std::FILE* file = std::tmpfile();
      ~Stream() {
        if (file != nullptr) std::fclose(file);
      }
    } const stream;
    if (stream.file == nullptr) reject_call("make a temporary file");
    for (std::size_t done = 0; done < bytes.size();) {
      const ssize_t size =
          pwrite(fileno(stream.file), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
      if (size < 0) reject_call("write a temporary file");
      done += size;
    }
    return Descriptor(fileno(stream.file));
  }

  struct stat facts() const {
    struct stat facts{};
    fstat(number(), &facts);
    return facts;
  }

  std::string part(off_t first, off_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(std::max<ssize_t>(pread(number(), bytes.data(), size, first), 0));
    return bytes;
  }

  Descriptor file_;
};

/// Waits for the keeper's word, and on an interrupt tells it to end the run. False if it has died.
bool await_ending(int lifeline, Ending& ending) {
  for (pollfd news{.fd = lifeline, .events = POLLIN, .revents = 0}; poll(&news, 1, 100) <= 0;) {
    if (Runner::interrupted()) shutdown(lifeline, SHUT_WR);
  }
  return recv(lifeline, &ending, sizeof ending, MSG_WAITALL) == sizeof ending;
}

}  // namespace

Runner::Runner(std::vector<std::string> command, const Limits& limits)
    : command_(std::move(command)), limits_(limits) {
  interrupt_came = 0;
  struct sigaction take_note{};
  take_note.sa_handler = [](int) { interrupt_came = 1; };
  take_note.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < interrupts.size(); ++i) {
    sigaction(interrupts[i], nullptr, &earlier_actions_[i]);
    if (earlier_actions_[i].sa_handler != SIG_IGN) sigaction(interrupts[i], &take_note, nullptr);
  }
}

Runner::~Runner() {
  for (std::size_t i = 0; i < interrupts.size(); ++i) {
    sigaction(interrupts[i], &earlier_actions_[i], nullptr);
  }
}

bool Runner::interrupted() { return interrupt_came != 0; }

Run Runner::run(std::string_view input) {
  const ScratchFile given(input);
  const ScratchFile output;
  const ScratchFile errors;
  const Ending ending = run_under_keeper({given.number(), output.number(), errors.number(), -1});
  if (ending.start_error != 0) {
    const std::string& program = command_[0];
    const bool lies_here =
        program.find('/') == std::string::npos && access(program.c_str(), X_OK) == 0;
    reject(Code::system_failure, "cannot run ", quote(program), ": ",
           std::generic_category().message(ending.start_error),
           lies_here ? "; put ./ before a program in this folder" : "");
  }
  return {ending, output.head(Limits::output_bytes), errors.tail(4096), given.was_read()};
}

Ending Runner::run_under_keeper(Channels channels) {
  std::vector<char*> arguments(command_.size() + 1);
  std::ranges::transform(command_, arguments.begin(),
                         [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) reject_call("open a socket pair");
  const Descriptor near_end(ends[0]);
  std::optional<Descriptor> far_end(ends[1]);
  for (const int end : ends) close(end);
  channels.lifeline = far_end->number();
  const pid_t keeper = fork();
  if (keeper < 0) reject_call("start a process");
  if (keeper == 0) {
    close(near_end.number());
    become_keeper(arguments.data(), limits_, channels);
  }
  far_end.reset();
  Ending ending;
  const bool heard = await_ending(near_end.number(), ending);
  waitpid(keeper, nullptr, 0);
  if (!heard && !interrupted())
    reject(Code::system_failure, "the process that watched the solution was killed");
  return ending;
}

}  // namespace gridroute::judge
