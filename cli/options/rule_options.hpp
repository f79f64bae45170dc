#pragma once

#include <optional>

#include "gridroute/rule.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that make a `Rule`.
class RuleOptions {
 public:
  /// Only those that say where a step may go and what it costs.
  void declare_steps(Options& options);
  void declare(Options& options);

  /// `usual_moves` holds unless --moves was given. Warns of an option that has no effect.
  Rule rule(Units units, Moves usual_moves = Moves::four) const;

 private:
  Rule rule_;
  std::optional<Moves> moves_;
};

}  // namespace gridroute::cli
