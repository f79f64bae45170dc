#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that describe a grid.
class GridOptions {
 public:
  void declare(Options& options);
  /// All of them but MAP, for a command that opens the file itself. It then calls `complete`.
  void declare_without_map(Options& options);

  /// What positions, zones and lengths are measured in. Known once all options are parsed.
  Units units() const { return world_ ? Units::world : Units::cells; }
  /// Whether a MAP, --size or --costs was given.
  bool names_grid() const { return map_ || size_ || reading_.costs; }

  /// Reads the files, adds the zones and the clearance, and prints any warnings. `fallback_map`
  /// stands in for a MAP unless `names_grid()`. With --world, the grid is sure to have a frame.
  Map load(const std::optional<std::filesystem::path>& fallback_map = {}) const;

  /// How MAP is read.
  const LoadOptions& reading() const { return reading_; }
  /// What `load` does once the map is read.
  Map complete(Map map) const;

  /// Whether --invert was given.
  bool inverted() const { return reading_.invert; }

 private:
  /// The value of a --zone or a --zones. It is read only once the units are known.
  struct ZoneOption {
    enum class Kind : std::uint8_t { text, file };
    Kind kind;
    std::string value;
  };

  void declare_reading(Options& options);
  void declare_zones(Options& options);
  Map load_ground(const std::optional<std::filesystem::path>& map) const;
  std::vector<Zone> read_zones(Map& map) const;

  std::optional<std::filesystem::path> map_;
  std::optional<Shape> size_;
  LoadOptions reading_;
  std::vector<ZoneOption> zones_;
  double clearance_ = 0;
  bool world_ = false;
};

}  // namespace gridroute::cli
