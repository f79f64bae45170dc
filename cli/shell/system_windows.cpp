#include <clocale>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "shell/system.hpp"

namespace gridroute::cli {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

void set_up_streams() {
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // MinGW turns a file's name into a path by the C locale.
  std::setlocale(LC_CTYPE, ".UTF8");
  SetConsoleOutputCP(CP_UTF8);
  for (const Stream stream : {Stream::output, Stream::error}) {
    if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != FALSE)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

bool is_terminal(Stream stream) { return terminal_width(stream).has_value(); }

std::optional<int> terminal_width(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == FALSE) return {};
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

std::FILE* take_standard_input() {
  std::FILE* const stream = _fdopen(_dup(_fileno(stdin)), "rb");
  return std::freopen("NUL", "rb", stdin) == nullptr ? nullptr : stream;
}

}  // namespace gridroute::cli
