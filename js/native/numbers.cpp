// JavaScript prints the module's real numbers. The C++ library's own way has tables that would add
// 115 kB to the download, and these definitions keep the linker from taking it.
#include <charconv>

#define GRIDROUTE_IMPORT(name) [[clang::import_module("env"), clang::import_name(#name)]]

// Each writes at most 24 characters, and gives their end.
extern "C" {
GRIDROUTE_IMPORT(print_double) char* print_double(char* text, double number);
GRIDROUTE_IMPORT(print_float) char* print_float(char* text, float number);
GRIDROUTE_IMPORT(print_scientific) char* print_scientific(char* text, double number, int decimals);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
std::to_chars_result std::to_chars(char* text, char* /*end*/, double number) {
  return {print_double(text, number), {}};
}

std::to_chars_result std::to_chars(char* text, char* /*end*/, float number) {
  return {print_float(text, number), {}};
}

/// gridroute asks for no other format.
std::to_chars_result std::to_chars(char* text, char* /*end*/, double number,
                                   chars_format /*scientific*/, int decimals) {
  return {print_scientific(text, number, decimals), {}};
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
