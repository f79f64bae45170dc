#include "reading.hpp"

namespace gridroute::test {
namespace {

ZoneFile geojson(std::string_view text, Units units = Units::cells) {
  return read_zones(Source("g", text), units);
}

std::string laid_out(const ZoneFile& file) {
  return drawing_of(Grid({.shape = {3, 5}, .frame = Frame{}}).with_zones(file.zones));
}

}  // namespace

TEST(GeoJson, InCellsXIsTheColumnAndInTheWorldYIsUp) {
  constexpr std::string_view text =
      R"({"crs": {"type": "name", "properties": {"name": "EPSG:3857"}},
      "coordinates": [[[2, 0, 9], [4, 0, 9], [4, 1, 9], [2, 1, 9], [2, 0, 9]]], "type": "Polygon"})";
  EXPECT_EQ(laid_out(geojson(text)), "..###\n..###\n.....\n");
  EXPECT_EQ(laid_out(geojson(text, Units::world)), ".....\n.....\n..##.\n");
  EXPECT_EQ(geojson(text).zones.at(0).name, "");
}

TEST(GeoJson, AFeatureIsOneZoneWithItsHolesAndParts) {
  const ZoneFile file = geojson(R"({"type": "FeatureCollection", "features": [
      {"type": "Feature", "geometry": null, "properties": null},
      {"type": "Feature", "properties": {"name": "yard", "more": {"name": "no"}}, "geometry": {
        "type": "MultiPolygon", "coordinates": [
          [[[0,0], [0,3], [3,3], [3,0], [0,0]], [[1,1], [1,2], [2,2], [2,1], [1,1]]], [[[4,0], [5,0], [5,1]]]]}},
      {"type": "Feature", "geometry": {"type": "Point", "coordinates": [3.5, 2.5]}},
      {"type": "Feature", "properties": {"NAME": 7}, "geometry": {"type": "GeometryCollection",
        "geometries": [{"type": "Polygon", "coordinates": [[[4,2], [5,2], [5,3], [4,2]]]}]}}]})",
                                Units::world);
  EXPECT_EQ(laid_out(file), "###.#\n#.#..\n###.#\n");
  ASSERT_EQ(file.zones.size(), 2U);
  EXPECT_EQ(file.zones[0].name, "yard");
  EXPECT_EQ(file.zones[1].name, "7");
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("left out, 1 in all")));
}

TEST(GeoJson, ARingThatIsLeftOpenKeepsItsLastVertex) {
  for (const std::string_view ring : {"[0,0], [0,2], [3,2], [3,0]", "[0,0], [3,0], [3,2], [0,2]"}) {
    const std::string text = concat(R"({"type": "Polygon", "coordinates": [[)", ring, "]]}");
    EXPECT_EQ(laid_out(geojson(text)), "####.\n####.\n####.\n") << ring;
  }
}

TEST(GeoJson, NamesTheFeatureOrTheLineOfAFault) {
  const auto fault = [](std::string_view text) { return error_of([&] { geojson(text); }); };
  const auto polygon = [&](std::string_view coordinates) {
    return fault(concat(R"({"type": "Polygon", "coordinates": )", coordinates, '}'));
  };
  EXPECT_THAT(polygon("[[0,0], [1,0], [1,1]]"), HasSubstr("feature 0: the coordinates must lie 3"));
  EXPECT_THAT(polygon("[[[0,0], [1,0], [0,0]]]"), HasSubstr("at least 3 vertices"));
  EXPECT_THAT(polygon("[[[0,0], [1], [1,1]]]"), HasSubstr("an x and a y"));
  EXPECT_THAT(polygon("[[[0,0], 1, [1,1]]]"), HasSubstr("nested unevenly"));
  EXPECT_THAT(polygon(R"([[[0,"0"], [1,0], [1,1]]])"), HasSubstr("no number"));
  EXPECT_THAT(polygon("\n[1,]"), HasSubstr("g:2: this is no valid JSON"));
  EXPECT_EQ(fault(R"({"type": "Polygon")"), "g: the JSON is cut short");
  EXPECT_THAT(fault(R"({"type": "Topology"})"), HasSubstr("'topology' is no GeoJSON type"));
  EXPECT_THAT(fault(R"({"type": "LineString", "coordinates": [[0,0], [1,1]]})"),
              HasSubstr("only points and lines"));
}

}  // namespace gridroute::test
