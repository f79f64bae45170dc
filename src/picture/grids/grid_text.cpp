// Draws a grid in characters, for a terminal.
#include <algorithm>
#include <array>

#include "base/layers.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/steps.hpp"
#include "picture/canvas/text_page.hpp"
#include "picture/captions.hpp"
#include "picture/drawings.hpp"
#include "picture/grids/sketch.hpp"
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

/// A character is about twice as tall as it is wide, so one of a scaled drawing holds two blocks.
class GridText {
 public:
  GridText(const GridScene& scene, const TextOptions& options)
      : scene_(scene),
        options_(options),
        shrink_((std::max(scene.grid.shape().cols, (scene.grid.shape().rows + 1) / 2) - 1) /
                    usable_width(options) +
                1),
        blocks_a_line_(shrink_ > 1 ? 2 : 1),
        terrain_(scene, shrink_),
        exits_({(terrain_.image().shape().rows - 1) / blocks_a_line_ + 1,
                terrain_.image().shape().cols}),
        page_(exits_.shape(), symbol_of(Ink::paper)) {}

  std::string draw() && {
    for (const Route& route : scene_.routes) {
      for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
        trace(place_of(route.waypoints[i - 1]), place_of(route.waypoints[i]));
      }
    }
    for (int row = 0; row < exits_.shape().rows; ++row) {
      for (int col = 0; col < exits_.shape().cols; ++col) page_[{row, col}] = symbol_at({row, col});
    }
    mark_ends();
    return page_.text(options_, notes());
  }

 private:
  Cell place_of(Cell cell) const {
    return {cell.row / shrink_ / blocks_a_line_, cell.col / shrink_};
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

  Symbol symbol_at(Cell place) const {
    if (const HeadingSet exits = exits_[place]; exits != 0)
      return {glyph_of(exits, options_.bends), route_colour};
    const Image& image = terrain_.image();
    const int upper = place.row * blocks_a_line_;
    const int lower = std::min(upper + blocks_a_line_, image.shape().rows) - 1;
    return symbol_of(std::max(image[{upper, place.col}], image[{lower, place.col}]));
  }

  void mark_ends() {
    const auto mark = [&](Cell cell, Symbol symbol) { page_[place_of(cell)] = symbol; };
    if (const auto& explanation = scene_.explanation) {
      if (explanation->pinch) mark(*explanation->pinch, {"!", alert_colour, "pinch"});
      if (explanation->nearest_free)
        mark(*explanation->nearest_free, {"N", route_colour, "nearest free cell"});
    }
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
    if (const auto& ramp = terrain_.ramp()) {
      notes.push_back(concat(ramp->first == Ink::heat ? "░▒▓█ " : ".░▒▓ ", ramp->name(), ' ',
                             figures(ramp->low, 4), " to ", figures(ramp->high, 4)));
    }
    if (shrink_ > 1) {
      notes.push_back(
          concat("a character is ", Shape{blocks_a_line_ * shrink_, shrink_}, " cells"));
    }
    return notes;
  }

  const GridScene& scene_;
  const TextOptions& options_;
  int shrink_;
  int blocks_a_line_;
  Terrain terrain_;
  Plane<HeadingSet> exits_;
  TextPage page_;
};

}  // namespace

std::string text_of(const GridScene& scene, const TextOptions& options) {
  return GridText(scene, options).draw();
}

}  // namespace gridroute::picture
