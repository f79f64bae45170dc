// What a call did and what a grid holds, for those who tune a program. The names of needs, stages
// and indexes are for people, and may differ from release to release.
#pragma once

#include <cstddef>
#include <string_view>

namespace gridroute {

/// An index that a grid has built.
struct IndexInfo {
  std::string_view name{};
  std::size_t bytes = 0;
  /// How long it took to build, with any other index that it had to build first.
  double seconds = 0;
};

}  // namespace gridroute
