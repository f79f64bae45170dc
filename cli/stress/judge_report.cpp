#include "stress/judge_report.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text/text.hpp"
#include "gridroute/wording.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

using judge::in_megabytes;
using judge::in_seconds;
using judge::Verdict;

/// A longer input is left to `--save` and `judge generate`.
constexpr std::size_t most_input_shown = 2000;

/// Completes "The solution ...".
std::string what_it_did(const judge::Trial& failure, const judge::Limits& limits) {
  const judge::Ending& ending = failure.run.ending;
  if (ending.breach != judge::Breach::none || failure.verdict == Verdict::crash)
    return judge::how_it_failed(ending, limits);
  switch (failure.verdict) {
    case Verdict::out_of_memory: return "asked for more memory than it could get";
    case Verdict::left_children: return "exited while processes that it had started ran on";
    default: return failure.run.output.empty() ? "printed nothing" : "printed another answer";
  }
}

constexpr std::size_t most_lines = 10;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (formats::Lines all(text); const auto line = all.next();) lines.push_back(*line);
  return lines;
}

constexpr std::size_t most_bytes = 200;

/// As much of a line as is shown, with the byte at `focus` in it.
std::string shortened(std::string_view line, std::size_t focus) {
  const std::size_t first =
      focus < most_bytes ? 0 : std::min(focus, line.size()) - std::min(line.size(), most_bytes / 4);
  return concat(first > 0 ? "..." : "", printable(line.substr(first, most_bytes)),
                line.size() - first > most_bytes ? "...\n" : "\n");
}

/// A few lines of what a program wrote, safe for a terminal. They show the place `focus`, or the
/// end of a text that has no such place.
std::string excerpt(std::string_view text, judge::Difference focus) {
  const std::vector<std::string_view> lines = lines_of(formats::trimmed_end(text));
  const std::size_t count = std::min(lines.size(), most_lines);
  const std::size_t first =
      focus.line < most_lines ? 0 : std::min(focus.line, lines.size() - count);
  std::string result = first > 0 ? "...\n" : "";
  for (std::size_t i = first; i < first + count; ++i)
    result += shortened(lines[i], i == focus.line ? focus.byte : 0);
  return first + count < lines.size() ? result + "...\n" : result;
}

std::string whole(std::string_view text) {
  std::string result;
  for (const std::string_view line : lines_of(text)) result += printable(line) + '\n';
  return result;
}

std::string titled(std::string_view title, std::string_view lines) {
  return lines.empty() ? "" : concat('\n', title, ":\n", lines);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed: break;
    case Verdict::wrong_answer: return "Wrong answer";
    case Verdict::crash: return "Crash";
    case Verdict::time_out: return "Time-out";
    case Verdict::out_of_memory: return "Out of memory";
    case Verdict::output_flood: return "Too much output";
    case Verdict::left_children: return "Processes left behind";
  }
  return "Passed";
}

std::string report_on(const judge::Trial& failure, const judge::Problem* problem,
                      const judge::Limits& limits) {
  const std::string expected = failure.expected.value_or("");
  std::string report = concat("The solution ", what_it_did(failure, limits), ".\n");
  if (!failure.objection.empty()) report += concat("The checker says: ", failure.objection, '\n');
  if (!failure.run.read_input) report += "It seems never to have read its standard input.\n";
  const judge::Difference focus =
      failure.verdict == Verdict::wrong_answer
          ? judge::first_difference(failure.run.output, expected).value_or(judge::Difference{})
          : judge::Difference{};
  if (focus.line >= most_lines || focus.byte >= most_bytes) {
    report += concat("The first difference is on line ", focus.line + 1, ", at byte ",
                     focus.byte + 1, ".\n");
  }
  const bool shown = failure.input.size() <= most_input_shown;
  report += shown ? titled("Input", whole(failure.input))
                  : concat("The input has ", failure.input.size(),
                           " bytes, too many to show; --save keeps it.\n");
  report += titled("Expected", excerpt(expected, focus));
  report += titled("Got", excerpt(failure.run.output, focus));
  report += titled("Standard error", excerpt(failure.run.errors, {.line = std::string_view::npos}));
  if (!shown || problem == nullptr) return report;
  const formats::Source input("the input", failure.input);
  return report +
         titled(expected == problem->answer_without_route ? "There is no route" : "The right route",
                problem->draw(input, text_options_for(Stream::output)));
}

std::string report_on(const std::vector<judge::Timing>& timings, const judge::Limits& limits) {
  const std::size_t width = concat(timings.back().size).size();
  std::string table;
  for (const auto& [size, seconds] : timings) {
    table += concat(std::string(width - concat(size).size(), ' '), size, "  ",
                    seconds ? in_seconds(*seconds) : "over " + in_seconds(limits.seconds), '\n');
  }
  if (const std::optional<double> power = judge::growth_of(timings)) {
    table += concat("The time grows about as the size to the power ", std::round(*power * 10) / 10,
                    ".\n");
  }
  return titled("Time by size", table);
}

std::string describe(const judge::Usage& usage) {
  // The memory of a run that is both brief and small goes unseen.
  if (usage.bytes < 1 << 20) return in_seconds(usage.seconds);
  return concat(in_seconds(usage.seconds), " and ", in_megabytes(usage.bytes));
}

}  // namespace gridroute::cli
