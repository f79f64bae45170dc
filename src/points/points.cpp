// Making and checking point sets. The questions are answered in src/planner.
#include "gridroute/points.hpp"

#include <bit>

#include "base/cpu.hpp"
#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "points/id_index.hpp"
#include "points/points_data.hpp"

namespace gridroute::points {
namespace {

constexpr std::size_t max_points = 2'000'000'000;
/// Up to here, squared distances stay finite.
constexpr double largest_coordinate = 1e150;

Precision checked_precision(const PointsData& points) {
  if (points.coordinates.size() % coordinates_in(points.space) != 0) {
    reject("each point needs ", coordinates_in(points.space), " coordinates, but there are ",
           points.coordinates.size(), " in all");
  }
  const std::size_t count = points.size();
  if (count > max_points) reject(count, " points are ", past_limit(max_points));
  if (!points.ids.empty() && points.ids.size() != count) {
    reject(Code::shape_mismatch, "there are ", count, " points but ", points.ids.size(), " ids");
  }
  Precision precision;
  precision.include(points.coordinates);
  if (points.space != Space::globe && precision.largest <= largest_coordinate) return precision;
  std::size_t index = 0;
  try {
    for (; index < count; ++index) check_position(points.space, points.at(index));
  } catch (const InputError& error) {
    reject("point ", fact("point", index), ": ", error.diagnostic());
  }
  return precision;
}

std::variant<PointTree<2>, PointTree<3>> tree_of(const PointsData& points) {
  if (points.space == Space::plane) return PointTree<2>(points.coordinates);
  if (points.space == Space::volume) return PointTree<3>(points.coordinates);
  Buffer<double> vectors(3 * points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    std::ranges::copy(embed(points.space, points.at(i)), &vectors[3 * i]);
  }
  return PointTree<3>(vectors.span());
}

}  // namespace

void Precision::include(std::span<const double> coordinates) {
  // In integers, which vector instructions can compare. A double's bits rise with its magnitude,
  // and NaN's are above all. Adding 2^52 rounds a magnitude to a whole number.
  const auto [most, least, fractions] = run_vectorized([&] {
    auto highest = std::bit_cast<std::int64_t>(largest);
    auto lowest = std::bit_cast<std::int64_t>(smallest);
    std::int64_t differing = 0;
    for (const double coordinate : coordinates) {
      const double size = std::abs(coordinate);
      highest = std::max(highest, std::bit_cast<std::int64_t>(size));
      // Less 1, without its sign bit, 0 comes last.
      lowest = std::min(lowest, (std::bit_cast<std::int64_t>(size) - 1) & INT64_MAX);
      differing |=
          std::bit_cast<std::int64_t>(size) ^ std::bit_cast<std::int64_t>(size + 0x1p52 - 0x1p52);
    }
    return std::array{highest, lowest, differing};
  });
  largest = std::bit_cast<double>(most);
  smallest = std::bit_cast<double>(least);
  // Past 2^50, sums of differences would round.
  whole = whole && fractions == 0 && largest < 0x1p50;
}

void check_position(Space space, Point position) {
  for (const double coordinate : {position.x, position.y, position.z}) {
    if (std::abs(coordinate) <= largest_coordinate) continue;
    reject("a coordinate must be finite and at most ", largest_coordinate, " in size, not ",
           fact("value", coordinate));
  }
  if (space != Space::globe) return;
  if (std::abs(position.x) > 90) {
    reject("a latitude must be from -90 to 90, not ", fact("value", position.x),
           "; it comes before the longitude");
  }
  if (std::abs(position.y) > 360)
    reject("a longitude must be from -360 to 360, not ", fact("value", position.y));
}

Vector<3> embed(Space space, Point position) {
  if (space != Space::globe) return {position.x, position.y, position.z};
  constexpr double radians = std::numbers::pi / 180;
  const double latitude = position.x * radians;
  const double longitude = std::remainder(position.y, 360) * radians;
  return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
          std::sin(latitude)};
}

PointsData::PointsData(std::vector<double> given_coordinates, Space given_space,
                       std::vector<std::string> given_ids)
    : coordinates(std::move(given_coordinates)),
      space(given_space),
      ids(std::move(given_ids)),
      precision(checked_precision(*this)),
      tree(allocating_for("index of the points", [this] { return tree_of(*this); })) {}

}  // namespace gridroute::points

namespace gridroute {

using namespace points;

Points::Points(std::vector<double> coordinates, Space space, std::vector<std::string> ids)
    : data_(std::make_shared<const Data>(std::move(coordinates), space, std::move(ids))) {}

std::size_t Points::size() const { return data_->size(); }

Space Points::space() const { return data_->space; }

std::span<const double> Points::coordinates() const { return data_->coordinates; }

std::span<const std::string> Points::ids() const { return data_->ids; }

Point Points::at(std::size_t index) const {
  if (index >= size()) {
    reject(Code::unknown_point, "there is no point ", fact("point", index), ": the ",
           counted(std::ssize(*this), "point"), " count from 0");
  }
  return data_->at(index);
}

std::size_t Points::find(std::string_view id) const {
  return data_->id_index.get([this] { return IdIndex(data_->ids); }).find(id);
}

}  // namespace gridroute
