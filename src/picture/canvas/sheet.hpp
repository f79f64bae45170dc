// The layout that all pictures share: a caption, a plot with axes, and a legend.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "picture/canvas/figure.hpp"
#include "picture/canvas/font.hpp"

namespace gridroute::picture {

/// The coordinates at the two edges of a plot, left and right or top and bottom.
struct Axis {
  std::string name;
  double from;
  double to;
  /// The least distance between ticks.
  double least_step = 0;
  /// If not 0, values are named as if they wrapped round, from −period/2 to period/2.
  double period = 0;
};

enum class Marker : std::uint8_t { start, goal, stop, gap_end, pinch, nearest_free };

/// Of a label's ground, and from its top to the baseline.
inline constexpr int label_height = capital_height + descender_depth + 4;
inline constexpr int label_baseline = capital_height + 3;

/// Users' `text` as a label shows it. If the font lacks its letters, `plain_text` goes before it.
std::string label_text(std::string_view text, std::string_view plain_text);

class Sheet {
 public:
  /// For a plot of `size` pixels.
  Sheet(std::string_view caption, Shape size, const Axis& across, const Axis& down);

  Tile plot() const { return plot_; }

  template <class Drawn>
  void add(Drawn shape) {
    figure_.shapes.emplace_back(std::move(shape));
  }
  /// A line with a pale rim, which sets it off from any ground.
  void add_rimmed(Stroke stroke);
  void add_rim(const Stroke& stroke) { add(Stroke{stroke.spots, stroke.width + 2, Ink::paper}); }
  /// Labels will not cover this line.
  void keep_clear(const std::vector<Spot>& line);
  void keep_clear(Tile tile) { taken_.push_back(tile); }
  /// Labels will not cover the marker.
  void mark(Marker marker, Spot spot, int radius);
  /// Writes the `label_text` on or beside `spot`, unless there is no room.
  void label(Spot spot, std::string_view text, std::string_view plain_text);

  /// The entries of the legend, in order.
  void key_area(Ink ink, std::string_view name);
  void key_line(Ink ink, std::string_view name);
  void key_marker(Marker marker, std::string_view name);
  /// A bar of the `ramp_steps` inks from `first` on, between two texts.
  void key_ramp(const std::string& lead, Ink first, bool is_reversed, std::string_view end);
  /// A scale bar of a round length.
  void key_scale(double pixels_a_unit, std::string_view unit);

  Figure finish() &&;

 private:
  /// Returns the height that the caption takes.
  int write_caption(int left);
  void draw_axes(const Axis& across, const Axis& down);
  /// Makes room in the legend for a sample and its name, and writes the name.
  Tile next_key(int sample_width, std::string_view name);
  void draw_marker(Marker marker, Spot spot, int radius);

  Figure figure_;
  Tile plot_;
  /// Where the next entry of the legend begins, on its baseline.
  int key_x_ = 0;
  int key_y_ = 0;
  std::vector<Tile> taken_;
};

}  // namespace gridroute::picture
