#include "formats/tables/query_table.hpp"

#include <algorithm>
#include <array>

#include "formats/tables/table.hpp"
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

struct QueryColumns {
  std::array<std::size_t, 4> ends{0, 1, 2, 3};
  std::optional<std::size_t> leave = 4;
  std::optional<std::size_t> arrive = 5;
  /// How many fields a row may have.
  std::size_t count = 6;
};

/// What "from_col", "From Col" and "startColumn" have in common.
std::string column_key(std::string_view name) {
  std::string key = lowered(name);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == ' ' || c == '.'; });
  if (key.starts_with("start")) key.replace(0, 5, "from");
  if (key.starts_with("goal")) key.replace(0, 4, "to");
  if (key.ends_with("column")) key.resize(key.size() - 3);
  return key;
}

std::optional<std::size_t> query_column(const Table& table, std::string_view name) {
  const auto fields = table.fields();
  const auto found = std::ranges::find(fields, column_key(name), column_key);
  if (found == fields.end()) return std::nullopt;
  if (std::ranges::count(fields, column_key(name), column_key) > 1) {
    table.fail("the header has two columns for ", name);
  }
  return found - fields.begin();
}

std::optional<QueryColumns> named_query_columns(const Table& table, Units units) {
  QueryColumns columns;
  for (std::size_t i = 0; i < columns.ends.size(); ++i) {
    const auto column = query_column(table, end_names(units)[i]);
    if (!column) return std::nullopt;
    columns.ends[i] = *column;
  }
  columns.leave = query_column(table, "leave");
  columns.arrive = query_column(table, "arrive");
  columns.count = table.fields().size();
  return columns;
}

class QueryTable {
 public:
  QueryTable(const Source& source, const Grid& grid, const Rule& rule)
      : source_(source), table_(source), grid_(grid), rule_(rule) {}

  Batch read() {
    Batch batch;
    for (bool more = find_first_query(); more; more = table_.next()) {
      batch.queries.push_back(query());
    }
    return batch;
  }

 private:
  /// Passes any title and header. False if nothing follows the header.
  bool find_first_query() {
    const Units other_units = rule_.units == Units::world ? Units::cells : Units::world;
    std::optional<std::size_t> unknown_header;
    while (table_.next()) {
      if (const auto named = named_query_columns(table_, rule_.units)) {
        columns_ = *named;
        return table_.next();
      }
      if (named_query_columns(table_, other_units)) {
        table_.fail(Code::wrong_units, "the columns ", header_of(other_units),
                    other_units == Units::world ? " need " : " are cells: drop ",
                    OptionName::world);
      }
      if (table_.try_number(0) || table_.try_number(1)) {
        if (!unknown_header) return true;
        break;
      }
      if (!table_.is_title()) unknown_header = table_.line();
    }
    if (!unknown_header) source_.fail("there are no queries");
    source_.fail_at(*unknown_header,
                    "this row is no query, and as a header it must name the columns ",
                    header_of(rule_.units));
  }

  std::string_view field(std::size_t column) const {
    return column < table_.fields().size() ? table_.fields()[column] : "";
  }

  Query query() const {
    for (std::size_t column = columns_.count; column < table_.fields().size(); ++column) {
      if (field(column).empty()) continue;
      table_.fail("this row has ", table_.fields().size(), " fields, but there are only ",
                  columns_.count, " columns");
    }
    const auto number = [&](std::size_t i) {
      return table_.number(columns_.ends[i], end_names(rule_.units)[i]);
    };
    const std::array start{number(0), number(1)};
    const std::array goal{number(2), number(3)};
    try {
      return {grid_.end_cell(start, rule_.units, "start"),
              grid_.end_cell(goal, rule_.units, "goal"), heading(columns_.leave),
              heading(columns_.arrive)};
    } catch (const InputError& error) {
      table_.fail(error.diagnostic());
    }
  }

  std::optional<Heading> heading(std::optional<std::size_t> column) const {
    if (!column || field(*column).empty()) return std::nullopt;
    const Heading heading = parse_heading(field(*column));
    if (is_diagonal(heading) && rule_.moves == Moves::four) {
      reject("the heading ", quote(field(*column)), " needs 8 moves");
    }
    return heading;
  }

  const Source& source_;
  Table table_;
  const Grid& grid_;
  const Rule& rule_;
  QueryColumns columns_;
};

}  // namespace

bool has_query_header(const Source& source) {
  const std::string_view first = Lines(source.text()).next_content().value_or("").substr(0, 1000);
  return std::ranges::any_of(split(first, "\t,;|\""), [](std::string_view name) {
    const std::string key = column_key(name);
    return key == "fromrow" || key == "fromx";
  });
}

Batch read_query_table(const Source& source, const Grid& grid, const Rule& rule) {
  return QueryTable(source, grid, rule).read();
}

}  // namespace gridroute::formats
