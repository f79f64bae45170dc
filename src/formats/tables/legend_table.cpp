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

/// Whether the row is an attempt at KEY=MEANING.
bool is_legend_line(const Rows& row) {
  const std::string_view line = trimmed(row.text());
  const std::string_view key = trimmed(line.substr(0, line.find('=', 1)));
  return key.size() < line.size() &&
         (key.size() == 1 || key.find_first_of(" \t,;\"") == std::string_view::npos);
}

class LegendSigns final : public TableSigns {
 public:
  /// A header needs a known name, so that a mistyped meaning does not make one.
  bool is_data(const Rows& row) const override {
    if (row.kind() == Rows::Kind::comment || is_legend_line(row) || to_meaning(row.field(1)))
      return true;
    if (has_column(row.fields(), key_names) || has_column(row.fields(), meaning_column_names))
      return false;
    const bool is_title = (row.width() == 1 || (row.separator() == ' ' && row.width() > 2)) &&
                          row.field(0).size() > 2;
    return !is_title && !row.field(0).empty();
  }

  bool are_known_names(Fields names) const override {
    return has_column(names, key_names) && has_column(names, meaning_column_names);
  }

  /// A wall and a colour begin with # too.
  bool is_hidden_data(const Rows& row) const override {
    if (row.kind() != Rows::Kind::comment) return false;
    const std::string_view line = trimmed(row.text());
    const std::string key = lowered(line.substr(0, line.find_first_of(" \t,;|=:")));
    const bool is_colour = (key.size() == 4 || key.size() == 7) &&
                           key.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    std::string_view rest = trimmed(line.substr(key.size()));
    if (rest.empty() || (key != "#" && !is_colour)) return false;
    if (is_one_of(",;|=:", rest[0])) return !rest.starts_with("==");
    return is_colour || (to_meaning(take_word(rest)) && rest.empty()) ||
           (row.separator() == '\t' && row.width() > 1);
  }
};

std::size_t legend_column(Fields header, ColumnNames names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, column_key);
    if (found != header.end()) return found - header.begin();
  }
  return 0;
}

std::string meaning_in(const Rows& row, std::size_t column, bool takes_the_rest) {
  if (const std::optional<double> cost = row.try_number(column)) return concat(*cost);
  std::string meaning(row.field(column));
  while (takes_the_rest && ++column < row.width()) meaning += concat(',', row.field(column));
  return meaning;
}

}  // namespace

Legend read_legend_table(const Source& source) {
  Remarks remarks(source);
  LegendSigns signs;
  Table table(source, signs, remarks);
  if (!table.has_row()) source.fail("holds no legend; write a key and its meaning on each line");
  const bool is_named = signs.are_known_names(table.header());
  // The labels of a pandas Series are its keys.
  const std::size_t first = table.labels() && table.row().width() > 2 ? *table.labels() + 1 : 0;
  const std::size_t key = is_named ? legend_column(table.header(), key_names) : first;
  const std::size_t meaning =
      is_named ? legend_column(table.header(), meaning_column_names) : first + 1;
  Legend legend;
  do {
    const Rows& row = table.row();
    const bool is_line = is_legend_line(row);
    // The headings of exits stand in fields of their own, unless they are quoted.
    const bool takes_the_rest =
        names_exits(row.field(meaning)) && meaning + 1 >= table.header().size();
    if (!is_line && !takes_the_rest &&
        row.width() > std::max(first + 2, is_named ? table.header().size() : 0)) {
      row.fail("this row has ", row.width(),
               " fields; write a key and its meaning, or name those columns key and meaning");
    }
    // A fault in a number names its line already.
    const std::string meant = is_line ? "" : meaning_in(row, meaning, takes_the_rest);
    try {
      legend.add(is_line ? parse_legend_entry(row.text())
                         : Legend::Entry{concat(row.field(key)), meant});
    } catch (const InputError& error) {
      row.fail(error.diagnostic());
    }
  } while (table.next());
  return legend;
}

}  // namespace gridroute::formats
