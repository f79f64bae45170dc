#include "console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/message.hpp"

namespace gridroute::cli {
namespace {

[[noreturn]] void reject_output() {
  reject("standard output cannot be written: ", std::generic_category().message(errno));
}

bool wants_colour(Stream stream) {
  const auto setting = [](const char* name) -> std::string_view {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
  };
  return is_terminal(stream) && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) reject_output();
}

void flush_output() {
  if (std::fflush(stdout) != 0) reject_output();
}

void print_aside(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void warn(std::string_view message) { print_aside(concat("gridroute: warning: ", message, '\n')); }

void report_error(std::string_view message) { print_aside(concat("gridroute: ", message, '\n')); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

int width_of(Stream stream) {
  winsize size{};
  const bool known = ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : 100;
}

TextOptions text_options_for(Stream stream) {
  return {.width = width_of(stream), .colour = wants_colour(stream), .legend = true};
}

}  // namespace gridroute::cli
