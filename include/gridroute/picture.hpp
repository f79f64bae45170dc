// Drawing grids, points and results: part of gridroute::io. docs/pictures.md shows each kind.
// Every call throws `InputError` if a part of the scene does not fit its grid or points.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/grid.hpp"
#include "gridroute/points.hpp"

namespace gridroute {

/// A grid and what to draw on it.
struct GridScene {
  Grid grid;
  /// Each is drawn with its ends. Those that found no route are only counted.
  std::vector<Route> routes{};
  /// More ends to mark, such as those of a question without a route, or a field's starts.
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};
  /// Shades what `starts` can reach, highlights the zones named, and marks the pinch and the
  /// nearest free cell.
  std::optional<Explanation> explanation{};
  /// Drawn as a heat map with a scale, in place of the grid's costs. If it has the nearest starts,
  /// lines part their regions.
  std::optional<Field> field{};
  /// The rule that the results are for. It sets their units, and what a start can reach.
  Rule rule{};
  /// The line above a picture. Left out, a summary of the result.
  std::optional<std::string> caption{};
  /// Whether the field is that of `Grid::corridor`, so that its lowest costs are the ones to show.
  bool is_corridor = false;
  /// Drawn as a field is, in its place; a flow with arrows.
  std::optional<RouteTree> tree{};
  /// Whether to show only the box round the ends, the routes and what a field reaches. Left out, so
  /// it is for a tree that covers little of a large grid.
  std::optional<bool> crop{};
  /// Those of the first routes, which a picture writes on them.
  std::vector<std::string> names{};
  /// Drawn in place of the routes, with a hop at each crossing. The nets without a wire are marked.
  std::optional<Wiring> wiring{};
};

/// Points and what to draw on them. Points in a volume are seen from above.
struct PointScene {
  Points points;
  Trip trip{};
  /// Without a trip: the hop that sets the least reach.
  std::optional<Gap> gap{};
  /// More ends to mark, such as those of a question without a trip.
  std::vector<Place> starts{};
  std::vector<Place> goals{};
  /// The line above a picture. Left out, a summary of the result.
  std::optional<std::string> caption{};
};

enum class PictureFormat : std::uint8_t { png, svg };

/// The format that the name of `file` asks for. Throws `InputError` unless it ends in .png or .svg.
PictureFormat picture_format(const std::filesystem::path& file);

/// The bytes of a picture with a caption, a legend and a scale.
std::string draw(const GridScene& scene, PictureFormat format);
std::string draw(const PointScene& scene, PictureFormat format);

/// Writes that picture to a .png or .svg file, whole or not at all.
void draw(const GridScene& scene, const std::filesystem::path& file);
void draw(const PointScene& scene, const std::filesystem::path& file);

/// How text shows a bend: as a box-drawing corner, or as the mirror, / or \, that would turn a
/// beam.
enum class BendStyle : std::uint8_t { corners, mirrors };

/// How to draw in a terminal.
struct TextOptions {
  /// The most characters in a line. A larger scene is scaled down.
  int width = 100;
  BendStyle bends = BendStyle::corners;
  /// Use ANSI colours.
  bool colour = false;
  /// End with a line that says what the characters stand for.
  bool legend = false;
};

/// The scene as lines of UTF-8 text.
std::string draw_text(const GridScene& scene, const TextOptions& options = {});
std::string draw_text(const PointScene& scene, const TextOptions& options = {});

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(GridScene, &GridScene::grid, &GridScene::routes, &GridScene::starts,
                        &GridScene::goals, &GridScene::explanation, &GridScene::field,
                        &GridScene::rule, &GridScene::caption);
