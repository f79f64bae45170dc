#include "formats/levels/json_grid.hpp"

#include <algorithm>
#include <limits>

#include "formats/drawings/text_map.hpp"
#include "formats/rasters/number_grid.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/json.hpp"
#include "formats/text/remarks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

bool is_list_of_rows(const Json& value) {
  return value.is_array() && !value.empty() && (value[0].is_array() || value[0].is_string());
}

/// A list of spawn points looks like a grid too, when the real one is flat or lies deeper.
bool may_hold_another_grid(const Json& object, const Json& rows) {
  if (object.contains("height") && object["height"] != rows.size()) return true;
  return rows[0].is_array() && (object.value("width", Json(rows[0].size())) != rows[0].size() ||
                                std::ranges::any_of(object, [&](const Json& member) {
                                  return &member != &rows &&
                                         (member.is_object() || member.size() > 4);
                                }));
}

const Json& chosen_member(const Source& source, const Json& object,
                          std::span<const std::string> wanted, Remarks& remarks) {
  std::vector<std::string> lists;
  for (const auto& [name, value] : object.items()) {
    if (is_list_of_rows(value)) lists.push_back(name);
  }
  if (lists.empty()) source.fail("has no member that is a list of rows, such as [[0, 1], [0, 0]]");
  const std::string& name = wanted.empty() ? lists[0] : wanted[0];
  if (wanted.size() > 1 || std::ranges::count(lists, name) == 0 ||
      (wanted.empty() && lists.size() > 1)) {
    const auto cells = [&](const std::string& list) {
      return object[list].size() * (object[list][0].is_string()
                                        ? object[list][0].get_ref<const std::string&>().size()
                                        : object[list][0].size());
    };
    const std::string largest = std::ranges::max(lists, {}, cells);
    source.fail(Code::bad_usage, "its lists of rows are ", listed_in_quotes(lists, 10),
                "; choose one, as in ", setting(OptionName::layer, largest));
  }
  for (const auto& member : object.items()) {
    if (member.key() != name) remarks.skip("the member " + quote(member.key()));
  }
  if (wanted.empty() && may_hold_another_grid(object, object[name])) {
    remarks.warn("the member ", quote(name),
                 " is read as the grid, since no other is a list of rows; confirm that with ",
                 setting(OptionName::layer, name));
  }
  return object[name];
}

std::size_t json_row_width(const Source& source, const Json& row, std::size_t number) {
  if (!row.is_array()) source.fail("row ", number, " is no list; write [[0, 1], [0, 0]]");
  return row.size();
}

Shape json_shape(const Source& source, const Json& rows) {
  if (!rows.is_array() || rows.empty())
    source.fail("holds no list of rows, such as [[0, 1], [0, 0]]");
  const std::size_t cols = json_row_width(source, rows[0], 0);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const auto width = static_cast<std::int64_t>(json_row_width(source, rows[row], row));
    if (std::cmp_equal(width, cols)) continue;
    source.fail("row ", row, " has ", counted(width, "cell"), ", but row 0 has ", cols);
  }
  return checked_shape(source, static_cast<double>(rows.size()), static_cast<double>(cols));
}

void paint_json_cell(const Source& source, Cell cell, const Json& value, const Meanings& meanings,
                     Painter& painter) {
  if (value.is_structured())
    source.fail("cell ", fact("cell", cell), " is an ", value.type_name(),
                ", and no number or word");
  std::optional<double> number = std::numeric_limits<double>::quiet_NaN();
  if (value.is_number()) number = value.get<double>();
  if (value.is_boolean()) number = value.get<bool>() ? 1 : 0;
  const std::string_view word =
      value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
  if (value.is_string()) number = to_number(word);
  if (number) {
    painter.number(cell, *number);
  } else if (!painter.word(cell, word)) {
    source.fail("cell ", fact("cell", cell), " holds ", quoted_fact("value", word),
                ", which has no meaning", legend_hint(meanings, word));
  }
}

Map read_json_lists(const Source& source, const Json& rows, const Meanings& meanings) {
  const Shape shape = json_shape(source, rows);
  Painter painter(source, shape, meanings, Painter::Holds::words);
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col)
      paint_json_cell(source, {row, col}, rows[row][col], meanings, painter);
  }
  return finish_numbers(source, std::move(painter), meanings);
}

/// Messages count these rows as the lines of a text map.
Map read_json_drawing(const Source& source, const Json& rows, LoadOptions options,
                      Numbers numbers) {
  std::string text;
  for (const Json& row : rows) {
    if (!row.is_string()) source.fail("some rows are strings and some are not");
    text += row.get_ref<const std::string&>() + '\n';
  }
  options.format.reset();
  const Layout layout{.skip = 0, .header = false, .separator = source.layout().separator};
  return read_text_map(Source(source.path(), text).with_layout(layout), options, numbers);
}

}  // namespace

Map read_json_grid(const Source& source, const LoadOptions& options, Numbers numbers) {
  const Json whole = parse_json(source);
  Remarks remarks(source);
  if (!whole.is_object() && !options.layers.empty())
    source.fail(Code::bad_usage, "is a bare list, so ", OptionName::layer,
                " has nothing to choose");
  const Json& rows =
      whole.is_object() ? chosen_member(source, whole, options.layers, remarks) : whole;
  if (is_list_of_rows(rows) && rows[0].is_string())
    return remarks.added_to(read_json_drawing(source, rows, options, numbers));
  if (options.walls)
    source.fail(Code::bad_usage, "holds lists of cells, and ", OptionName::walls,
                " is for rows of characters");
  return remarks.added_to(read_json_lists(source, rows, {options.legend, numbers}));
}

}  // namespace gridroute::formats
