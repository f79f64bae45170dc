#include "rule_options.hpp"

namespace gridroute::cli {

void declare_rule(Options& options, Rule& rule) {
  options.section("The rule (defaults first)");
  options.choice<Minimize>("--minimize", "What makes a route the best", rule.minimize,
                           {{"cost", Minimize::cost}, {"bends", Minimize::bends}});
}

}  // namespace gridroute::cli
