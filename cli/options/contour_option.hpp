#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridroute/grid.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --contours A,B,… FILE
class ContourOption {
 public:
  void declare(Options& options);

  const std::optional<std::string>& file() const { return file_; }
  /// Does nothing unless the option was given.
  void save(const Grid& grid, const Field& field) const;

 private:
  void take(const std::string& word);

  std::vector<double> levels_;
  std::optional<std::string> file_;
};

}  // namespace gridroute::cli
