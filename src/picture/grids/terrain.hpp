// What lies under the routes of a scene, as an image with one pixel for each block of cells. A
// block shows the most important thing in it, so a thin wall survives any scale.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "grid/zones/overlap.hpp"
#include "gridroute/picture.hpp"
#include "picture/canvas/image.hpp"
#include "picture/grids/ramp.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::picture {

struct AreaName {
  Ink ink;
  std::string_view name;
};

/// What legends call the kinds of ground.
inline constexpr std::array<AreaName, 6> area_names{{{Ink::wall, "wall"},
                                                     {Ink::unknown, "unknown"},
                                                     {Ink::zone, "zone"},
                                                     {Ink::blocking_zone, "blocking zone"},
                                                     {Ink::clearance, "clearance"},
                                                     {Ink::reached, "reachable from the start"}}};

class Terrain {
 public:
  /// For the `view_of` the scene. Blocks are `shrink` cells a side.
  Terrain(const GridScene& scene, Window view, int shrink);

  const Image& image() const& { return image_; }
  Image image() && { return std::move(image_); }
  /// The scale of the field, the costs or the heights, if one is shown.
  const std::optional<Ramp>& ramp() const { return ramp_; }
  /// `Ink::paper` counts only for free cells that a field leaves out.
  bool shows(Ink ink) const { return shown_[number_of(ink)]; }

  /// Calls `visit` with the spans of blocks that a zone touches.
  void visit_zone(std::size_t zone, const SpanVisitor& visit) const;

 private:
  void paint_field(const GridScene& scene, const Field& field);
  void paint_costs(const Costs& costs);
  void paint_heights(const Heights& heights);
  /// `value_at` gives that of a cell.
  template <class ValueAt>
  void paint_values(ValueAt value_at);
  void paint_reach(const GridScene& scene, int shrink);
  void paint_obstacles(std::span<const std::size_t> blocking_zones);
  /// `cells` gives a word of a row. With several `tones`, fuller blocks get later inks.
  template <class Cells>
  void paint(Cells cells, Ink ink, int tones = 1);

  /// The scene's grid or a sketch of it, the part of that to show, and how many of its cells make a
  /// block's side.
  Grid grid_;
  Window view_;
  int step_;
  Image image_;
  std::optional<Ramp> ramp_;
  std::bitset<ink_count> shown_;
};

}  // namespace gridroute::picture
