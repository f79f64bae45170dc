#pragma once

#include <cmath>
#include <vector>

#include "picture/canvas/figure.hpp"

namespace gridroute::picture {

inline Spot between(Spot from, Spot to, double share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

/// The two barbs of an arrow that points from `tail` to `tip`.
inline std::vector<Spot> arrow_head(Spot tail, Spot tip, double size) {
  const double angle = std::atan2(tail.y - tip.y, tail.x - tip.x);
  const auto barb = [&](double turn) {
    return Spot{tip.x + size * std::cos(angle + turn), tip.y + size * std::sin(angle + turn)};
  };
  return {barb(-0.6), tip, barb(0.6)};
}

}  // namespace gridroute::picture
