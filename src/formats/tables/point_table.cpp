#include "formats/tables/point_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"
#include "points/points_data.hpp"

namespace gridroute::formats {
namespace {

bool names_the_globe(Fields header) {
  return has_column(header, latitude_names) && has_column(header, longitude_names);
}

bool names_coordinates(Fields header) {
  return names_the_globe(header) || (has_column(header, {"x"}) && has_column(header, {"y"}));
}

class PointTable {
 public:
  PointTable(const Source& source, const PointsOptions& options, Unplaced unplaced)
      : source_(source),
        unplaced_(unplaced),
        remarks_(source),
        records_(source,
                 {.noun = "point",
                  .plural = "points",
                  .are_known_names = names_coordinates,
                  .needed_names = "x and y, or lat and lon",
                  .least_width = 2,
                  .most_width = 3},
                 remarks_) {
    if (records_.has_names()) {
      find_named_columns();
    } else {
      find_columns_by_position();
    }
    if (options.id || records_.has_names()) find_ids(options.id);
  }

  PointFile read() && {
    records_.for_each([&](const Rows& row) { add(row); });
    return remarks_.added_to(PointFile{Points(std::move(coordinates_), space_, std::move(ids_))});
  }

 private:
  void find_named_columns() {
    width_ = records_.table().header().size();
    if (names_the_globe(records_.table().header())) {
      space_ = Space::globe;
      columns_ = {*records_.column(latitude_names), *records_.column(longitude_names)};
      return;
    }
    const auto z = records_.column({"z"});
    space_ = z ? Space::volume : Space::plane;
    columns_ = {*records_.column({"x"}), *records_.column({"y"}), z.value_or(0)};
  }

  void find_columns_by_position() {
    const std::size_t first = records_.first_column();
    width_ = std::max(records_.row().width(), records_.table().header().size());
    if (width_ > first + 3) {
      records_.row().fail("with no names for its columns a row is x,y or x,y,z, but this has ",
                          width_ - first, " fields");
    }
    space_ = width_ == first + 3 ? Space::volume : Space::plane;
    columns_ = {first, first + 1, first + 2};
  }

  void find_ids(const std::optional<std::string>& name) {
    id_column_ = name ? records_.column({*name}) : records_.column({"id", "name"});
    if (id_column_ || !name) return;
    const std::size_t line = records_.table().header_line();
    source_.fail_at(
        line == 0 ? records_.row().line() : line, Code::bad_value, about(OptionName::id),
        line == 0 ? "there is no header, so no column is called " : "the header has no column ",
        quoted_fact("value", *name));
  }

  void add(const Rows& row) {
    constexpr std::array<std::string_view, 5> names{"x", "y", "z", "the latitude", "the longitude"};
    records_.check_width(width_);
    const auto columns = std::span(columns_).first(coordinates_in(space_));
    const auto is_missing = [&](std::size_t column) { return is_missing_value(row.field(column)); };
    // Without ids, the points below would change their numbers.
    if (unplaced_ == Unplaced::left_out && id_column_ && std::ranges::any_of(columns, is_missing)) {
      leave_out(row);
      return;
    }
    Vector<3> position{};
    for (std::size_t axis = 0; axis < columns.size(); ++axis)
      position.at(axis) =
          row.number(columns[axis], names.at(space_ == Space::globe ? axis + 3 : axis));
    check_position(space_, {position[0], position[1], position[2]});
    warn_of_total(row, position[0]);
    coordinates_.insert(coordinates_.end(), position.begin(), position.begin() + columns.size());
    if (id_column_) ids_.emplace_back(row.field(*id_column_));
  }

  void leave_out(const Rows& row) {
    remarks_.skip_line(row.line(), "a point with no position");
    if (std::exchange(has_left_out_, true)) return;
    remarks_.warn_at(row.line(), quote(row.field(*id_column_)),
                     " has no position, and is left out with any others that have none");
  }

  /// A spreadsheet's last row, named so and with the sum of a column.
  void warn_of_total(const Rows& row, double first) {
    constexpr double rounding = 1e-3;
    const double sum = std::exchange(sum_of_first_, sum_of_first_ + first);
    if (std::abs(first - sum) > rounding * std::abs(first) || coordinates_.size() < 4) return;
    const std::string word = lowered(row.field(0));
    if (word != "sum" && !word.starts_with("total") && word != "grand total") return;
    remarks_.warn_at(row.line(),
                     "this row is read as a point; if it is the total of those above, remove it");
  }

  const Source& source_;
  Unplaced unplaced_;
  Remarks remarks_;
  Records records_;
  Space space_ = Space::plane;
  std::array<std::size_t, 3> columns_{};
  std::optional<std::size_t> id_column_;
  std::size_t width_ = 0;
  std::vector<double> coordinates_;
  std::vector<std::string> ids_;
  double sum_of_first_ = 0;
  bool has_left_out_ = false;
};

}  // namespace

bool has_point_header(const Source& source) { return has_header_line(source, names_coordinates); }

PointFile read_point_table(const Source& source, const PointsOptions& options, Unplaced unplaced) {
  return PointTable(source, options, unplaced).read();
}

}  // namespace gridroute::formats
