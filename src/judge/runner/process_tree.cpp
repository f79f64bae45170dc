#include "judge/runner/process_tree.hpp"

#include <array>
#include <string>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/layers.hpp"
#include "formats/text/text.hpp"

namespace gridroute::judge {
namespace {

/// Empty if the process has gone.
std::string read_proc_file(const std::string& path) {
  std::string text;
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  std::array<char, 4096> chunk;
  for (ssize_t size = 0; (size = read(file, chunk.data(), chunk.size())) > 0;) {
    text.append(chunk.data(), size);
  }
  close(file);
  return text;
}

/// That of one process, with the time of the children that it has waited for.
Usage usage_of(pid_t process) {
  const std::string stat = read_proc_file(concat("/proc/", process, "/stat"));
  // proc(5) counts the fields from 1. The second is a name in brackets, which may hold anything.
  const auto fields = split(std::string_view(stat).substr(stat.rfind(')') + 1));
  const auto field = [&](std::size_t number) {
    return number - 3 < fields.size() ? to_integer(fields[number - 3]).value_or(0) : 0;
  };
  const std::int64_t ticks = field(14) + field(15) + field(16) + field(17);
  return {.seconds = static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
          .bytes = field(24) * sysconf(_SC_PAGESIZE)};
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  const std::string folder = concat("/proc/", parent, "/task/");
  DIR* const threads = opendir(folder.c_str());
  if (threads == nullptr) return children;
  while (const dirent* const thread = readdir(threads)) {
    if (thread->d_name[0] == '.') continue;
    const std::string list = read_proc_file(folder + thread->d_name + "/children");
    for (const std::string_view word : split(list)) {
      const std::int64_t child = to_integer(word).value_or(0);
      if (child > 0) children.push_back(static_cast<pid_t>(child));
    }
  }
  closedir(threads);
  return children;
}

Usage usage_below(pid_t parent) {
  Usage total;
  for (const pid_t child : children_of(parent)) {
    for (const Usage part : {usage_of(child), usage_below(child)}) {
      total.seconds += part.seconds;
      total.bytes += part.bytes;
    }
  }
  return total;
}

}  // namespace gridroute::judge
