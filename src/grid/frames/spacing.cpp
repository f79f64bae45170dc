#include "grid/frames/spacing.hpp"

#include <algorithm>
#include <numbers>

#include "grid/frames/placement.hpp"
#include "grid/moves/lattice.hpp"

namespace gridroute::grid {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

void check_on_earth(const Frame& frame, Shape shape) {
  constexpr int most_rows = 10'000'000;
  const auto [semi_major, flattening] = *frame.crs->ellipsoid;
  if (!std::isnormal(semi_major) || semi_major < 0 || !(flattening >= 0) || flattening >= 0.5)
    reject("an ellipsoid needs an axis above 0, and a flattening from 0 to below 0.5");
  if (frame.yaw != 0) reject("a map in degrees cannot be turned; warp it so that north is up");
  if (shape.rows > most_rows) reject("a map in degrees is ", past_limit(most_rows), " rows");
  const Placement placement(frame, shape);
  for (const double row : {0, shape.rows - 1}) {
    const double latitude = placement.position_of({row, 0}).y;
    if (std::abs(latitude) <= 90 + frame.cell_height() / 4) continue;
    reject(about(OptionName::crs), "the CRS is in degrees, but row ", row,
           " lies at y = ", fact("value", latitude), ", which is no latitude");
  }
}

}  // namespace

std::shared_ptr<const Spacing> Spacing::of(const std::optional<Frame>& frame, Shape shape) {
  if (!frame) return nullptr;
  if (frame->is_in_degrees()) {
    check_on_earth(*frame, shape);
  } else if (const double ratio = frame->cell_height() / frame->resolution;
             std::abs(ratio - 1) < 1e-10) {
    return nullptr;
  } else if (ratio < 1e-6 || ratio > 1e6) {
    reject("a cell's longer side is ", past_limit(1'000'000), " times its shorter one");
  }
  return std::make_shared<const Spacing>(*frame, shape);
}

Spacing::Spacing(const Frame& frame, Shape shape)
    : least_height_(frame.cell_height() / frame.resolution) {
  if (!frame.is_in_degrees()) {
    measure_steps(1);
    return;
  }
  const Ellipsoid ellipsoid = *frame.crs->ellipsoid;
  const double side = frame.cell_side();
  globe_ = {ellipsoid,
            side,
            Placement(frame, shape).position_of({0, 0}).y * radians_a_degree,
            frame.resolution * radians_a_degree,
            frame.cell_height() * radians_a_degree,
            ellipsoid.semi_major * (1 - ellipsoid.flattening / 3) / side};
  circles_.reserve(shape.rows);
  for (int row = 0; row < shape.rows; ++row) circles_.push_back(circle_on_globe(row));
  rows_an_index_ = 1.0 / shape.cols;
  measure_steps(shape.rows);
  // Rows are nearest at the equator, unless one is cut short by a pole.
  least_height_ = 0.75 * std::pow(1 - ellipsoid.flattening, 2);
}

void Spacing::measure_steps(int rows) {
  const Lattice lattice(Moves::sixteen, Hex::odd_r, {}, Wrap::none);
  stretches_.resize(rows);
  for (int row = 0; row < rows; ++row) {
    for (Direction direction = 0; direction < most_directions; ++direction) {
      const auto [down, right] = lattice.offset_of(direction, 0);
      const double stretch = distance(row, row + down, right) /
                             Lattice::distance_of_class(lattice.length_class(direction));
      stretches_[row][direction] = stretch;
      if (globe_ && (row + down < 0 || row + down >= rows)) continue;
      least_stretch_ = std::min(least_stretch_, stretch);
      greatest_stretch_ = std::max(greatest_stretch_, stretch);
    }
  }
}

/// A cell whose centre is a pole counts from the middle of its half that is on the earth.
Spacing::Circle Spacing::circle_on_globe(double row) const {
  const auto [semi_major, flattening] = globe_->ellipsoid;
  const double highest = std::numbers::pi / 2 - globe_->height / 4;
  const double latitude = std::max(std::min(globe_->top - row * globe_->height, highest), -highest);
  const double sine = std::sin(latitude);
  const double squared_eccentricity = flattening * (2 - flattening);
  const double normal =
      semi_major / globe_->side / std::sqrt(1 - squared_eccentricity * sine * sine);
  return {normal * std::cos(latitude), normal * (1 - squared_eccentricity) * sine};
}

Spacing::Circle Spacing::circle_of(double row) const {
  const bool is_listed =
      row >= 0 && row < static_cast<double>(circles_.size()) && static_cast<int>(row) == row;
  return is_listed ? circles_[static_cast<int>(row)] : circle_on_globe(row);
}

Spacing::Chords Spacing::between(double row, double other) const {
  const auto squared = [](double length) { return length * length; };
  if (!globe_) return {squared((row - other) * least_height_), 1};
  const Circle one = circle_of(row);
  const Circle two = circle_of(other);
  return {squared(one.radius - two.radius) + squared(one.height - two.height),
          one.radius * two.radius};
}

double Spacing::across(double cols) const {
  const double chord = globe_ ? 2 * std::sin(cols * globe_->width / 2) : cols;
  return chord * chord;
}

double Spacing::length_of(double squared_chord) const {
  const double chord = std::sqrt(squared_chord);
  if (!globe_) return chord;
  const double diameter = 2 * globe_->mean_radius;
  return diameter * std::asin(std::min(chord / diameter, 1.0));
}

/// On a globe, that is at most half the way round.
double Spacing::cols_within(Chords chords, double radius) const {
  if (!globe_) return std::sqrt(std::max(radius * radius - chords.level, 0.0));
  const double diameter = 2 * globe_->mean_radius;
  const double chord = diameter * std::sin(std::min(radius / diameter, std::numbers::pi / 2));
  const double across = std::max(chord * chord - chords.level, 0.0) / chords.weight;
  return 2 * std::asin(std::min(std::sqrt(across) / 2, 1.0)) / globe_->width;
}

double Spacing::half_width(double row, double centre, double radius) const {
  return cols_within(between(row, centre), radius);
}

Shape Spacing::reach(double radius) const {
  const auto whole = [](double cells) {
    return static_cast<int>(std::min<double>(std::floor(cells * (1 + 1e-9)), max_side));
  };
  const double narrowest = globe_ ? std::min(circles_.front().radius, circles_.back().radius) : 1;
  return {whole(radius / least_height_), whole(cols_within({0, narrowest * narrowest}, radius))};
}

Shape Radius::reach() const {
  if (spacing != nullptr) return spacing->reach(cells);
  const double side = std::ceil(std::sqrt(static_cast<double>(squared_within(cells))));
  const auto whole = static_cast<int>(std::min<double>(side, max_side));
  return {whole, whole};
}

std::int64_t squared_within(double radius) {
  const double cells = std::min(snapped(radius), 2.0 * max_side);
  return static_cast<std::int64_t>(std::floor(cells * cells * (1 + 1e-14)));
}

}  // namespace gridroute::grid

double gridroute::Frame::cell_side() const {
  return is_in_degrees() ? cell_height() * grid::radians_a_degree * crs->ellipsoid->semi_major
                         : resolution;
}
