#include "index/corners/landmark_sweeps.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "index/landmark_places.hpp"

namespace gridroute::index {
namespace {

class LandmarkSweeps {
 public:
  LandmarkSweeps(const CornerGraph& graph, std::vector<LandmarkDistances>& landmarks)
      : graph_(graph), landmarks_(landmarks), waits_(graph.size()) {}

  void wake(Corner corner) { waits_[corner] = 1; }

  void follow(const LandmarkDistances& from, CornerLink link) {
    waits_[link.to] |= landmarks_[link.to].shorten(from, link.length) ? 1 : 0;
  }

  /// False if it takes more than so many visits for each corner.
  [[GRIDROUTE_NOINLINE]] bool run(Work visits) {
    const std::array orders{in_order_of(&Cell::row), in_order_of(&Cell::col)};
    Effort effort(visits * work_of_a_corner * (Work{graph_.size()} + 1));
    return run_vectorized([&] {
      for (int turn = 0; sweep(orders[turn % 2], turn % 4 >= 2, effort); ++turn) {
        if (!effort.spend(graph_.size() / 2)) return false;
      }
      return true;
    });
  }

 private:
  static constexpr Work work_of_a_corner = 20;

  std::vector<Corner> in_order_of(int Cell::* line) const {
    const Shape shape = graph_.finder().free().shape();
    std::vector<Corner> firsts(std::max(shape.rows, shape.cols) + 1);
    for (const Cell& cell : graph_.finder().cells()) ++firsts[cell.*line + 1];
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<Corner> order(graph_.size());
    for (Corner corner = 0; corner < graph_.size(); ++corner)
      order[firsts[graph_[corner].*line]++] = corner;
    return order;
  }

  /// Whether any corner was waiting.
  bool sweep(std::span<const Corner> order, bool backwards, Effort& effort) {
    bool has_met_any = false;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Corner corner = order[backwards ? order.size() - 1 - i : i];
      if (waits_[corner] == 0) continue;
      waits_[corner] = 0;
      has_met_any = true;
      effort.spend(work_of_a_corner);
      const LandmarkDistances from = landmarks_[corner];
      for (const CornerLink link : graph_.onward(corner, 0)) follow(from, link);
    }
    return has_met_any;
  }

  const CornerGraph& graph_;
  std::vector<LandmarkDistances>& landmarks_;
  /// By corner, 1 if it has distances to hand on.
  std::vector<std::uint16_t> waits_;
};

using LandmarkCorners = std::array<Corner, LandmarkDistances::count>;

/// For each region that has any.
std::vector<LandmarkCorners> corners_nearest_the_edge(const CornerGraph& graph,
                                                      const Regions& regions) {
  constexpr int count = LandmarkDistances::count;
  std::array<Cell, count> places;
  for (int i = 0; i < count; ++i)
    places[i] = place_on_the_edge(graph.finder().free().shape(), i, count);
  constexpr Corner none = ~Corner{0};
  const std::vector<std::uint32_t> region_of = regions_with_landmarks(graph, regions);
  std::vector<Corner> entry_of_region(regions.count(), none);
  std::vector<LandmarkCorners> nearest;
  std::vector<LandmarkDistances> gaps;
  Effort effort;
  for (Corner corner = 0; corner < graph.size(); ++corner, effort.spend(50)) {
    if (region_of[corner] == no_landmarks) continue;
    const Cell cell = graph[corner];
    Corner& entry = entry_of_region[region_of[corner]];
    if (entry == none) {
      entry = static_cast<Corner>(nearest.size());
      nearest.emplace_back();
      gaps.emplace_back();
    }
    for (int i = 0; i < count; ++i) {
      const std::int32_t gap =
          std::abs(cell.row - places[i].row) + std::abs(cell.col - places[i].col);
      nearest[entry][i] = gap < gaps[entry].distances[i] ? corner : nearest[entry][i];
      gaps[entry].distances[i] = std::min(gap, gaps[entry].distances[i]);
    }
  }
  return nearest;
}

}  // namespace

bool mend_landmarks(const CornerGraph& graph, std::span<const LinkedPair> added,
                    std::vector<LandmarkDistances>& landmarks) {
  landmarks.resize(graph.size());
  LandmarkSweeps sweeps(graph, landmarks);
  for (const LinkedPair pair : added) {
    sweeps.follow(landmarks[pair.from], pair.there);
    sweeps.follow(landmarks[pair.there.to], pair.back());
  }
  // More than that, and the edit has joined or opened up so much that new distances are far better.
  constexpr Work visits = 4;
  return sweeps.run(visits);
}

std::optional<std::vector<LandmarkDistances>> sweep_landmarks(const CornerGraph& graph,
                                                              const Regions& regions) {
  std::vector<LandmarkDistances> landmarks(graph.size());
  LandmarkSweeps sweeps(graph, landmarks);
  for (const LandmarkCorners& corners : corners_nearest_the_edge(graph, regions)) {
    for (int i = 0; i < LandmarkDistances::count; ++i) {
      landmarks[corners[i]].distances[i] = 0;
      sweeps.wake(corners[i]);
    }
  }
  // A search from each landmark would then have been quicker.
  constexpr Work visits = Work{2} * LandmarkDistances::count;
  return sweeps.run(visits) ? std::optional(std::move(landmarks)) : std::nullopt;
}

}  // namespace gridroute::index
