#pragma once

#include "command.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::cli {

/// Declares the options that set `rule`.
void declare_rule(Options& options, Rule& rule);

}  // namespace gridroute::cli
