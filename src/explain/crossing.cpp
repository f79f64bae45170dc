#include "explain/crossing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/effort.hpp"
#include "grid/strips.hpp"
#include "index/lines.hpp"

namespace gridroute::explain {
namespace {

/// It goes from the goals, so that the stretch which it ends with is the first of the route.
class CrossingSearch {
 public:
  CrossingSearch(BitGrid open, const BitGrid& closed, std::span<const Cell> starts, Contact contact)
      : unreached_(std::move(open)),
        closed_(closed),
        starts_(starts.begin(), starts.end()),
        aslant_(contact == Contact::corners ? 1 : 0),
        code_low_(closed.shape()),
        code_high_(closed.shape()) {
    std::ranges::sort(starts_);
  }

  std::optional<Cell> find(std::span<const Cell> goals) {
    for (const Cell goal : goals) enter({goal.row, {goal.col, goal.col}});
    if (flood()) return std::nullopt;
    for (std::vector<Cell> front; !next_front_.empty(); front.clear()) {
      std::swap(front, next_front_);
      ++level_;
      for (const Cell cell : front) {
        const Strip alone{cell.row, {cell.col, cell.col}};
        enter_round(alone);
        if (holds_start(alone) || flood()) return middle_of_stretch(cell);
      }
    }
    return std::nullopt;
  }

 private:
  static int code_of(std::int64_t level) { return 1 + static_cast<int>(level % 3); }
  int code_at(Cell cell) const { return (code_low_[cell] ? 1 : 0) + (code_high_[cell] ? 2 : 0); }

  bool holds_start(Strip strip) const {
    const auto start = std::ranges::lower_bound(starts_, Cell{strip.row, strip.cols.first});
    return start != starts_.end() && *start <= Cell{strip.row, strip.cols.last};
  }

  /// Takes the cells of `strip` that are not yet reached: tight ones for the next level, and the
  /// others with their whole runs for the flood.
  void enter(Strip strip) {
    effort_.spend(20 + (strip.cols.last - strip.cols.first) / word_bits);
    for_each_set_strip(unreached_, strip, [this](Strip fresh) {
      for (Cell cell{fresh.row, fresh.cols.first}; cell.col <= fresh.cols.last; ++cell.col) {
        if (closed_[cell]) {
          cell.col = add_run(cell).last;
        } else {
          add_tight(cell);
        }
      }
    });
  }

  Span add_run(Cell cell) {
    const Word* const row = closed_.row(cell.row);
    const Span run{cell.col + 1 - LineScan<-1>::steps_to_clear(row, cell.col),
                   cell.col - 1 + LineScan<1>::steps_to_clear(row, cell.col)};
    unreached_.clear(cell.row, run);
    to_flood_.push_back({cell.row, run});
    return run;
  }

  void add_tight(Cell cell) {
    unreached_.clear(cell);
    if ((code_of(level_ + 1) & 1) != 0) code_low_.set(cell);
    if ((code_of(level_ + 1) & 2) != 0) code_high_.set(cell);
    next_front_.push_back(cell);
  }

  void enter_round(Strip strip) {
    const auto widened = [&](int by) {
      return Span{std::max(strip.cols.first - by, 0),
                  std::min(strip.cols.last + by, closed_.shape().cols - 1)};
    };
    enter({strip.row, widened(1)});
    for (const int row : {strip.row - 1, strip.row + 1}) enter({row, widened(aslant_)});
  }

  /// True once it has met a start.
  bool flood() {
    while (!to_flood_.empty()) {
      const Strip run = to_flood_.back();
      to_flood_.pop_back();
      if (holds_start(run)) return true;
      enter_round(run);
    }
    return false;
  }

  /// For a cell of the present level.
  Cell middle_of_stretch(Cell first) const {
    std::vector<Cell> stretch{first};
    for (std::int64_t level = level_ - 1; level > 0; --level) {
      const auto leads_on = [&](Heading way) {
        return (aslant_ > 0 || !is_diagonal(way)) &&
               code_at(stretch.back() + step_of(way)) == code_of(level);
      };
      const auto way = std::ranges::find_if(all_headings, leads_on);
      if (way == all_headings.end()) break;
      stretch.push_back(stretch.back() + step_of(*way));
    }
    return stretch[stretch.size() / 2];
  }

  BitGrid unreached_;
  const BitGrid& closed_;
  std::vector<Cell> starts_;
  /// 1 if cells that share only a corner are neighbours.
  int aslant_;
  /// For the tight cells, the two bits of `code_of` their level.
  BitGrid code_low_;
  BitGrid code_high_;
  std::int64_t level_ = 0;
  std::vector<Cell> next_front_;
  std::vector<Strip> to_flood_;
  Effort effort_;
};

}  // namespace

std::optional<Cell> narrowest_crossing(BitGrid open, const BitGrid& closed, Ends ends,
                                       Contact contact) {
  return CrossingSearch(std::move(open), closed, ends.starts, contact).find(ends.goals);
}

}  // namespace gridroute::explain
