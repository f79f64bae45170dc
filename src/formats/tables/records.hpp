#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/table.hpp"

namespace gridroute::formats {

/// What "from_col", "From Col (cells)" and "startColumn" have in common: "fromcol".
std::string column_key(std::string_view name);

using ColumnNames = std::initializer_list<std::string_view>;

inline const ColumnNames latitude_names{"latitude", "lat"};
inline const ColumnNames longitude_names{"longitude", "lon", "lng", "long"};

/// Whether the header has a column of any of these names.
bool has_column(Fields header, ColumnNames names);

/// Whether one of the first lines of a file has known names, however it is split.
bool has_header_line(const Source& source, bool (*are_known_names)(Fields names));

/// Whether either of the first two fields is a number, or stands for one.
bool begins_as_numbers(const Rows& row);

/// A table with one thing a row, whose columns are found by name or, with no names, by position.
class Records final : private TableSigns {
 public:
  struct Kind {
    /// Such as "query" and "queries".
    std::string_view noun;
    std::string_view plural;
    bool (*are_known_names)(Fields names);
    bool (*is_data)(const Rows& row) = begins_as_numbers;
    /// The names that a header must have, for a message.
    std::string needed_names;
    /// The fields of a row that is read by position; 0 if rows differ.
    std::size_t least_width = 0;
    std::size_t most_width = 0;
    /// Whether to propose reading by position under a header of unknown names.
    bool proposes_positions = true;
  };

  /// Fails if there is no header and no data, or if the header's names are unknown.
  Records(const Source& source, Kind kind, Remarks& remarks);

  const Table& table() const { return table_; }
  const Rows& row() const { return table_.row(); }
  bool has_names() const { return has_names_; }
  /// The column with the first of `names` that the header holds. Fails if two have that name.
  std::optional<std::size_t> column(ColumnNames names) const;
  /// The same, or if the columns have no names, the one so many past the first.
  std::optional<std::size_t> column(ColumnNames names, std::size_t place) const {
    return has_names_ ? column(names) : first_column() + place;
  }
  /// The fields that a row may have.
  std::size_t width() const {
    return has_names_ ? table_.header().size() : first_column() + kind_.most_width;
  }
  /// The first column that is no label.
  std::size_t first_column() const { return table_.labels() ? *table_.labels() + 1 : 0; }

  /// Calls `read` with each row. What `read` rejects is blamed on that row.
  template <class Read>
  void for_each(Read read) {
    for (bool more = table_.has_row(); more; more = table_.next()) {
      try {
        read(row());
      } catch (const InputError& error) {
        if (error.diagnostic().fact("line") != nullptr) throw;
        row().fail(error.diagnostic());
      }
    }
  }

  /// Fails if the row holds anything past so many fields.
  void check_width(std::size_t width) const;

 private:
  bool is_data(const Rows& row) const override;
  bool needs_names() const override { return true; }
  bool rows_differ() const override { return kind_.most_width == 0; }
  bool are_known_names(Fields names) const override { return kind_.are_known_names(names); }
  void pass(const Rows& row) override;
  void check_comment() const;
  void check_header() const;

  const Source& source_;
  Kind kind_;
  /// Whether a row may begin with a name, and so with #.
  bool first_is_text_ = false;
  /// The first comment that could be such a row, and its line.
  std::string doubtful_comment_;
  std::size_t doubtful_line_ = 0;
  Table table_;
  bool has_names_;
  /// By `column_key`.
  std::map<std::string, std::vector<std::size_t>> columns_;
};

}  // namespace gridroute::formats
