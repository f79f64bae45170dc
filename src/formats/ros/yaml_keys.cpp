#include "formats/ros/yaml_keys.hpp"

#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "formats/limits.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

class YamlKeyCollector final : public YAML::EventHandler {
 public:
  YamlKeyCollector(const Source& source, std::map<std::string, YamlValue>& keys)
      : source_(source), keys_(keys) {}

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    OnScalar(mark, "", anchor, "");
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(mark, anchored_[anchor]);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = text;
    add(mark, text);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    if (depth_ == 0) fail_for_keys(mark);
    in_list_ = depth_ == 1;
    enter(mark);
  }
  void OnSequenceEnd() override { leave(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    in_list_ = false;
    enter(mark);
  }
  void OnMapEnd() override { leave(); }

 private:
  [[noreturn]] void fail_for_keys(const YAML::Mark& mark) const {
    source_.fail_at(mark.line + 1, "a ROS map's YAML holds lines such as 'image: map.pgm'");
  }

  void enter(const YAML::Mark& mark) {
    if (depth_ == 1 && value_ == nullptr) fail_for_keys(mark);
    if (++depth_ > max_nesting)
      source_.fail_at(mark.line + 1, "the nesting is ", past_limit(max_nesting), " levels");
  }

  void leave() {
    if (--depth_ == 1) value_ = nullptr;
  }

  void add(const YAML::Mark& mark, const std::string& text) {
    constexpr std::size_t longest_list = 16;
    if (depth_ == 0) fail_for_keys(mark);
    if (depth_ == 1 && value_ == nullptr) {
      const auto [entry, fresh] = keys_.emplace(
          lowered(text), YamlValue{.scalars = {}, .line = mark.line + std::size_t{1}});
      if (!fresh) source_.fail_at(mark.line + 1, quote(text), " is given twice");
      value_ = &entry->second;
    } else if (depth_ == 1) {
      std::exchange(value_, nullptr)->scalars = {text};
    } else if (depth_ == 2 && in_list_ && value_->scalars.size() < longest_list) {
      value_->scalars.push_back(text);
    }
  }

  const Source& source_;
  std::map<std::string, YamlValue>& keys_;
  std::map<YAML::anchor_t, std::string> anchored_;
  /// Where the value that is being read goes; null while a key is expected.
  YamlValue* value_ = nullptr;
  std::size_t depth_ = 0;
  bool in_list_ = false;
};

}  // namespace

std::map<std::string, YamlValue> read_yaml_keys(const Source& source) {
  if (source.size() > max_yaml_size) {
    source.fail("is ", past_size_limit(max_yaml_size), " for a YAML file");
  }
  std::map<std::string, YamlValue> keys;
  std::istringstream stream{std::string(source.text())};
  YamlKeyCollector collector(source, keys);
  try {
    YAML::Parser(stream).HandleNextDocument(collector);
  } catch (const YAML::Exception& error) {
    source.fail_at(error.mark.line + 1, "this is no valid YAML: ", printable(error.msg));
  }
  return keys;
}

}  // namespace gridroute::formats
