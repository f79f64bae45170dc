#include "output/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "gridroute/report.hpp"

namespace gridroute::cli {
namespace {

bool json_errors = false;

[[noreturn]] void reject_output() {
  reject(Code::unwritable_file, Diagnostic::Fact{"file", "-"},
         "standard output cannot be written: ", std::generic_category().message(errno));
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

std::string flag_of(OptionName option) {
  std::string flag = concat("--", option_info(option).name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

Diagnostic::Fact option_fact(std::string_view flags) {
  std::string name(flags.substr(flags.starts_with('-') ? flags.find("--") + 2 : 0));
  std::ranges::replace(name, '-', '_');
  return {"option", name};
}

std::string spell_option(OptionName option) {
  if (option_info(option).kind != OptionInfo::Kind::file) return flag_of(option);
  return concat(option == OptionName::queries ? "to batch as " : "as ", flag_of(option));
}

void use_json_errors() { json_errors = true; }

void warn(const Diagnostic& warning) {
  print_aside(json_errors ? to_json(warning, Severity::warning, spell_option)
                          : concat("gridroute: warning: ", warning.message(spell_option), '\n'));
}

void report_error(const Diagnostic& error) {
  print_aside(json_errors ? to_json(error, Severity::error, spell_option)
                          : concat("gridroute: ", error.message(spell_option), '\n'));
}

int width_of(Stream stream) { return terminal_width(stream).value_or(100); }

TextOptions text_options_for(Stream stream) {
  return {.width = width_of(stream), .colour = wants_colour(stream), .legend = true};
}

}  // namespace gridroute::cli
