// What reading and writing need of the operating system, and the standard library does not give.
// A call that fails gives null, false or a negative number, and leaves the cause in `errno`.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>

namespace gridroute::formats {

std::FILE* open_to_read(const std::filesystem::path& file);
bool seek_to(std::FILE* stream, std::int64_t offset);

bool is_writable(const std::filesystem::path& file);

/// Each gives a descriptor to write to, which no child process inherits. A file with no name
/// vanishes when it is closed; only some systems have such files.
int open_existing(const std::filesystem::path& file);
int create_new(const std::filesystem::path& file);
int create_unnamed(const std::filesystem::path& folder);
int copy_descriptor(int descriptor);

/// For a file of `create_unnamed`.
bool give_name(int descriptor, const std::filesystem::path& file);
void set_permissions(int descriptor, std::filesystem::perms permissions);
bool write_whole(int descriptor, std::string_view bytes);
bool close_descriptor(int descriptor);

/// A signal's handler may call it.
void remove_file(const std::filesystem::path::value_type* name) noexcept;

}  // namespace gridroute::formats
