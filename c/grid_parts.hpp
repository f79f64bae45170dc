// What grids are made of.
#pragma once

#include "gridroute/grid.hpp"
#include "gridroute/gridroute.h"

namespace gridroute::c {

/// It points into the caller's arrays.
Layers layers_from(const gr_layers* given);
Zone zone_from(const gr_zone& zone);
Link link_from(const gr_link& link);

}  // namespace gridroute::c
