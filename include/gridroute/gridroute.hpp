// All of gridroute::core. Files and pictures are in <gridroute/io.hpp>.
#pragma once

#include "gridroute/error.hpp"
#include "gridroute/grid.hpp"
#include "gridroute/grid_builder.hpp"
#include "gridroute/live_grid.hpp"
#include "gridroute/points.hpp"
#include "gridroute/router.hpp"
