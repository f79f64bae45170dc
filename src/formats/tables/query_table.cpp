#include "formats/tables/query_table.hpp"

#include <algorithm>

#include "formats/tables/end_columns.hpp"
#include "formats/text/text.hpp"
#include "grid/moves/move_table.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::formats {
namespace {

/// Sets `one` or `several`, unless the field is empty.
void read_headings(const Rows& row, std::optional<std::size_t> column, const Rule& rule,
                   std::optional<Heading>& one, Headings& several) {
  if (!column || is_missing_value(row.field(*column))) return;
  const Headings headings = parse_headings(row.field(*column));
  if (rule.moves == Moves::four && (headings.bits() & diagonal_steps) != 0)
    reject("the heading ", quote(row.field(*column)), " needs 8 moves");
  check_headings(rule, headings);
  split_headings(headings, one, several);
}

/// The first of several is as good as any, since no route depends on it.
std::optional<std::size_t> name_column(const Records& records) {
  const Fields header = records.table().header();
  const auto found = std::ranges::find(header, "name", column_key);
  if (!records.has_names() || found == header.end()) return std::nullopt;
  return found - header.begin();
}

}  // namespace

bool has_query_header(const Source& source) {
  return has_header_line(source, EndColumns::are_among);
}

Batch read_query_table(const Source& source, const Map& map, const Rule& rule) {
  Remarks remarks(source);
  Records records(source,
                  {.noun = "query",
                   .plural = "queries",
                   .are_known_names = EndColumns::are_among,
                   .needed_names = EndColumns::names_in(rule.units),
                   .least_width = 4,
                   .most_width = 6},
                  remarks);
  const EndColumns ends(source, records, map, rule.units);
  const std::optional<std::size_t> leave = records.column({"leave"}, 4);
  const std::optional<std::size_t> arrive = records.column({"arrive"}, 5);
  const std::optional<std::size_t> name = name_column(records);
  Batch batch;
  if (name) batch.names.emplace();
  records.for_each([&](const Rows& row) {
    records.check_width(records.width());
    const auto [start, goal] = ends.read(row, {"start", "goal"});
    Query& query = batch.queries.emplace_back(Query{start, goal});
    read_headings(row, leave, rule, query.leave, query.leave_any);
    read_headings(row, arrive, rule, query.arrive, query.arrive_any);
    if (name) batch.names->emplace_back(row.field(*name));
  });
  add_warnings(batch, remarks.warnings());
  return batch;
}

}  // namespace gridroute::formats
