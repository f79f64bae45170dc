#include "judge/runner/process_tree.hpp"

#include <algorithm>
#include <array>
#include <optional>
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

/// The `stat` file of a process or a thread.
class Status {
 public:
  explicit Status(const std::string& folder) : text_(read_proc_file(folder + "stat")) {
    // The second field is a name in brackets, which may hold anything.
    fields_ = split(std::string_view(text_).substr(text_.rfind(')') + 1));
  }
  Status(const Status&) = delete;
  Status& operator=(const Status&) = delete;

  bool is_running() const { return field(3) == "R"; }
  /// With the time of the children that it has waited for.
  double seconds() const {
    const std::int64_t ticks = number(14) + number(15) + number(16) + number(17);
    return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  }
  std::int64_t resident_bytes() const { return number(24) * sysconf(_SC_PAGESIZE); }
  pid_t parent() const { return static_cast<pid_t>(number(4)); }
  /// A child of `vfork` lives in its parent's address space until it becomes another program. One
  /// of `fork` begins with fewer pages than its parent.
  bool has_same_memory_as(const Status& other) const {
    return number(23) == other.number(23) && number(24) == other.number(24);
  }

 private:
  /// proc(5) counts the fields from 1.
  std::string_view field(std::size_t place) const {
    return place - 3 < fields_.size() ? fields_[place - 3] : "";
  }
  std::int64_t number(std::size_t place) const { return to_integer(field(place)).value_or(0); }

  std::string text_;
  std::vector<std::string_view> fields_;
};

std::string folder_of(pid_t process) { return concat("/proc/", process, '/'); }

std::vector<std::string> thread_folders_of(pid_t process) {
  std::vector<std::string> folders;
  const std::string all = folder_of(process) + "task/";
  DIR* const threads = opendir(all.c_str());
  if (threads == nullptr) return folders;
  while (const dirent* const thread = readdir(threads)) {
    if (thread->d_name[0] != '.') folders.push_back(all + thread->d_name + '/');
  }
  closedir(threads);
  return folders;
}

std::vector<pid_t> descendants_of(pid_t parent) {
  std::vector<pid_t> all = children_of(parent);
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const pid_t child : children_of(all[i])) all.push_back(child);
  }
  return all;
}

/// Its resident memory, with each page divided among all the processes that have it.
std::optional<std::int64_t> proportional_bytes_of(pid_t process) {
  const std::string totals = read_proc_file(folder_of(process) + "smaps_rollup");
  const std::vector<std::string_view> words = split(totals, " \n");
  const auto label = std::ranges::find(words, "Pss:");
  if (words.end() - label < 2) return std::nullopt;
  return to_integer(label[1]).value_or(0) << 10;
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  for (const std::string& thread : thread_folders_of(parent)) {
    const std::string list = read_proc_file(thread + "children");
    for (const std::string_view word : split(list)) {
      const std::int64_t child = to_integer(word).value_or(0);
      if (child > 0) children.push_back(static_cast<pid_t>(child));
    }
  }
  return children;
}

Usage usage_below(pid_t parent) {
  const std::vector<pid_t> processes = descendants_of(parent);
  Usage total;
  std::int64_t largest = 0;
  for (const pid_t process : processes) {
    const Status status(folder_of(process));
    total.seconds += status.seconds();
    if (status.has_same_memory_as(Status(folder_of(status.parent())))) continue;
    // It takes a walk over all pages, and a process that is alone has nothing to share.
    const auto share = processes.size() > 1 ? proportional_bytes_of(process) : std::nullopt;
    total.bytes += share.value_or(status.resident_bytes());
    largest = std::max(largest, status.resident_bytes());
  }
  total.bytes = std::max(total.bytes, largest);
  return total;
}

bool is_working_below(pid_t parent) {
  return std::ranges::any_of(descendants_of(parent), [](pid_t process) {
    return std::ranges::any_of(thread_folders_of(process), [](const std::string& thread) {
      return Status(thread).is_running();
    });
  });
}

}  // namespace gridroute::judge
