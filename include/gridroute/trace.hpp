// What a call did and what a grid holds, for those who tune a program. The names of needs, stages
// and indexes are for people, and may differ from release to release.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gridroute {

/// The plan of a question, and how it went. Each call that is given a trace adds to it.
struct PlanTrace {
  struct Stage {
    std::string_view name{};
    /// How often it ran; 0 if an earlier stage always answered.
    std::int64_t runs = 0;
    /// How often it had the answer, and did not give way to the next stage.
    std::int64_t answers = 0;
    /// By the clock, summed over threads, and with any index that the stage had to build.
    double seconds = 0;
  };

  /// What the grid, the rule and the ends ask of a search.
  std::vector<std::string_view> needs{};
  /// In the order in which they were first planned.
  std::vector<Stage> stages{};
};

/// An index that a grid has built.
struct IndexInfo {
  std::string_view name{};
  std::size_t bytes = 0;
  /// How long it took to build, with any other index that it had to build first.
  double seconds = 0;
};

}  // namespace gridroute
