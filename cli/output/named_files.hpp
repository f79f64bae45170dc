// Keeps the files that a command writes apart from those that it reads, and from each other.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gridroute::cli {

/// Whether an output may be an input too. The options of the first release always could, and only
/// warn.
enum class Overwriting : std::uint8_t { refused, warned_of };

/// `option` is what an error calls the file, such as "--costs" or "MAP".
void note_input(std::string option, std::filesystem::path file);
void note_output(std::string option, std::filesystem::path file,
                 Overwriting overwriting = Overwriting::refused);

/// Throws `InputError` if a file that was noted as an output is also an input or another output,
/// under whatever name.
void check_named_files();

}  // namespace gridroute::cli
