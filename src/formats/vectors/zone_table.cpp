#include "formats/vectors/zone_table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"
#include "formats/vectors/zone_line.hpp"
#include "grid/zones/zone_checks.hpp"

namespace gridroute::formats {
namespace {

const ColumnNames shape_names{"shape", "type", "kind"};

bool names_axes_in(Fields header, Units units) {
  if (units == Units::cells)
    return has_column(header, {"row", "row1", "min_row", "row_min", "top", "col", "col1"});
  return has_column(header, {"x", "x1", "min_x", "x_min", "y", "y1"});
}

bool names_zone_columns(Fields header) {
  const bool has_size = has_column(header, {"radius", "width", "w", "row2", "x2", "max_row",
                                            "row_max", "max_x", "x_max", "bottom"});
  const bool has_axes = names_axes_in(header, Units::cells) || names_axes_in(header, Units::world);
  if (!has_column(header, shape_names)) return has_size && has_axes;
  return has_size || has_axes || (header.size() > 3 && has_column(header.first(2), {"shape"}));
}

bool is_zone_column(std::string_view name) {
  std::string key = column_key(name);
  std::erase_if(key, is_digit);
  for (const std::string_view end : {"min", "max"}) {
    if (const std::size_t at = key.find(end); at != std::string::npos) key.erase(at, end.size());
  }
  constexpr std::array<std::string_view, 17> keys{
      "shape", "type",   "kind",  "name",   "label", "id",   "row",    "col",  "x",
      "y",     "radius", "width", "height", "top",   "left", "bottom", "right"};
  return std::ranges::count(keys, key) > 0;
}

class ZoneTable {
 public:
  ZoneTable(const Source& source, Units units)
      : units_(units),
        axes_(units == Units::cells ? Axes{"row", "col"} : Axes{"x", "y"}),
        remarks_(source),
        records_(source,
                 {.noun = "zone",
                  .plural = "zones",
                  .are_known_names = names_zone_columns,
                  .is_data = [](const Rows& row) { return !is_zone_title(row.text()); },
                  .needed_names = concat("shape, ", axes_[0], ", ", axes_[1], " and radius")},
                 remarks_),
        lines_(source, units),
        shape_(records_.has_names() ? records_.column(shape_names) : records_.first_column()),
        name_(records_.column({"name", "label", "id"})),
        radius_(records_.column({"radius"})) {
    check_units(source);
    find_corners();
    is_in_line_order_ = is_in_line_order();
    may_warn_ = records_.has_names() && !source.layout().header;
  }

  ZoneFile read() && {
    ZoneFile file{.names_units = names_axes_in(header(), units_)};
    records_.for_each([&](const Rows& row) { file.zones.push_back(zone_in(row)); });
    lines_.finish();
    return remarks_.added_to(std::move(file));
  }

 private:
  using Axes = std::array<std::string_view, 2>;
  using Columns = std::vector<std::size_t>;

  Fields header() const { return records_.table().header(); }

  void check_units(const Source& source) const {
    const Units other = units_ == Units::cells ? Units::world : Units::cells;
    if (names_axes_in(header(), units_) || !names_axes_in(header(), other)) return;
    source.fail_at(records_.table().header_line(), Code::wrong_units,
                   units_ == Units::cells
                       ? diagnose("the header names x and y, which need ", OptionName::world,
                                  " and a map with an origin; for cells, name row and col")
                       : diagnose("the header names rows and columns: drop ", OptionName::world));
  }

  /// The column of one coordinate of a corner, counted from 1. The first is also the centre.
  std::optional<std::size_t> corner_column(std::size_t corner, std::size_t axis) const {
    constexpr std::array<Axes, 2> sides{{{"top", "left"}, {"bottom", "right"}}};
    const std::string_view name = axes_.at(axis);
    const std::string numbered = concat(name, corner);
    if (corner > 2) return records_.column({numbered});
    const std::string_view end = corner == 1 ? "min" : "max";
    return records_.column({numbered, concat(end, name), concat(name, end),
                            units_ == Units::cells ? sides.at(corner - 1).at(axis) : numbered,
                            corner == 1 ? name : numbered});
  }

  void find_corners() {
    constexpr std::size_t most_named_corners = 1000;
    for (std::size_t corner = 1; corner <= most_named_corners; ++corner) {
      const auto first = corner_column(corner, 0);
      const auto second = corner_column(corner, 1);
      if (!first || !second) break;
      corners_.insert(corners_.end(), {*first, *second});
    }
    const auto pair_of = [&](std::string_view first, std::string_view second) {
      const auto one = records_.column({first});
      const auto other = records_.column({second});
      return one && other ? Columns{*one, *other} : Columns{};
    };
    centre_ = pair_of(axes_[0], axes_[1]);
    if (centre_.empty() && !corners_.empty()) centre_ = {corners_[0], corners_[1]};
    sides_ = pair_of("width", "height");
    if (sides_.empty()) sides_ = pair_of("w", "h");
    if (units_ == Units::cells) std::ranges::reverse(sides_);
  }

  /// Whether each named column is where `parse_zone` would look for it.
  bool is_in_line_order() const {
    const std::size_t first = records_.first_column();
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      if (corners_[i] != first + 1 + i) return false;
    }
    return shape_ == first && radius_.value_or(first + 3) == first + 3 && sides_.empty() &&
           (!corners_.empty() || !names_axes_in(header(), units_));
  }

  std::string shape_in(const Rows& row) const {
    if (shape_) return lowered(row.field(*shape_));
    return radius_ && !is_missing_value(row.field(*radius_)) ? "circle" : "rect";
  }

  /// Empty if the header does not name all the shape's numbers.
  Columns columns_for(std::string_view shape, const Rows& row) const {
    if (shape == "polygon") {
      Columns used = corners_;
      while (used.size() > 6 && is_missing_value(row.field(used.back())) &&
             is_missing_value(row.field(used[used.size() - 2])))
        used.resize(used.size() - 2);
      return used.size() < 6 ? Columns{} : used;
    }
    if (shape != "rect")
      return radius_ && !centre_.empty() ? Columns{centre_[0], centre_[1], *radius_} : Columns{};
    if (corners_.size() >= 4) return {corners_.begin(), corners_.begin() + 4};
    if (corners_.empty() || sides_.empty()) return {};
    return {corners_[0], corners_[1], sides_[0], sides_[1]};
  }

  Zone zone_in(const Rows& row) {
    const std::string shape = shape_in(row);
    const Columns columns = is_shape(shape) ? columns_for(shape, row) : Columns{};
    const bool is_plain_row = !columns.empty() && row.width() <= header().size() &&
                              row.text().find(" # ") == std::string_view::npos;
    if (!is_plain_row && is_in_line_order_) {
      warn_of_unknown_names(shape == "rect" ? 4 : 3);
      const std::string_view line = trimmed(row.text());
      return lines_.read(
          line.substr(records_.first_column() > 0 ? line.find(row.separator()) + 1 : 0),
          row.line());
    }
    if (!is_shape(shape)) reject_shape(row.field(*shape_));
    if (columns.empty()) {
      reject("the header does not name the numbers of a ", shape, ", which are ", axes_[0],
             shape == "rect" || shape == "polygon"
                 ? concat("1, ", axes_[1], "1, ", axes_[0], "2 and so on")
                 : concat(", ", axes_[1], " and radius"));
    }
    records_.check_width(header().size());
    return named_zone(shape, columns, row);
  }

  /// A diameter would pass for a radius, and a width for a corner.
  void warn_of_unknown_names(std::size_t numbers) {
    const Fields after_shape = header().subspan(std::min(*shape_ + 1, header().size()));
    const Fields names = after_shape.first(std::min(numbers, after_shape.size()));
    const auto unknown = std::ranges::find_if_not(names, is_zone_column);
    if (unknown == names.end() || !std::exchange(may_warn_, false)) return;
    remarks_.warn_at(records_.table().header_line(), quote(*unknown),
                     " is no known column, so numbers are read by position, as in a plain list; "
                     "confirm that with ",
                     setting(OptionName::header, "yes"));
  }

  Zone named_zone(std::string_view shape, const Columns& columns, const Rows& row) const {
    std::vector<double> numbers;
    for (const std::size_t column : columns)
      numbers.push_back(row.number(column, printable(header()[column])));
    if (shape == "rect" && corners_.size() < 4) {
      // A width of one cell ends in the column where it begins.
      const double own = units_ == Units::cells ? 1 : 0;
      if (numbers[2] < own || numbers[3] < own)
        reject("a rect's width and height must be ", own, " or more");
      numbers[2] += numbers[0] - own;
      numbers[3] += numbers[1] - own;
    }
    const std::size_t after = std::ranges::max(columns) + 1;
    std::string_view name =
        is_in_line_order_ && after + 1 == header().size() ? row.field(after) : "";
    if (name_) name = row.field(*name_);
    Zone zone{area_from(shape, numbers), concat(name == "NA" ? "" : name), units_};
    check_zone(zone);
    return zone;
  }

  Units units_;
  Axes axes_;
  Remarks remarks_;
  Records records_;
  ZoneLines lines_;
  std::optional<std::size_t> shape_;
  std::optional<std::size_t> name_;
  std::optional<std::size_t> radius_;
  Columns centre_;
  Columns corners_;
  /// A rect's size along each axis.
  Columns sides_;
  bool is_in_line_order_ = false;
  bool may_warn_ = false;
};

}  // namespace

bool has_zone_header(const Source& source) {
  const std::string marks = concat(" \t,;|\"#", source.layout().separator.value_or(' '));
  std::vector<std::string_view> commented;
  // Each row of a table of another kind passes for a title.
  constexpr int most_titles = 1000;
  int titles = 0;
  for (Lines lines(source.text()); const auto line = lines.next();) {
    const std::vector<std::string_view> words = split(line->substr(0, 10'000), marks);
    if (is_comment(*line)) {
      if (names_zone_columns(words)) commented = words;
    } else if (names_zone_columns(words) || line->starts_with(",0,1,2,3")) {
      return !begins_with_shape(*line);
    } else if (!is_zone_title(*line)) {
      // Any other comment only speaks of the zones.
      return !commented.empty() &&
             (commented.size() == words.size() || std::ranges::all_of(commented, is_zone_column));
    } else if (++titles > most_titles) {
      break;
    }
  }
  return false;
}

ZoneFile read_zone_table(const Source& source, Units units) {
  return ZoneTable(source, units).read();
}

}  // namespace gridroute::formats
