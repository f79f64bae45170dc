// gridroute live
#include <cstdio>
#include <optional>
#include <string>

#include "live/session.hpp"
#include "options/grid_options.hpp"
#include "options/threads_option.hpp"
#include "shell/system.hpp"

namespace gridroute::cli {
namespace {

/// The lines of standard input. It takes that over, so no file that is named "-" can swallow them.
class RequestLines {
 public:
  RequestLines() : stream_(take_standard_input()) {
    if (stream_ == nullptr) reject(Code::unreadable_file, "standard input cannot be read");
  }

  /// Without its end; nothing after the last.
  std::optional<std::string> next() {
    std::string line;
    int letter = 0;
    while ((letter = std::getc(stream_)) != EOF && letter != '\n')
      line += static_cast<char>(letter);
    if (letter == EOF && line.empty()) return std::nullopt;
    return line;
  }

 private:
  std::FILE* stream_;
};

class LiveCommand final : public Command {
 public:
  void declare(Options& options) override {
    grid_.declare(options);
    settings_.rule.declare(options);
    settings_.timeout.declare(options,
                              "Give up on each question after so long, with the status timed_out");
    declare_threads(options, settings_.threads);
  }

  Exit run() override {
    settings_.units = grid_.units();
    RequestLines lines;
    Session session(grid_.load(), settings_);
    while (const std::optional<std::string> line = lines.next()) {
      if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
      print(session.answer(*line));
      flush_output();
    }
    return Exit::found;
  }

 private:
  GridOptions grid_;
  Session::Settings settings_;
};

}  // namespace

std::unique_ptr<Command> make_live_command() { return std::make_unique<LiveCommand>(); }

}  // namespace gridroute::cli
