#include "formats/drawings/drawing.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

#include "formats/legend/meaning.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// The line's numbers, if it holds only whole numbers with no leading zero.
std::vector<std::int64_t> sizes_in(std::string_view line) {
  std::vector<std::int64_t> sizes;
  for (const std::string_view word : split(line.substr(0, 100), " \t,")) {
    if (word.starts_with('0') || !to_integer(word)) return {};
    sizes.push_back(*to_integer(word));
  }
  return sizes;
}

bool holds_only_digits(std::string_view row) { return std::ranges::all_of(trimmed(row), is_digit); }

bool is_line_of_numbers(std::string_view row) {
  return row.find_first_not_of("0123456789 \t,-") == std::string_view::npos &&
         std::ranges::any_of(row, is_digit);
}

}  // namespace

Drawing::Drawing(const Source& source, const SpacingClues& clues, Remarks& remarks)
    : source_(source), alphabet_(source) {
  check_line_count(source);
  find_rows(remarks);
  if (!source.layout().separator) drop_numbers_below(remarks);
  if (!sizes_ && !source.layout().header) take_single_size(remarks);
  if (!rows_.empty()) remove_spacing(source, rows_, first_line_, clues, unspaced_, remarks);
  in_spaces_ = std::ranges::none_of(
      rows_, [](std::string_view row) { return is_one_of(row, '.') || is_one_of(row, '0'); });
  trim_margins(remarks);
  if (rows_.empty()) source.fail("the map is empty");
  const std::size_t cols = std::ranges::max(rows_, {}, &std::string_view::size).size();
  shape_ = checked_shape(source, static_cast<double>(rows_.size()), static_cast<double>(cols));
  find_preamble(clues);
  if (sizes_) apply_sizes();
  if (has_unseen_margin()) {
    remarks.warn(
        "its last row or column holds only spaces, which are read as cells; if they are "
        "none, remove them");
  }
}

void Drawing::find_rows(Remarks& remarks) {
  const std::optional<bool> has_header = source_.layout().header;
  bool has_passed_header = has_header == false;
  for (Lines lines(alphabet_.text()); const auto line = lines.next();) {
    if (!rows_.empty()) {
      rows_.push_back(*line);
      continue;
    }
    const std::vector<std::int64_t> sizes = sizes_in(*line);
    if (line->empty()) {
      remarks.skip_line(lines.number(), "blank");
    } else if (has_passed_header || (!has_header && sizes.size() != 2)) {
      first_line_ = lines.number();
      rows_.push_back(*line);
    } else {
      has_passed_header = true;
      remarks.skip_line(lines.number(), has_header ? "the header" : "the sizes");
      if (!has_header) sizes_ = {sizes[0], sizes[1]};
      sizes_line_ = lines.number();
    }
  }
  while (!rows_.empty() && rows_.back().empty()) rows_.pop_back();
}

/// A contest gives the ends below its map.
void Drawing::drop_numbers_below(Remarks& remarks) {
  if (rows_.empty()) return;
  const std::string_view first = rows_.front();
  const auto is_no_row = [&](std::string_view row) {
    if (row.empty()) return true;
    const bool may_be_walls = row.size() <= first.size() &&
                              row.find_first_not_of("1 ") == std::string_view::npos &&
                              !is_one_of(first, '.');
    const std::size_t words = split(row.substr(0, 100)).size();
    return is_line_of_numbers(row) && !may_be_walls && words > 1 &&
           words != split(first.substr(0, 100)).size();
  };
  const std::size_t count = rows_.size();
  if (is_one_of(trimmed(first), ' ') && std::ranges::any_of(first, is_digit)) return;
  while (rows_.size() > 1 && is_no_row(rows_.back())) rows_.pop_back();
  for (std::size_t row = rows_.size(); row < count; ++row)
    remarks.skip_line(first_line_ + row, "numbers below the map");
  if (rows_.size() == count) return;
  remarks.warn_at(
      first_line_ + count - 1,
      "this line holds numbers, and is left out of the map; if it is a row of cells, give ",
      setting(OptionName::separator, "none"));
}

/// One number above as many rows is their count, unless it could be a row of digits like them.
void Drawing::take_single_size(Remarks& remarks) {
  if (rows_.size() < 2) return;
  const std::vector<std::int64_t> sizes = sizes_in(rows_[0]);
  const auto is_drawn = [](std::string_view row) { return !trimmed(row).empty(); };
  const auto first =
      std::find_if_not(rows_.begin() + 1, rows_.end(), std::mem_fn(&std::string_view::empty));
  const auto end = std::ranges::find_if(std::views::reverse(rows_), is_drawn).base();
  if (sizes.size() != 1 || sizes[0] < 1 || sizes[0] < end - first || sizes[0] > rows_.end() - first)
    return;
  if (rows_[0].size() == first->size() && holds_only_digits(*first)) {
    if (source_.layout().skip || sizes[0] == 1) return;
    remarks.warn_at(first_line_, "this line is read as cells; if it counts the rows below give ",
                    setting(OptionName::skip, first_line_), ", and otherwise ",
                    setting(OptionName::header, "no"));
    return;
  }
  remarks.skip_line(first_line_, "the number of rows");
  first_line_ += first - rows_.begin();
  rows_.erase(rows_.begin(), first);
}

/// Spaces after the drawing are cells only in a map of spaces, and only if they square it off or
/// its sizes may ask for them.
void Drawing::trim_margins(Remarks& remarks) {
  if (in_spaces_ && sizes_) return;
  const auto drop_last_rows = [&](auto is_spare) {
    for (; !rows_.empty() && is_spare(rows_.back()); rows_.pop_back()) continue;
  };
  const auto is_uneven = [&](std::string_view row) { return row.size() != rows_.front().size(); };
  const auto ends_blank = [](std::string_view row) { return !row.empty() && is_blank(row.back()); };
  const std::size_t count = rows_.size();
  drop_last_rows([&](std::string_view row) { return trimmed(row).empty() && is_uneven(row); });
  const bool trims = (!in_spaces_ || std::ranges::any_of(rows_, is_uneven)) &&
                     std::ranges::any_of(rows_, ends_blank);
  if (trims) std::ranges::transform(rows_, rows_.begin(), trimmed_end);
  drop_last_rows(std::mem_fn(&std::string_view::empty));
  if (trims || rows_.size() < count) remarks.skip("spaces to the right of the map or below it");
}

/// The two sizes may come in either order.
void Drawing::apply_sizes() {
  auto [rows, cols] = *sizes_;
  if (rows != shape_.rows) std::swap(rows, cols);
  const auto fits = [most = cols](std::string_view row) {
    return std::ssize(trimmed_end(row)) <= most;
  };
  if (rows != shape_.rows || cols > shape_.cols || cols < 1 || !std::ranges::all_of(rows_, fits)) {
    const Diagnostic hint =
        preamble_rows() > 0 || !is_rectangle()
            ? skip_hint()
            : diagnose("; if they are no sizes, give ",
                       setting(OptionName::skip, source_.skipped_lines() + sizes_line_));
    source_.fail_at(sizes_line_, "the sizes here do not match the ", counted(shape_.rows, "line"),
                    " below, which ", shape_.rows == 1 ? "has " : "have ",
                    counted(shape_.cols, "column"), hint);
  }
  shape_.cols = static_cast<int>(cols);
  for (std::string_view& row : rows_) row = row.substr(0, cols);
}

/// Nobody can see in an editor that the last row or the last column holds only spaces.
bool Drawing::has_unseen_margin() const {
  const auto ends_in_space = [](std::string_view row) { return row.ends_with(' '); };
  return !sizes_ && (trimmed(rows_.back()).empty() || std::ranges::all_of(rows_, ends_in_space));
}

bool Drawing::is_rectangle_from(std::size_t row) const {
  return std::ranges::all_of(std::span(rows_).subspan(row), [&](std::string_view other) {
    return other.size() == rows_.back().size();
  });
}

void Drawing::find_preamble(const SpacingClues& clues) {
  const std::string_view last = rows_.back();
  const auto is_foreign = [&](char c) {
    const bool is_letter = (c | 32) >= 'a' && (c | 32) <= 'z';
    return (is_letter || is_digit(c)) && !usual_meaning(c) && !clues.is_cell(c) &&
           !is_one_of(last.substr(0, 1000), c);
  };
  const auto is_preamble = [&](std::string_view row) {
    if (is_line_of_numbers(row))
      return row.size() != last.size() || (is_one_of(row, ' ') && !is_one_of(last, ' '));
    const std::string_view start = row.substr(0, 100);
    const auto foreign = std::ranges::count_if(start, is_foreign);
    return row.empty() ||
           (foreign > 1 && 2 * foreign >= std::ssize(start) - std::ranges::count(start, ' '));
  };
  const auto count = std::ranges::find_if_not(rows_, is_preamble) - rows_.begin();
  if (count == 0 || count == std::ssize(rows_)) return;
  const bool ends_drawn =
      2 * std::ranges::count_if(last, [](char c) { return usual_meaning(c).has_value(); }) >
      std::ssize(last);
  const bool is_map = ends_drawn || (is_rectangle_from(count) && std::ssize(rows_) - count > 1);
  if (is_map) preamble_rows_ = static_cast<int>(count);
}

Diagnostic Drawing::skip_hint() const {
  if (preamble_rows() == 0) return {};
  const std::size_t line = source_.skipped_lines() + line_of(preamble_rows());
  return diagnose("; if the map begins at line ", line, ", give ",
                  setting(OptionName::skip, line - 1));
}

}  // namespace gridroute::formats
