#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "options/zone_source.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that make cells dearer: --penalty, --speed and --inflation.
class SoftCostOptions {
 public:
  void declare(Options& options);
  /// Adds those of the penalties.
  void list_zones(std::vector<ZoneSource*>& sources);

  /// Changes the map's grid, and adds to its warnings.
  void apply_to(Map& map, Units units, const LayoutOptions& layouts) const;

 private:
  struct Penalty {
    double factor;
    ZoneSource zones;
  };

  static Penalty penalty_from(const std::string& text);

  std::vector<Penalty> penalties_;
  std::optional<std::filesystem::path> speed_;
  std::optional<double> base_;
  std::optional<double> multiplier_;
  std::optional<double> radius_;
  std::optional<double> decay_;
  std::optional<double> weight_;
};

}  // namespace gridroute::cli
