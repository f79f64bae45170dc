#include "index/visibility/visibility_landmarks.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "base/cpu.hpp"
#include "base/queues/slot_queue.hpp"
#include "index/landmark_places.hpp"
#include "index/visibility/scan.hpp"

namespace gridroute::index {
namespace {

Distance rounded_up(double length) {
  return static_cast<Distance>(length * landmark_units_a_cell) + 1;
}

class SightSurvey {
 public:
  SightSurvey(const VisibilityGraph& graph, const BitGrid& free)
      : graph_(graph),
        distances_(graph.size()),
        lengths_(graph.size(), HUGE_VAL),
        remoteness_(graph.size(), HUGE_VAL) {
    space_.look_at(free);
  }

  std::vector<LandmarkDistances> run(const Regions& regions) && {
    // Most regions may have no corner.
    std::unordered_map<std::uint32_t, Region> by_number;
    std::vector<Region*> region_of(graph_.size());
    WallCorner largest = 0;
    for (WallCorner corner = 0; corner < graph_.size(); ++corner, effort_.spend(40)) {
      region_of[corner] = &by_number[regions.of(cell_facing(*space_.free, graph_[corner]))];
      largest = std::max(largest, ++region_of[corner]->corners);
    }
    for (WallCorner corner = 0; corner < graph_.size(); ++corner) {
      auto& [corners, landmarks] = *region_of[corner];
      if (!deserves_landmarks(corners, largest)) continue;
      if (landmarks.empty()) landmarks = place_landmarks(corner);
      approach_head_on(corner, landmarks);
    }
    return std::move(distances_);
  }

 private:
  struct Region {
    WallCorner corners = 0;
    std::vector<Cell> landmarks;
  };

  /// What a corner sees on the side that faces away from its wall.
  struct HeadOnView {
    int see_corner(GridPoint seen) {
      least.shorten(survey.distances_[survey.graph_.corners().at(seen)],
                    rounded_up(LineMetric{}(corner, seen)));
      return 0;
    }
    bool minds(int row) const { return (rows & bit_at(row)) != 0; }
    void see_centres(int row, Span cols) {
      for (int number = 0; number < LandmarkDistances::count; ++number) {
        const Cell cell = landmarks[number];
        if (cell.row != row || !cols.contains(cell.col)) continue;
        least.distances[number] =
            LandmarkDistances::capped(rounded_up(LineMetric{}(corner, centre_of(cell))));
      }
    }
    static bool takes(const Cone& /*cone*/, Offset /*quadrant*/) { return false; }

    LandmarkDistances least;
    const SightSurvey& survey;
    GridPoint corner;
    std::span<const Cell> landmarks;
    /// Those of the landmarks, modulo 64.
    Word rows = 0;
  };

  /// For the region of `farthest`, which is the first.
  std::vector<Cell> place_landmarks(WallCorner farthest) {
    std::vector<Cell> landmarks;
    for (int number = 0; number < LandmarkDistances::count; ++number) {
      report_progress({"landmarks", number, LandmarkDistances::count});
      landmarks.push_back(cell_facing(*space_.free, graph_[farthest]));
      remoteness_[farthest] = 0;
      measure_from(landmarks.back());
      for (const WallCorner corner : reached_) {
        effort_.spend(16);
        const double length = std::exchange(lengths_[corner], HUGE_VAL);
        distances_[corner].distances[number] = LandmarkDistances::capped(rounded_up(length));
        remoteness_[corner] = std::min(remoteness_[corner], length);
      }
      farthest = reached_.empty() ? farthest : std::ranges::max(reached_, {}, [&](WallCorner one) {
        return remoteness_[one];
      });
    }
    return landmarks;
  }

  void offer(Sightline way) {
    double& length = lengths_[way.corner()];
    if (way.length >= length) return;
    if (length == HUGE_VAL) reached_.push_back(way.corner());
    length = way.length;
    if (way.onward > 0) queue_.push(static_cast<std::int64_t>(length), way);
  }

  /// Dijkstra's search. No link is shorter than a cell, so slots of that width are exact.
  void measure_from(Cell landmark) {
    reached_.clear();
    queue_.clear(1);
    for (const GridPoint corner : corners_around(space_, landmark, effort_))
      offer(graph_.sightline(*space_.free, centre_of(landmark), corner));
    queue_.drain(SlotQueue<Sightline>::no_limit, [this](Sightline way) {
      if (way.length != lengths_[way.corner()]) return;
      effort_.spend(30 + 3 * Work{way.onward});
      for (const auto [flank, onward, length] : graph_.after(way))
        offer({flank, onward, way.length + length});
    });
  }

  /// The graph lacks the lines that only end at a corner. With them the distances become exact.
  void approach_head_on(WallCorner corner, std::span<const Cell> landmarks) {
    HeadOnView view{distances_[corner], *this, graph_[corner], landmarks};
    for (const Cell landmark : landmarks) view.rows |= bit_at(landmark.row);
    const Sector away_from_wall{wall_at(*space_.free, graph_[corner]) * -1};
    run_vectorized([&] { scan(space_, graph_[corner], away_from_wall, view, effort_); });
    distances_[corner] = view.least;
  }

  const VisibilityGraph& graph_;
  ScanSpace space_;
  Effort effort_;
  std::vector<LandmarkDistances> distances_;
  /// From the landmark at hand, and from the nearest of all.
  std::vector<double> lengths_;
  std::vector<double> remoteness_;
  std::vector<WallCorner> reached_;
  /// Each with the whole length of its way.
  SlotQueue<Sightline> queue_;
};

}  // namespace

std::vector<LandmarkDistances> measure_landmarks(const VisibilityGraph& graph, const BitGrid& free,
                                                 const Regions& regions) {
  return SightSurvey(graph, free).run(regions);
}

}  // namespace gridroute::index
