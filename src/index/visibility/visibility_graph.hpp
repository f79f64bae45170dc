// The wall corners of a grid, each linked to those that a taut line may go on to. It holds the
// shortest line between any two cells, once they are linked to the corners in their own view.
// Memory: 16 bytes a corner, and 16 for each way along a link.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "index/visibility/turn.hpp"
#include "index/visibility/wall_corners.hpp"

namespace gridroute::index {

/// One way along a line of sight that ends at a wall corner.
struct Sightline {
  WallCorner corner() const { return flank / 2; }

  /// The flank by which a taut line leaves again: twice the corner's number, plus its `Flank`.
  std::uint32_t flank;
  /// How many of that flank's links it may take.
  std::uint32_t onward;
  /// On square cells. In a search's queue, it is that of the whole way up to the corner.
  double length;
};

class VisibilityGraph {
 public:
  struct Estimate {
    double links = 0;
    double work = 0;
  };
  /// What `build` would find and take, going by a sample of the corners.
  static Estimate estimate(const BitGrid& free, const WallCorners& corners);
  /// Gives up if there are more than `most_links` ways along links.
  static std::optional<VisibilityGraph> build(const BitGrid& free, WallCorners corners,
                                              std::size_t most_links);

  std::size_t bytes() const { return corners_.bytes() + bytes_of(first_links_, links_); }
  const WallCorners& corners() const { return corners_; }
  WallCorner size() const { return corners_.size(); }
  GridPoint operator[](WallCorner corner) const { return corners_[corner]; }

  /// The links are numbered corner by corner.
  std::size_t link_count() const { return links_.size(); }
  std::int64_t links_a_corner() const { return std::ssize(links_) / std::max(size(), 1U); }
  std::uint32_t number_of(const Sightline* link) const { return link - links_.data(); }
  std::span<const Sightline> links_of(WallCorner corner) const {
    return {links_.data() + first_links_[2 * std::size_t{corner}],
            links_.data() + first_links_[2 * std::size_t{corner} + 2]};
  }
  /// The links on which a taut line may go on.
  std::span<const Sightline> after(const Sightline& came) const {
    return {links_.data() + first_links_[came.flank], came.onward};
  }
  /// From any point to a corner that its scan has seen.
  Sightline sightline(const BitGrid& free, GridPoint from, GridPoint corner) const;

 private:
  explicit VisibilityGraph(WallCorners corners) : corners_(std::move(corners)) {}
  Sightline without_onward(const BitGrid& free, GridPoint from, GridPoint corner) const;
  std::uint32_t count_onward(GridPoint from, std::uint32_t flank) const;

  WallCorners corners_;
  /// By flank. The links of each are in order from its wall.
  std::vector<std::uint32_t> first_links_;
  List<Sightline> links_;
};

}  // namespace gridroute::index
