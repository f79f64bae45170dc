#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that make a `Rule`.
class RuleOptions {
 public:
  void declare(Options& options, std::string max_cost_help = "A dearer route counts as none");
  void forget_stops() { stops_.clear(); }
  /// Whether all that bears on a route lies within its greatest cost of a start.
  bool is_confined() const {
    return rule_.max_cost != Rule::unlimited && !rule_.nearest && rule_.escape == 0 &&
           !rule_.smooth && moves_ != Moves::any;
  }

  /// `usual_moves` holds unless --moves was given, or the map is of hexagons. Warns of an option
  /// that has no effect.
  Rule rule(const Map& map, Units units, Moves usual_moves = Moves::four) const;

 private:
  void declare_steps(Options& options);
  void declare_slopes(Options& options);
  void declare_ends(Options& options);

  Rule rule_;
  std::optional<Moves> moves_;
  std::optional<Charge> charge_;
  std::vector<std::array<double, 2>> stops_;
};

}  // namespace gridroute::cli
