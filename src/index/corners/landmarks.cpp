#include "index/corners/landmarks.hpp"

#include "base/effort.hpp"
#include "base/queues/slot_queue.hpp"
#include "index/landmark_places.hpp"

namespace gridroute::index {
namespace {

class LandmarkPlacer {
 public:
  explicit LandmarkPlacer(const CornerGraph& graph)
      : graph_(graph),
        landmarks_(graph.size()),
        distances_(graph.size(), unreached),
        remoteness_(graph.size(), unreached) {}

  std::vector<LandmarkDistances> run(const Regions& regions) && {
    const std::vector<std::uint32_t> region_of = regions_with_landmarks(graph_, regions);
    for (Corner corner = 0; corner < graph_.size(); ++corner, effort_.spend(2)) {
      if (region_of[corner] == no_landmarks || remoteness_[corner] != unreached) continue;
      Corner next = corner;
      for (int number = 0; number < LandmarkDistances::count; ++number) {
        report_progress({"landmarks", number, LandmarkDistances::count});
        search_from(next);
        next = record(number);
      }
    }
    return std::move(landmarks_);
  }

 private:
  struct Offer {
    Distance distance;
    Corner corner;
  };

  void offer(Offer offer) {
    if (offer.distance >= distances_[offer.corner]) return;
    distances_[offer.corner] = offer.distance;
    queue_.push(offer.distance, offer);
  }

  /// Dijkstra's search. No link is shorter than a step, so slots of that width are exact.
  void search_from(Corner landmark) {
    reached_.clear();
    queue_.clear(graph_.octile().straight);
    offer({0, landmark});
    queue_.drain(unreached, [this](Offer from) {
      if (from.distance != distances_[from.corner]) return;
      effort_.spend(50);
      reached_.push_back(from.corner);
      for (const CornerLink& link : graph_.onward(from.corner, 0))
        offer({from.distance + link.length, link.to});
    });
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
  return LandmarkPlacer(graph).run(regions);
}

}  // namespace gridroute::index
