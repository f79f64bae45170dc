#include "grid_parts.hpp"

#include "arguments.hpp"

namespace gridroute::c {
namespace {

/// A count that was forgotten would otherwise give a grid with no such layer.
template <class Value>
std::span<const Value> layer_from(const Value* values, std::size_t count, std::string_view name) {
  if (values != nullptr && count == 0) reject(Code::shape_mismatch, "the count of ", name, " is 0");
  return span_from(values, count, name);
}

CostSpan numbers_from(const gr_numbers& numbers, std::string_view name) {
  if (numbers.doubles != nullptr && numbers.floats != nullptr)
    reject(Code::bad_usage, name, " may be doubles or floats, but not both");
  if (numbers.floats != nullptr) return layer_from(numbers.floats, numbers.count, name);
  const std::span doubles = layer_from(numbers.doubles, numbers.count, name);
  return doubles.empty() ? CostSpan() : doubles;
}

std::optional<Frame> frame_from(const gr_frame* given) {
  if (given == nullptr) return std::nullopt;
  const gr_frame frame = options_from(given, "gr_frame");
  return Frame{.origin = {frame.origin.x, frame.origin.y},
               .resolution = frame.resolution,
               .yaw = frame.yaw,
               .y_resolution = optional_from(frame.y_resolution, "y_resolution")};
}

Ring ring_from(const gr_ring& ring) {
  return list_from(ring.vertices, ring.count, "vertices",
                   [](gr_vertex vertex) { return Vertex{vertex.row, vertex.col}; });
}

Polygon polygon_from(const gr_zone& zone) {
  const std::vector<Ring> rings = list_from(zone.rings, zone.ring_count, "rings", ring_from);
  if (rings.empty()) reject(Code::bad_usage, "a polygon needs a ring for its outline");
  return {rings[0], {rings.begin() + 1, rings.end()}};
}

Zone::Area area_from(const gr_zone& zone) {
  const auto [row, col, third, fourth] = zone.numbers;
  switch (zone.kind) {
    case GR_ZONE_DIAMOND: return Diamond{row, col, third};
    case GR_ZONE_SQUARE: return Square{row, col, third};
    case GR_ZONE_CIRCLE: return Circle{row, col, third};
    case GR_ZONE_RECT: return Rect{row, col, third, fourth};
    case GR_ZONE_POLYGON: return polygon_from(zone);
    default: reject_number("the kind of a zone", zone.kind);
  }
}

}  // namespace

Layers layers_from(const gr_layers* given) {
  const gr_layers layers = required_options(given, "gr_layers");
  return {.shape = shape_from(layers.shape),
          .blocked = layer_from(layers.blocked.values, layers.blocked.count, "blocked"),
          .costs = numbers_from(layers.costs, "costs"),
          .frame = frame_from(layers.frame),
          .elevation = numbers_from(layers.elevation, "elevation"),
          .unknown = layer_from(layers.unknown.values, layers.unknown.count, "unknown")};
}

Zone zone_from(const gr_zone& zone) {
  return {area_from(zone), text_from(zone.name), units_from(zone.units)};
}

Link link_from(const gr_link& link) {
  return {cell_from(link.from), cell_from(link.to), link.cost,
          bool_from(link.both_ways, "both_ways")};
}

}  // namespace gridroute::c
