#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "points/points_data.hpp"
#include "points/reach.hpp"
#include "search/hops/hop_ends.hpp"

namespace gridroute::planner {

/// The ends and the metric of a question about points, checked and with ids looked up.
class HopQuestion {
 public:
  HopQuestion(const Points& points, const PointsData& data, std::span<const Place> starts,
              std::span<const Place> goals, std::optional<Metric> metric);

  Metric metric() const { return metric_; }
  /// Whether the coordinates are whole numbers too large to square in a double.
  bool needs_wide_squares() const { return precision_.whole && precision_.largest >= 0x1p24; }
  /// Whether some are so small that the square of a difference might vanish.
  bool has_tiny_coordinates() const { return precision_.smallest < 1e-130; }

  template <class Measure>
  Reach<Measure> reach_of(double reach) const {
    if (data_.space == Space::globe) return Reach<Measure>::on_globe(reach);
    return Reach<Measure>::among(precision_.whole ? 0 : precision_.largest, reach);
  }

  /// A start that is a goal already, if there is one.
  std::optional<Stop> start_at_goal() const;

  /// The stop for a site's index, with no leg yet.
  Stop stop_for(std::size_t index) const {
    return {index < size_ ? std::optional(index) : std::nullopt, position_of(index)};
  }
  /// The same in place and from the site, which spares a long trip a cache miss a stop.
  template <std::size_t dimensions>
  void describe(const Site<dimensions>& site, Stop& stop) const {
    if (site.index < size_) stop.index.emplace(site.index);
    if (data_.space == Space::globe) {
      stop.position = position_of(site.index);
      return;
    }
    stop.position.x = site.position[0];
    stop.position.y = site.position[1];
    if constexpr (dimensions == 3) stop.position.z = site.position[2];
  }
  /// Sets which start and goal a trip's stops join.
  void name_ends(Trip& trip) const;

  template <std::size_t dimensions>
  HopEnds<dimensions> ends() const {
    const auto site_for = [this](std::size_t index) {
      Site<dimensions> site{{}, index};
      std::copy_n(embed(data_.space, position_of(index)).begin(), dimensions,
                  site.position.begin());
      return site;
    };
    std::vector<Site<dimensions>> free_goals;
    for (const Goal& goal : goals_) {
      const auto* const index = std::get_if<std::size_t>(&goal);
      if (index != nullptr && *index >= size_) free_goals.push_back(site_for(*index));
    }
    HopEnds<dimensions> ends(data_, std::move(free_goals));
    for (const std::size_t start : starts_) ends.add_start(site_for(start));
    for (const Goal& goal : goals_) {
      if (const auto* const bound = std::get_if<Bound>(&goal)) {
        ends.add_goal(*bound);
      } else if (std::get<std::size_t>(goal) < size_) {
        ends.add_goal(site_for(std::get<std::size_t>(goal)));
      }
    }
    return ends;
  }

 private:
  /// A site's index, or a bound.
  using Goal = std::variant<std::size_t, Bound>;

  Goal resolve(const Points& points, const Place& place);
  Point position_of(std::size_t index) const {
    return index < size_ ? data_.at(index) : free_positions_[index - size_];
  }
  bool is_at(const Stop& stop, const Goal& goal) const;

  const PointsData& data_;
  std::size_t size_ = data_.size();
  Metric metric_;
  Precision precision_;
  std::vector<Point> free_positions_;
  std::vector<std::size_t> starts_;
  std::vector<Goal> goals_;
};

}  // namespace gridroute::planner
