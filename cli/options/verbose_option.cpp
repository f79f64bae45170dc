#include "options/verbose_option.hpp"

#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridroute::cli {
namespace {

std::string line(std::string_view name, double seconds, std::string_view note) {
  return fmt::format("  {:<28}{:>10.3f} ms{}{}\n", name, seconds * 1e3, note.empty() ? "" : "  ",
                     note);
}

std::string stage_line(const PlanTrace::Stage& stage) {
  if (stage.runs == 0) return fmt::format("  {:<28}{:>13}\n", stage.name, "not needed");
  if (stage.runs == 1) return line(stage.name, stage.seconds, stage.answers == 0 ? "gave way" : "");
  const std::int64_t passed = stage.runs - stage.answers;
  return line(stage.name, stage.seconds,
              concat(stage.runs, " runs", passed > 0 ? concat(", gave way in ", passed) : ""));
}

}  // namespace

void VerboseOption::declare(Options& options) {
  options.flag("--verbose", "Print the plan and the time of each stage on standard error", wanted_);
}

void VerboseOption::report(const Grid& grid) const {
  if (!wanted_) return;
  std::string text = trace_.needs.empty()
                         ? "The ends settle the question without a search\n"
                         : fmt::format("Needs: {}\n", fmt::join(trace_.needs, ", "));
  text += "Stages:\n";
  for (const PlanTrace::Stage& stage : trace_.stages) text += stage_line(stage);
  const std::vector<IndexInfo> indexes = grid.indexes();
  if (!indexes.empty()) text += "Indexes built on the way:\n";
  for (const auto& [name, bytes, seconds] : indexes) {
    text += line(name, seconds,
                 bytes < 1000 ? counted(static_cast<std::int64_t>(bytes), "byte")
                              : memory_size(static_cast<double>(bytes)));
  }
  flush_output();
  print_aside(text);
}

}  // namespace gridroute::cli
