#include "grid/soft_costs/speed_sampler.hpp"

#include <cmath>
#include <utility>

namespace gridroute::grid {

SpeedSampler::SpeedSampler(const SpeedMask& mask, const GridModel& grid)
    : mask_(mask),
      of_mask_(mask.frame, mask.shape),
      of_grid_(grid.frame ? grid.placement() : of_mask_),
      are_aligned_(of_grid_ == of_mask_) {
  check_shape(mask.shape);
  check_frame(mask.frame);
  if (std::cmp_not_equal(mask.values.size(), mask.shape.area())) {
    reject(Code::shape_mismatch, "a speed mask of ", mask.shape, " cannot have ",
           mask.values.size(), " values");
  }
  if (!std::isfinite(mask.base) || !std::isfinite(mask.multiplier))
    reject(about(OptionName::speed), "the base and the multiplier of a speed mask must be finite");
  if (grid.frame || mask.shape == grid.shape) return;
  reject(Code::needs_frame, about(OptionName::speed), "the speed mask is ",
         fact("shape", mask.shape), " pixels and the map ", fact("expected", grid.shape),
         " cells, so the map needs an origin and a resolution to place it by");
}

}  // namespace gridroute::grid
