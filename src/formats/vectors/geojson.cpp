// Reads GeoJSON as a stream of events, so that a file costs no more memory than its polygons.
#include "formats/vectors/geojson.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text/json.hpp"
#include "formats/text/text.hpp"
#include "grid/zones/zone_checks.hpp"

namespace gridroute::formats {
namespace {

/// Gathers a geometry's nested lists of numbers, which may come before its type is known.
class Coordinates {
 public:
  explicit Coordinates(Units units) : units_(units) {}

  void open() { ++depth_; }

  void add(double number) {
    if (number_depth_ == 0) number_depth_ = depth_;
    if (depth_ != number_depth_) reject("the coordinates are nested unevenly");
    if (position_.size() < 2) position_.push_back(number);
  }

  void close() {
    const int height = number_depth_ - --depth_;
    if (height == 1) end_position();
    if (height == 2) end_ring();
    if (height == 3 && !polygon_.outline.empty()) polygons_.push_back(std::exchange(polygon_, {}));
  }

  /// The polygons of a geometry whose numbers must lie `depth` lists deep.
  std::vector<Polygon> polygons(int depth) && {
    if (number_depth_ != 0 && number_depth_ != depth) {
      reject("the coordinates must lie ", depth, " lists deep, not ", number_depth_);
    }
    return std::move(polygons_);
  }

 private:
  void end_position() {
    if (position_.size() < 2) reject("a position needs an x and a y");
    if (++vertices_ > max_vertices) reject("a geometry is ", past_limit(max_vertices), " vertices");
    const auto [x, y] = std::pair(position_[0], position_[1]);
    ring_.push_back(units_ == Units::world ? Vertex{x, y} : Vertex{y, x});
    position_.clear();
  }

  void end_ring() {
    if (ring_.size() > 1 && ring_.front().row == ring_.back().row &&
        ring_.front().col == ring_.back().col)
      ring_.pop_back();
    (polygon_.outline.empty() ? polygon_.outline : polygon_.holes.emplace_back()) =
        std::exchange(ring_, {});
  }

  Units units_;
  int depth_ = 0;
  int number_depth_ = 0;
  std::size_t vertices_ = 0;
  std::vector<double> position_;
  Ring ring_;
  Polygon polygon_;
  std::vector<Polygon> polygons_;
};

/// A collection, a feature or a geometry that has not been closed yet.
struct GeoObject {
  Coordinates coordinates;
  /// Whether it is a geometry inside a feature or a GeometryCollection, and no zone of its own.
  bool is_part = false;
  std::string type{};
  std::string name{};
  std::vector<Polygon> polygons{};
};

/// Takes the events of nlohmann's parser.
class GeoJsonEvents {
 public:
  explicit GeoJsonEvents(Units units) : units_(units) {}

  bool null() { return other_value(); }
  bool boolean(bool /*value*/) { return other_value(); }
  bool binary(Json::binary_t& /*value*/) { return other_value(); }
  bool number_integer(std::int64_t value) { return number(value); }
  bool number_unsigned(std::uint64_t value) { return number(value); }
  bool number_float(double value, const std::string& /*text*/) { return number(value); }

  bool string(std::string& text) {
    if (role() == Role::object && key_ == "type") objects_.back().type = lowered(text);
    if (role() == Role::properties && key_ == "name") objects_.back().name = text;
    return other_value();
  }

  bool key(std::string& text) {
    key_ = lowered(text);
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    other_value();
    const bool is_part =
        role() == Role::geometries || (role() == Role::object && key_ == "geometry");
    if (is_part || role() == Role::features) {
      objects_.push_back({Coordinates(units_), is_part});
      return enter(Role::object);
    }
    return enter(role() == Role::object && key_ == "properties" ? Role::properties : Role::ignored);
  }

  bool end_object() {
    if (role() == Role::object) finish_object();
    roles_.pop_back();
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    const std::string_view key = role() == Role::object ? std::string_view(key_) : "";
    if (role() == Role::coordinates || key == "coordinates") {
      objects_.back().coordinates.open();
      return enter(Role::coordinates);
    }
    if (roles_.empty() || key == "features") return enter(Role::features);
    return enter(key == "geometries" ? Role::geometries : Role::ignored);
  }

  bool end_array() {
    if (role() == Role::coordinates) objects_.back().coordinates.close();
    roles_.pop_back();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) {
    fault_position = position;
    return false;
  }

  std::vector<Zone> zones;
  /// The features that have been closed.
  std::size_t features = 0;
  /// The points and lines among the geometries.
  std::int64_t skipped = 0;
  std::size_t fault_position = 0;

 private:
  /// What a list or an object is to GeoJSON.
  enum class Role : std::uint8_t { object, features, geometries, properties, coordinates, ignored };

  Role role() const { return roles_.empty() ? Role::features : roles_.back(); }

  bool enter(Role role) {
    if (roles_.size() == max_nesting) reject("the nesting is ", past_limit(max_nesting), " levels");
    roles_.push_back(role);
    return true;
  }

  bool other_value() const {
    if (role() == Role::coordinates) reject("a coordinate is no number");
    return true;
  }

  template <class Number>
  bool number(Number value) {
    if (role() == Role::coordinates) objects_.back().coordinates.add(static_cast<double>(value));
    if (role() == Role::properties && key_ == "name") objects_.back().name = concat(value);
    return true;
  }

  void finish_object() {
    GeoObject object = std::move(objects_.back());
    objects_.pop_back();
    const std::string& type = object.type;
    if (type == "polygon" || type == "multipolygon") {
      object.polygons = std::move(object.coordinates).polygons(type == "polygon" ? 3 : 4);
    } else if (type.ends_with("point") || type.ends_with("linestring")) {
      ++skipped;
    } else if (type != "feature" && type != "featurecollection" && type != "geometrycollection") {
      reject(type.empty() ? "an object has no type" : quote(type) + " is no GeoJSON type");
    }
    if (object.is_part) {
      std::ranges::move(object.polygons, std::back_inserter(objects_.back().polygons));
      return;
    }
    if (!object.polygons.empty()) add_zone(std::move(object));
    ++features;
  }

  void add_zone(GeoObject object) {
    if (zones.size() == max_zones) reject("the file is ", past_limit(max_zones), " zones");
    Zone& zone = zones.emplace_back();
    zone.name = std::move(object.name);
    zone.units = units_;
    if (object.polygons.size() == 1) {
      zone.area = std::move(object.polygons[0]);
    } else {
      zone.area = MultiPolygon{std::move(object.polygons)};
    }
    check_zone(zone);
  }

  Units units_;
  std::vector<Role> roles_;
  std::vector<GeoObject> objects_;
  std::string key_;
};

}  // namespace

ZoneFile read_geojson(const Source& source, Units units) {
  const std::string_view text = source.text();
  GeoJsonEvents events(units);
  bool valid = false;
  try {
    valid = nlohmann::json::sax_parse(text, &events, nlohmann::json::input_format_t::json,
                                      /*strict=*/true, /*ignore_comments=*/true);
  } catch (const InputError& error) {
    source.fail("feature ", fact("feature", events.features), ": ", error.diagnostic());
  }
  if (!valid) fail_for_json_syntax(source, events.fault_position);
  if (events.features == 0) source.fail("holds no GeoJSON object");
  ZoneFile file{.zones = std::move(events.zones), .format = Format::geojson};
  if (events.skipped > 0) {
    if (file.zones.empty())
      source.fail("holds only points and lines, and a zone must be a polygon");
    add_warning(file, source.warning("only polygons are zones; points and lines are left out, ",
                                     events.skipped, " in all"));
    file.skipped.push_back({concat(counted(events.skipped, "feature"), " with no polygon")});
  }
  return file;
}

}  // namespace gridroute::formats
