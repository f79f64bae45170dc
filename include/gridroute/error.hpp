#pragma once

#include <memory>
#include <stdexcept>
#include <string>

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

}  // namespace gridroute
