// What the command needs of the operating system, and the standard library does not give.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>

namespace gridroute::cli {

enum class Stream : std::uint8_t { output = 1, error = 2 };

/// Makes the standard streams pass bytes unchanged, and a terminal show them as UTF-8 in colour.
void set_up_streams();

bool is_terminal(Stream stream);
/// In characters; nothing if the stream is no terminal.
std::optional<int> terminal_width(Stream stream);

/// Gives another stream for standard input, and leaves `stdin` empty. Null if that fails.
std::FILE* take_standard_input();

}  // namespace gridroute::cli
