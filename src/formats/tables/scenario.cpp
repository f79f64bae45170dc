#include "formats/tables/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/system/file_names.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// What follows the word "version", if the line begins with it.
std::optional<std::string_view> scenario_version(std::string_view line) {
  constexpr std::string_view word = "version";
  if (lowered(line.substr(0, word.size())) != word) return std::nullopt;
  const std::string_view rest = line.substr(word.size());
  return rest.empty() || is_blank(rest.front()) ? std::optional(trimmed(rest)) : std::nullopt;
}

/// Walks through the queries. Each line is read from its end, since a map's name may hold spaces.
class ScenarioRows {
 public:
  struct Row {
    std::string_view map;
    Shape shape;
    Query query;
    double length = 0;
  };

  explicit ScenarioRows(const Source& source) : source_(source), lines_(source.text()) {
    const auto version = scenario_version(lines_.next_content().value_or(""));
    if (!version) {
      lines_ = Lines(source.text());
    } else if (to_number(*version) != 1) {
      fail("a scenario must be of version 1 or 2, not ", quote(*version));
    }
  }

  std::optional<Row> next() {
    rest_ = lines_.next_content().value_or("");
    if (rest_.empty()) return std::nullopt;
    Row row;
    row.length = take_length();
    row.query.goal.row = take_integer("the goal's y");
    row.query.goal.col = take_integer("the goal's x");
    row.query.start.row = take_integer("the start's y");
    row.query.start.col = take_integer("the start's x");
    row.shape.rows = take_integer("the height");
    row.shape.cols = take_integer("the width");
    row.map = trimmed({std::ranges::find_if(rest_, is_blank), rest_.end()});
    if (row.map.empty()) fail(form);
    return row;
  }

  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    source_.fail_at(lines_.number(), cause...);
  }

 private:
  static constexpr std::string_view form =
      "a scenario's line holds bucket, map, width, height, start x, start y, goal x, goal y and "
      "length";

  std::string_view take_last_word() {
    std::size_t end = rest_.size();
    while (end > 0 && is_blank(rest_[end - 1])) --end;
    std::size_t begin = end;
    while (begin > 0 && !is_blank(rest_[begin - 1])) --begin;
    const std::string_view word = rest_.substr(begin, end - begin);
    rest_.remove_suffix(rest_.size() - begin);
    return word;
  }

  int take_integer(std::string_view what) {
    const std::string_view word = take_last_word();
    const auto number = to_integer(word);
    if (!number || *number < 0 || *number > max_side) {
      fail(form, "; ", what, " cannot be ", quote(word));
    }
    return static_cast<int>(*number);
  }

  double take_length() {
    const std::string_view word = take_last_word();
    const auto number = to_number_with_comma(word);
    if (!number || !(*number >= 0)) fail(form, "; the length cannot be ", quote(word));
    return *number;
  }

  const Source& source_;
  Lines lines_;
  std::string_view rest_;
};

}  // namespace

bool is_scenario(const Source& source) {
  Lines lines(source.text());
  const std::string_view first = lines.next_content().value_or("");
  if (scenario_version(first)) return true;
  return extension_of(source.path()) == ".scen" && split(first).size() >= 9;
}

bool is_dynamic_scenario(const Source& source) {
  const auto version = scenario_version(Lines(source.text()).next_content().value_or(""));
  return version && to_number(*version) == 2;
}

Diagnostic outside_scenario(Cell cell, Shape shape) {
  return diagnose(Code::outside_grid, Diagnostic::Fact{"cell", cell}, "x ", cell.col, ", y ",
                  cell.row, " is outside the map, which is ", shape.cols, " wide and ", shape.rows,
                  " high");
}

std::filesystem::path find_scenario_map(const Source& source) {
  ScenarioRows rows(source);
  const auto row = rows.next();
  if (!row) source.fail("there are no queries, so no map is named");
  if (const auto found = find_beside_scenario(source, row->map)) return *found;
  rows.fail(Code::unreadable_file, "its map ", quote(row->map), " is not beside it; give the MAP");
}

std::optional<std::filesystem::path> find_beside_scenario(const Source& source,
                                                          std::string_view name) {
  std::string written(name);
  std::ranges::replace(written, '\\', '/');
  const std::filesystem::path named = path_named(written);
  const std::filesystem::path folder = source.path().parent_path();
  for (const std::filesystem::path& tried : {folder / named, folder / named.filename(), named}) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(tried, ignored)) return tried;
  }
  return std::nullopt;
}

Batch read_scenario(const Source& source, const Grid& grid) {
  const Shape shape = grid.shape();
  Batch batch;
  std::string_view map;
  for (ScenarioRows rows(source); const auto row = rows.next();) {
    const auto& [start, goal, leave, arrive] = row->query;
    if (map.empty()) map = row->map;
    if (row->map != map) rows.fail("a batch has one map, but ", quote(row->map), " is a second");
    if (row->shape != shape && batch.warnings.empty()) {
      add_warning(batch, source.warning(Code::shape_mismatch, "the queries are for a map of ",
                                        fact("expected", row->shape), " cells, but this one has ",
                                        fact("shape", shape)));
    }
    for (const Cell end : {start, goal}) {
      if (!shape.contains(end)) rows.fail(outside_scenario(end, shape));
    }
    batch.queries.push_back(row->query);
    const bool no_route = row->length == 0 && start != goal;
    batch.lengths.push_back(no_route ? std::numeric_limits<double>::infinity() : row->length);
  }
  return batch;
}

}  // namespace gridroute::formats

namespace gridroute {

using namespace formats;

bool matches_recorded(double length, double recorded) {
  if (std::isinf(recorded)) return length == recorded;
  return std::abs(length - recorded) <= 0.006 + 1e-5 * recorded;
}

}  // namespace gridroute
