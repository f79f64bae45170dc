// Results go to standard output, and everything else to standard error.
#pragma once

#include <string_view>

#include "gridroute/picture.hpp"
#include "gridroute/wording.hpp"
#include "shell/system.hpp"

namespace gridroute::cli {

using namespace wording;

/// Both throw `InputError` if standard output cannot be written.
void print(std::string_view text);
void flush_output();

/// Writes to standard error.
void print_aside(std::string_view text);

/// "--bend-cost"
std::string flag_of(OptionName option);
/// Notes "-o,--output" as the option "output", and "--max-cost" as the library does.
Diagnostic::Fact option_fact(std::string_view flags);

/// The command's `Diagnostic::Speller`.
std::string spell_option(OptionName option);

/// From now on, the next two write a JSON object and not a sentence.
void use_json_errors();
void warn(const Diagnostic& warning);
void report_error(const Diagnostic& error);

/// The width of the terminal, or a usual one if the stream is none.
int width_of(Stream stream);
/// How to draw on the stream: in colour if it is a terminal, unless the user has set NO_COLOR.
TextOptions text_options_for(Stream stream);

}  // namespace gridroute::cli
