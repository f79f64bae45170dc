// Small inputs written out in a test, and ways to look at results.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "gridroute/gridroute.hpp"
#include "support/layers.hpp"

namespace gridroute {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << wording::concat(cell);
}
inline std::ostream& operator<<(std::ostream& out, Shape shape) {
  return out << wording::concat(shape);
}
inline std::ostream& operator<<(std::ostream& out, Status status) { return out << name_of(status); }

namespace test {

using testing::ElementsAre;
using testing::HasSubstr;

/// A grid in which # is a wall.
Grid grid_of(const std::vector<std::string_view>& rows);
/// Lines of # for blocked and . for free.
std::string drawing_of(const Grid& grid);

/// The message of the `InputError` that `call` throws, or "no error".
std::string error_of(const std::function<void()>& call);

}  // namespace test
}  // namespace gridroute
