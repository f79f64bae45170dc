#include "formats/tables/query_table.hpp"

#include <algorithm>
#include <array>

#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"
#include "grid/steps.hpp"

namespace gridroute::formats {
namespace {

using EndNames = std::array<std::string_view, 4>;

EndNames end_names(Units units) {
  if (units == Units::world) return {"from_x", "from_y", "to_x", "to_y"};
  return {"from_row", "from_col", "to_row", "to_col"};
}

std::string header_of(Units units) {
  const auto [a, b, c, d] = end_names(units);
  return concat(a, ',', b, ',', c, ',', d);
}

bool names_ends_in(Fields header, Units units) {
  return std::ranges::all_of(end_names(units),
                             [&](std::string_view name) { return has_column(header, {name}); });
}

bool names_ends(Fields header) {
  return names_ends_in(header, Units::cells) || names_ends_in(header, Units::world);
}

/// The columns of the four numbers, and of the two headings.
struct QueryColumns {
  std::array<std::size_t, 4> ends;
  std::optional<std::size_t> leave;
  std::optional<std::size_t> arrive;
  std::size_t width;
};

QueryColumns query_columns(const Source& source, const Records& records, const Grid& grid,
                           Units units) {
  const std::size_t first = records.first_column();
  if (!records.has_names())
    return {{first, first + 1, first + 2, first + 3}, first + 4, first + 5, first + 6};
  const Table& table = records.table();
  if (!names_ends_in(table.header(), units)) {
    Diagnostic cause = diagnose(header_of(Units::cells), " are cells: drop ", OptionName::world);
    if (units == Units::cells) {
      cause = diagnose(
          header_of(Units::world),
          grid.frame()
              ? diagnose(" need ", OptionName::world)
              : diagnose(" are positions, and the map has no origin; for cells, name them ",
                         header_of(units)));
    }
    source.fail_at(table.header_line(), Code::wrong_units, about(OptionName::world), "the columns ",
                   cause);
  }
  QueryColumns columns{
      {}, records.column({"leave"}), records.column({"arrive"}), table.header().size()};
  std::ranges::transform(end_names(units), columns.ends.begin(),
                         [&](std::string_view name) { return *records.column({name}); });
  return columns;
}

std::optional<Heading> heading_in(const Rows& row, std::optional<std::size_t> column, Moves moves) {
  if (!column || is_missing_value(row.field(*column))) return std::nullopt;
  const Heading heading = parse_heading(row.field(*column));
  if (is_diagonal(heading) && moves == Moves::four)
    reject("the heading ", quote(row.field(*column)), " needs 8 moves");
  return heading;
}

}  // namespace

bool has_query_header(const Source& source) { return has_header_line(source, names_ends); }

Batch read_query_table(const Source& source, const Grid& grid, const Rule& rule) {
  Remarks remarks(source);
  Records records(source,
                  {.noun = "query",
                   .plural = "queries",
                   .are_known_names = names_ends,
                   .needed_names = header_of(rule.units),
                   .least_width = 4,
                   .most_width = 6},
                  remarks);
  const QueryColumns columns = query_columns(source, records, grid, rule.units);
  Batch batch;
  records.for_each([&](const Rows& row) {
    records.check_width(columns.width);
    const auto number = [&](std::size_t i) {
      return row.number(columns.ends.at(i), end_names(rule.units).at(i));
    };
    const std::array start{number(0), number(1)};
    const std::array goal{number(2), number(3)};
    batch.queries.push_back(
        {grid.end_cell(start, rule.units, "start"), grid.end_cell(goal, rule.units, "goal"),
         heading_in(row, columns.leave, rule.moves), heading_in(row, columns.arrive, rule.moves)});
  });
  add_warnings(batch, remarks.warnings());
  return batch;
}

}  // namespace gridroute::formats
