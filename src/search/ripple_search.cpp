#include "search/ripple_search.hpp"

#include <algorithm>
#include <cstring>

#include "base/cpu.hpp"
#include "search/ruler.hpp"

namespace gridroute {
namespace {

constexpr int heading_bits = 3;
constexpr int place_bits = 37;
constexpr HeadingSet straight_steps = 0b0101'0101;
constexpr HeadingSet diagonal_steps = 0b1010'1010;
constexpr Ruler ripple_ruler = whole_ruler(Moves::eight);

}  // namespace

/// First in, first out, in borrowed storage.
class RippleSearch::Queue {
 public:
  explicit Queue(std::vector<Offer>& storage) : storage_(storage) { make_room(); }

  bool empty() const { return head_ == tail_; }
  /// Any value, if the queue is empty.
  Offer front() const { return *head_; }
  void pop_if(bool wanted) { head_ += static_cast<int>(wanted); }

  void push(Offer from, const Steps& steps) {
    std::array offers = steps.changes;
    for (Offer& offer : offers) offer += from;
    std::ranges::copy(offers, tail_);
    tail_ += steps.count;
    if (tail_ >= last_start_) [[unlikely]]
      make_room();
  }

 private:
  void make_room() {
    const std::size_t size = tail_ - head_;
    if (size > 0) std::memmove(storage_.data(), head_, size * sizeof(Offer));
    storage_.resize(std::max(storage_.size(), 3 * size + 256));
    head_ = storage_.data();
    tail_ = head_ + size;
    last_start_ = head_ + storage_.size() - 8;
  }

  std::vector<Offer>& storage_;
  Offer* head_ = nullptr;
  Offer* tail_ = nullptr;
  Offer* last_start_ = nullptr;
};

void RippleSearch::forget() {
  const auto within_radius = [this](int centre, int count) {
    return Span{static_cast<int>(std::max<std::int64_t>(centre - radius_, 0)),
                static_cast<int>(std::min<std::int64_t>(centre + radius_, count - 1))};
  };
  const Span rows = within_radius(centre_.row, shape_.rows);
  const Span cols = within_radius(centre_.col, shape_.cols);
  for (int row = rows.first; row <= rows.last; ++row) {
    std::fill_n(&arrivals_[place_of({row, cols.first})], cols.last - cols.first + 1, 0);
  }
  radius_ = -1;
}

void RippleSearch::begin(const BitGrid& free, Cell start) {
  forget();
  arrivals_.grow_to(free.words().size() * word_bits);
  steps_.assign(256, {});
  free_ = &free;
  shape_ = free.shape();
  stride_ = static_cast<std::int64_t>(free.stride()) * word_bits;
  centre_ = start;
  radius_ = max_side;
  for (unsigned set = 0; set < steps_.size(); ++set) {
    if ((set & straight_steps) != 0 && (set & diagonal_steps) != 0) continue;
    for_each_bit(set, [&](int heading) {
      const Offset step = heading_steps[heading];
      const Offer length = static_cast<Offer>(ripple_ruler(step)) << place_bits;
      steps_[set].changes[steps_[set].count++] =
          ((length + step.rows * stride_ + step.cols) << heading_bits) + heading;
    });
  }
}

/// Whether it reaches the goal.
bool RippleSearch::spread(const MoveTable& moves, Cell start, Cell goal) {
  const Word* const words = free_->words().data();
  const Steps* const steps = steps_.data();
  std::uint8_t* const arrivals = arrivals_.data();
  const std::int64_t stride = stride_;
  const std::int64_t last = place_of(goal);
  Queue straight(queues_[0]);
  Queue diagonal(queues_[1]);
  const auto go_on = [&](Offer from, HeadingSet headings) {
    straight.push(from, steps[headings & straight_steps]);
    diagonal.push(from, steps[headings & diagonal_steps]);
  };
  arrivals[place_of(start)] = 1;
  go_on(place_of(start) << heading_bits, moves.legal[surroundings_of(*free_, start)]);
  for (std::int64_t taken = 0; true; ++taken) {
    if (straight.empty() && diagonal.empty()) {
      radius_ = taken;
      return false;
    }
    const bool sooner = static_cast<std::int64_t>(diagonal.front() - straight.front()) < 0;
    const bool aslant = straight.empty() || (!diagonal.empty() && sooner);
    const Offer offer = select(aslant, diagonal.front(), straight.front());
    straight.pop_if(!aslant);
    diagonal.pop_if(aslant);

    const unsigned came = offer & 7;
    const auto place =
        static_cast<std::int64_t>(offer >> heading_bits & bits_through(place_bits - 1));
    const auto three = [&](std::int64_t middle) {
      return cells_at_byte(words, (middle - 1) >> 3) >> ((middle - 1) & 7) & 7;
    };
    const Surroundings around =
        three(place - stride) | three(place) << 3 | three(place + stride) << 6;
    const Word fresh = select(arrivals[place] == 0, all_bits, 0);
    arrivals[place] |= (came + 1) & fresh;
    if (place == last) return true;
    go_on(offer - came, moves.onward[came][around] & fresh);
  }
}

Path RippleSearch::find(const BitGrid& free, const Rule& rule, Cell start, Cell goal) {
  begin(free, start);
  if (!run_vectorized([&] { return spread(move_table(rule), start, goal); })) return {};
  Path path{goal};
  std::int64_t steps = 0;
  for (Cell cell = goal; cell != start; ++steps) {
    cell = cell - heading_steps[arrivals_[place_of(cell)] - 1];
    extend(path, cell);
  }
  radius_ = steps + steps / 2 + 1;
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute
