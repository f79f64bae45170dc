#pragma once

#include <optional>
#include <string>

#include "gridroute/grid.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --poses and --spacing.
class PosesOption {
 public:
  void declare(Options& options);

  /// Rejects a spacing without a file.
  void check() const;
  /// Whether they go to standard output.
  bool prints() const;
  /// If they were asked for. Without a route the file has no rows, so that no stale ones stay.
  void save(const Grid& grid, const Route& route, Units units) const;

 private:
  std::optional<std::string> file_;
  std::optional<double> spacing_;
};

}  // namespace gridroute::cli
