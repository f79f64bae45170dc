#include "formats/earth/end_file.hpp"

#include "formats/earth/vector_file.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/recognition/recognise.hpp"
#include "formats/tables/records.hpp"
#include "gridroute/earth.hpp"

namespace gridroute::formats {
namespace {

/// The columns that give an end.
struct PointColumns {
  ColumnNames first;
  ColumnNames second;

  bool are_among(Fields header) const {
    return has_column(header, first) && has_column(header, second);
  }
};

const PointColumns lonlat_names{longitude_names, latitude_names};
const PointColumns position_names{{"x"}, {"y"}};
const PointColumns cell_names{{"row"}, {"col"}};

/// The one that the question's units would have comes first.
const PointColumns* names_among(Fields header, const Map& map, Units units) {
  const PointColumns* const usual = units == Units::cells ? &cell_names : &position_names;
  for (const PointColumns* names :
       {map.lonlat ? &lonlat_names : usual, &lonlat_names, &position_names, &cell_names}) {
    if (names->are_among(header)) return names;
  }
  return nullptr;
}

EndFile read_end_table(const Source& source, const Map& map, Units units) {
  Remarks remarks(source);
  Records records(source,
                  {.noun = "point",
                   .plural = "points",
                   .are_known_names =
                       [](Fields header) {
                         return lonlat_names.are_among(header) ||
                                position_names.are_among(header) || cell_names.are_among(header);
                       },
                   .needed_names = "row and col, x and y, or lon and lat",
                   .least_width = 2,
                   .most_width = 2},
                  remarks);
  const PointColumns* const names = names_among(records.table().header(), map, units);
  const PointColumns& columns = names != nullptr ? *names : position_names;
  const std::array places{*records.column(columns.first, 0), *records.column(columns.second, 1)};
  EndFile file;
  records.for_each([&](const Rows& row) {
    records.check_width(records.width());
    const std::array end{row.number(places[0], *columns.first.begin()),
                         row.number(places[1], *columns.second.begin())};
    if (names == nullptr) {
      file.cells.push_back(map.end_cell(end, units, "point"));
    } else if (names == &lonlat_names) {
      file.cells.push_back(end_cell_at_lonlat(map.grid, {end[0], end[1]}, "point"));
    } else {
      file.cells.push_back(
          map.grid.end_cell(end, names == &cell_names ? Units::cells : Units::world, "point"));
    }
  });
  if (file.cells.empty()) source.fail("holds no point");
  add_warnings(file, remarks.warnings());
  return file;
}

}  // namespace

EndFile read_ends(const Source& source, const Map& map, Units units) {
  const std::optional<Format> format = recognise(source);
  if (format != Format::geojson && !is_gdal_vector(format))
    return read_end_table(source, map, units);
  return ends_of(placed_on(map.grid, read_features(source, *format, units), source), map.grid,
                 source);
}

}  // namespace gridroute::formats
