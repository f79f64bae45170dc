#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "gridroute/gridroute.h"
#include "gridroute/points.hpp"

namespace gridroute::c {

const Points& points_of(const gr_points* handle);
std::vector<Place> places_from(const gr_place* places, std::size_t count, std::string_view name);
HopRule hop_rule_from(const gr_hop_rule* given);

}  // namespace gridroute::c
