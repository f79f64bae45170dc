#include "formats/tables/slope_table.hpp"

#include <map>

#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"
#include "grid/slopes/slopes.hpp"

namespace gridroute::formats {
namespace {

const ColumnNames grade_names{"grade", "grade%", "grade_percent", "grade_pct",
                              "slope", "slope%", "slope_percent", "slope_pct"};

bool names_grades_and_factors(Fields header) {
  return has_column(header, grade_names) && has_column(header, {"factor"});
}

bool begins_with_a_grade(const Rows& row) {
  return to_grade(row.field(0)) || begins_as_numbers(row);
}

/// Whether the name of the column of grades says that they are percentages.
bool is_in_percent(const Source& source, const Records& records, std::size_t column) {
  if (!records.has_names()) return false;
  const std::string name = lowered(records.table().header()[column]);
  const auto holds = [&](std::string_view word) { return name.find(word) != std::string::npos; };
  if (holds("deg") || holds("°")) {
    source.fail_at(
        records.table().header_line(),
        "a grade is a rise over a level distance, such as 0.25 or 25%, and not an angle");
  }
  return holds("%") || holds("percent") || holds("pct");
}

}  // namespace

SlopeTable read_slope_table(const Source& source) {
  // What looks doubtful in other tables, such as a first row of 0,1, is usual in this one.
  Remarks remarks(source);
  Records records(source,
                  {.noun = "grade with its factor",
                   .plural = "grades",
                   .are_known_names = names_grades_and_factors,
                   .is_data = begins_with_a_grade,
                   .needed_names = "grade,factor",
                   .least_width = 2,
                   .most_width = 2,
                   .proposes_positions = false},
                  remarks);
  const std::size_t grades = *records.column(grade_names, 0);
  const std::size_t factors = *records.column({"factor"}, 1);
  const double scale = is_in_percent(source, records, grades) ? 100 : 1;
  std::map<double, double> sorted;
  records.for_each([&](const Rows& row) {
    records.check_width(records.width());
    const std::optional<double> percent =
        row.field(grades).ends_with('%') ? to_grade(row.field(grades)) : std::nullopt;
    const SlopeFactor entry{percent ? *percent : row.number(grades, "grade") / scale,
                            row.number(factors, "factor")};
    check_slope_factor(entry);
    if (!sorted.emplace(entry.grade, entry.factor).second)
      reject("the grade ", quoted_fact("value", row.field(grades)), " comes twice");
  });
  SlopeTable table;
  for (const auto& [grade, factor] : sorted) table.push_back({grade, factor});
  source.blame([&] { check_slope_table(table); });
  return table;
}

}  // namespace gridroute::formats
