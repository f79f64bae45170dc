// Draws a grid in characters, for a terminal.
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/steps.hpp"
#include "picture/canvas/text_page.hpp"
#include "picture/drawings.hpp"
#include "picture/grids/cell_plan.hpp"
#include "picture/grids/scene.hpp"
#include "picture/grids/terrain.hpp"

namespace gridroute::picture {
namespace {

Symbol symbol_of(Ink ink) {
  constexpr std::array<std::string_view, 5> shades{".", "░", "▒", "▓", "█"};
  const auto quarter = [&](Ink first) {
    return (number_of(ink) - number_of(first)) * 4 / ramp_steps;
  };
  switch (ink) {
    case Ink::paper: return {".", "2"};
    case Ink::reached: return {"~", "36", "reachable"};
    case Ink::clearance: return {":", "33", "clearance"};
    case Ink::unknown: return {"?", "2", "unknown"};
    case Ink::zone: return {"x", "33", "zone"};
    case Ink::blocking_zone: return {"X", alert_colour, "blocking zone"};
    case Ink::some_wall: return {"+", "", "some wall"};
    default: break;
  }
  if (ink > Ink::some_wall) return {"#", "", "wall"};
  if (ink >= Ink::heat) return {shades.at(1 + quarter(Ink::heat)), "36"};
  return {shades.at(quarter(Ink::cost)), "2"};
}

/// For the headings in which routes leave a character.
std::string_view glyph_of(HeadingSet exits, BendStyle bends) {
  constexpr HeadingSet rising = only(Heading::north_east) | only(Heading::south_west);
  constexpr HeadingSet falling = only(Heading::north_west) | only(Heading::south_east);
  if (exits == rising) return "╱";
  if (exits == falling) return "╲";
  if (exits == (rising | falling)) return "╳";
  if ((exits & (rising | falling)) != 0) return "•";
  // By north + 2 east + 4 south + 8 west.
  constexpr std::array<std::string_view, 16> lines{"•", "│", "─", "└", "│", "│", "┌", "├",
                                                   "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  std::size_t sides = 0;
  for (const Heading heading : straight_headings) {
    if (holds(exits, heading)) sides |= std::size_t{1} << grid::number_of(heading) / 2;
  }
  const std::string_view line = lines.at(sides);
  if (bends == BendStyle::mirrors && (line == "┌" || line == "┘")) return "/";
  if (bends == BendStyle::mirrors && (line == "└" || line == "┐")) return "\\";
  return line;
}

constexpr std::array<std::string_view, 8> arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};

/// A knight's step shows as the diagonal one beside it.
std::optional<Symbol> symbol_of_direction(int direction) {
  if (direction == RouteTree::no_step || direction == RouteTree::by_link) return std::nullopt;
  return Symbol{arrows.at(direction < first_knight_step ? direction : (direction % 8 | 1)), "36"};
}

Symbol symbol_of_region(int start) {
  constexpr std::string_view digits = "0123456789";
  return {digits.substr(std::max(start, 0) % digits.size(), 1), "36"};
}

/// For a cell that may be left only in some directions.
Symbol symbol_of_exits(HeadingSet exits) {
  if (!std::has_single_bit(exits)) return {"*", "2", "few exits"};
  return {arrows.at(lowest_bit(exits)), "2", "one way"};
}

/// A character is about twice as tall as it is wide, so one of a scaled drawing holds two blocks.
/// Hexagons stand at their `Hexagons::doubled` places, if there is room.
class GridText {
 public:
  GridText(const GridScene& scene, const TextOptions& options)
      : scene_(scene),
        options_(options),
        view_(view_of(scene)),
        shrink_((std::max(view_.shape().cols, (view_.shape().rows + 1) / 2) - 1) /
                    usable_width(options) +
                1),
        blocks_a_line_(shrink_ > 1 ? 2 : 1),
        hexagons_(hexagons_with_room()),
        terrain_(scene, view_, shrink_),
        exits_(page_shape()),
        page_(exits_.shape(), {" "}) {}

  std::string draw() && {
    write_ground();
    for (const Route& route : scene_.routes) trace(route);
    for (int row = 0; row < exits_.shape().rows; ++row) {
      for (int col = 0; col < exits_.shape().cols; ++col) {
        if (const HeadingSet exits = exits_[{row, col}]; exits != 0)
          page_[{row, col}] = {glyph_of(exits, options_.bends), route_colour};
      }
    }
    mark_passages();
    mark_ends();
    return page_.text(options_, notes());
  }

 private:
  std::optional<Hexagons> hexagons_with_room() const {
    const std::optional<Hexagons> hexagons = hexagons_of(scene_);
    const bool has_room =
        hexagons && shrink_ == 1 &&
        (!hexagons->in_rows() || 2 * view_.shape().cols <= usable_width(options_));
    return has_room ? hexagons : std::nullopt;
  }

  Shape page_shape() const {
    const auto [rows, cols] = terrain_.image().shape();
    if (hexagons_) return hexagons_->in_rows() ? Shape{rows, 2 * cols} : Shape{2 * rows, cols};
    return {(rows - 1) / blocks_a_line_ + 1, cols};
  }

  Cell place_of(Cell cell) const {
    cell = Cell{} + (cell - view_.corner());
    if (hexagons_) return hexagons_->doubled(cell);
    return {cell.row / shrink_ / blocks_a_line_, cell.col / shrink_};
  }

  void write_ground() {
    const Image& image = terrain_.image();
    for (int upper = 0; upper < image.shape().rows; upper += blocks_a_line_) {
      const int lower = std::min(upper + blocks_a_line_, image.shape().rows) - 1;
      for (int col = 0; col < image.shape().cols; ++col) {
        const Ink ink = std::max(image[{upper, col}], image[{lower, col}]);
        const Cell cell = view_.corner() + Offset{upper * shrink_, col * shrink_};
        const std::optional<Symbol> own = ink < Ink::clearance ? symbol_at(cell) : std::nullopt;
        page_[place_of(cell)] = own.value_or(symbol_of(ink));
      }
    }
  }

  /// What a cell shows in place of its ground: its way to a goal, its nearest start or its exits.
  std::optional<Symbol> symbol_at(Cell cell) const {
    const Field* const field = field_of(scene_);
    if (field != nullptr && std::isfinite((*field)[cell])) {
      const std::int64_t index = field->shape.index_of(Cell{} + (cell - field->corner));
      if (is_flow(scene_)) return symbol_of_direction(scene_.tree->directions()[index]);
      if (!field->nearest.empty()) return symbol_of_region(field->nearest[index]);
    }
    if (shrink_ > 1 || scene_.grid.exits().empty()) return std::nullopt;
    const HeadingSet exits = scene_.grid.exits()[scene_.grid.shape().index_of(cell)];
    return exits == all_steps ? std::nullopt : std::optional(symbol_of_exits(exits));
  }

  /// Of a jump it marks the ends. A knight's steps are drawn one by one, through cells that they
  /// cross.
  void trace(const Route& route) {
    if (!route.line.empty()) {
      trace_line(route);
      return;
    }
    const bool by_steps = route.moves == Moves::sixteen && shrink_ == 1;
    for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
      const Cell from = route.waypoints[i - 1];
      const Offset whole = route.waypoints[i] - from;
      if (std::ranges::binary_search(route.jumps, i - 1)) {
        page_[place_of(from)] = page_[place_of(from + whole)] = {"•", route_colour};
        continue;
      }
      const int steps = by_steps ? std::gcd(whole.rows, whole.cols) : 1;
      for (int step = 0; step < steps; ++step) {
        const Offset stride{whole.rows / steps, whole.cols / steps};
        trace(place_of(from + stride * step), place_of(from + stride * (step + 1)));
      }
    }
  }

  /// A line at any angle is drawn through the cells that it crosses.
  void trace_line(const Route& route) {
    const std::vector<Cell> cells = route.cells();
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (chebyshev(cells[i - 1], cells[i]) == 1) trace(place_of(cells[i - 1]), place_of(cells[i]));
    }
  }

  void mark_passages() {
    for (const Link& link : scene_.grid.links()) {
      for (const Cell end : {link.from, link.to}) {
        if (view_.contains(end)) page_[place_of(end)] = {"O", "36", "link"};
      }
    }
    for (const Cell stop : scene_.rule.via) page_[place_of(stop)] = {"V", "1;33", "stop"};
  }

  /// In a scaled drawing a slanted leg becomes a staircase, whose pieces join up.
  void trace(Cell from, Cell to) {
    const Offset whole = to - from;
    for (Cell at = from; at != to;) {
      Offset step = step_towards(at, to);
      if (shrink_ > 1 && is_diagonal(step)) {
        const Offset left = to - at;
        const bool down = std::abs(left.rows * whole.cols) > std::abs(left.cols * whole.rows);
        (down ? step.cols : step.rows) = 0;
      }
      exits_[at] |= only(heading_of(step));
      at = at + step;
      exits_[at] |= only(opposite(heading_of(step)));
    }
  }

  void mark_ends() {
    const auto mark = [&](Cell cell, Symbol symbol) { page_[place_of(cell)] = symbol; };
    if (const auto& explanation = scene_.explanation) {
      if (explanation->pinch) mark(*explanation->pinch, {"!", alert_colour, "pinch"});
      if (explanation->nearest_free)
        mark(*explanation->nearest_free, {"N", route_colour, "nearest free cell"});
    }
    for (const Cell cell : contested_cells(scene_)) mark(cell, {"!", alert_colour, "contested"});
    for (const Cell goal : scene_.goals) mark(goal, goal_symbol);
    for (const Route& route : scene_.routes) {
      if (!route) continue;
      constexpr Symbol short_of_goal{"N", route_colour, "nearest reachable cell"};
      mark(route.waypoints.back(), route.status == Status::partial ? short_of_goal : goal_symbol);
      mark(route.waypoints.front(), start_symbol);
    }
    for (const Cell start : scene_.starts) mark(start, start_symbol);
  }

  std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    const Field* const field = field_of(scene_);
    if (is_flow(scene_)) {
      notes.emplace_back("arrows lead to a goal");
    } else if (field != nullptr && !field->nearest.empty()) {
      notes.emplace_back("0-9 the nearest start's last digit");
    } else if (const auto& ramp = terrain_.ramp()) {
      const std::string_view heat = ramp->is_reversed ? "█▓▒░ " : "░▒▓█ ";
      notes.push_back(concat(ramp->first == Ink::heat ? heat : ".░▒▓ ", ramp->name, ' ',
                             figures(ramp->low, 4), " to ", ramp->high_end()));
    }
    if (view_.shape() != scene_.grid.shape())
      notes.push_back(concat("the top left cell is ", view_.corner()));
    if (shrink_ > 1) {
      notes.push_back(
          concat("a character is ", Shape{blocks_a_line_ * shrink_, shrink_}, " cells"));
    }
    return notes;
  }

  const GridScene& scene_;
  const TextOptions& options_;
  Window view_;
  int shrink_;
  int blocks_a_line_;
  std::optional<Hexagons> hexagons_;
  Terrain terrain_;
  Plane<HeadingSet> exits_;
  TextPage page_;
};

}  // namespace

std::string text_of(const GridScene& scene, const TextOptions& options) {
  if (!scene.wiring) return GridText(scene, options).draw();
  return GridText(with_wires_as_routes(scene), options).draw();
}

}  // namespace gridroute::picture
