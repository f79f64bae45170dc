#include "formats/ros/speed_mask.hpp"

#include <filesystem>
#include <system_error>

#include "formats/ros/ros_map.hpp"
#include "formats/ros/ros_pixel.hpp"
#include "formats/system/file_names.hpp"

namespace gridroute::formats {

SpeedFile read_speed_mask(const Source& source, double base, double multiplier) {
  if (is_image(source))
    source.fail(Code::wrong_format, "is an image; for a speed mask, give its YAML file");
  RosYaml yaml = read_ros_yaml(source);
  const Source picture = ros_image_of(source, yaml);
  const std::unique_ptr<Image> image = open_image(picture);
  image->keep_lumas();
  SpeedFile file{{image->shape, yaml.frame, {}, base, multiplier}};
  std::int64_t unknown = 0;
  for (int row = 0; row < image->shape.rows; ++row) {
    const PixelRow& pixels = image->next_row();
    for (int col = 0; col < image->shape.cols; ++col) {
      const std::optional<int> value =
          percent_of(yaml, RosPixel::at(pixels, col, image->max_sample));
      unknown += value ? 0 : 1;
      file.mask.values.push_back(value.value_or(0));
    }
  }
  add_warnings(file, yaml.warnings);
  if (yaml.mode == RosYaml::Mode::trinary) {
    add_warning(file, source.warning("its mode is trinary, which leaves only the values 0 and 100; "
                                     "a speed mask needs the mode scale or raw"));
  } else if (unknown > 0) {
    add_warning(file,
                source.warning("there is no limit at its ", counted(unknown, "unknown pixel")));
  }
  return file;
}

std::optional<Diagnostic> doubt_about_image_of_costs(const Source& image) {
  const auto yaml = std::filesystem::path(image.path()).replace_extension(".yaml");
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(yaml, ignored)) return std::nullopt;
  return image.warning("as costs, its dark pixels are the cheap ones; if it is a speed mask, give ",
                       printable(text_of_path(yaml)), ' ', OptionName::speed);
}

}  // namespace gridroute::formats
