#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridroute/call.hpp"
#include "gridroute/route.hpp"

namespace gridroute {

/// Where points lie, which fixes their coordinates: x and y; x, y and z; or latitude and longitude
/// in degrees.
enum class Space : std::uint8_t { plane, volume, globe };

/// How many coordinates a point has.
constexpr std::size_t coordinates_in(Space space) { return space == Space::volume ? 3 : 2; }

/// How the length of a hop is measured. `great_circle` is in km, on a sphere of `earth_radius_km`.
enum class Metric : std::uint8_t { euclidean, chebyshev, manhattan, great_circle };

inline constexpr double earth_radius_km = 6371.0088;

/// A position among points. On the globe `x` is the latitude and `y` the longitude, in the order in
/// which they are typed.
struct Point {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

/// A goal that is met wherever one coordinate (0, 1 or 2) lies from `low` to `high`, inclusive.
struct Bound {
  int axis = 0;
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

/// An end of a trip: a point's row number, a point's id, a free position or, as a goal, a bound.
using Place = std::variant<std::size_t, std::string, Point, Bound>;

/// What makes a trip the best. `hops_then_distance` breaks ties by total distance.
enum class MinimizeHops : std::uint8_t { hops, hops_then_distance };

/// How far a hop may go.
struct HopRule {
  /// The longest hop, inclusive. Left out, the least that works.
  std::optional<double> reach{};
  /// Left out, `great_circle` on the globe and `euclidean` elsewhere.
  std::optional<Metric> metric{};
  MinimizeHops minimize = MinimizeHops::hops;
};

/// A place that a trip touches.
struct Stop {
  /// The point's row number; none for a free position.
  std::optional<std::size_t> index{};
  Point position{};
  /// The length of the hop that ends here; 0 at the start.
  double leg = 0;

  friend bool operator==(const Stop&, const Stop&) = default;
};

/// The answer to a question about points. Without a trip, `stops` is empty.
struct Trip {
  /// `found` or `no_route`, unless the call was ended early.
  Status status = Status::no_route;
  std::int64_t hops = 0;
  double distance = std::numeric_limits<double>::infinity();
  /// The reach that was asked for, or found.
  double reach = 0;
  /// The start, each point on the way, and the goal.
  std::vector<Stop> stops{};
  /// Which of the given starts and goals the trip joins.
  std::size_t start_index = 0;
  std::size_t goal_index = 0;

  /// Whether there is a trip.
  explicit operator bool() const { return !stops.empty(); }

  friend bool operator==(const Trip&, const Trip&) = default;
};

/// The hop that sets the least reach: every trip has one at least as long.
struct Gap {
  /// Passing this as `HopRule::reach` succeeds.
  double reach = 0;
  /// Its two ends, `from` on the start's side.
  Stop from{};
  Stop to{};
};

/// Scattered points, indexed once for any reach and metric. Immutable, cheap to copy, and may be
/// used from many threads at once. Every call throws `InputError` on bad arguments.
class Points {
 public:
  /// Takes the coordinates point by point: three each in a volume, otherwise two. `ids` is empty or
  /// has one entry a point.
  explicit Points(std::vector<double> coordinates, Space space = Space::plane,
                  std::vector<std::string> ids = {});

  std::size_t size() const;
  Space space() const;
  /// The coordinates and ids as given.
  std::span<const double> coordinates() const;
  std::span<const std::string> ids() const;
  /// The position of the point in row `index`.
  Point at(std::size_t index) const;
  /// The row of the one point called `id`. An unknown id is an error that lists close matches.
  std::size_t find(std::string_view id) const;

  /// The fewest hops from a start to a goal. A free position is no stepping stone, and is no hop
  /// away from an end that lies exactly on it.
  Trip hops(const Place& start, const Place& goal, const HopRule& rule = {},
            const CallOptions& call = {}) const;
  Trip hops(std::span<const Place> starts, std::span<const Place> goals, const HopRule& rule = {},
            const CallOptions& call = {}) const;

  /// The least reach that joins a start to a goal; none if no point meets a bound. Throws `Stopped`
  /// if it is ended early.
  std::optional<Gap> min_reach(const Place& start, const Place& goal,
                               std::optional<Metric> metric = {},
                               const CallOptions& call = {}) const;
  std::optional<Gap> min_reach(std::span<const Place> starts, std::span<const Place> goals,
                               std::optional<Metric> metric = {},
                               const CallOptions& call = {}) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace gridroute
