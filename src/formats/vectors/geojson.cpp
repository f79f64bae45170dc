// Reads GeoJSON as a stream of events, so that a file costs no more memory than its shapes.
#include "formats/vectors/geojson.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text/json.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// Gathers a geometry's nested lists of numbers, which may come before its type is known.
class Coordinates {
 public:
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
    check_depth(depth);
    for (Polygon& polygon : polygons_) {
      drop_last_if_first(polygon.outline);
      std::ranges::for_each(polygon.holes, drop_last_if_first);
    }
    return std::move(polygons_);
  }

  /// The same for one of lines, or of points that are each a line of one vertex.
  std::vector<Ring> lines(int depth, bool are_points) && {
    check_depth(depth);
    if (depth == 1) end_ring();
    if (!polygons_.empty()) polygon_ = std::move(polygons_[0]);
    std::vector<Ring> lines = std::move(polygon_.holes);
    if (are_points) {
      for (const Vertex point : polygon_.outline) lines.push_back({point});
    } else {
      lines.insert(lines.begin(), std::move(polygon_.outline));
    }
    std::erase_if(lines, [](const Ring& line) { return line.empty(); });
    return lines;
  }

 private:
  void check_depth(int depth) const {
    if (number_depth_ != 0 && number_depth_ != depth)
      reject("the coordinates must lie ", depth, " lists deep, not ", number_depth_);
  }

  static void drop_last_if_first(Ring& ring) {
    if (ring.size() > 1 && ring.front().row == ring.back().row &&
        ring.front().col == ring.back().col)
      ring.pop_back();
  }

  void end_position() {
    if (position_.size() < 2) reject("a position needs an x and a y");
    if (++vertices_ > max_vertices) reject("a geometry is ", past_limit(max_vertices), " vertices");
    ring_.push_back({position_[0], position_[1]});
    position_.clear();
  }

  void end_ring() {
    (polygon_.outline.empty() ? polygon_.outline : polygon_.holes.emplace_back()) =
        std::exchange(ring_, {});
  }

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
  /// Whether it is a geometry inside a feature or a GeometryCollection, and no zone of its own.
  bool is_part = false;
  std::string type{};
  Coordinates coordinates{};
  Feature feature{};
};

/// Takes the events of nlohmann's parser.
class GeoJsonEvents {
 public:
  bool null() { return other_value(); }
  bool boolean(bool /*value*/) { return other_value(); }
  bool binary(Json::binary_t& /*value*/) { return other_value(); }
  bool number_integer(std::int64_t value) { return number(value); }
  bool number_unsigned(std::uint64_t value) { return number(value); }
  bool number_float(double value, const std::string& /*text*/) { return number(value); }

  bool string(std::string& text) {
    if (role() == Role::object && key_ == "type") objects_.back().type = lowered(text);
    if (role() == Role::properties && key_ == "name") objects_.back().feature.name = text;
    if (role() == Role::crs && key_ == "name") read.crs = text;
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
      objects_.push_back({is_part});
      return enter(Role::object);
    }
    if (role() == Role::crs || (role() == Role::object && key_ == "crs")) return enter(Role::crs);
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

  Features read;
  /// The features that have been closed.
  std::size_t features = 0;
  std::size_t fault_position = 0;

 private:
  /// What a list or an object is to GeoJSON.
  enum class Role : std::uint8_t {
    object,
    features,
    geometries,
    properties,
    coordinates,
    crs,
    ignored
  };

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
    if (role() == Role::properties && key_ == "name") objects_.back().feature.name = concat(value);
    return true;
  }

  void finish_object() {
    GeoObject object = std::move(objects_.back());
    objects_.pop_back();
    const std::string& type = object.type;
    Feature& feature = object.feature;
    const int more = type.starts_with("multi") ? 1 : 0;
    if (type == "polygon" || type == "multipolygon") {
      feature.polygons = std::move(object.coordinates).polygons(3 + more);
    } else if (type.ends_with("point") || type.ends_with("linestring")) {
      const bool are_points = type.ends_with("point");
      feature.lines = std::move(object.coordinates).lines((are_points ? 1 : 2) + more, are_points);
    } else if (type != "feature" && type != "featurecollection" && type != "geometrycollection") {
      reject(type.empty() ? "an object has no type" : quote(type) + " is no GeoJSON type");
    }
    if (object.is_part) {
      std::ranges::move(feature.polygons, std::back_inserter(objects_.back().feature.polygons));
      std::ranges::move(feature.lines, std::back_inserter(objects_.back().feature.lines));
      return;
    }
    feature.number = features++;
    if (feature.polygons.empty() && feature.lines.empty()) return;
    if (read.all.size() == max_zones) reject("the file is ", past_limit(max_zones), " zones");
    read.all.push_back(std::move(feature));
  }

  std::vector<Role> roles_;
  std::vector<GeoObject> objects_;
  std::string key_;
};

}  // namespace

Features read_geojson(const Source& source, Units units) {
  const std::string_view text = source.text();
  GeoJsonEvents events;
  bool valid = false;
  try {
    valid = nlohmann::json::sax_parse(text, &events, nlohmann::json::input_format_t::json,
                                      /*strict=*/true, /*ignore_comments=*/true);
  } catch (const InputError& error) {
    source.fail("feature ", fact("feature", events.features), ": ", error.diagnostic());
  }
  if (!valid) fail_for_json_syntax(source, events.fault_position);
  if (events.features == 0) source.fail("holds no GeoJSON object");
  events.read.units = units;
  return std::move(events.read);
}

}  // namespace gridroute::formats
