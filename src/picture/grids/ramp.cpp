#include "picture/grids/ramp.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "formats/text/text.hpp"

namespace gridroute::picture {
namespace {

/// In order, the least and the greatest of the finite costs, and an even sample of the others.
std::vector<double> sample_of(const Field& field) {
  constexpr std::size_t most_kept = 1 << 15;
  std::vector<double> sample;
  double least = HUGE_VAL;
  double greatest = -HUGE_VAL;
  const auto is_finite = [](double cost) { return std::isfinite(cost); };
  const std::size_t stride = std::ranges::count_if(field.costs, is_finite) / most_kept + 1;
  std::size_t passed = 0;
  for (const double cost : field.costs) {
    if (!is_finite(cost)) continue;
    least = std::min(least, cost);
    greatest = std::max(greatest, cost);
    if (++passed < stride) continue;
    sample.push_back(cost);
    passed = 0;
  }
  if (sample.empty()) return {0};
  sample.insert(sample.end(), {least, greatest});
  std::ranges::sort(sample);
  return sample;
}

}  // namespace

Ink Ramp::ink_of(double value) const {
  const double share =
      logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
  const int step = share > 0 ? static_cast<int>(std::min(share * ramp_steps, ramp_steps - 1.0)) : 0;
  return first + (is_reversed ? ramp_steps - 1 - step : step);
}

std::string Ramp::high_end() const {
  if (highest <= high) return figures(high, 4);
  return concat(figures(high, 4), " or more (up to ", figures(highest, 4), ')');
}

/// Costs lie far above the rest if they are so many times as far from the least: those past a gap,
/// or else the highest twentieth.
Ramp ramp_of_field(const Field& field, std::string_view name) {
  constexpr double far = 3;
  const std::vector<double> sample = sample_of(field);
  const double low = sample.front();
  const auto lies_far_above = [&](double cost, double other) {
    return other > low && cost - low > far * (other - low);
  };
  const auto before_gap =
      std::adjacent_find(sample.begin() + std::ssize(sample) / 5, sample.end(),
                         [&](double below, double above) { return lies_far_above(above, below); });
  double high = before_gap == sample.end() ? sample.back() : *before_gap;
  if (const double usual = sample[sample.size() * 19 / 20]; lies_far_above(high, usual))
    high = usual;
  return {name, Ink::heat, low, high, sample.back()};
}

Ramp ramp_of_corridor(const Field& corridor) {
  constexpr double widest_detour = 1.2;
  const std::vector<double> sample = sample_of(corridor);
  const double low = sample.front();
  const double high = low > 0 ? std::min(low * widest_detour, sample.back()) : sample.back();
  return {.name = "cost through",
          .first = Ink::heat,
          .low = low,
          .high = high,
          .highest = sample.back(),
          .is_reversed = true};
}

}  // namespace gridroute::picture
