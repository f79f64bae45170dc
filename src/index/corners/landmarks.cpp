#include "index/corners/landmarks.hpp"

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/queues/slot_queue.hpp"
#include "index/landmark_places.hpp"

namespace gridroute::index {
namespace {

/// Calls `visit` with each corner that a route of at most one bend reaches, if its diagonal leg, or
/// with four moves its leg along a column, comes first.
template <class Visit>
void look_past_corners(const CornerFinder& finder, Cell from, Visit visit) {
  const BitGrid& free = finder.free();
  const auto sweep = [&](Cell cell, Offset step) {
    if (finder.is_corner(cell)) visit(cell);
    for (std::optional<Cell> at = cell; (at = finder.next_along(*at, step));) visit(*at);
  };
  for (const Offset quadrant : {Offset{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}) {
    const Offset along_row{0, quadrant.cols};
    const Offset along_column{quadrant.rows, 0};
    const bool diagonal = finder.moves() == Moves::eight;
    for (Cell cell = from; free[cell]; cell = cell + (diagonal ? quadrant : along_column)) {
      sweep(cell, along_row);
      if (!diagonal) continue;
      sweep(cell, along_column);
      if (!free[cell + along_row] || !free[cell + along_column]) break;
    }
  }
}

class LandmarkPlacer {
 public:
  explicit LandmarkPlacer(const CornerGraph& graph)
      : graph_(graph),
        landmarks_(graph.size()),
        distances_(graph.size(), unreached),
        remoteness_(graph.size(), unreached) {}

  std::vector<LandmarkDistances> run(const Regions& regions) && {
    enum class State : std::uint8_t { waiting, open, marked };
    std::vector<State> states(regions.count(), State::waiting);
    const std::vector<std::uint32_t> region_of = regions_with_landmarks(graph_, regions);
    for (Corner corner = 0; corner < graph_.size(); ++corner) {
      effort_.spend(graph_.finder().work_of_a_look());
      if (region_of[corner] == no_landmarks) continue;
      State& state = states[region_of[corner]];
      if (state == State::waiting) state = place_landmarks(corner) ? State::marked : State::open;
      if (state == State::marked) approach_from_aside(corner);
    }
    return std::move(landmarks_);
  }

 private:
  struct Offer {
    Distance distance;
    Corner corner;
    int way;
  };

  void offer(Offer offer) {
    if (offer.distance >= distances_[offer.corner]) return;
    distances_[offer.corner] = offer.distance;
    queue_.push(offer.distance, offer);
    prefetch(graph_.onward(offer.corner, offer.way).data());
  }

  /// Dijkstra's search. No link is shorter than a step, so slots of that width are exact.
  void search_from(Cell landmark) {
    reached_.clear();
    queue_.clear(graph_.octile().straight);
    look_past_corners(graph_.finder(), landmark, [&](Cell cell) {
      offer({graph_.octile()(cell - landmark), graph_.finder().corner_at(cell), 0});
    });
    queue_.drain(unreached, [this](Offer from) {
      if (from.distance != distances_[from.corner]) return;
      effort_.spend(50);
      reached_.push_back(from.corner);
      for (const CornerLink& link : graph_.onward(from.corner, from.way)) {
        offer({from.distance + link.length, link.to, link.way});
      }
    });
  }

  /// Inlined, the search would be compiled again for each caller.
  [[GRIDROUTE_NOINLINE]] void measure_from(Cell landmark) {
    run_vectorized([&] { search_from(landmark); });
  }

  /// Measures from `landmark`, and says whether the walls cause enough detour that the octile
  /// distance won't do.
  bool finds_detours(Corner landmark) {
    constexpr double least_detour = 1.01;
    measure_from(graph_[landmark]);
    double walked = 0;
    double direct = 0;
    for (const Corner corner : reached_) {
      walked += static_cast<double>(distances_[corner]);
      direct += static_cast<double>(graph_.octile()(graph_[corner] - graph_[landmark]));
    }
    return walked > least_detour * direct;
  }

  /// For the region of `first`. False if it looks open from there and from its far end.
  bool place_landmarks(Corner first) {
    if (!finds_detours(first)) {
      for (const Corner corner : reached_) distances_[corner] = unreached;
      if (!finds_detours(reached_.back())) return false;
    }
    for (int number = 1; number < LandmarkDistances::count; ++number) {
      report_progress({"landmarks", number, LandmarkDistances::count});
      measure_from(graph_[record(number - 1)]);
    }
    record(LandmarkDistances::count - 1);
    return true;
  }

  /// Keeps the distances as those of landmark `number`, and gives the next landmark.
  Corner record(int number) {
    for (const Corner corner : reached_) {
      effort_.spend(16);
      const Distance distance = std::exchange(distances_[corner], unreached);
      landmarks_[corner].distances[number] = LandmarkDistances::capped(distance);
      remoteness_[corner] = std::min(remoteness_[corner], distance);
    }
    return std::ranges::max(reached_, {}, [this](Corner corner) { return remoteness_[corner]; });
  }

  /// The graph lacks the links that only end a route. With them the distances become exact.
  void approach_from_aside(Corner corner) {
    LandmarkDistances least = landmarks_[corner];
    graph_.finder().look_aside(graph_[corner], [&](Cell cell) {
      least.shorten(landmarks_[graph_.finder().corner_at(cell)],
                    graph_.octile()(cell - graph_[corner]));
    });
    landmarks_[corner] = least;
  }

  const CornerGraph& graph_;
  std::vector<LandmarkDistances> landmarks_;
  std::vector<Distance> distances_;
  /// The distance from the nearest landmark.
  std::vector<Distance> remoteness_;
  std::vector<Corner> reached_;
  SlotQueue<Offer> queue_;
  Effort effort_;
};

}  // namespace

std::vector<std::uint32_t> regions_with_landmarks(const CornerGraph& graph,
                                                  const Regions& regions) {
  std::vector<std::uint32_t> region_of(graph.size());
  std::vector<Corner> sizes(regions.count() + 1);
  Effort effort;
  for (Corner corner = 0; corner < graph.size(); ++corner, effort.spend(20)) {
    region_of[corner] = regions.of(graph[corner]);
    ++sizes[region_of[corner]];
  }
  const Corner largest = std::ranges::max(sizes);
  for (std::uint32_t& region : region_of) {
    if (!deserves_landmarks(sizes[region], largest)) region = no_landmarks;
  }
  return region_of;
}

std::vector<LandmarkDistances> measure_landmarks(const CornerGraph& graph, const Regions& regions) {
  return run_vectorized([&] { return LandmarkPlacer(graph).run(regions); });
}

}  // namespace gridroute::index
