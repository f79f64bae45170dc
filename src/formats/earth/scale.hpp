#pragma once

#include <optional>

#include "formats/earth/crs.hpp"

namespace gridroute::formats {

/// A warning if lengths in the middle of a projected map are far from those on the ground, as they
/// are on web maps.
std::optional<Diagnostic> doubt_of_scale(const Frame& frame, Shape shape);

}  // namespace gridroute::formats
