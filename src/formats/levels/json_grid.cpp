#include "formats/levels/json_grid.hpp"

#include <algorithm>
#include <limits>

#include "formats/rasters/number_grid.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/json.hpp"
#include "formats/text/remarks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

bool is_list_of_rows(const Json& value) {
  return value.is_array() && !value.empty() && (value[0].is_array() || value[0].is_string());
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
      return object[list].size() * std::max<std::size_t>(object[list][0].size(), 3);
    };
    const std::string largest = std::ranges::max(lists, {}, cells);
    lists.resize(std::min<std::size_t>(lists.size(), 10));
    std::ranges::transform(lists, lists.begin(), quote);
    source.fail(Code::bad_usage, "its lists of rows are ", listed(lists), "; choose one, as in ",
                setting(OptionName::layer, largest));
  }
  for (const auto& member : object.items()) {
    if (member.key() != name) remarks.skip("the member " + quote(member.key()));
  }
  return object[name];
}

std::size_t json_row_width(const Source& source, const Json& row, std::size_t number) {
  if (row.is_string()) return characters_of(row.get_ref<const std::string&>()).size();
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

class JsonCells {
 public:
  JsonCells(const Source& source, Shape shape, const Meanings& meanings)
      : source_(source),
        meanings_(meanings),
        painter_(source, shape, meanings, Painter::Holds::words) {}

  void paint_row(int row, const Json& cells) {
    int col = 0;
    if (cells.is_array()) {
      for (const Json& value : cells) paint({row, col++}, value);
      return;
    }
    for (const std::string_view character : characters_of(cells.get_ref<const std::string&>()))
      paint_word({row, col++}, character);
  }

  Map finish() && { return finish_numbers(source_, std::move(painter_), meanings_); }

 private:
  void paint(Cell cell, const Json& value) {
    if (value.is_number()) return painter_.number(cell, value.get<double>());
    if (value.is_boolean()) return painter_.number(cell, value.get<bool>() ? 1 : 0);
    if (value.is_null()) return painter_.number(cell, std::numeric_limits<double>::quiet_NaN());
    if (!value.is_string())
      source_.fail("cell ", fact("cell", cell), " is an ", value.type_name(),
                   ", and no number or word");
    const auto& word = value.get_ref<const std::string&>();
    if (const auto number = to_number(word)) return painter_.number(cell, *number);
    paint_word(cell, word);
  }

  void paint_word(Cell cell, std::string_view word) {
    if (painter_.word(cell, word)) return;
    source_.fail("cell ", fact("cell", cell), " holds ", quoted_fact("value", word),
                 ", which has no meaning", legend_hint(meanings_, word));
  }

  const Source& source_;
  const Meanings& meanings_;
  Painter painter_;
};

}  // namespace

Map read_json_grid(const Source& source, const Meanings& meanings,
                   std::span<const std::string> members) {
  const Json whole = parse_json(source);
  Remarks remarks(source);
  if (!whole.is_object() && !members.empty())
    source.fail(Code::bad_usage, "is a bare list, so ", OptionName::layer,
                " has nothing to choose");
  const Json& rows = whole.is_object() ? chosen_member(source, whole, members, remarks) : whole;
  const Shape shape = json_shape(source, rows);
  JsonCells cells(source, shape, meanings);
  for (int row = 0; row < shape.rows; ++row) cells.paint_row(row, rows[row]);
  return remarks.added_to(std::move(cells).finish());
}

}  // namespace gridroute::formats
