#pragma once

#include <filesystem>
#include <optional>

#include "gridroute/io.hpp"
#include "options/layout_options.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that change where the steps on a grid may go: --wrap, --links and --body.
class StepOptions {
 public:
  void declare(Options& options);
  bool has_links() const { return links_.has_value(); }
  bool has_jumps() const { return links_ || wrap_ != Wrap::none; }

  /// Changes the map's grid, and adds to its warnings.
  void apply_to(Map& map, Units units, const LayoutOptions& layouts) const;

 private:
  Wrap wrap_ = Wrap::none;
  std::optional<std::filesystem::path> links_;
  std::optional<Shape> body_;
};

}  // namespace gridroute::cli
