// The colours of pictures. Those that can meet differ in lightness as well as in hue, so they stay
// apart for colour-blind readers.
#pragma once

#include <cstdint>

#include "base/layers.hpp"

namespace gridroute::picture {

inline constexpr int ramp_steps = 32;
inline constexpr int wall_tones = 4;
inline constexpr int route_inks = 6;

/// A place in the palette. Up to `wall`, a later ink is one that matters more on a map.
// NOLINTNEXTLINE(readability-enum-initial-value): the values given leave room for runs of inks.
enum class Ink : std::uint8_t {
  paper,
  /// The first of `ramp_steps` inks each, from low values to high.
  cost,
  heat = cost + ramp_steps,
  reached = heat + ramp_steps,
  clearance,
  unknown,
  zone,
  blocking_zone,
  /// The first of `wall_tones` inks, for a pixel that holds few walls up to one that is all wall.
  some_wall,
  wall = some_wall + wall_tones - 1,
  zone_edge,
  grid_line,
  text,
  faint_text,
  point,
  start,
  goal,
  alert,
  link,
  /// The first of `route_inks` inks.
  route,
};

constexpr int number_of(Ink ink) { return static_cast<int>(ink); }
constexpr Ink operator+(Ink first, int steps) { return static_cast<Ink>(number_of(first) + steps); }

inline constexpr int ink_count = number_of(Ink::route) + route_inks;

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

Colour colour_of(Ink ink);

/// The colour `share` of the way from `from` to `to`.
Colour mixed(Colour from, Colour to, double share);

}  // namespace gridroute::picture
