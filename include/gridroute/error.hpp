#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gridroute/diagnostic.hpp"

namespace gridroute {

/// Bad input: a malformed file, an end outside the grid, a size past a limit. The message is one
/// line that names the cause, after the file and the line if there is one. "No route" is a result,
/// never an exception.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Diagnostic diagnostic);
  /// With the code `bad_value`, and no facts.
  explicit InputError(const std::string& message);
  explicit InputError(const char* message);

  /// The code and the facts.
  const Diagnostic& diagnostic() const { return *diagnostic_; }

 private:
  std::shared_ptr<const Diagnostic> diagnostic_;
};

/// The system has refused memory. The message says what needed it, and how much if that is known.
class OutOfMemory : public std::bad_alloc {
 public:
  /// `purpose` is a phrase such as "the cell search". It may be empty, and `bytes` may be 0.
  OutOfMemory(std::string_view purpose, std::uint64_t bytes);

  const char* what() const noexcept override;
  /// With the code `out_of_memory`, and the facts "purpose" and "bytes" as far as they are known.
  const Diagnostic& diagnostic() const;

 private:
  struct Details;
  std::shared_ptr<const Details> details_;
};

}  // namespace gridroute
