#include "base/layers.hpp"
#include "gridroute/save.hpp"

namespace gridroute {

using namespace formats;

void save_poses(std::span<const Pose> poses, const std::filesystem::path& file) {
  std::string text = "x,y,yaw\n";
  for (const auto [x, y, yaw] : poses) text += concat(Position{x, y}, ',', yaw, '\n');
  save_bytes(text, file);
}

}  // namespace gridroute
