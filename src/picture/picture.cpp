// From a scene to the bytes of a picture, and to a file.
#include "gridroute/picture.hpp"

#include "base/layers.hpp"
#include "formats/limits.hpp"
#include "formats/system/file_names.hpp"
#include "gridroute/save.hpp"
#include "picture/drawings.hpp"

namespace gridroute {

using namespace picture;

namespace {

std::string bytes_of(const picture::Figure& figure, PictureFormat format) {
  return format == PictureFormat::png && !is_text_only ? png_of(figure) : svg_of(figure);
}

}  // namespace

PictureFormat picture_format(const std::filesystem::path& file) {
  const std::string ending = extension_of(file);
  if (ending == ".png") return PictureFormat::png;
  if (ending == ".svg") return PictureFormat::svg;
  reject(Code::wrong_format, fact("file", text_of_path(file)),
         ": a picture's name must end in .png or .svg");
}

std::string draw(const GridScene& scene, PictureFormat format) {
  return bytes_of(picture::figure_of(scene), format);
}

std::string draw(const PointScene& scene, PictureFormat format) {
  return bytes_of(picture::figure_of(scene), format);
}

void draw(const GridScene& scene, const std::filesystem::path& file) {
  save_bytes(draw(scene, picture_format(file)), file);
}

void draw(const PointScene& scene, const std::filesystem::path& file) {
  save_bytes(draw(scene, picture_format(file)), file);
}

std::string draw_text(const GridScene& scene, const TextOptions& options) {
  return picture::text_of(scene, options);
}

std::string draw_text(const PointScene& scene, const TextOptions& options) {
  return picture::text_of(scene, options);
}

}  // namespace gridroute
