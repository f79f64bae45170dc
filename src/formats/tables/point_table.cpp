#include "formats/tables/point_table.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "formats/tables/table.hpp"
#include "formats/text/text.hpp"
#include "points/points_data.hpp"

namespace gridroute::formats {
namespace {

struct PointColumns {
  Space space = Space::plane;
  std::array<std::size_t, 3> coordinates{0, 1, 2};
  std::optional<std::size_t> id{};
  /// How many fields a row may have.
  std::size_t count = 0;
};

using HeaderNames = std::span<const std::string_view>;

/// "X (m)" and "x [m]" are both "x".
std::string point_column_key(std::string_view name) {
  return lowered(trimmed(name.substr(0, name.find_first_of("(["))));
}

/// The column with the first of `wanted` that the header holds, in any letter case.
std::optional<std::size_t> column_named(HeaderNames header,
                                        std::initializer_list<std::string_view> wanted) {
  for (const std::string_view name : wanted) {
    auto found = std::ranges::find(header, lowered(name), lowered);
    if (found == header.end()) found = std::ranges::find(header, lowered(name), point_column_key);
    if (found != header.end()) return found - header.begin();
  }
  return std::nullopt;
}

std::optional<PointColumns> coordinate_columns(HeaderNames header) {
  const auto x = column_named(header, {"x"});
  const auto y = column_named(header, {"y"});
  const auto z = column_named(header, {"z"});
  const auto latitude = column_named(header, {"latitude", "lat"});
  const auto longitude = column_named(header, {"longitude", "lon", "lng", "long"});
  if (latitude && longitude) return PointColumns{Space::globe, {*latitude, *longitude}};
  if (x && y) return PointColumns{z ? Space::volume : Space::plane, {*x, *y, z.value_or(0)}};
  return std::nullopt;
}

std::optional<PointColumns> columns_by_name(const Table& table, HeaderNames header,
                                            const PointsOptions& options) {
  std::optional<PointColumns> columns = coordinate_columns(header);
  if (!columns) return std::nullopt;
  for (const std::size_t column :
       std::span(columns->coordinates).first(coordinates_in(columns->space))) {
    if (std::ranges::count(header, lowered(header[column]), lowered) > 1) {
      table.fail("the header has two columns called ", quote(header[column]));
    }
  }
  columns->count = header.size();
  columns->id =
      options.id ? column_named(header, {*options.id}) : column_named(header, {"id", "name"});
  if (options.id && !columns->id)
    table.fail(Code::bad_value, about(OptionName::id), "the header has no column ",
               quoted_fact("value", *options.id));
  return columns;
}

PointColumns columns_by_position(const Table& table, const PointsOptions& options) {
  if (options.id)
    table.fail(Code::bad_value, about(OptionName::id),
               "there is no header, so no column is called ", quoted_fact("value", *options.id));
  std::size_t count = table.fields().size();
  while (table.fields()[count - 1].empty()) --count;
  if (count > 3)
    table.fail("with no header a row is x,y or x,y,z, but this has ", count, " fields");
  return {.space = count == 3 ? Space::volume : Space::plane, .count = count};
}

std::array<std::string_view, 3> coordinate_names(Space space) {
  if (space == Space::globe) return {"the latitude", "the longitude"};
  return {"x", "y", "z"};
}

/// The names in "# x, y", or in "#,x,y", where # heads a column of row numbers.
std::vector<std::string_view> names_in_comment(std::string_view comment, char separator) {
  const bool heads_column = separator != ' ' && comment.substr(1).starts_with(separator);
  std::vector<std::string_view> names =
      split(comment.substr(heads_column ? 0 : 1), concat(separator));
  std::ranges::transform(names, names.begin(), trimmed);
  return names;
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
      table.fail(error.diagnostic());
    }
    if (columns_.id) ids_.emplace_back(*columns_.id < fields.size() ? fields[*columns_.id] : "");
    if (is_total(fields[0], position[0])) {
      table.fail("this row is the total of those above, and no point; remove it");
    }
    sum_of_first_ += position[0];
  }

  /// Where a row begins with text, "#7,3,4" may be a point or one that is commented out.
  void check_comment(const Table& table, std::string_view comment) const {
    const bool begins_with_number =
        std::ranges::count(std::span(columns_.coordinates).first(coordinates_in(columns_.space)),
                           0) > 0;
    if (begins_with_number || comment.size() < 2 || is_blank(comment[1])) return;
    const std::vector<std::string_view> fields = split(comment, concat(table.separator()));
    if (std::ranges::count_if(fields, [](std::string_view field) {
          return to_number_with_comma(trimmed(field)).has_value();
        }) < 2)
      return;
    table.fail(
        quote(comment),
        " may be a point or a comment; put quotes around its first field, or a space after the #");
  }

  Points finish() && { return Points(std::move(coordinates_), columns_.space, std::move(ids_)); }

 private:
  /// A spreadsheet's last row, named so and with the sum of the column.
  bool is_total(std::string_view label, double first) const {
    constexpr double rounding = 1e-3;
    if (std::abs(first - sum_of_first_) > rounding * std::abs(first)) return false;
    const std::string word = lowered(label);
    return word == "sum" || word == "total" || word == "totals" || word == "grand total";
  }

  PointColumns columns_;
  double sum_of_first_ = 0;
  std::vector<double> coordinates_;
  std::vector<std::string> ids_;
};

}  // namespace

bool has_point_header(const Source& source) {
  constexpr int most_lines = 20;
  Lines lines(source.text());
  for (int i = 0; i < most_lines; ++i) {
    if (coordinate_columns(split(lines.next().value_or("").substr(0, 10'000), " \t,;|\"#")))
      return true;
  }
  return false;
}

Points read_point_table(const Source& source, const PointsOptions& options) {
  Table table(source);
  std::optional<PointRows> rows;
  std::optional<std::size_t> unknown_header;
  // NumPy writes its header as a comment.
  std::vector<std::string_view> commented_header;
  table.watch_comments([&](std::string_view comment) {
    if (rows) {
      rows->check_comment(table, comment);
    } else if (auto names = names_in_comment(comment, table.separator());
               coordinate_columns(names)) {
      commented_header = std::move(names);
    }
  });
  while (table.next()) {
    if (rows) {
      rows->add(table);
    } else if (const auto columns = columns_by_name(table, table.fields(), options)) {
      rows.emplace(*columns);
    } else if (commented_header.size() == table.fields().size()) {
      rows.emplace(*columns_by_name(table, commented_header, options)).add(table);
    } else if (table.try_number(0) && table.try_number(1)) {
      if (unknown_header) break;
      rows.emplace(columns_by_position(table, options)).add(table);
    } else if (!table.is_title() && !unknown_header) {
      unknown_header = table.line();
    }
  }
  if (rows) return std::move(*rows).finish();
  if (!unknown_header) source.fail("there are no points");
  source.fail_at(
      *unknown_header,
      "this row is no point, and as a header it must name the columns x and y, or lat and lon");
}

}  // namespace gridroute::formats
