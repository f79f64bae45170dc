#include <sys/ioctl.h>
#include <unistd.h>

#include "shell/system.hpp"

namespace gridroute::cli {

void set_up_streams() {}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<int> terminal_width(Stream stream) {
  winsize size{};
  if (ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return size.ws_col;
}

std::FILE* take_standard_input() {
  std::FILE* const stream = fdopen(dup(STDIN_FILENO), "rb");
  return std::freopen("/dev/null", "rb", stdin) == nullptr ? nullptr : stream;
}

}  // namespace gridroute::cli
