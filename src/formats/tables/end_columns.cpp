#include "formats/tables/end_columns.hpp"

#include <algorithm>
#include <numeric>

namespace gridroute::formats {
namespace {

using EndNames = std::array<std::string_view, 4>;

EndNames end_names(Units units) {
  if (units == Units::world) return {"from_x", "from_y", "to_x", "to_y"};
  return {"from_row", "from_col", "to_row", "to_col"};
}

bool names_ends_in(Fields header, Units units) {
  return std::ranges::all_of(end_names(units),
                             [&](std::string_view name) { return has_column(header, {name}); });
}

}  // namespace

std::string EndColumns::names_in(Units units) {
  const auto [a, b, c, d] = end_names(units);
  return concat(a, ',', b, ',', c, ',', d);
}

bool EndColumns::are_among(Fields header) {
  return names_ends_in(header, Units::cells) || names_ends_in(header, Units::world);
}

EndColumns::EndColumns(const Source& source, const Records& records, const Grid& grid, Units units)
    : grid_(grid), units_(units) {
  std::iota(columns_.begin(), columns_.end(), records.first_column());
  if (!records.has_names()) return;
  const Table& table = records.table();
  if (!names_ends_in(table.header(), units)) {
    Diagnostic cause = diagnose(names_in(Units::cells), " are cells: drop ", OptionName::world);
    if (units == Units::cells) {
      cause = diagnose(
          names_in(Units::world),
          grid.frame()
              ? diagnose(" need ", OptionName::world)
              : diagnose(" are positions, and the map has no origin; for cells, name them ",
                         names_in(units)));
    }
    source.fail_at(table.header_line(), Code::wrong_units, about(OptionName::world), "the columns ",
                   cause);
  }
  std::ranges::transform(end_names(units), columns_.begin(),
                         [&](std::string_view name) { return *records.column({name}); });
}

std::array<Cell, 2> EndColumns::read(const Rows& row, std::array<std::string_view, 2> roles) const {
  const auto number = [&](std::size_t i) {
    return row.number(columns_.at(i), end_names(units_).at(i));
  };
  const std::array first{number(0), number(1)};
  const std::array second{number(2), number(3)};
  return {grid_.end_cell(first, units_, roles[0]), grid_.end_cell(second, units_, roles[1])};
}

}  // namespace gridroute::formats
