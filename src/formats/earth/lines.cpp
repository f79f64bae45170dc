#include "formats/earth/lines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridroute::formats {
namespace {

constexpr double share_of_a_cell = 0.25;

Position halfway(Position a, Position b) {
  return {std::midpoint(a.x, b.x), std::midpoint(a.y, b.y)};
}

bool is_lost(Position position) { return !std::isfinite(position.x); }

/// What to add to a longitude to bring it nearest to another.
double turn_towards(double longitude, double other) {
  return 360 * std::round((other - longitude) / 360);
}

double middle_longitude(const Polyline& line) {
  const auto [west, east] = std::ranges::minmax(line, {}, &Position::x);
  return std::midpoint(west.x, east.x);
}

/// For a ring that ends a whole turn from where it begins. It is cut where it is nearest the pole.
void close_along_pole(Polyline& ring) {
  const double turn = ring.back().x - ring.front().x;
  ring.pop_back();
  const auto cut = std::ranges::max_element(ring, {}, [](Position at) { return std::abs(at.y); });
  const Position first = *cut;
  for (Position& position : std::span(ring.begin(), cut)) position.x += turn;
  std::ranges::rotate(ring, cut);
  const double pole = std::copysign(90, first.y);
  ring.insert(ring.end(),
              {{first.x + turn, first.y}, {first.x + turn, pole}, {first.x, pole}, first});
}

/// Each outline and line comes to lie about longitude 0, and each hole about its outline.
void settle_longitudes(std::vector<Trace>& lines) {
  double of_outline = 0;
  for (auto& [positions, kind] : lines) {
    if (positions.empty() || std::ranges::any_of(positions, is_lost)) continue;
    if (kind != LineKind::line && std::abs(positions.back().x - positions.front().x) > 180)
      close_along_pole(positions);
    const double middle = middle_longitude(positions);
    const double turn = turn_towards(middle, kind == LineKind::hole ? of_outline : 0);
    for (Position& position : positions) position.x += turn;
    if (kind == LineKind::outline) of_outline = middle + turn;
  }
}

class LineProjection {
 public:
  /// `tolerance` is in the new CRS.
  LineProjection(const Crs& from, const Crs& to, double tolerance)
      : from_(from), to_(to), tolerance_(tolerance) {}

  void apply(std::vector<Trace>& lines) {
    Polyline all;
    for (const Trace& line : lines)
      all.insert(all.end(), line.positions.begin(), line.positions.end());
    reproject(all, from_, to_);
    for (auto next = all.begin(); const Trace& line : lines) {
      std::vector<Vertex>& vertices = lines_.emplace_back();
      for (const Position position : line.positions)
        vertices.push_back({position, *next++, !vertices.empty()});
    }
    constexpr int most_halvings = 12;
    for (int round = 0; round < most_halvings && halve();) ++round;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      Polyline& positions = lines[i].positions;
      positions.clear();
      for (const Vertex& vertex : lines_[i])
        positions.push_back(positions.empty() ? vertex.after
                                              : beside(positions.back(), vertex.after));
    }
    if (to_.ellipsoid) settle_longitudes(lines);
  }

 private:
  struct Vertex {
    Position before;
    Position after;
    /// Whether the edge that ends here may be too curved.
    bool is_doubtful;
  };

  /// `point`, on the same side of the date line as `anchor`.
  Position beside(Position anchor, Position point) const {
    if (to_.ellipsoid && !is_lost(anchor) && !is_lost(point))
      point.x += turn_towards(point.x, anchor.x);
    return point;
  }

  /// Halves the edges that are too curved, and says whether there were any.
  bool halve() {
    Polyline middles;
    for (const std::vector<Vertex>& line : lines_) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i].is_doubtful) middles.push_back(halfway(line[i - 1].before, line[i].before));
      }
    }
    reproject(middles, from_, to_);
    bool has_halved = false;
    for (auto next = middles.begin(); std::vector<Vertex> & line : lines_) {
      std::vector<Vertex> finer;
      for (Vertex end : line) {
        if (end.is_doubtful) {
          const Position middle = *next++;
          end.is_doubtful = strays(finer.back().after, middle, end.after);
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

  bool strays(Position first, Position middle, Position last) const {
    if (is_lost(first) || is_lost(middle) || is_lost(last)) return false;
    middle = beside(first, middle);
    last = beside(middle, last);
    const Position way{last.x - first.x, last.y - first.y};
    const Position off{middle.x - first.x, middle.y - first.y};
    // Of a longer edge, the two ends would not tell which way round the earth it goes.
    if (to_.ellipsoid && (std::abs(way.x) > 120 || std::abs(off.x) > 120)) return true;
    const double squared = way.x * way.x + way.y * way.y;
    const double share =
        squared > 0 ? std::clamp((off.x * way.x + off.y * way.y) / squared, 0.0, 1.0) : 0;
    return std::hypot(off.x - share * way.x, off.y - share * way.y) > tolerance_;
  }

  const Crs& from_;
  const Crs& to_;
  double tolerance_;
  std::vector<std::vector<Vertex>> lines_;
};

double shorter_side(const Frame& frame) { return std::min(frame.resolution, frame.cell_height()); }

}  // namespace

void reproject_onto(std::vector<Trace>& lines, const Crs& from, const Grid& grid) {
  const Frame& frame = *grid.frame();
  LineProjection(from, *frame.crs, share_of_a_cell * shorter_side(frame)).apply(lines);
}

void reproject_to_lonlat(std::vector<Trace>& lines, const Grid& grid) {
  constexpr double metres_a_degree = 111'320;
  const Frame& frame = *grid.frame();
  const double degrees =
      shorter_side(frame) * (frame.is_in_degrees() ? 1 : frame.crs->metres / metres_a_degree);
  LineProjection(*frame.crs, lonlat_crs(), share_of_a_cell * degrees).apply(lines);
  for (const Trace& line : lines) {
    if (std::ranges::any_of(line.positions, is_lost))
      reject(Code::needs_crs, "a part of the result lies off the earth, and has no longitude");
  }
}

}  // namespace gridroute::formats
