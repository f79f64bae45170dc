#include "formats/tables/dynamic_scenario.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "formats/drawings/patch_file.hpp"
#include "formats/tables/scenario.hpp"
#include "formats/text/text.hpp"
#include "grid/steps.hpp"

namespace gridroute::formats {
namespace {

/// It has read the header once it is made.
class DynamicScenario {
 public:
  explicit DynamicScenario(const Source& source) : source_(source), lines_(source.text()) {
    lines_.next_content();
    for (std::string key; (key = next_key()) != "commands";) read_header_line(key);
    if (shape_.area() == 0 || patch_file_.empty())
      fail("the lines height, width and patch must come before this one");
  }

  Shape shape() const { return shape_; }
  std::string_view patch_file() const { return patch_file_; }

  void read_commands(Batch& batch) {
    for (std::string key; !(key = next_key()).empty();) {
      if (key != "p" && key != "q") fail("a command begins with P or Q, not ", quote(key));
      take_integer("the bucket", 0);
      key == "p" ? read_paste(batch) : read_query(batch);
      if (!trimmed(rest_).empty() && !is_comment(trimmed(rest_)))
        fail("the command goes on with ", quote(trimmed(rest_)));
    }
  }

 private:
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    source_.fail_at(lines_.number(), cause...);
  }

  /// Moves to the next line. Empty after the last.
  std::string next_key() {
    rest_ = lines_.next_content().value_or("");
    return lowered(take_word(rest_));
  }

  int take_integer(std::string_view what, int least) {
    const std::string_view word = take_word(rest_);
    const auto number = to_integer(word);
    if (word.empty()) fail(what, " is missing");
    if (!number || *number < least || *number > max_side) fail(what, " cannot be ", quote(word));
    return static_cast<int>(*number);
  }

  void read_header_line(const std::string& key) {
    if (key == "height") {
      shape_.rows = take_integer("the height", 1);
    } else if (key == "width") {
      shape_.cols = take_integer("the width", 1);
    } else if (key == "patch") {
      patch_file_ = trimmed(rest_);
    } else if (key == "cost") {
      read_kinds_of_cost();
    } else {
      fail("the header needs the lines height, width, cost, patch and commands, but ",
           key.empty() ? "the file ends" : concat("this is ", quote(key)));
    }
  }

  void read_kinds_of_cost() {
    lengths_ = take_integer("the number of costs", 1);
    const std::vector<std::string_view> kinds = split(rest_);
    if (std::ssize(kinds) != lengths_)
      fail("it promises ", counted(lengths_, "cost"), ", but names ", kinds.size());
    octile_place_ = std::ranges::find(kinds, "octile", lowered) - kinds.begin();
    if (octile_place_ == lengths_) fail("one of the costs must be octile");
  }

  Cell take_cell(std::string_view role) {
    const int x = take_integer(concat("the x of the ", role), 0);
    const Cell cell{take_integer(concat("the y of the ", role), 0), x};
    if (!shape_.contains(cell)) fail(outside_scenario(cell, shape_));
    return cell;
  }

  void read_paste(Batch& batch) {
    const std::size_t patch = take_integer("the patch", 0);
    if (patch >= batch.patches.size())
      fail("there is no patch ", patch, ": ", quote(patch_file_), " has ", batch.patches.size());
    const Cell corner = take_cell("corner");
    const Shape size = batch.patches[patch].shape;
    if (!shape_.contains(corner + Offset{size.rows - 1, size.cols - 1})) {
      fail(Code::outside_grid, "patch ", patch, " is ", size.cols, " wide and ", size.rows,
           " high, and reaches past the map");
    }
    batch.pastes.push_back({batch.queries.size(), patch, corner});
  }

  void read_query(Batch& batch) {
    batch.queries.push_back({take_cell("start"), take_cell("goal")});
    for (std::int64_t place = 0; place < lengths_; ++place) {
      const std::string_view word = take_word(rest_);
      const auto length = to_number_with_comma(word);
      if (word.empty()) fail("the length is missing");
      if (!length || std::isnan(*length)) fail("the length cannot be ", quote(word));
      if (place == octile_place_) batch.lengths.push_back(*length < 0 ? HUGE_VAL : *length);
    }
  }

  const Source& source_;
  Lines lines_;
  std::string_view rest_;
  Shape shape_{};
  std::string_view patch_file_;
  /// How many a query has, and which of them is read.
  std::int64_t lengths_ = 1;
  std::int64_t octile_place_ = 0;
};

}  // namespace

Shape shape_of_dynamic_scenario(const Source& source) { return DynamicScenario(source).shape(); }

Source find_patch_file(const Source& source) {
  const std::string_view name = DynamicScenario(source).patch_file();
  const auto found = find_beside_scenario(source, name);
  if (!found)
    source.fail(Code::unreadable_file, "its file of patches ", quote(name), " is not beside it");
  return Source(*found);
}

Batch read_dynamic_scenario(const Source& source, Shape shape, const Source& patch_file) {
  DynamicScenario scenario(source);
  if (scenario.shape() != shape) {
    source.fail(Code::shape_mismatch, "it is for a map of ", fact("expected", scenario.shape()),
                " cells, but this one has ", fact("shape", shape));
  }
  Batch batch{.patches = read_patches(patch_file)};
  scenario.read_commands(batch);
  return batch;
}

}  // namespace gridroute::formats
