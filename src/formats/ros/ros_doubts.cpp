#include "formats/ros/ros_doubts.hpp"

#include <algorithm>

namespace gridroute::formats {
namespace {

constexpr int savers_unknown_grey = 205;

}  // namespace

std::uint8_t RosDoubts::about(RosPixel pixel) const {
  const auto bit_if = [](bool holds, Doubt doubt) { return holds ? 1 << doubt : 0; };
  const Occupancy occupancy = occupancy_of(yaml_, pixel);
  int bits = bit_if(is_in_between(pixel), in_between);
  if (use_ == RosUse::mask) {
    const bool would_block = occupancy_of(yaml_, {pixel.grey}) == Occupancy::occupied;
    bits |= bit_if(would_block && occupancy == Occupancy::unknown && pixel.alpha != 0, translucent);
  } else if (yaml_.mode == RosYaml::Mode::trinary && !yaml_.negate) {
    const bool is_savers = pixel.grey == savers_unknown_grey && pixel.sum == 3 * pixel.grey;
    bits |= bit_if(is_savers && occupancy == Occupancy::free, freed_unknown);
  }
  if (const auto doubt = ros1_doubt(pixel)) bits |= 1 << *doubt;
  return bits;
}

bool RosDoubts::is_in_between(RosPixel pixel) const {
  if (const auto percent = percent_of(yaml_, pixel)) return *percent > 0 && *percent < 100;
  // A mask is often painted on a copy of the map, whose unknown space is meant to block nothing.
  return use_ == RosUse::mask && yaml_.mode == RosYaml::Mode::trinary && pixel.is_opaque() &&
         pixel.grey != savers_unknown_grey;
}

std::optional<RosDoubts::Doubt> RosDoubts::ros1_doubt(RosPixel pixel) const {
  const Occupancy ours = occupancy_of(yaml_, pixel);
  const auto differs = [&](Occupancy other) {
    if (use_ == RosUse::map) return other != ours;
    return (other == Occupancy::occupied) != (ours == Occupancy::occupied);
  };
  if (!differs(ros1_occupancy_of(yaml_, pixel))) return std::nullopt;
  const RosPixel without_alpha{pixel.grey, pixel.sum};
  if (differs(occupancy_of(yaml_, without_alpha)) ||
      !differs(ros1_occupancy_of(yaml_, without_alpha)))
    return ros1_alpha;
  return differs(ros1_occupancy_of(yaml_, {pixel.grey})) ? ros1_rule : ros1_colour;
}

void RosDoubts::add(std::string_view pixels) {
  char present = 0;
  for (const char pixel : pixels) present |= pixel;
  for (int doubt = spare_bits; doubt < std::ssize(counts_); ++doubt) {
    const auto has_doubt = [bit = static_cast<char>(1 << doubt)](char pixel) {
      return (pixel & bit) != 0;
    };
    if (has_doubt(present)) counts_[doubt] += std::ranges::count_if(pixels, has_doubt);
  }
}

std::vector<Diagnostic> RosDoubts::warnings() const {
  std::vector<Diagnostic> warnings;
  if (counts_[freed_unknown] > 0) {
    warnings.push_back(source_.warning(
        "free_thresh ", yaml_.free_thresh, " frees ", counted(counts_[freed_unknown], "pixel"),
        " of grey 205, which savers write for unknown; 0.196 would keep them unknown"));
  }
  for (const std::string& reason : reasons_for_not_blocking())
    warnings.push_back(source_.warning(reason));
  add_ros1_warning(warnings);
  return warnings;
}

std::vector<Diagnostic> RosDoubts::warnings_of_idle_mask() const {
  std::string causes;
  for (const std::string& reason : reasons_for_not_blocking()) causes += concat(reason, "; ");
  std::vector warnings{
      source_.warning(Code::no_effect, "the mask blocks nothing: ", causes, what_would_block())};
  add_ros1_warning(warnings);
  return warnings;
}

std::vector<std::string> RosDoubts::reasons_for_not_blocking() const {
  std::vector<std::string> reasons;
  if (counts_[in_between] > 0) {
    const std::string pixels = counted(counts_[in_between], "pixel");
    const std::string between = concat(pixels, " between free_thresh ", yaml_.free_thresh,
                                       " and occupied_thresh ", yaml_.occupied_thresh);
    constexpr std::string_view soft = " a soft cost that is not lethal, and is read as free";
    switch (yaml_.mode) {
      case RosYaml::Mode::trinary:
        reasons.push_back(
            concat("mode trinary leaves ", between, " unknown, which in a mask is free"));
        break;
      case RosYaml::Mode::scale:
        reasons.push_back(concat("mode scale gives ", between, soft));
        break;
      case RosYaml::Mode::raw:
        reasons.push_back(
            concat("mode raw has no thresholds, and gives ", pixels, " of grey 1 to 99", soft));
        break;
    }
  }
  if (counts_[translucent] > 0) {
    reasons.push_back(concat(counted(counts_[translucent], "pixel"),
                             " would block, but for being partly transparent"));
  }
  return reasons;
}

std::string RosDoubts::what_would_block() const {
  if (yaml_.mode == RosYaml::Mode::raw) return "in mode raw only grey 100 blocks";
  int count = 0;
  for (int grey = 0; grey <= 255; ++grey)
    count += occupancy_of(yaml_, {grey}) == Occupancy::occupied ? 1 : 0;
  if (count == 0) return concat("free_thresh ", yaml_.free_thresh, " frees every grey");
  const std::string_view further = yaml_.negate ? " or lighter" : " or darker";
  return concat("with occupied_thresh ", yaml_.occupied_thresh, yaml_.negate ? " and negate" : "",
                ", only opaque pixels of grey ", yaml_.negate ? 256 - count : count - 1,
                count > 1 ? further : "", " block");
}

std::string_view RosDoubts::ros1_rule_in_words() const {
  if (yaml_.mode == RosYaml::Mode::trinary) return "it leaves a pixel on a threshold unknown";
  if (yaml_.mode == RosYaml::Mode::scale) return "it makes walls only above occupied_thresh";
  return yaml_.negate ? "it applies negate in mode raw" : "greys from 101 to 254 are walls there";
}

void RosDoubts::add_ros1_warning(std::vector<Diagnostic>& warnings) const {
  std::int64_t count = 0;
  std::string causes;
  const auto add_cause = [&](Doubt doubt, std::string_view cause) {
    if (counts_[doubt] > 0) causes += concat(count > 0 ? "; " : "", cause);
    count += counts_[doubt];
  };
  add_cause(ros1_colour, "it takes the mean of red, green and blue, and not their luma");
  add_cause(ros1_alpha, yaml_.mode == RosYaml::Mode::trinary
                            ? "it averages alpha in with the colours"
                            : "it heeds alpha only between the thresholds, and only if it is 0");
  add_cause(ros1_rule, ros1_rule_in_words());
  if (count == 0) return;
  warnings.push_back(source_.warning("is read as Nav2 reads it, but ROS 1's map_server would read ",
                                     counted(count, "pixel"), " otherwise: ", causes));
}

}  // namespace gridroute::formats
