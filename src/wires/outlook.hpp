#pragma once

#include <array>
#include <cstdlib>

#include "base/compiler.hpp"
#include "wires/ground.hpp"

namespace gridroute::wires {

/// A lower bound on the rest of a wire: its steps and its bends on open ground.
class Outlook {
 public:
  /// No step costs less than `step`, and each last stub costs `surcharge` more than such steps.
  Outlook(const Net& net, const Stubs& stubs, double step, double bend, double surcharge)
      : step_(step) {
    const bool has_one_gate = stubs.arriving.size() == 1;
    aim_ = has_one_gate ? stubs.arriving.front().gate : net.goal;
    const double stub = manhattan(aim_, net.goal) * step + surcharge;
    for (int place = 0; place < 9; ++place) {
      const Offset to_aim{place / 3 - 1, place % 3 - 1};
      for (const Along way : both_ways) {
        const int bends = has_one_gate ? bends_to_gate(way, to_aim, stubs.arriving.front())
                                       : bends_to_port(way, to_aim);
        rests_[place][static_cast<int>(way)] = stub + bends * bend;
      }
    }
  }

  /// That of both lanes of a cell.
  struct View {
    double operator[](Along way) const { return steps + (*rests)[static_cast<int>(way)]; }

    double steps;
    const std::array<double, 2>* rests;
  };

  [[GRIDROUTE_INLINE]] View from(Cell cell) const {
    const Offset to_aim = step_towards(cell, aim_);
    return {manhattan(cell, aim_) * step_, &rests_[3 * to_aim.rows + to_aim.cols + 4]};
  }

 private:
  static int bends_to_port(Along way, Offset to_aim) {
    return (way == Along::row ? to_aim.rows : to_aim.cols) == 0 ? 0 : 1;
  }

  static int bends_to_gate(Along way, Offset to_aim, Stub stub) {
    const Offset out = stub.step();
    const bool is_behind = to_aim.rows * out.rows + to_aim.cols * out.cols > 0;
    if (way != way_of(out)) return is_behind ? 3 : 1;
    if (bends_to_port(way, to_aim) > 0) return 2;
    return is_behind ? 4 : 0;
  }

  double step_;
  Cell aim_;
  /// By the side on which the aim lies, and by the way.
  std::array<std::array<double, 2>, 9> rests_{};
};

}  // namespace gridroute::wires
