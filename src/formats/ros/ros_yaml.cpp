#include "formats/ros/ros_yaml.hpp"

#include <cmath>

#include "formats/ros/yaml_keys.hpp"
#include "formats/text/text.hpp"
#include "grid/frames/placement.hpp"

namespace gridroute::formats {
namespace {

class RosYamlReader {
 public:
  explicit RosYamlReader(const Source& source) : source_(source), keys_(read_yaml_keys(source)) {}

  RosYaml read() && {
    yaml_.image = scalar("image");
    read_frame();
    if (keys_.contains("mode")) yaml_.mode = mode();
    if (keys_.contains("negate")) yaml_.negate = negate();
    if (yaml_.mode != RosYaml::Mode::raw) read_thresholds();
    return std::move(yaml_);
  }

 private:
  const YamlValue& value(const std::string& key) const {
    const auto found = keys_.find(key);
    if (found == keys_.end()) source_.fail("a ROS map needs the key '", key, '\'');
    return found->second;
  }

  template <class... Parts>
  [[noreturn]] void fail(const std::string& key, const Parts&... cause) const {
    source_.fail_at(value(key).line, key, ' ', cause...);
  }

  const std::string& scalar(const std::string& key) const {
    const std::vector<std::string>& scalars = value(key).scalars;
    if (scalars.size() != 1 || scalars[0].empty()) fail(key, "must have one value");
    return scalars[0];
  }

  double number(const std::string& key, std::string_view text) const {
    const auto number = lowered(text) == ".nan" ? std::nan("") : to_number(text);
    if (!number) fail(key, "must be a number, not ", quote(text));
    return *number;
  }

  void read_frame() {
    const std::vector<std::string>& origin = value("origin").scalars;
    if (origin.size() != 2 && origin.size() != 3) fail("origin", "must be [x, y, yaw]");
    Frame& frame = yaml_.frame;
    frame = {.origin = {number("origin", origin[0]), number("origin", origin[1])},
             .resolution = number("resolution", scalar("resolution")),
             .yaw = origin.size() == 3 ? number("origin", origin[2]) : 0,
             .unit = "m"};
    if (std::isnan(frame.yaw)) {
      frame.yaw = 0;
      yaml_.warnings.push_back(
          source_.warning_at(value("origin").line, "the yaw is not a number, and is taken as 0"));
    }
    source_.blame([&] { check_frame(frame); });
  }

  RosYaml::Mode mode() const {
    const std::string word = lowered(scalar("mode"));
    if (word == "trinary") return RosYaml::Mode::trinary;
    if (word == "scale") return RosYaml::Mode::scale;
    if (word == "raw") return RosYaml::Mode::raw;
    fail("mode", "must be trinary, scale or raw, not ", quote(word));
  }

  bool negate() const {
    const std::string word = lowered(scalar("negate"));
    if (const auto integer = to_integer(word)) return *integer != 0;
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    fail("negate", "must be 0, 1, true or false, not ", quote(word));
  }

  void read_thresholds() {
    read_threshold("occupied_thresh", yaml_.occupied_thresh);
    read_threshold("free_thresh", yaml_.free_thresh);
    if (yaml_.free_thresh > yaml_.occupied_thresh) {
      source_.fail("free_thresh ", yaml_.free_thresh, " is above occupied_thresh ",
                   yaml_.occupied_thresh);
    }
  }

  void read_threshold(const std::string& key, double& threshold) {
    if (!keys_.contains(key)) {
      yaml_.warnings.push_back(
          source_.warning("there is no ", key, ", so it is taken as ", threshold));
      return;
    }
    threshold = number(key, scalar(key));
    if (std::isnan(threshold) || threshold < 0 || threshold > 1)
      fail(key, "must be from 0 to 1, not ", threshold);
  }

  const Source& source_;
  std::map<std::string, YamlValue> keys_;
  RosYaml yaml_;
};

}  // namespace

RosYaml read_ros_yaml(const Source& source) { return RosYamlReader(source).read(); }

}  // namespace gridroute::formats
