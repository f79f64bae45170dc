#include "judge/runner/runner.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <system_error>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/text/text.hpp"
#include "judge/runner/streams.hpp"

namespace gridroute::judge {
namespace {

volatile std::sig_atomic_t interrupt_came = 0;

struct Streams {
  InputStream input;
  OutputStream output;
  OutputStream errors;

  bool have_overflowed() const { return output.has_overflowed() || errors.has_overflowed(); }
};

/// Takes in the output until the keeper has news. On an interrupt or a flood, it tells the keeper
/// to end the run.
void await_keeper(int lifeline, Streams& streams) {
  const auto watching = [](int file) { return pollfd{.fd = file, .events = POLLIN, .revents = 0}; };
  std::array watched{watching(lifeline), watching(streams.output.reading_end()),
                     watching(streams.errors.reading_end())};
  while (watched[0].revents == 0) {
    poll(watched.data(), streams.have_overflowed() ? 1 : watched.size(), 100);
    streams.output.drain();
    streams.errors.drain();
    if (Interrupts::came() || streams.have_overflowed()) shutdown(lifeline, SHUT_WR);
  }
}

Ending run_under_keeper(std::vector<std::string>& command, const Limits& limits, Streams& streams) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  Conduit lifeline = Conduit::sockets();
  const pid_t keeper = fork();
  if (keeper < 0) reject_call("start a process");
  if (keeper == 0) {
    lifeline.near_end.close();
    become_keeper(arguments.data(), limits,
                  {streams.input.number(), streams.output.writing_end(),
                   streams.errors.writing_end(), lifeline.far_end.number()});
  }
  lifeline.far_end.close();
  await_keeper(lifeline.near_end.number(), streams);
  Ending ending;
  const bool heard =
      recv(lifeline.near_end.number(), &ending, sizeof ending, MSG_WAITALL) == sizeof ending;
  waitpid(keeper, nullptr, 0);
  if (!heard && !Interrupts::came())
    reject(Code::system_failure, "the process that watched the solution was killed");
  if (streams.have_overflowed()) ending.breach = Breach::output;
  return ending;
}

std::string_view advice_on_starting(const std::string& program) {
  const bool exists = access(program.c_str(), X_OK) == 0;
  if (exists && program.find('/') == std::string::npos)
    return "; put ./ before a program in this folder";
  if (!exists && program.find(' ') != std::string::npos)
    return "; leave out the quotes round its words";
  return "";
}

}  // namespace

std::string_view Run::last_error() const {
  const std::string_view text = trimmed(errors);
  return text.substr(text.rfind('\n') + 1);
}

Run run_program(std::vector<std::string> command, std::string_view input, const Limits& limits) {
  Streams streams{InputStream(input),
                  {limits.output_bytes, OutputStream::Keep::beginning},
                  {Limits::error_bytes, OutputStream::Keep::end}};
  const Ending ending = run_under_keeper(command, limits, streams);
  if (ending.start_error != 0) {
    reject(Code::system_failure, "cannot run ", quote(command[0]), ": ",
           std::generic_category().message(ending.start_error), advice_on_starting(command[0]));
  }
  return {ending, streams.output.take_text(), streams.errors.take_text(), streams.input.was_read()};
}

std::string in_seconds(double seconds) { return concat(std::round(seconds * 1000) / 1000, " s"); }
std::string in_megabytes(std::int64_t bytes) { return concat(bytes >> 20, " MB"); }

std::string how_it_failed(const Ending& ending, const Limits& limits) {
  switch (ending.breach) {
    case Breach::time:
      return concat("used more than ", in_seconds(limits.seconds), " of processor time");
    case Breach::idleness:
      return concat("had not finished after ", in_seconds(limits.idle_seconds()),
                    " of waiting, and had used only ", in_seconds(ending.usage.seconds),
                    " of processor time");
    case Breach::memory: return concat("used more than ", in_megabytes(limits.bytes));
    case Breach::output:
      return concat("wrote more than ", in_megabytes(limits.output_bytes),
                    " to standard output or ", in_megabytes(Limits::error_bytes),
                    " to standard error");
    case Breach::none: break;
  }
  const int status = ending.status;
  if (!WIFSIGNALED(status)) return concat("exited with status ", WEXITSTATUS(status));
  return concat("was ended by signal ", WTERMSIG(status), " (", strsignal(WTERMSIG(status)), ')');
}

Interrupts::Interrupts() {
  interrupt_came = 0;
  struct sigaction take_note{};
  take_note.sa_handler = [](int) { interrupt_came = 1; };
  take_note.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &earlier_actions_[i]);
    if (earlier_actions_[i].sa_handler != SIG_IGN) sigaction(signals[i], &take_note, nullptr);
  }
}

Interrupts::~Interrupts() {
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], &earlier_actions_[i], nullptr);
  }
}

bool Interrupts::came() { return interrupt_came != 0; }

}  // namespace gridroute::judge
