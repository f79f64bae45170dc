#include "formats/tables/legend_table.hpp"

#include <algorithm>

#include "formats/legend/meaning.hpp"
#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

const ColumnNames key_names{"key",  "value",  "code",   "id",    "tile", "character",
                            "char", "symbol", "colour", "color", "class"};
const ColumnNames meaning_column_names{"meaning", "cost", "friction", "resistance"};

/// Whether the line is KEY=MEANING, with no space inside its key.
bool is_legend_line(std::string_view line) {
  const std::size_t sign = line.rfind('=');
  return sign != std::string_view::npos && to_meaning(trimmed(line.substr(sign + 1))) &&
         split(line.substr(0, sign)).size() == 1;
}

class LegendSigns final : public TableSigns {
 public:
  /// A header begins with a word, so that a mistyped meaning does not make one.
  bool is_data(const Rows& row) const override {
    const std::string_view key = row.field(0);
    const auto is_letter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; };
    return is_legend_line(row.text()) || key.size() < 2 || !is_letter(key[0]) ||
           to_meaning(row.field(1)) || lowered(key) == "other";
  }

  bool are_known_names(Fields names) const override {
    return has_column(names, key_names) && has_column(names, meaning_column_names);
  }

  /// A wall and a colour begin with # too.
  bool is_hidden_data(const Rows& row) const override {
    if (row.kind() != Rows::Kind::comment) return false;
    const std::string_view key = row.field(0);
    const bool is_colour = (key.size() == 4 || key.size() == 7) &&
                           lowered(key).find_first_not_of("#0123456789abcdef") == std::string::npos;
    return is_legend_line(row.text()) || (is_colour && row.width() > 1) ||
           (key == "#" && (row.separator() == ' ' ? row.width() == 2 && to_meaning(row.field(1))
                                                  : row.width() > 1));
  }
};

std::size_t legend_column(Fields header, ColumnNames names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, column_key);
    if (found != header.end()) return found - header.begin();
  }
  return 0;
}

}  // namespace

Legend read_legend_table(const Source& source) {
  Remarks remarks(source);
  LegendSigns signs;
  Table table(source, signs, remarks);
  if (!table.has_row()) source.fail("holds no legend; write a key and its meaning on each line");
  const bool is_named = signs.are_known_names(table.header());
  const std::size_t first = table.labels() ? *table.labels() + 1 : 0;
  const std::size_t key = is_named ? legend_column(table.header(), key_names) : first;
  const std::size_t meaning =
      is_named ? legend_column(table.header(), meaning_column_names) : first + 1;
  Legend legend;
  do {
    const Rows& row = table.row();
    const bool is_line = is_legend_line(row.text());
    if (!is_line && row.width() > std::max(first + 2, is_named ? table.header().size() : 0)) {
      row.fail("this row has ", row.width(),
               " fields; write a key and its meaning, or name those columns key and meaning");
    }
    const auto cost = is_line ? std::nullopt : row.try_number(meaning);
    try {
      legend.add(is_line ? parse_legend_entry(row.text())
                         : Legend::Entry{concat(row.field(key)),
                                         cost ? concat(*cost) : concat(row.field(meaning))});
    } catch (const InputError& error) {
      row.fail(error.diagnostic());
    }
  } while (table.next());
  return legend;
}

}  // namespace gridroute::formats
