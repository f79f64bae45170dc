#pragma once

#include <string>
#include <string_view>

#include "gridroute/field.hpp"
#include "picture/canvas/palette.hpp"

namespace gridroute::picture {

/// The values that a run of `ramp_steps` inks stands for.
struct Ramp {
  /// For a finite value.
  Ink ink_of(double value) const;
  /// What a legend calls its high end. It says so if values go on past that.
  std::string high_end() const;

  /// What a legend calls it.
  std::string_view name;
  Ink first;
  double low;
  double high;
  /// The highest value of all.
  double highest = high;
  bool logarithmic = false;
  /// Whether the low end gets the last ink, which is the darkest.
  bool is_reversed = false;
};

/// It ends short of any costs that lie far above the rest, which would leave those one colour.
Ramp ramp_of_field(const Field& field, std::string_view name);
/// It spans the routes that cost a little more than the best.
Ramp ramp_of_corridor(const Field& corridor);

}  // namespace gridroute::picture
