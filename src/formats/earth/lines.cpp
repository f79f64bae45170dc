#include "formats/earth/lines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

constexpr double share_of_a_cell = 0.25;

Position halfway(Position a, Position b) {
  return {std::midpoint(a.x, b.x), std::midpoint(a.y, b.y)};
}

Position centre_of(const Grid& grid) {
  return grid.data().placement().position_of({grid.shape().rows / 2.0, grid.shape().cols / 2.0});
}

class LineProjection {
 public:
  /// `middle` and `tolerance` are in the new CRS.
  LineProjection(const Crs& from, const Crs& to, Position middle, double tolerance)
      : from_(from), to_(to), middle_(middle), tolerance_(tolerance) {}

  void apply(std::vector<Polyline>& lines) {
    Polyline all;
    for (const Polyline& line : lines) all.insert(all.end(), line.begin(), line.end());
    project(all);
    for (auto next = all.begin(); const Polyline& line : lines) {
      std::vector<Vertex>& vertices = lines_.emplace_back();
      for (const Position& position : line)
        vertices.push_back({position, *next++, &position != line.data()});
    }
    constexpr int most_halvings = 12;
    for (int round = 0; round < most_halvings && halve();) ++round;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      lines[i].clear();
      for (const Vertex& vertex : lines_[i]) lines[i].push_back(vertex.after);
    }
  }

 private:
  struct Vertex {
    Position before;
    Position after;
    /// Whether the edge that ends here may be too curved.
    bool is_doubtful;
  };

  void project(Polyline& positions) const {
    reproject(positions, from_, to_);
    if (!to_.ellipsoid || from_.ellipsoid) return;
    for (Position& position : positions)
      position.x += 360 * std::round((middle_.x - position.x) / 360);
  }

  /// Halves the edges that are too curved, and says whether there were any.
  bool halve() {
    Polyline middles;
    for (const std::vector<Vertex>& line : lines_) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i].is_doubtful) middles.push_back(halfway(line[i - 1].before, line[i].before));
      }
    }
    project(middles);
    bool has_halved = false;
    for (auto next = middles.begin(); std::vector<Vertex> & line : lines_) {
      std::vector<Vertex> finer;
      for (Vertex end : line) {
        if (end.is_doubtful) {
          const Position middle = *next++;
          end.is_doubtful = strays(middle, finer.back().after, end.after);
          if (end.is_doubtful)
            finer.push_back({halfway(finer.back().before, end.before), middle, true});
          has_halved = has_halved || end.is_doubtful;
        }
        finer.push_back(end);
      }
      line = std::move(finer);
    }
    return has_halved;
  }

  bool strays(Position middle, Position a, Position b) const {
    const double aside = (middle.x - a.x) * (b.y - a.y) - (middle.y - a.y) * (b.x - a.x);
    const double length = std::hypot(b.x - a.x, b.y - a.y);
    const double miss = std::hypot(middle.x - a.x, middle.y - a.y);
    // An edge all the way round a pole ends where it begins.
    return std::isfinite(aside) &&
           (length > tolerance_ ? std::abs(aside) > tolerance_ * length : miss > 2 * tolerance_);
  }

  const Crs& from_;
  const Crs& to_;
  Position middle_;
  double tolerance_;
  std::vector<std::vector<Vertex>> lines_;
};

double shorter_side(const Frame& frame) { return std::min(frame.resolution, frame.cell_height()); }

}  // namespace

void reproject_onto(std::vector<Polyline>& lines, const Crs& from, const Grid& grid) {
  const Frame& frame = *grid.frame();
  LineProjection(from, *frame.crs, centre_of(grid), share_of_a_cell * shorter_side(frame))
      .apply(lines);
}

void reproject_to_lonlat(std::vector<Polyline>& lines, const Grid& grid) {
  constexpr double metres_a_degree = 111'320;
  const Frame& frame = *grid.frame();
  const double degrees =
      shorter_side(frame) * (frame.is_in_degrees() ? 1 : frame.crs->metres / metres_a_degree);
  const Position middle = to_lonlat(grid, {centre_of(grid)})[0];
  LineProjection(*frame.crs, lonlat_crs(), middle, share_of_a_cell * degrees).apply(lines);
  const auto is_lost = [](Position position) { return !std::isfinite(position.x); };
  for (const Polyline& line : lines) {
    if (std::ranges::any_of(line, is_lost))
      reject(Code::needs_crs, "a part of the result lies off the earth, and has no longitude");
  }
}

}  // namespace gridroute::formats
