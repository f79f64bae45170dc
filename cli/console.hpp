// Results go to standard output, and everything else to standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridroute::cli {

/// Both throw `InputError` if standard output cannot be written.
void print(std::string_view text);
void flush_output();

/// Writes to standard error.
void print_aside(std::string_view text);
void warn(std::string_view message);
void report_error(std::string_view message);

enum class Stream : std::uint8_t { output = 1, error = 2 };

bool is_terminal(Stream stream);
/// The width of the terminal, or a usual one if the stream is none.
int width_of(Stream stream);
/// Whether the stream is a terminal, and the user has not set NO_COLOR.
bool wants_colour(Stream stream);
/// The width of standard output.
int output_width();

/// A number for people: at most four decimals, unless that would hide it.
std::string rounded(double number);

}  // namespace gridroute::cli
