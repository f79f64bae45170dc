#include "options/poses_option.hpp"

#include "gridroute/parse.hpp"
#include "gridroute/save.hpp"

namespace gridroute::cli {
namespace {

bool is_name_for_csv(const std::filesystem::path& file) try {
  return array_format(file) == ArrayFormat::csv;
} catch (const InputError&) {
  return false;
}

}  // namespace

void PosesOption::declare(Options& options) {
  options.output("--poses", "Write x, y and yaw along the route as CSV",
                 [this](const std::string& file) {
                   if (!is_name_for_csv(file)) {
                     reject(Code::wrong_format, fact("file", file),
                            ": poses are written as CSV; name it .csv");
                   }
                   check_writable(file);
                   file_ = file;
                 });
  options.value(flag_of(OptionName::spacing), "D", "The distance between poses; by default, a cell",
                [this](const std::string& text) {
                  spacing_ = parse_number(text);
                  Route{}.poses(*spacing_);  // A bad one is not to wait for the search.
                });
}

void PosesOption::check() const {
  if (spacing_ && !file_) reject(Code::bad_usage, OptionName::spacing, " needs --poses");
}

bool PosesOption::prints() const { return file_ && is_standard_output(*file_); }

void PosesOption::save(const Grid& grid, const Route& route, Units units) const {
  if (!file_) return;
  const double cell = units == Units::world ? grid.frame()->cell_side() : 1;
  save_poses(grid.poses(route, spacing_.value_or(cell), units), *file_);
}

}  // namespace gridroute::cli
