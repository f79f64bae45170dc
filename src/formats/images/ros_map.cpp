#include "formats/images/ros_map.hpp"

#include <algorithm>
#include <cmath>

#include "base/byte_match.hpp"
#include "formats/limits.hpp"
#include "formats/rasters/walls.hpp"
#include "index/regions.hpp"

namespace gridroute::formats {
namespace {

enum class Occupancy : char { free, occupied, unknown };

Occupancy occupancy_of(const RosYaml& yaml, int level, int white) {
  double chance = 1.0 * (yaml.negate ? level : white - level) / white;
  if (yaml.mode == RosYaml::Mode::raw) chance = std::round(255.0 * level / white) / 100;
  if (chance > 1) return Occupancy::unknown;
  if (chance >= yaml.occupied_thresh) return Occupancy::occupied;
  if (chance <= yaml.free_thresh || yaml.mode == RosYaml::Mode::scale) return Occupancy::free;
  return Occupancy::unknown;
}

/// The level of grey 205, which savers write for unknown, if this map would load it as free.
std::optional<int> freed_unknown_level(const RosYaml& yaml, int white) {
  const int level = 205 * white / 255;
  const bool freed = yaml.mode == RosYaml::Mode::trinary && !yaml.negate && white % 255 == 0 &&
                     occupancy_of(yaml, level, white) == Occupancy::free;
  return freed ? std::optional(level) : std::nullopt;
}

/// Maps get copied between machines with the image's old folder still in the YAML.
std::filesystem::path find_ros_image(const Source& source, RosYaml& yaml) {
  const std::filesystem::path folder =
      source.path().has_parent_path() ? source.path().parent_path() : ".";
  const auto is_file = [](const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
  };
  if (is_file(folder / yaml.image)) return folder / yaml.image;
  std::filesystem::path beside = folder / yaml.image.substr(yaml.image.find_last_of("/\\") + 1);
  if (!is_file(beside))
    source.fail(Code::unreadable_file, "its image ", printable((folder / yaml.image).string()),
                " is no file");
  yaml.warnings.push_back(source.warning("there is no ", printable(yaml.image),
                                         ", so the image is ", printable(beside.string())));
  return beside;
}

Map read_with_image(const Source& source, RosYaml& yaml) {
  const Source image(find_ros_image(source, yaml));
  if (!is_image(image)) {
    source.fail(Code::wrong_format, "its image ", image.name(),
                " is no PNG, PGM, BMP or JPEG file");
  }
  return read_ros_map(source, yaml, *open_image(image));
}

}  // namespace

Map read_ros_map(const Source& source) {
  RosYaml yaml = read_ros_yaml(source);
  return read_with_image(source, yaml);
}

ZoneFile read_ros_mask(const Source& source) {
  RosYaml yaml = read_ros_yaml(source);
  const Map mask = read_with_image(source, yaml);
  // Unknown and free are alike in a mask, so only the YAML's own warnings count.
  ZoneFile file{patches_of(source, mask.grid), Format::ros};
  add_warnings(file, yaml.warnings);
  return file;
}

Map read_ros_map(const Source& source, const RosYaml& yaml, Image& image) {
  std::string by_level(image.white() + 1, 0);
  for (int level = 0; level <= image.white(); ++level)
    by_level[level] = static_cast<char>(occupancy_of(yaml, level, image.white()));
  const std::optional<int> freed_level = freed_unknown_level(yaml, image.white());
  constexpr char unknown_mark = static_cast<char>(Occupancy::unknown);

  BitGrid floor(image.shape);
  std::optional<BitGrid> unknown;
  std::int64_t freed = 0;
  std::string marks(image.shape.cols, 0);
  for (int row = 0; row < image.shape.rows; ++row) {
    const PixelRow& pixels = image.next_row();
    std::ranges::transform(pixels.levels, marks.begin(),
                           [table = by_level.data()](int level) { return table[level]; });
    if (freed_level) freed += std::ranges::count(pixels.levels, *freed_level);
    for (std::size_t col = 0; col < pixels.alphas.size(); ++col) {
      if (pixels.alphas[col] == image.max_sample) continue;
      marks[col] = unknown_mark;
      freed -= pixels.levels[col] == freed_level ? 1 : 0;
    }
    pack_matches(marks, static_cast<char>(Occupancy::free), floor.row(row));
    if (!unknown && marks.find(unknown_mark) != std::string::npos) unknown.emplace(image.shape);
    if (unknown) pack_matches(marks, unknown_mark, unknown->row(row));
  }

  Map map{grid_with_unknown(std::move(floor), std::move(unknown), yaml.frame)};
  add_warnings(map, yaml.warnings);
  if (freed > 0) {
    add_warning(map,
                source.warning(
                    "free_thresh ", yaml.free_thresh, " frees ", counted(freed, "pixel"),
                    " of grey 205, which savers write for unknown; 0.196 would keep them unknown"));
  }
  return map;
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
