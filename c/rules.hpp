// The rule and the options of a call.
#pragma once

#include "gridroute/call.hpp"
#include "gridroute/gridroute.h"
#include "gridroute/rule.hpp"

namespace gridroute::c {

Rule rule_from(const gr_rule* given);
CallOptions call_from(const gr_call* given);
int threads_from(const gr_call* given);

}  // namespace gridroute::c
