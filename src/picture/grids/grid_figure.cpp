// The picture of a grid: the terrain, then routes, ends, names and the legend.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "picture/drawings.hpp"
#include "picture/grids/field_marks.hpp"
#include "picture/grids/hill_shade.hpp"
#include "picture/grids/passage_marks.hpp"
#include "picture/grids/route_names.hpp"
#include "picture/grids/scene.hpp"
#include "picture/grids/terrain.hpp"
#include "picture/grids/wire_lines.hpp"
#include "picture/grids/zone_marks.hpp"

namespace gridroute::picture {
namespace {

class GridPicture {
 public:
  explicit GridPicture(const GridScene& scene)
      : scene_(scene), plan_(scene), sheet_(plan_.lay_out(scene)) {
    for (const Route& route : scene.routes) {
      if (route) routes_.push_back(&route);
    }
  }

  Figure draw() && {
    Terrain terrain(scene_, plan_.view(), plan_.shrink());
    const ZoneMarks zones(scene_, terrain);
    Tiles outlines = zones.outlines(terrain.image(), sheet_.plot(), plan_.zoom());
    write_legend(terrain);
    const std::optional<Ramp> ramp = terrain.ramp();
    plan_.draw(sheet_, std::move(terrain).image());
    if (!plan_.hexagons()) {
      if (auto shade = hill_shade(scene_.grid.data(), plan_.view(), plan_.shrink()))
        sheet_.add(Shadow{sheet_.plot().x, sheet_.plot().y, plan_.zoom(), std::move(*shade)});
      sheet_.add(std::move(outlines));
    }
    draw_links(sheet_, scene_.grid, plan_);
    draw_field_marks(ramp);
    draw_bodies(sheet_, scene_, plan_);
    const std::vector<RouteLine> lines = draw_routes();
    mark_ends();
    std::vector<Spot> marks;
    for (const Cell cell : contested_cells(scene_)) marks.push_back(plan_.spot_of(cell));
    write_route_names(sheet_, lines, scene_.names, marks);
    zones.write_names(sheet_, plan_);
    return std::move(sheet_).finish();
  }

 private:
  bool crowded() const { return routes_.size() + scene_.starts.size() + scene_.goals.size() > 60; }

  /// The arrows of a flow would be taken for those of exits.
  void draw_field_marks(const std::optional<Ramp>& ramp) {
    if (const Field* const field = field_of(scene_); field != nullptr && !field->nearest.empty())
      draw_regions(sheet_, *field, plan_,
                   is_flow(scene_) ? "between nearest goals" : "between nearest starts");
    if (is_flow(scene_) && ramp) {
      draw_flow(sheet_, *scene_.tree, *ramp, plan_);
    } else {
      draw_exits(sheet_, scene_, plan_);
    }
  }

  /// All rims come first, so that none cuts into a line beside it.
  std::vector<RouteLine> draw_routes() {
    const std::vector<RouteLine> missing = missing_lines(scene_, plan_);
    std::vector<RouteLine> lines =
        (scene_.wiring ? wire_lines : route_lines)(scene_, plan_, sheet_.plot());
    const auto for_each_piece = [&](auto draw) {
      for (const RouteLine& line : lines) {
        for (const std::vector<Spot>& piece : line.pieces)
          draw(Stroke{piece, line.width, line.ink});
      }
    };
    if (lines.size() <= most_bold_routes) {
      for_each_piece([&](const Stroke& stroke) {
        sheet_.keep_clear(stroke.spots);
        sheet_.add_rim(stroke);
      });
    }
    for_each_piece([&](Stroke stroke) { sheet_.add(std::move(stroke)); });
    for (const RouteLine& line : missing) draw_dashed(sheet_, line);
    lines.insert(lines.end(), missing.begin(), missing.end());
    return lines;
  }

  int radius_of_ends() const {
    if (scene_.wiring) return std::clamp(plan_.zoom() / 3, 3, 8);
    return crowded() ? 3 : std::clamp(plan_.zoom() / 3, routes_.size() > 1 ? 5 : 7, 10);
  }

  void mark_ends() {
    const int radius = radius_of_ends();
    const auto mark = [&](Marker marker, Cell cell) {
      sheet_.mark(marker, plan_.spot_of(cell), radius);
    };
    for (const Cell stop : scene_.rule.via) mark(Marker::stop, stop);
    for (const Cell goal : scene_.goals) mark(Marker::goal, goal);
    for (const Route* route : routes_) {
      mark(route->status == Status::partial ? Marker::nearest_free : Marker::goal,
           route->waypoints.back());
      mark(Marker::start, route->waypoints.front());
    }
    for (const Cell start : scene_.starts) mark(Marker::start, start);
    for (const Cell cell : contested_cells(scene_)) mark(Marker::pinch, cell);
    if (!scene_.explanation) return;
    if (const auto cell = scene_.explanation->pinch) mark(Marker::pinch, *cell);
    if (const auto cell = scene_.explanation->nearest_free) mark(Marker::nearest_free, *cell);
  }

  void write_result_keys() {
    const auto any_route = [&](Status status) {
      return std::ranges::any_of(routes_,
                                 [&](const Route* route) { return route->status == status; });
    };
    const std::string noun = scene_.wiring ? "wire" : "route";
    if (!routes_.empty()) sheet_.key_line(Ink::route, routes_.size() > 1 ? noun + 's' : noun);
    if (scene_.wiring && routes_.size() < scene_.routes.size())
      sheet_.key_line(Ink::alert, "not routed");
    if (!routes_.empty() || !scene_.starts.empty()) sheet_.key_marker(Marker::start, "start");
    if (!scene_.rule.via.empty()) sheet_.key_marker(Marker::stop, "stop");
    if (any_route(Status::found) || !scene_.goals.empty()) sheet_.key_marker(Marker::goal, "goal");
    if (any_route(Status::partial)) {
      sheet_.key_marker(Marker::nearest_free, "nearest reachable cell");
    } else if (scene_.explanation && scene_.explanation->nearest_free) {
      sheet_.key_marker(Marker::nearest_free, "nearest free cell");
    }
    if (scene_.explanation && scene_.explanation->pinch) sheet_.key_marker(Marker::pinch, "pinch");
    if (!contested_cells(scene_).empty()) sheet_.key_marker(Marker::pinch, "contested");
  }

  void write_legend(const Terrain& terrain) {
    write_result_keys();
    for (const auto& [ink, name] : area_names) {
      if (terrain.shows(ink)) sheet_.key_area(ink, name);
    }
    if (terrain.shows(Ink::paper)) sheet_.key_area(Ink::paper, "not reached");
    if (const auto& ramp = terrain.ramp())
      sheet_.key_ramp(concat(ramp->name, ' ', figures(ramp->low, 4)), ramp->first,
                      ramp->is_reversed, ramp->high_end());
    if (scene_.grid.frame()) write_scale();
  }

  /// Cells are drawn as squares, so it may hold only along the middle row.
  void write_scale() {
    const IndexedGrid& grid = scene_.grid.data();
    std::string unit = grid.frame->unit.empty() ? "map units" : printable(grid.frame->unit);
    double width = 1;
    if (grid.spacing) {
      const double row = std::midpoint(plan_.view().rows.first, plan_.view().rows.last);
      width = grid.spacing->distance(row, row, 1);
      const double height = grid.spacing->distance(row - 0.5, row + 0.5, 0);
      if (grid.frame->is_in_degrees() || std::abs(width / height - 1) > 0.02) unit += " across";
    }
    sheet_.key_scale(plan_.pixels_a_cell() / (width * grid.frame->cell_side()), unit);
  }

  const GridScene& scene_;
  CellPlan plan_;
  Sheet sheet_;
  std::vector<const Route*> routes_;
};

}  // namespace

Figure figure_of(const GridScene& scene) {
  if (!scene.wiring) return GridPicture(scene).draw();
  return GridPicture(with_wires_as_routes(scene)).draw();
}

}  // namespace gridroute::picture
