#include "picture/canvas/palette.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace gridroute::picture {
namespace {

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr std::array cost_stops{rgb(0xF8F6FC), rgb(0xC3B9E0), rgb(0x7F6BB3)};
constexpr std::array heat_stops{rgb(0xD5F4EC), rgb(0x86D5CB), rgb(0x41A6CB), rgb(0x3670BE),
                                rgb(0x5A3FA0)};
constexpr std::array wall_stops{rgb(0x92969D), rgb(0x2B2F36)};
constexpr std::array<Colour, route_inks> route_colours{rgb(0x0B5FD8), rgb(0xD55E00), rgb(0x009E73),
                                                       rgb(0xCC79A7), rgb(0x56B4E9), rgb(0x6B3FA0)};

/// Step `step` of `steps` along a line through the stops.
Colour along(std::span<const Colour> stops, int step, int steps) {
  const double place = static_cast<double>(step * (stops.size() - 1)) / (steps - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mixed(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

}  // namespace

Colour mixed(Colour from, Colour to, double share) {
  const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Colour colour_of(Ink ink) {
  switch (ink) {
    case Ink::paper: return rgb(0xFFFFFF);
    case Ink::reached: return rgb(0xB9DDF7);
    case Ink::clearance: return rgb(0xFCE9BE);
    case Ink::unknown: return rgb(0xB4B7B8);
    case Ink::zone: return rgb(0xF5B553);
    case Ink::blocking_zone: return rgb(0xD2491B);
    case Ink::zone_edge: return rgb(0x96560A);
    case Ink::grid_line: return rgb(0xE6E8EB);
    case Ink::text: return rgb(0x1B1F24);
    case Ink::faint_text: return rgb(0x5F6670);
    case Ink::point: return rgb(0x9AA1AB);
    case Ink::start: return rgb(0x00875F);
    case Ink::goal: return rgb(0x8E1B6B);
    case Ink::alert: return rgb(0xD81B1B);
    case Ink::link: return rgb(0x00838F);
    default: break;
  }
  const auto past = [&](Ink first) { return number_of(ink) - number_of(first); };
  if (ink >= Ink::route) return route_colours.at(past(Ink::route));
  if (ink >= Ink::some_wall) return along(wall_stops, past(Ink::some_wall), wall_tones);
  if (ink >= Ink::heat) return along(heat_stops, past(Ink::heat), ramp_steps);
  return along(cost_stops, past(Ink::cost), ramp_steps);
}

}  // namespace gridroute::picture
