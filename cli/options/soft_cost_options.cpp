#include "options/soft_cost_options.hpp"

#include <system_error>

#include "gridroute/parse.hpp"

namespace gridroute::cli {

/// What follows the factor is a file if there is one of that name, or if it is a single word.
SoftCostOptions::Penalty SoftCostOptions::penalty_from(const std::string& text) {
  constexpr std::string_view blanks = " \t";
  const std::size_t first = text.find_first_not_of(blanks);
  const std::size_t end = text.find_first_of(blanks, first);
  const std::size_t next = text.find_first_not_of(blanks, end);
  if (next == std::string::npos || text.find_first_of("0123456789.+-") != first) {
    reject(quoted_fact("value", text),
           " must be a factor and then a zone or a file, such as '3 circle 10 20 5'");
  }
  const std::string rest = text.substr(next);
  std::error_code ignored;
  const bool is_file =
      rest.find_first_of(blanks) == std::string::npos || std::filesystem::exists(rest, ignored);
  if (is_file) note_input(flag_of(OptionName::penalty), rest);
  return {parse_number(text.substr(first, end - first)),
          {is_file ? ZoneSource::Kind::file : ZoneSource::Kind::text, rest, "penalty"}};
}

void SoftCostOptions::declare(Options& options) {
  options.section("Soft costs");
  options.value(
      flag_of(OptionName::penalty), "'FACTOR ZONE-OR-FILE'",
      "Multiplies the cost of a zone's cells, or of a file's zones; repeats, and overlaps multiply",
      [this](const std::string& text) { penalties_.push_back(penalty_from(text)); }, Times::any);
  options.value(flag_of(OptionName::inflation), "R",
                "A cell at d <= R from a wall or a zone costs 1 + W exp(-K (d - clearance)) times "
                "as much",
                store_number(radius_));
  options.value(flag_of(OptionName::inflation_decay), "K", "By default 3/R", store_number(decay_));
  options.value(flag_of(OptionName::inflation_weight), "W", "By default 4", store_number(weight_));
  options.input(flag_of(OptionName::speed), "MASK.yaml",
                "A Nav2 speed mask in percent: a cell's cost is divided by its share of full speed",
                store(speed_));
  options.value("--speed-base", "B", "A pixel's percent is B + M times its value; by default 100",
                store_number(base_));
  options.value("--speed-multiplier", "M", "By default -1", store_number(multiplier_));
}

void SoftCostOptions::list_zones(std::vector<ZoneSource*>& sources) {
  for (Penalty& penalty : penalties_) sources.push_back(&penalty.zones);
}

void SoftCostOptions::apply_to(Map& map, Units units, const LayoutOptions& layouts) const {
  if (!radius_ && (decay_ || weight_)) {
    reject(Code::bad_usage, decay_ ? OptionName::inflation_decay : OptionName::inflation_weight,
           " needs ", OptionName::inflation);
  }
  if (!speed_ && (base_ || multiplier_))
    reject(Code::bad_usage, "--speed-base and --speed-multiplier need --speed");
  for (const auto& [factor, zones] : penalties_)
    map.grid = map.grid.with_penalty(zones.read(map, units, layouts), factor);
  if (speed_) {
    const SpeedMask usual;
    const SpeedFile file =
        load_speed(*speed_, base_.value_or(usual.base), multiplier_.value_or(usual.multiplier));
    map.diagnostics.insert(map.diagnostics.end(), file.diagnostics.begin(), file.diagnostics.end());
    if (const auto doubt = placement_warning(file.mask, map.grid))
      map.diagnostics.push_back(diagnose(fact("file", speed_->string()), ": ", *doubt));
    map.grid = map.grid.with_speed(file.mask);
  }
  if (!radius_) return;
  map.grid =
      map.grid.with_inflation({*radius_, decay_, weight_.value_or(Inflation{}.weight)}, units);
  if (const auto doubt = placement_warning(map.grid.inflation(), map.grid))
    map.diagnostics.push_back(*doubt);
}

}  // namespace gridroute::cli
