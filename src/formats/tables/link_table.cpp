#include "formats/tables/link_table.hpp"

#include <utility>

#include "formats/limits.hpp"
#include "formats/tables/end_columns.hpp"
#include "formats/text/text.hpp"
#include "grid/links.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

const ColumnNames both_ways_names{"both_ways", "two_way", "bidirectional"};
const ColumnNames other_link_names{"cost", "name", "id", "label", "note", "comment"};

bool leads_both_ways(const Rows& row, std::optional<std::size_t> column) {
  if (!column || is_missing_value(row.field(*column))) return false;
  const std::string word = lowered(row.field(*column));
  if (word == "yes" || word == "y" || word == "no" || word == "n") return word[0] == 'y';
  const std::optional<double> truth =
      row.try_number(*column) ? row.try_number(*column) : to_truth_value(word);
  if (truth != 0 && truth != 1) {
    reject("both_ways is ", quoted_fact("value", row.field(*column)),
           "; write yes or no, true or false, or 1 or 0");
  }
  return truth == 1;
}

/// A misspelled both_ways would leave every link one-way.
void warn_of_unread_columns(const Records& records, Remarks& remarks) {
  if (!records.has_names() || records.column(both_ways_names)) return;
  for (const std::string_view& name : records.table().header().subspan(records.first_column())) {
    if (name.empty() || EndColumns::is_one(name) || has_column({&name, 1}, other_link_names))
      continue;
    remarks.warn_at(records.table().header_line(), "the column ", quote(name),
                    " is not read; a link leads one way unless a column both_ways says otherwise");
    return;
  }
}

}  // namespace

LinkFile read_link_table(const Source& source, const Grid& grid, Units units) {
  Remarks remarks(source);
  Records records(source,
                  {.noun = "link",
                   .plural = "links",
                   .are_known_names = EndColumns::are_among,
                   .needed_names = EndColumns::names_in(units) + ",cost",
                   .least_width = 5,
                   .most_width = 6},
                  remarks);
  const EndColumns ends(source, records, {grid}, units);
  const std::optional<std::size_t> cost = records.column({"cost"}, 4);
  const std::optional<std::size_t> both_ways = records.column(both_ways_names, 5);
  if (!cost) source.fail_at(records.table().header_line(), "the header has no column called cost");
  warn_of_unread_columns(records, remarks);
  LinkFile file;
  bool has_walled_end = false;
  records.for_each([&](const Rows& row) {
    if (file.links.size() == max_links) reject("the links are ", past_limit(max_links));
    records.check_width(records.width());
    const auto [from, to] = ends.read(row, {"link's start", "link's end"});
    file.links.push_back({from, to, row.number(*cost, "cost"), leads_both_ways(row, both_ways)});
    check_link(grid.shape(), file.links.back());
    const Cell end = grid.data().is_wall(from) ? from : to;
    if (grid.data().is_wall(end) && !std::exchange(has_walled_end, true))
      remarks.warn_at(row.line(), "this link is of no use, as the cell ", end, " is a wall");
  });
  add_warnings(file, remarks.warnings());
  return file;
}

}  // namespace gridroute::formats
