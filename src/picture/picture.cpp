// From a scene to the bytes of a picture, and to a file.
#include "gridroute/picture.hpp"

#include <algorithm>
#include <cctype>

#include "base/message.hpp"
#include "formats/output_file.hpp"

namespace gridroute {

PictureFormat picture_format(const std::filesystem::path& file) {
  std::string ending = file.extension().string();
  std::ranges::transform(ending, ending.begin(), [](unsigned char c) { return std::tolower(c); });
  if (ending == ".png") return PictureFormat::png;
  if (ending == ".svg") return PictureFormat::svg;
  reject(printable(file.string()), ": a picture's name must end in .png or .svg");
}

std::string draw(const GridScene&, PictureFormat) { reject("pictures cannot be drawn yet"); }
std::string draw(const PointScene&, PictureFormat) { reject("pictures cannot be drawn yet"); }

void draw(const GridScene& scene, const std::filesystem::path& file) {
  write_file(file, draw(scene, picture_format(file)));
}

void draw(const PointScene& scene, const std::filesystem::path& file) {
  write_file(file, draw(scene, picture_format(file)));
}

}  // namespace gridroute
