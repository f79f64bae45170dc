// What grids, points, queries, zones and legends share: finding the data among titles, comments, a
// count, a header and row labels, and telling of all that is passed over.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/tables/rows.hpp"
#include "formats/text/remarks.hpp"

namespace gridroute::formats {

/// How one kind of table knows its own rows.
class TableSigns {
 public:
  virtual ~TableSigns() = default;

  /// Whether a row with no data above it is data, rather than a title or a header.
  virtual bool is_data(const Rows& row) const = 0;
  /// Whether these are the names of the columns that it needs.
  virtual bool are_known_names(Fields /*names*/) const { return false; }
  /// Whether it matters which column is which.
  virtual bool needs_names() const { return false; }
  /// Whether rows may be narrower or wider than their header.
  virtual bool rows_differ() const { return false; }
  /// Whether a comment or an empty row is data after all.
  virtual bool is_hidden_data(const Rows& /*row*/) const { return false; }
  /// Sees each comment and empty row that is passed over.
  virtual void pass(const Rows& /*row*/) {}
};

class Table {
 public:
  /// Moves to the first row of data, if there is any.
  Table(const Source& source, TableSigns& signs, Remarks& remarks);

  bool has_row() const { return has_row_; }
  const Rows& row() const { return rows_; }
  /// Moves to the next row of data; false after the last.
  bool next();
  /// Shows `visit` this row and all that follow, without moving.
  template <class Visit>
  void look_ahead(Visit visit) const {
    Rows rows = rows_;
    for (bool more = has_row_; more; more = to_next_data(rows)) visit(rows);
  }
  std::size_t rows_left() const;

  /// The name of each column; empty if there is no header.
  Fields header() const { return names_; }
  std::size_t header_line() const { return header_line_; }
  /// That of the last title or header; 0 if there is none.
  std::size_t last_text_line() const { return std::max(last_text_line_, header_line_); }
  /// Whether the header is only what pandas and R call unnamed columns: 0, 1, 2 or V1, V2, V3.
  bool has_default_names() const;
  /// The column of row labels, which lies under an empty name.
  std::optional<std::size_t> labels() const { return labels_; }

 private:
  struct Passed {
    std::size_t line;
    std::vector<std::string> names;
  };

  bool is_data_row(const Rows& rows) const;
  bool to_next_data(Rows& rows) const;
  void pass_row();
  bool advance();
  void find_data();
  bool take_count();
  bool take_as_numbered_header();
  void pass_text_row();
  void take_header(const Passed& header);
  void take_commented_header();
  void find_labels();
  void warn_of_first_row() const;

  const Source& source_;
  TableSigns& signs_;
  Remarks& remarks_;
  Rows rows_;
  bool has_row_ = false;
  std::size_t rows_read_ = 0;
  /// The comment above the data that is likeliest to be a header.
  std::optional<Passed> comment_;
  std::vector<std::string> name_texts_;
  std::vector<std::string_view> names_;
  std::size_t header_line_ = 0;
  std::size_t last_text_line_ = 0;
  std::optional<std::size_t> labels_;
  /// The number of rows, as a line above them states it.
  std::optional<std::size_t> count_;
  std::size_t count_line_ = 0;
};

}  // namespace gridroute::formats
