#pragma once

#include "gridroute/route.hpp"
#include "objects.hpp"

namespace gridroute::c {

struct RouteObject final : Viewed<gr_route> {
  explicit RouteObject(Route found);

  const Route route;
};

inline const Route& route_of(const gr_route* view) {
  return object_behind<RouteObject>(view, "the route").route;
}

}  // namespace gridroute::c
