#include "stress/judge_report.hpp"

#include <cmath>
#include <cstring>

#include <sys/wait.h>

#include "formats/text/text.hpp"
#include "gridroute/wording.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

using judge::Verdict;

/// A longer input is left to `--save` and `judge generate`.
constexpr std::size_t most_input_shown = 2000;

std::string in_seconds(double seconds) { return concat(std::round(seconds * 1000) / 1000, " s"); }
std::string in_megabytes(std::int64_t bytes) { return concat(bytes >> 20, " MB"); }

std::string how_it_exited(int status) {
  if (!WIFSIGNALED(status)) return concat("exited with status ", WEXITSTATUS(status));
  return concat("was ended by signal ", WTERMSIG(status), " (", strsignal(WTERMSIG(status)), ')');
}

/// Completes "The solution ...".
std::string what_it_did(const judge::Trial& failure, const judge::Limits& limits) {
  const judge::Ending& ending = failure.run.ending;
  switch (ending.breach) {
    case judge::Breach::time:
      return concat("used more than ", in_seconds(limits.seconds), " of processor time");
    case judge::Breach::clock:
      return concat("had not finished after ", in_seconds(limits.clock_seconds()),
                    ", and had used only ", in_seconds(ending.usage.seconds), " of processor time");
    case judge::Breach::memory: return concat("used more than ", in_megabytes(limits.bytes));
    case judge::Breach::output:
      return concat("wrote more than ", in_megabytes(judge::Limits::output_bytes),
                    " to standard output or ", in_megabytes(judge::Limits::error_bytes),
                    " to standard error");
    case judge::Breach::none: break;
  }
  switch (failure.verdict) {
    case Verdict::crash: return how_it_exited(ending.status);
    case Verdict::out_of_memory: return "asked for more memory than it could get";
    case Verdict::left_children: return "exited while processes that it had started ran on";
    default: return failure.run.output.empty() ? "printed nothing" : "printed another answer";
  }
}

enum class Part : std::uint8_t { beginning, end };

/// A few lines of what a solution wrote, safe for a terminal.
std::string excerpt(std::string_view text, Part part) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t most_bytes = 200;
  std::vector<std::string_view> lines;
  for (formats::Lines all(formats::trimmed_end(text)); const auto line = all.next();)
    lines.push_back(*line);
  const std::size_t count = std::min(lines.size(), most_lines);
  const std::span shown =
      part == Part::beginning ? std::span(lines).first(count) : std::span(lines).last(count);
  std::string result;
  for (const std::string_view line : shown) {
    result += printable(line.substr(0, most_bytes)) + (line.size() > most_bytes ? "...\n" : "\n");
  }
  if (count == lines.size()) return result;
  return part == Part::beginning ? result + "...\n" : "...\n" + result;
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

std::string report_on(const judge::Trial& failure, const judge::Problem& problem,
                      const judge::Limits& limits) {
  std::string report = concat("The solution ", what_it_did(failure, limits), ".\n");
  if (!failure.run.read_input) report += "It seems never to have read its standard input.\n";
  const bool shown = failure.input.size() <= most_input_shown;
  report += shown ? titled("Input", failure.input)
                  : concat("The input has ", failure.input.size(), " bytes, too many to show.\n");
  report += titled("Expected", failure.expected);
  report += titled("Got", excerpt(failure.run.output, Part::beginning));
  report += titled("Standard error", excerpt(failure.run.errors, Part::end));
  if (!shown) return report;
  const formats::Source input("the input", failure.input);
  return report + titled("The right route", problem.draw(input, text_options_for(Stream::output)));
}

std::string describe(const judge::Usage& usage) {
  // The memory of a run that is both brief and small goes unseen.
  if (usage.bytes < 1 << 20) return in_seconds(usage.seconds);
  return concat(in_seconds(usage.seconds), " and ", in_megabytes(usage.bytes));
}

}  // namespace gridroute::cli
