#include "conversions/zones.hpp"

#include "conversions/words.hpp"

namespace gridroute::python {
namespace {

Vertex vertex_from(nb::handle vertex) {
  const nb::tuple pair = pair_from(vertex, "a vertex");
  return {number_from(pair[0], "a coordinate"), number_from(pair[1], "a coordinate")};
}

Ring ring_from(nb::handle ring) { return vector_of(ring, vertex_from); }

Polygon polygon_from(nb::handle polygon) {
  if (!nb::hasattr(polygon, "outline")) reject_type("a part", "a gridroute.Polygon", polygon);
  return {ring_from(polygon.attr("outline")), vector_of(polygon.attr("holes"), ring_from)};
}

Mask::Run run_from(nb::handle run) {
  return {whole_from(run[0], "a run's row"), whole_from(run[1], "a run's first column"),
          whole_from(run[2], "a run's last column")};
}

Zone::Area area_from(nb::handle zone) {
  const nb::object given_kind = nb::getattr(zone, "_kind", nb::str(""));
  const std::string_view kind = text_from(given_kind, "a zone's kind");
  const auto number = [&](const char* name) { return number_from(zone.attr(name), name); };
  if (kind == "diamond") return Diamond{number("row"), number("col"), number("radius")};
  if (kind == "square") return Square{number("row"), number("col"), number("radius")};
  if (kind == "circle") return Circle{number("row"), number("col"), number("radius")};
  if (kind == "rect") return Rect{number("row1"), number("col1"), number("row2"), number("col2")};
  if (kind == "polygon") return polygon_from(zone);
  if (kind == "polygons") return MultiPolygon{vector_of(zone.attr("parts"), polygon_from)};
  if (kind != "mask") reject_type("a zone", "a shape such as gridroute.Diamond", zone);
  return Mask{shape_from(zone.attr("shape")), frame_from(zone.attr("frame")),
              vector_of(zone.attr("runs"), run_from)};
}

nb::tuple ring_to_python(const Ring& ring) {
  return tuple_of(ring, [](Vertex vertex) { return nb::make_tuple(vertex.row, vertex.col); });
}

nb::object zone_to_python(const Zone& zone) {
  const auto as = [&](const char* type, const auto&... fields) {
    return make(type, fields..., to_python(zone.name),
                nb::arg("world") = zone.units == Units::world);
  };
  const auto centred = [&](const char* type, const auto& area) {
    return as(type, area.row, area.col, area.radius);
  };
  const auto part = [](const Polygon& area) {
    return make("Polygon", ring_to_python(area.outline), tuple_of(area.holes, ring_to_python));
  };
  const auto run = [](Mask::Run span) { return nb::make_tuple(span.row, span.first, span.last); };
  if (const auto* area = std::get_if<Diamond>(&zone.area)) return centred("Diamond", *area);
  if (const auto* area = std::get_if<Square>(&zone.area)) return centred("Square", *area);
  if (const auto* area = std::get_if<Circle>(&zone.area)) return centred("Circle", *area);
  if (const auto* area = std::get_if<Rect>(&zone.area)) {
    return as("Rect", area->row1, area->col1, area->row2, area->col2);
  }
  if (const auto* area = std::get_if<Polygon>(&zone.area)) {
    return as("Polygon", ring_to_python(area->outline), tuple_of(area->holes, ring_to_python));
  }
  if (const auto* area = std::get_if<MultiPolygon>(&zone.area)) {
    return as("MultiPolygon", tuple_of(area->parts, part));
  }
  const Mask& mask = std::get<Mask>(zone.area);
  return as("Mask", to_python(mask.shape), to_python(mask.frame), tuple_of(mask.runs, run));
}

}  // namespace

Zone zone_from(nb::handle zone) {
  return {.area = area_from(zone),
          .name = std::string(text_from(zone.attr("name"), "a zone's name")),
          .units = units_from(zone.attr("world"))};
}

nb::tuple to_python(const std::vector<Zone>& zones) { return tuple_of(zones, zone_to_python); }

nb::object to_python(const ZoneFile& file) {
  const nb::object type = nb::module_::import_("gridroute._zones").attr("FileZones");
  return type(to_python(file.zones), file.format == Format::geojson ? "geojson" : "other",
              file.names_units);
}

}  // namespace gridroute::python
