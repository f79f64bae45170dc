#include "formats/point_table.hpp"

#include <algorithm>
#include <initializer_list>

#include "formats/table.hpp"
#include "formats/text.hpp"
#include "points/points_data.hpp"

namespace gridroute {
namespace {

struct PointColumns {
  Space space = Space::plane;
  std::array<std::size_t, 3> coordinates{0, 1, 2};
  std::optional<std::size_t> id{};
  /// How many fields a row may have.
  std::size_t count = 0;
};

/// The column with the first of `names` that the row holds, in any letter case.
std::optional<std::size_t> column_named(const Table& table,
                                        std::initializer_list<std::string_view> names) {
  const auto fields = table.fields();
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(fields, lowered(name), lowered);
    if (found != fields.end()) return found - fields.begin();
  }
  return std::nullopt;
}

std::optional<PointColumns> columns_by_name(const Table& table, const PointsOptions& options) {
  const auto x = column_named(table, {"x"});
  const auto y = column_named(table, {"y"});
  const auto z = column_named(table, {"z"});
  const auto latitude = column_named(table, {"latitude", "lat"});
  const auto longitude = column_named(table, {"longitude", "lon", "lng", "long"});
  PointColumns columns;
  if (latitude && longitude) {
    columns = {Space::globe, {*latitude, *longitude}};
  } else if (x && y) {
    columns = {z ? Space::volume : Space::plane, {*x, *y, z.value_or(0)}};
  } else {
    return std::nullopt;
  }
  columns.count = table.fields().size();
  columns.id =
      options.id ? column_named(table, {*options.id}) : column_named(table, {"id", "name"});
  if (options.id && !columns.id) table.fail("the header has no column ", quote(*options.id));
  return columns;
}

PointColumns columns_by_position(const Table& table, const PointsOptions& options) {
  if (options.id) table.fail("there is no header, so no column is called ", quote(*options.id));
  const std::size_t count = table.fields().size();
  if (count > 3)
    table.fail("with no header a row is x,y or x,y,z, but this has ", count, " fields");
  return {.space = count == 3 ? Space::volume : Space::plane, .count = count};
}

std::array<std::string_view, 3> coordinate_names(Space space) {
  if (space == Space::globe) return {"the latitude", "the longitude"};
  return {"x", "y", "z"};
}

class PointRows {
 public:
  explicit PointRows(PointColumns columns) : columns_(columns) {}

  void add(const Table& table) {
    const auto fields = table.fields();
    if (!std::ranges::all_of(fields.subspan(std::min(columns_.count, fields.size())),
                             &std::string_view::empty)) {
      table.fail("this row has ", fields.size(), " fields, but the first has ", columns_.count);
    }
    Vector<3> position{};
    for (std::size_t axis = 0; axis < coordinates_in(columns_.space); ++axis) {
      position.at(axis) =
          table.number(columns_.coordinates.at(axis), coordinate_names(columns_.space).at(axis));
      coordinates_.push_back(position.at(axis));
    }
    try {
      check_position(columns_.space, {position[0], position[1], position[2]});
    } catch (const InputError& error) {
      table.fail(error.what());
    }
    if (columns_.id) ids_.emplace_back(*columns_.id < fields.size() ? fields[*columns_.id] : "");
  }

  Points finish() && { return Points(std::move(coordinates_), columns_.space, std::move(ids_)); }

 private:
  PointColumns columns_;
  std::vector<double> coordinates_;
  std::vector<std::string> ids_;
};

}  // namespace

Points read_point_table(const Source& source, const PointsOptions& options) {
  Table table(source);
  std::optional<PointRows> rows;
  std::optional<std::size_t> unknown_header;
  while (table.next()) {
    if (rows) {
      rows->add(table);
    } else if (const auto columns = columns_by_name(table, options)) {
      rows.emplace(*columns);
    } else if (table.try_number(0) && table.try_number(1)) {
      if (unknown_header) break;
      rows.emplace(columns_by_position(table, options)).add(table);
    } else if (table.fields().size() > 1 && !table.fields()[1].empty() && !unknown_header) {
      unknown_header = table.line();
    }
  }
  if (rows) return std::move(*rows).finish();
  if (!unknown_header) source.fail("there are no points");
  source.fail_at(*unknown_header, "the header must name the columns x and y, or lat and lon");
}

}  // namespace gridroute
