#include "formats/earth/crs.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "formats/earth/gdal.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

enum class Esri : std::uint8_t { left_out, wanted };

Json description_of(std::string_view definition, Esri esri = Esri::left_out) {
  const std::string text = concat(to_integer(definition) ? "EPSG:" : "", definition);
  return ask_gdal("describe_crs", {{"crs", text}, {"wants_esri", esri == Esri::wanted}},
                  diagnose(Code::needs_crs, about(OptionName::crs),
                           quoted_fact("value", definition), " cannot be read as a CRS"));
}

Crs crs_from(const Json& description) {
  Crs crs{.definition = description["wkt"], .name = description["name"]};
  if (const std::string code = description["code"]; !code.empty())
    crs.name += concat(" (", description["authority"].get<std::string>(), ':', code, ')');
  if (!description["is_level"])
    reject(Code::needs_crs, "the CRS ", printable(crs.name),
           " is none of a map: it has no x and y");
  const double unit = description["unit_size"];
  if (!description.contains("ellipsoid")) {
    crs.metres = unit;
    return crs;
  }
  if (std::abs(unit * 180 / std::numbers::pi - 1) > 1e-9) {
    reject(Code::needs_crs, "the CRS ", printable(crs.name),
           " has angles that are no degrees; warp the raster to another");
  }
  const double inverse_flattening = description["ellipsoid"][1];
  crs.ellipsoid = {description["ellipsoid"][0],
                   inverse_flattening > 0 ? 1 / inverse_flattening : 0};
  return crs;
}

}  // namespace

const Crs& lonlat_crs() {
  static const Crs crs{"EPSG:4326", "longitude and latitude", Ellipsoid{}};
  return crs;
}

void set_crs(Frame& frame, std::string_view definition) {
  const Json description = description_of(definition);
  frame.crs = std::make_shared<const Crs>(crs_from(description));
  frame.unit = frame.crs->metres == 1 ? "m" : description["unit"].get<std::string>();
  if (std::abs(frame.crs->metres - 0.3048) < 1e-5) frame.unit = "ft";
}

void settle_crs(Frame& frame, const Source& source, const std::optional<std::string>& named) {
  if (named) {
    source.blame([&] { set_crs(frame, *named); });
  } else if (source.geo().crs) {
    set_crs(frame, *source.geo().crs);
  }
}

void check_crs_of_map(const Map& map, const Source& source) {
  const GeoOptions& options = source.geo();
  const std::optional<Frame>& frame = map.grid.frame();
  // A layer may still bring a frame.
  if (!frame) return;
  if (options.lonlat && !frame->crs)
    source.fail(Code::needs_crs, "names no CRS, which ", OptionName::lonlat, " needs", crs_hint());
  if (options.crs && !is_same_crs(*frame->crs, *parse_crs(*options.crs))) {
    source.fail(Code::needs_crs, "names its own CRS, ", printable(frame->crs->name), "; drop ",
                OptionName::crs, ", which is for a map that names none");
  }
}

bool is_same_crs(const Crs& one, const Crs& other) {
  if (one.definition == other.definition) return true;
  return ask_gdal("compare_crs", {{"crs", one.definition}, {"other", other.definition}},
                  diagnose(Code::needs_crs, "the CRS ", printable(one.name),
                           " cannot be compared with ", printable(other.name)))["same"];
}

/// It is the first text in quotes.
std::string name_in_wkt(std::string_view wkt) {
  const std::vector<std::string_view> parts = split(wkt, "\"");
  return std::string(parts.size() > 1 ? parts[1] : "");
}

std::string esri_wkt_of(const Crs& crs) {
  const bool came_from_prj = crs.definition.starts_with("PROJCS[");
  return came_from_prj ? crs.definition
                       : description_of(crs.definition, Esri::wanted)["esri"].get<std::string>();
}

const Crs& crs_of(const Grid& grid, const Diagnostic& need) {
  if (!grid.frame()) reject(Code::needs_frame, need, ", but the map has no place on the earth");
  if (!grid.frame()->crs) reject(Code::needs_crs, need, ", but the map names no CRS", crs_hint());
  return *grid.frame()->crs;
}

Diagnostic crs_hint() {
  return diagnose("; name it, as in ", setting(OptionName::crs, "EPSG:32633"));
}

void reproject(std::span<Position> positions, const Crs& from, const Crs& to) {
  if (positions.empty() || from.definition == to.definition) return;
  const std::size_t count = positions.size();
  std::vector<double> numbers(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    numbers[i] = positions[i].x;
    numbers[count + i] = positions[i].y;
  }
  ask_gdal("transform", {{"from", from.definition}, {"to", to.definition}},
           diagnose(Code::needs_crs, "positions in ", printable(from.name),
                    " cannot be reprojected to ", printable(to.name)),
           {std::span(numbers), Payload::Way::both});
  for (std::size_t i = 0; i < count; ++i) positions[i] = {numbers[i], numbers[count + i]};
}

}  // namespace gridroute::formats

std::shared_ptr<const gridroute::Crs> gridroute::parse_crs(std::string_view text) {
  return std::make_shared<const Crs>(formats::crs_from(formats::description_of(text)));
}
