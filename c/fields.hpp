#pragma once

#include <optional>

#include "gridroute/route_tree.hpp"
#include "objects.hpp"

namespace gridroute::c {

struct FieldObject final : Viewed<gr_field> {
  explicit FieldObject(Field found);
  explicit FieldObject(const RouteTree& found);

  const Field field;
  std::optional<RouteTree> tree;
};

}  // namespace gridroute::c
