// Writes a trip as GeoJSON (RFC 7946), in which the longitude comes first and no line crosses the
// date line.
#include <cmath>
#include <numbers>

#include "formats/writers/geojson_writer.hpp"
#include "gridroute/save.hpp"

namespace gridroute {

using namespace formats;

namespace {

using TripLine = std::vector<Point>;

/// With its longitude from −180 to 180.
Point wrapped(Point position) { return {position.x, std::remainder(position.y, 360)}; }

/// The latitude at which the great circle between two positions meets the date line between them.
double date_line_latitude(Point from, Point to) {
  constexpr double radians = std::numbers::pi / 180;
  const double before = (180 - std::abs(from.y)) * radians;
  const double after = (180 - std::abs(to.y)) * radians;
  const double rise =
      std::tan(from.x * radians) * std::sin(after) + std::tan(to.x * radians) * std::sin(before);
  return std::atan2(rise, std::sin(before + after)) / radians;
}

/// Adds a position to the last line, or to a new one if the date line lies between.
void extend_on_globe(std::vector<TripLine>& lines, Point to) {
  const Point from = lines.back().back();
  if (std::abs(to.y) == 180) to.y = std::copysign(180, from.y);
  if (std::abs(to.y - from.y) > 180) {
    const bool on_date_line = std::abs(from.y) == 180;
    const Point cut{on_date_line ? from.x : date_line_latitude(from, to),
                    std::copysign(180, from.y)};
    if (!on_date_line) lines.back().push_back(cut);
    if (lines.back().size() == 1) lines.pop_back();
    lines.push_back({{cut.x, -cut.y}});
  }
  lines.back().push_back(to);
}

class TripFeatures {
 public:
  TripFeatures(const Points& points, const Trip& trip, JsonWriter& json)
      : points_(points), trip_(trip), json_(json) {}

  void write() {
    if (trip_.stops.size() > 1) write_line();
    for (std::size_t number = 0; number < trip_.stops.size(); ++number) write_stop(number);
  }

 private:
  bool on_globe() const { return points_.space() == Space::globe; }

  std::vector<TripLine> lines() const {
    std::vector<TripLine> lines(1);
    for (const Stop& stop : trip_.stops) {
      const Point position = on_globe() ? wrapped(stop.position) : stop.position;
      if (on_globe() && !lines.back().empty()) {
        extend_on_globe(lines, position);
      } else {
        lines.back().push_back(position);
      }
    }
    return lines;
  }

  void write_line() {
    const auto properties = [&] {
      json_.key("hops").value(trip_.hops);
      json_.key("distance").value(trip_.distance);
      json_.key("reach").value(trip_.reach);
    };
    write_line_feature(json_, lines(), properties,
                       [&](Point position) { write_position(position); });
  }

  void write_stop(std::size_t number) {
    const Stop& stop = trip_.stops[number];
    const auto properties = [&] {
      json_.key("stop").value(number);
      if (stop.index) json_.key("row").value(*stop.index);
      if (stop.index && !points_.ids().empty()) json_.key("id").value(points_.ids()[*stop.index]);
      json_.key("leg").value(stop.leg);
    };
    write_feature(json_, "Point", properties,
                  [&] { write_position(on_globe() ? wrapped(stop.position) : stop.position); });
  }

  void write_position(Point position) {
    json_.array([&] {
      json_.value(on_globe() ? position.y : position.x);
      json_.value(on_globe() ? position.x : position.y);
      if (points_.space() == Space::volume) json_.value(position.z);
    });
  }

  const Points& points_;
  const Trip& trip_;
  JsonWriter& json_;
};

}  // namespace

void save_geojson(const Points& points, const Trip& trip, const std::filesystem::path& file) {
  for (const Stop& stop : trip.stops) {
    if (stop.index >= points.size()) reject("the trip is not among these points");
  }
  save_bytes(
      feature_collection([&](JsonWriter& json) { TripFeatures(points, trip, json).write(); }),
      file);
}

}  // namespace gridroute
