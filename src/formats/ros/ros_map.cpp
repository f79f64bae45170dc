#include "formats/ros/ros_map.hpp"

#include <algorithm>
#include <array>

#include "base/byte_match.hpp"
#include "formats/images/image_legend.hpp"
#include "formats/limits.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/ros/ros_doubts.hpp"
#include "formats/system/file_names.hpp"
#include "index/regions.hpp"

namespace gridroute::formats {
namespace {

/// Gives the `Occupancy` of each pixel of a row as a byte, and counts the doubts about them.
class RosRows {
 public:
  RosRows(const RosYaml& yaml, Image& image, RosDoubts& doubts)
      : yaml_(yaml),
        image_(image),
        doubts_(doubts),
        by_level_(image.white() + 1, 0),
        marks_(image.shape.cols, 0) {
    image.keep_lumas();
    for (int level = 0; level <= image.white(); level += 3)
      by_level_[level] = mark_of(RosPixel::of_level(level, image.max_sample));
  }

  std::string_view next() {
    const PixelRow& pixels = image_.next_row();
    if (pixels.coloured || !pixels.alphas.empty()) {
      mark_each(pixels);
    } else {
      std::ranges::transform(pixels.levels, marks_.begin(),
                             [table = by_level_.data()](int level) { return table[level]; });
    }
    doubts_.add(marks_);
    for (char& mark : marks_) mark &= (1 << RosDoubts::spare_bits) - 1;
    return marks_;
  }

 private:
  char mark_of(RosPixel pixel) const {
    return static_cast<char>(static_cast<int>(occupancy_of(yaml_, pixel)) | doubts_.about(pixel));
  }

  /// Most pixels are like the one before.
  void mark_each(const PixelRow& pixels) {
    for (std::size_t col = 0; col < marks_.size(); ++col) {
      const auto repeats = [col](const auto& values) {
        return values.empty() || values[col] == values[col - 1];
      };
      const bool same =
          col > 0 && repeats(pixels.levels) && repeats(pixels.lumas) && repeats(pixels.alphas);
      marks_[col] = same ? marks_[col - 1] : mark_of(RosPixel::at(pixels, col, image_.max_sample));
    }
  }

  const RosYaml& yaml_;
  Image& image_;
  RosDoubts& doubts_;
  /// For opaque grey pixels.
  std::string by_level_;
  std::string marks_;
};

Grid read_ros_grid(const RosYaml& yaml, Image& image, RosDoubts& doubts) {
  constexpr char unknown_mark = static_cast<char>(Occupancy::unknown);
  RosRows rows(yaml, image, doubts);
  BitGrid floor(image.shape);
  std::optional<BitGrid> unknown;
  for (int row = 0; row < image.shape.rows; ++row) {
    const std::string_view marks = rows.next();
    pack_matches(marks, static_cast<char>(Occupancy::free), floor.row(row));
    if (!unknown && marks.find(unknown_mark) != std::string::npos) unknown.emplace(image.shape);
    if (unknown) pack_matches(marks, unknown_mark, unknown->row(row));
  }
  return grid_with_unknown(std::move(floor), std::move(unknown), yaml.frame);
}

/// Only the pixels that the legend leaves out are in doubt.
Map paint_ros_grid(const Source& source, const RosYaml& yaml, Image& image, const Legend& legend,
                   RosDoubts& doubts) {
  constexpr std::array kinds{Meaning::Kind::free, Meaning::Kind::wall, Meaning::Kind::unknown};
  image.keep_lumas();
  const KeyTable keys(legend);
  std::string left_out;
  const auto usual = [&](const PixelRow& pixels, std::span<std::optional<Meaning>> usuals) {
    left_out.clear();
    for (std::size_t col = 0; col < usuals.size(); ++col) {
      const RosPixel pixel = RosPixel::at(pixels, col, image.max_sample);
      usuals[col] = Meaning{kinds.at(static_cast<std::size_t>(occupancy_of(yaml, pixel)))};
      if (!keys.pixel(pixels.colours[col], grey_at(pixels, col)))
        left_out += static_cast<char>(doubts.about(pixel));
    }
    doubts.add(left_out);
  };
  return paint_image(source, image, {legend}, usual, yaml.frame);
}

/// Maps get copied between machines with the image's old folder still in the YAML.
std::filesystem::path find_ros_image(const Source& source, RosYaml& yaml) {
  const std::filesystem::path folder =
      source.path().has_parent_path() ? source.path().parent_path() : ".";
  const auto is_file = [](const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
  };
  std::filesystem::path named = folder / path_named(yaml.image);
  if (is_file(named)) return named;
  std::filesystem::path beside =
      folder / path_named(yaml.image.substr(yaml.image.find_last_of("/\\") + 1));
  if (!is_file(beside))
    source.fail(Code::unreadable_file, "its image ", printable(text_of_path(named)), " is no file");
  yaml.warnings.push_back(source.warning("there is no ", printable(yaml.image),
                                         ", so the image is ", printable(text_of_path(beside))));
  return beside;
}

}  // namespace

Source ros_image_of(const Source& source, RosYaml& yaml) {
  Source image(find_ros_image(source, yaml));
  if (!is_image(image)) {
    source.fail(Code::wrong_format, "its image ", image.name(),
                " is no PNG, PGM, BMP or JPEG file");
  }
  return image;
}

Map read_ros_map(const Source& source, const Legend& legend) {
  RosYaml yaml = read_ros_yaml(source);
  const Source image = ros_image_of(source, yaml);
  return read_ros_map(source, yaml, *open_image(image), legend);
}

Map read_ros_map(const Source& source, const RosYaml& yaml, Image& image, const Legend& legend) {
  RosDoubts doubts(source, yaml, RosUse::map);
  Map map = legend.empty() ? Map{read_ros_grid(yaml, image, doubts)}
                           : paint_ros_grid(source, yaml, image, legend, doubts);
  add_warnings(map, yaml.warnings);
  add_warnings(map, doubts.warnings());
  return map;
}

ZoneFile read_ros_mask(const Source& source) {
  RosYaml yaml = read_ros_yaml(source);
  const Source image = ros_image_of(source, yaml);
  return read_ros_mask(source, yaml, *open_image(image));
}

ZoneFile read_ros_mask(const Source& source, const RosYaml& yaml, Image& image) {
  RosDoubts doubts(source, yaml, RosUse::mask);
  ZoneFile file{patches_of(source, read_ros_grid(yaml, image, doubts)), Format::ros};
  add_warnings(file, yaml.warnings);
  add_warnings(file, file.zones.empty() ? doubts.warnings_of_idle_mask() : doubts.warnings());
  return file;
}

std::vector<Zone> patches_of(const Source& source, const Grid& mask) {
  const RunTable runs(mask.data().inverted_floor());
  const Regions patches(runs, mask.shape().rows, Contact::corners);
  if (patches.count() > max_zones) {
    source.fail("its ", patches.count(), " patches are ", past_limit(max_zones), " zones");
  }
  std::vector<Zone> zones(patches.count(),
                          {.area = Mask{mask.shape(), *mask.frame()}, .units = Units::world});
  for (int row = 0; row < mask.shape().rows; ++row) {
    for (RunId id = runs.row_begin(row); id != runs.row_stop(row); ++id) {
      std::get<Mask>(zones[patches.of(id)].area)
          .runs.push_back({row, runs[id].first, runs[id].last});
    }
  }
  return zones;
}

}  // namespace gridroute::formats
