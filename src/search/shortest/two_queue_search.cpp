#include "search/shortest/two_queue_search.hpp"

#include <algorithm>
#include <cstring>

#include "base/cpu.hpp"

namespace gridroute::search {
namespace {

constexpr int heading_bits = 3;
constexpr Word heading_mask = 7;
constexpr std::size_t page_size = 4096;
constexpr int place_bits = 37;
constexpr std::uint8_t at_start = 9;
constexpr std::uint8_t goal_bit = 0x80;

std::int64_t place_in(Word offer) {
  return static_cast<std::int64_t>(offer >> heading_bits & bits_through(place_bits - 1));
}

}  // namespace

void TwoQueueSearch::forget() {
  for (std::size_t page = 0; page < touched_.size(); ++page) {
    if (std::exchange(touched_[page], 0) != 0)
      std::fill_n(&arrivals_[page * page_size], page_size, 0);
  }
}

void TwoQueueSearch::begin(const BitGrid& free, Octile octile) {
  forget();
  const std::uint64_t pages = std::uint64_t{free.words().size()} * word_bits / page_size + 1;
  arrivals_.grow_to(pages * page_size);
  touched_.resize(pages);
  steps_.assign(256, {});
  free_ = &free;
  straight_step_ = static_cast<Offer>(octile.straight) << place_bits << heading_bits;
  stride_ = static_cast<std::int64_t>(free.stride()) * word_bits;
  for (unsigned set = 0; set < steps_.size(); ++set) {
    if ((set & straight_steps) != 0 && (set & diagonal_steps) != 0) continue;
    for_each_bit(set, [&](int heading) {
      const Offset step = heading_steps[heading];
      const Offer length = static_cast<Offer>(octile(step)) << place_bits;
      steps_[set].changes[steps_[set].count++] =
          ((length + step.rows * stride_ + step.cols) << heading_bits) + heading;
    });
  }
}

/// Takes the offers that no later one can come before: all the straight ones, and the diagonal ones
/// among them; or else the diagonal ones within a step of the first.
inline void TwoQueueSearch::take_round() {
  const Offer* straight = straight_.data();
  const Offer* const straight_end = straight + straight_.size;
  const Offer* diagonal = diagonal_.data();
  const Offer* const diagonal_end = diagonal + diagonal_.size;
  round_.size = 0;
  Offer* taken = round_.room_for(straight_.size + diagonal_.size);
  if (straight == straight_end) {
    const auto is_near = [far = *diagonal + straight_step_](Offer offer) {
      return static_cast<std::int64_t>(offer - far) < 0;
    };
    while (diagonal != diagonal_end && is_near(*diagonal)) *taken++ = *diagonal++;
  }
  while (straight != straight_end && diagonal != diagonal_end) {
    const bool aslant = static_cast<std::int64_t>(*diagonal - *straight) < 0;
    *taken++ = select(aslant, *diagonal, *straight);
    diagonal += static_cast<int>(aslant);
    straight += static_cast<int>(!aslant);
  }
  round_.size = std::copy(straight, straight_end, taken) - round_.data();
  straight_.size = 0;
  diagonal_.size = diagonal_end - diagonal;
  std::memmove(diagonal_.data(), diagonal, diagonal_.size * sizeof(Offer));
}

/// Keeps the first offer to each cell, and notes the steps that go on from there. True if one of
/// the cells is a goal.
inline bool TwoQueueSearch::settle_round(const MoveTable& moves) {
  const Word* const words = free_->words().data();
  const auto three = [words](std::int64_t middle) {
    return cells_at_byte(words, (middle - 1) >> 3) >> ((middle - 1) & 7) & 7;
  };
  const std::int64_t stride = stride_;
  std::uint8_t* const arrivals = arrivals_.data();
  std::uint8_t* const touched = touched_.data();
  onward_.resize(std::max(onward_.size(), round_.size));
  HeadingSet* onward = onward_.data();
  Offer* kept = round_.data();
  unsigned met = 0;
  for (const Offer offer : std::span(round_.data(), round_.size)) {
    std::uint8_t& arrival = arrivals[place_in(offer)];
    touched[place_in(offer) / page_size] = 1;
    met |= arrival;
    const bool first = (arrival & ~goal_bit) == 0;
    arrival |= select(first, (offer & heading_mask) + 1, 0);
    *kept = offer;
    kept += static_cast<int>(first);
  }
  round_.size = kept - round_.data();
  for (const Offer offer : std::span(round_.data(), round_.size)) {
    const std::int64_t place = place_in(offer);
    const Surroundings around =
        three(place - stride) | three(place) << 3 | three(place + stride) << 6;
    *onward++ = moves.onward[offer & heading_mask][around];
  }
  return (met & goal_bit) != 0;
}

/// Makes the round's offers of one `kind`. It writes `most_steps` for each, and keeps those needed.
template <int most_steps>
void TwoQueueSearch::offer_steps(Offers& offers, HeadingSet kind) {
  Offer* added = offers.room_for(most_steps * round_.size);
  const Steps* const steps = steps_.data();
  const HeadingSet* onward = onward_.data();
  for (const Offer from : std::span(round_.data(), round_.size)) {
    const Steps& next = steps[*onward++ & kind];
    const std::size_t count = next.count;
    for (int i = 0; i < most_steps; ++i) added[i] = (from & ~heading_mask) + next.changes[i];
    added += count;
  }
  offers.size = added - offers.data();
}

void TwoQueueSearch::add_ends(const MoveTable& moves, Ends ends) {
  const auto mark = [this](Cell cell, std::uint8_t arrival) {
    touched_[place_of(cell) / page_size] = 1;
    arrivals_[place_of(cell)] = arrival;
  };
  for (const Cell goal : ends.goals) mark(goal, goal_bit);
  straight_.size = diagonal_.size = round_.size = 0;
  onward_.clear();
  for (const Cell start : ends.starts) {
    mark(start, at_start);
    *round_.room_for(1) = place_of(start) << heading_bits;
    ++round_.size;
    onward_.push_back(moves.legal[surroundings_of(*free_, start)]);
  }
  offer_steps<4>(straight_, straight_steps);
  offer_steps<4>(diagonal_, diagonal_steps);
}

/// The first goal that it reaches.
std::optional<Cell> TwoQueueSearch::spread(const MoveTable& moves, Effort& effort) {
  while (straight_.size + diagonal_.size > 0) {
    take_round();
    effort.spend(20 + work_of_a_cell * static_cast<Work>(round_.size));
    if (settle_round(moves)) {
      const auto is_goal = [this](Offer offer) {
        return (arrivals_[place_in(offer)] & goal_bit) != 0;
      };
      return cell_at(place_in(*std::ranges::find_if(round_.storage, is_goal)));
    }
    offer_steps<3>(straight_, straight_steps);
    offer_steps<3>(diagonal_, diagonal_steps);
  }
  return std::nullopt;
}

Path TwoQueueSearch::find(const BitGrid& free, const Rule& rule, Ends ends, Effort& effort) {
  const MoveTable& moves = move_table(rule);
  begin(free, whole_octile(rule));
  add_ends(moves, ends);
  const std::optional<Cell> goal = run_vectorized([&] { return spread(moves, effort); });
  if (!goal) return {};
  Path path{*goal};
  for (Cell cell = *goal; arrivals_[place_of(cell)] != at_start;) {
    cell = cell - heading_steps[(arrivals_[place_of(cell)] & ~goal_bit) - 1];
    extend(path, cell);
  }
  return reversed(std::move(path));
}

}  // namespace gridroute::search
