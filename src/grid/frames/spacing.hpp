// How far apart the centres of cells lie where those are not square: oblong ones in a plane, and
// those of a map in degrees. Each row is taken as a circle round an axis, and the plane as a
// cylinder that is never closed. On the earth, a distance is the arc over the chord between two
// centres. That is within 1e-9 of the geodesic up to 10 km, and within 1e-6 up to 250 km.
// All lengths are in units of `Frame::cell_side`.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "grid/moves/direction.hpp"
#include "gridroute/frame.hpp"

namespace gridroute::grid {

class Spacing {
 public:
  /// The squared chord from a cell of one row to one of another is `level + weight * across(cols)`.
  struct Chords {
    double level;
    double weight;
  };

  /// Null if the cells are square. Throws `InputError` if a frame in degrees is not on the earth.
  static std::shared_ptr<const Spacing> of(const std::optional<Frame>& frame, Shape shape);
  Spacing(const Frame& frame, Shape shape);

  /// A row may be fractional, and lie off the grid.
  Chords between(double row, double other) const;
  double across(double cols) const;
  double length_of(double squared_chord) const;
  double distance(double row, double other, double cols) const {
    const auto [level, weight] = between(row, other);
    return length_of(level + weight * across(cols));
  }

  /// How many columns of `row` lie within `radius` of a place in row `centre`, to either side.
  double half_width(double row, double centre, double radius) const;
  /// No two rows are nearer than this.
  double least_height() const { return least_height_; }
  /// How many rows and columns apart two cells may be that lie within `radius` of each other.
  Shape reach(double radius) const;

  /// The length of a step from a cell, which `Shape::index_of` gives, over that on squares.
  double stretch(std::int64_t from, Direction direction) const {
    const auto row = static_cast<std::size_t>((static_cast<double>(from) + 0.5) * rows_an_index_);
    return stretches_[row][direction];
  }
  double least_stretch() const { return least_stretch_; }
  double greatest_stretch() const { return greatest_stretch_; }

 private:
  /// A row's distance from the axis, and its place along that.
  struct Circle {
    double radius;
    double height;
  };

  struct Globe {
    Ellipsoid ellipsoid;
    double side;
    /// In radians: the latitude of row 0, and the size of a cell.
    double top;
    double width;
    double height;
    double mean_radius;
  };

  Circle circle_of(double row) const;
  Circle circle_on_globe(double row) const;
  double cols_within(Chords chords, double radius) const;
  void measure_steps(int rows);

  std::optional<Globe> globe_;
  double least_height_;
  /// By row, on a globe.
  std::vector<Circle> circles_;
  /// By row and direction. In a plane one row stands for all, and `rows_an_index_` is 0.
  std::vector<std::array<double, 16>> stretches_;
  double rows_an_index_ = 0;
  double least_stretch_ = HUGE_VAL;
  double greatest_stretch_ = 0;
};

/// A distance in cells, which are square unless there is a `spacing`.
struct Radius {
  double cells = 0;
  const Spacing* spacing = nullptr;

  /// How many rows and columns apart two cells within it may be.
  Shape reach() const;
  /// With a spacing, the greatest distance that is within it, whatever the rounding.
  double inclusive() const { return cells * (1 + 1e-12); }
};

/// The largest squared distance between two square cells that is within `radius`, inclusive.
std::int64_t squared_within(double radius);

}  // namespace gridroute::grid
