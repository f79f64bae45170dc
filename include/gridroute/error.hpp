#pragma once

#include <stdexcept>

namespace gridroute {

/// Bad input: a malformed file, an end outside the grid, a size past a limit. The message is one
/// line that names the cause, after the file and the line if there is one. "No route" is a result,
/// never an exception.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gridroute
