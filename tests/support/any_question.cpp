#include "support/any_question.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "grid/moves/hexagons.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::test {
namespace {

class Chooser {
 public:
  Chooser(Setting& setting, const Choose& choose, int once_in)
      : grid_(setting.grid), rule_(setting.rule), choose_(choose), once_in_(once_in) {}

  void add_step_rules() {
    if (now()) choose_moves();
    if (rule_.moves != Moves::four && rule_.moves != Moves::hex && now() &&
        grid_.data().spacing_in(rule_.units) == nullptr)
      rule_.diagonal =
          one_of({1.0, 1.5, 2.0, 4.0 / 3, 1.4, 1.000'000'1, std::numbers::sqrt3, 1.999});
    if (now()) choose_wrap();
    if (now()) choose_links();
    if (now()) choose_exits();
    if (rule_.moves != Moves::hex && now())
      grid_ = grid_.with_body({1 + choose_(2), 1 + choose_(3)});
    if (now()) choose_slopes();
  }

  void add_end_rules() {
    for (int left = now() ? 1 + choose_(3) : 0; left > 0; --left) rule_.via.push_back(cell());
    if (now()) rule_.facing = heading();
    if (now()) rule_.leave_any = {heading(), heading(), heading()};
    if (now()) rule_.arrive_any = {heading(), heading()};
    const double side = grid_.data().cell_side(rule_.units);
    if (now()) rule_.max_cost = side * choose_(40);
    rule_.nearest = now();
    if (rule_.nearest && choose_(2) == 1) rule_.tolerance = side * choose_(8) / 2;
    if (!now()) return;
    rule_.escape = side * one_of({1.0, 2.0, 1.5, 3.0, std::numbers::sqrt2});
    if (choose_(2) == 1) grid_ = grid_.with_clearance(side * one_of({1.0, 1.5, 2.0}), rule_.units);
  }

 private:
  bool now() const { return choose_(once_in_) == once_in_ - 1; }
  double one_of(std::initializer_list<double> values) const {
    return values.begin()[choose_(static_cast<int>(values.size()))];
  }

  /// Mostly a free one.
  Cell cell() const {
    Cell chosen;
    for (int tries = 0; tries < 4 && (tries == 0 || grid_.blocked(chosen)); ++tries)
      chosen = {choose_(grid_.shape().rows), choose_(grid_.shape().cols)};
    return chosen;
  }

  /// One that the moves have.
  Heading heading() const {
    const Heading chosen = all_headings.at(choose_(8));
    const bool is_missing = rule_.moves == Moves::hex
                                ? !Hexagons(*rule_.hex).has_step(chosen)
                                : rule_.moves == Moves::four && is_diagonal(chosen);
    return is_missing ? turned(chosen, 1) : chosen;
  }

  void choose_moves() {
    rule_.moves = choose_(2) == 0 ? Moves::sixteen : Moves::hex;
    if (rule_.moves != Moves::hex) return;
    rule_.hex = static_cast<Hex>(choose_(4));
    rule_.corners = Corners::never;
    rule_.units = Units::cells;
    if (rule_.leave) rule_.leave = heading();
    if (rule_.arrive) rule_.arrive = heading();
  }

  void choose_wrap() {
    auto wrap = static_cast<Wrap>(1 + choose_(3));
    if (rule_.hex) {
      const bool in_rows = Hexagons(*rule_.hex).in_rows();
      if ((in_rows ? grid_.shape().rows : grid_.shape().cols) % 2 != 0)
        wrap = in_rows ? Wrap::cols : Wrap::rows;
    }
    if (grid_.frame() && grid_.frame()->is_in_degrees() && wrap != Wrap::cols) return;
    grid_ = grid_.with_wrap(wrap);
  }

  void choose_links() {
    std::vector<Link> links;
    for (int left = 1 + choose_(6); left > 0; --left) {
      const Link link{cell(), cell(), one_of({0, 1, 2.5, 0.01, 12}), choose_(2) == 1};
      if (link.from != link.to) links.push_back(link);
    }
    grid_ = grid_.with_links(links);
  }

  void choose_exits() {
    std::vector<std::uint8_t> mask(grid_.shape().area());
    const int once_in = 2 + choose_(12);
    for (std::uint8_t& exits : mask) exits = choose_(once_in) == 1 ? choose_(256) : 0xFF;
    grid_ = grid_.with_exits(mask);
  }

  void choose_slopes() {
    const double scale = one_of({0.25, 0.1, 1}) * (grid_.frame() ? grid_.frame()->cell_side() : 1);
    std::vector<double> heights(grid_.shape().area());
    for (double& height : heights)
      height = choose_(100) == 99 ? std::nan("") : scale * (choose_(4) - 1);
    const std::vector<float> singles(heights.begin(), heights.end());
    grid_ = grid_.with_elevation(choose_(2) == 0 ? HeightSpan(heights) : HeightSpan(singles));
    if (choose_(3) == 1) rule_.max_rise = scale * choose_(3);
    if (choose_(3) == 1) rule_.max_drop = scale * (1 + choose_(2));
    if (choose_(3) == 1) rule_.max_grade = one_of({0.25, 0.5, 0.15, 1.5});
    const std::array<SlopeCost, 4> costs{SlopeCost{}, Tobler{},
                                         SlopeTable{{-0.5, 2}, {0, 1}, {0.25, 3}, {2, 4}},
                                         SlopeTable{{-3, 0}, {0, 0}, {3, 9}}};
    rule_.slope_cost = costs.at(choose_(4));
  }

  Grid& grid_;
  Rule& rule_;
  const Choose& choose_;
  int once_in_;
};

}  // namespace

void add_step_rules(Setting& setting, const Choose& choose, int once_in) {
  Chooser(setting, choose, once_in).add_step_rules();
}

void add_end_rules(Setting& setting, const Choose& choose, int once_in) {
  Chooser(setting, choose, once_in).add_end_rules();
}

}  // namespace gridroute::test
