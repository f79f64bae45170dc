#include "formats/tables/end_columns.hpp"

#include <algorithm>
#include <numeric>

#include "gridroute/earth.hpp"

namespace gridroute::formats {
namespace {

using EndNames = std::array<std::string_view, 4>;

EndNames end_names(Units units) {
  if (units == Units::world) return {"from_x", "from_y", "to_x", "to_y"};
  return {"from_row", "from_col", "to_row", "to_col"};
}

constexpr EndNames lonlat_end_names{"from_lon", "from_lat", "to_lon", "to_lat"};

bool has_all(Fields header, const EndNames& names) {
  return std::ranges::all_of(names,
                             [&](std::string_view name) { return has_column(header, {name}); });
}

bool names_ends_in(Fields header, Units units) { return has_all(header, end_names(units)); }

}  // namespace

std::string EndColumns::names_in(Units units) {
  const auto [a, b, c, d] = end_names(units);
  return concat(a, ',', b, ',', c, ',', d);
}

bool EndColumns::are_among(Fields header) {
  return names_ends_in(header, Units::cells) || names_ends_in(header, Units::world) ||
         has_all(header, lonlat_end_names);
}

bool EndColumns::is_one(std::string_view name) {
  const auto holds_it = [key = column_key(name)](const EndNames& names) {
    return std::ranges::count(names, key, column_key) > 0;
  };
  return holds_it(end_names(Units::cells)) || holds_it(end_names(Units::world)) ||
         holds_it(lonlat_end_names);
}

EndColumns::EndColumns(const Source& source, const Records& records, const Map& map, Units units)
    : grid_(map.grid), units_(units), are_lonlat_(map.lonlat) {
  std::iota(columns_.begin(), columns_.end(), records.first_column());
  if (!records.has_names()) return;
  const Table& table = records.table();
  const auto find_columns = [&](const EndNames& names) {
    std::ranges::transform(names, columns_.begin(),
                           [&](std::string_view name) { return *records.column({name}); });
  };
  if (has_all(table.header(), lonlat_end_names) &&
      (are_lonlat_ || !names_ends_in(table.header(), units))) {
    if (units == Units::cells) {
      source.fail_at(table.header_line(), Code::wrong_units,
                     "the columns from_lon,from_lat,to_lon,to_lat need ", OptionName::world);
    }
    are_lonlat_ = true;
    find_columns(lonlat_end_names);
    return;
  }
  if (!names_ends_in(table.header(), units)) {
    Diagnostic cause = diagnose(names_in(Units::cells), " are cells: drop ", OptionName::world);
    if (units == Units::cells) {
      cause = diagnose(
          names_in(Units::world),
          grid_.frame()
              ? diagnose(" need ", OptionName::world)
              : diagnose(" are positions, and the map has no origin; for cells, name them ",
                         names_in(units)));
    }
    source.fail_at(table.header_line(), Code::wrong_units, about(OptionName::world), "the columns ",
                   cause);
  }
  find_columns(end_names(units));
}

std::array<Cell, 2> EndColumns::read(const Rows& row, std::array<std::string_view, 2> roles) const {
  const auto number = [&](std::size_t i) {
    return row.number(columns_.at(i), (are_lonlat_ ? lonlat_end_names : end_names(units_)).at(i));
  };
  const std::array first{number(0), number(1)};
  const std::array second{number(2), number(3)};
  const auto cell_of = [this](std::array<double, 2> end, std::string_view role) {
    return are_lonlat_ ? end_cell_at_lonlat(grid_, {end[0], end[1]}, role)
                       : grid_.end_cell(end, units_, role);
  };
  return {cell_of(first, roles[0]), cell_of(second, roles[1])};
}

}  // namespace gridroute::formats
