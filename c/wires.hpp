#pragma once

#include <deque>
#include <vector>

#include "gridroute/wires.hpp"
#include "routes.hpp"

namespace gridroute::c {

struct WiringObject final : Viewed<gr_wiring> {
  struct WireObject final : Viewed<gr_wire> {
    explicit WireObject(const Wire& wire);

    RouteObject route;
  };

  explicit WiringObject(Wiring found);

  const Wiring wiring;
  std::deque<WireObject> wires;
  std::vector<const gr_wire*> views;
};

inline const Wiring& wiring_of(const gr_wiring* view) {
  return object_behind<WiringObject>(view, "the wiring").wiring;
}

}  // namespace gridroute::c
