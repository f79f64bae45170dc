// The shapes of a vector file, in its own coordinates: each `Vertex::row` is an x, and each `col`
// a y.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

struct Feature {
  bool is_point() const { return polygons.empty() && lines.size() == 1 && lines[0].size() == 1; }

  /// Its place in the file.
  std::size_t number = 0;
  std::string name{};
  std::vector<Polygon> polygons{};
  /// A point is a line of one vertex.
  std::vector<Ring> lines{};
  /// Whether it had polygons before those off the map were dropped.
  bool is_clipped = false;
};

enum class LineKind : std::uint8_t { line, outline, hole };

struct Features {
  /// Calls `visit` with each ring and each line, and its kind.
  template <class Visit>
  void for_each_line(Visit visit) {
    for (Feature& feature : all) {
      for (Polygon& polygon : feature.polygons) {
        visit(polygon.outline, LineKind::outline);
        for (Ring& hole : polygon.holes) visit(hole, LineKind::hole);
      }
      for (Ring& line : feature.lines) visit(line, LineKind::line);
    }
  }

  std::vector<Feature> all{};
  Format format = Format::geojson;
  /// What the file calls its CRS.
  std::optional<std::string> crs{};
  /// In cells, x is the column and y the row.
  Units units = Units::cells;
  std::vector<Diagnostic> warnings{};
};

/// A zone for each feature that has polygons.
ZoneFile zones_of(Features features, const Source& source);
/// The cells that they lie on. Fails if one of them lies on none.
EndFile ends_of(Features features, const Grid& grid, const Source& source);
/// For features that are all single points.
PointFile points_of(const Features& features, Space space, const Source& source);

}  // namespace gridroute::formats
