#pragma once

#include <filesystem>
#include <memory>
#include <span>

namespace gridroute::formats {

/// The file of the running program; empty if the system does not say.
std::filesystem::path own_program();

/// Another program, whose standard input and output are joined to this object. The program ends
/// with it.
class ChildProcess {
 public:
  /// A name without a folder is looked for on the PATH.
  explicit ChildProcess(const std::filesystem::path& program);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// False if it did not start, and in the child of a fork.
  bool serves_this_process() const;
  /// Each moves all the bytes, and is false if the program has ended.
  bool send(std::span<const char> bytes) const;
  bool receive(std::span<char> bytes) const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace gridroute::formats
