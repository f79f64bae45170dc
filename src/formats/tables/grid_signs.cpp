#include "formats/tables/grid_signs.hpp"

#include <algorithm>

#include "formats/legend/meaning.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {

std::optional<double> value_in(const Rows& row, std::size_t column) {
  if (const auto number = row.try_number(column)) return number;
  return to_truth_value(row.field(column));
}

GridSigns::GridSigns(const Source& source, const Legend& legend)
    : keys_(legend), keeps_empty_rows_(source.layout().header.has_value()) {
  const std::string_view text = source.text();
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  draws_walls_ = keys_.word("#") ||
                 (holds("#") && (holds("0 #") || holds("1 #") || holds(". #") || holds("# # #")));
}

bool GridSigns::is_cell_word(std::string_view field) const {
  // The other map characters, A, B, C, E and T, are more often names.
  return keys_.word(field) || (field.size() == 1 && is_one_of(".#*@XxSG", field[0]));
}

/// A value with a fault in it counts too.
bool GridSigns::is_value(const Rows& row, std::size_t column) const {
  const std::string_view field = row.field(column);
  if (field.empty()) return false;
  return value_in(row, column) || looks_numeric(field) || keys_.word(field) ||
         is_missing_value(field) || (field.size() == 1 && is_one_of(".#*@-?", field[0])) ||
         is_error_value(field);
}

bool GridSigns::is_data(const Rows& row) const {
  if (row.kind() != Rows::Kind::content || row.width() == 0) return true;
  std::vector<std::string_view> fields(row.fields().begin(), row.fields().end());
  std::erase(fields, "");
  const auto is_cell = [&](std::string_view field) {
    return keys_.word(field) || (field.size() == 1 && usual_meaning(field[0]));
  };
  const bool is_lettered = fields.size() > 1 && fields[0] == "A" && fields[1] == "B";
  if (fields.size() > 1 && fields[0] == fields[1]) return true;
  if (row.fields().size() > 1 && !is_lettered && std::ranges::all_of(fields, is_cell)) return true;
  std::size_t values = 0;
  for (std::size_t column = 0; column < row.width(); ++column)
    values += is_value(row, column) ? 1 : 0;
  // Split at its spaces, a title may hold a year.
  return values > 0 && (row.separator() != ' ' || 2 * values >= fields.size() || value_in(row, 0));
}

bool GridSigns::may_be_cells(const Rows& comment) const {
  const auto is_cell = [&](std::string_view field) {
    return is_missing_value(field) || keys_.word(field) || to_number_with_comma(field) ||
           (field.size() == 1 && (usual_meaning(field[0]) || keys_.other()));
  };
  return comment.width() > 1 && std::ranges::all_of(comment.fields(), is_cell);
}

bool GridSigns::is_hidden_data(const Rows& row) const {
  if (row.kind() == Rows::Kind::empty) return keeps_empty_rows_;
  return may_be_cells(row) && (row.separator() != ' ' || draws_walls_);
}

void GridSigns::pass(const Rows& row) {
  const std::string_view text = trimmed(row.text());
  const auto is_usual = [](std::string_view field) {
    return field.size() == 1 && is_one_of("01.#SG", field[0]);
  };
  if (row.kind() == Rows::Kind::empty) {
    empty_lines.push_back(row.line());
  } else if (row.width() > 1 && std::ranges::all_of(row.fields(), is_usual)) {
    doubtful_comments.emplace(row.width(), row.line());
  } else if (is_below_first_row && text.find_first_not_of('#') == std::string_view::npos) {
    doubtful_comments.emplace(text.size(), row.line());
  }
}

}  // namespace gridroute::formats
