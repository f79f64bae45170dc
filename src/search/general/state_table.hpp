#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <new>
#include <span>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/list.hpp"
#include "grid/moves/direction.hpp"
#include "search/general/ranking.hpp"

namespace gridroute::search {

/// A label for each state that a search meets. A state is a node and the direction that entered it.
/// `Numbering` numbers nodes from 0 as they come, as `CellTable` does.
template <class Numbering>
class StateTable {
 public:
  using Node = typename Numbering::Node;
  using State = std::uint32_t;

  struct Label {
    double cost = std::numeric_limits<double>::infinity();
    std::uint32_t bends = ~0U;
    /// The state before, or `before_start` of the route's start.
    State parent = 0;

    Score score() const { return {cost, bends}; }
  };

  /// Forgets every state. If `told_apart` is empty, a node has one state, with `no_direction`.
  template <class Extent>
  void reset(Extent extent, DirectionSet told_apart, std::size_t starts) {
    nodes_.reset(extent);
    labels_.clear();
    most_states_ = std::numeric_limits<State>::max() - starts;
    slot_of_ = {};
    slots_ = 0;
    for_each_bit(told_apart != 0 ? told_apart : set_of(no_direction), [this](Direction direction) {
      slot_of_[direction] = slots_;
      direction_in_[slots_++] = direction;
    });
  }

  State state_of(Node node, Direction direction) {
    const std::size_t first = std::size_t{nodes_.number_of(node)} * slots_;
    if (first == labels_.size()) add_node();
    return static_cast<State>(first + slot_of_[direction]);
  }
  Node node_of(State state) const { return nodes_[state / slots_]; }
  Direction direction_of(State state) const { return direction_in_[state % slots_]; }

  Label& operator[](State state) { return labels_[state]; }
  /// The labels of all the states of a node, given one of them and its direction.
  std::span<const Label> siblings(State state, Direction direction) const {
    return {&labels_[state - slot_of_[direction]], slots_};
  }

  /// A parent that is no state, and names a start by its place in the list.
  static State before_start(std::size_t start) { return ~static_cast<State>(start); }
  bool is_before_start(State parent) const { return parent >= labels_.size(); }
  static std::size_t start_named_by(State parent) { return ~parent; }

 private:
  [[GRIDROUTE_NOINLINE]] void add_node() {
    if (labels_.size() + slots_ > most_states_) throw std::bad_alloc();
    labels_.append(slots_, {});
  }

  Numbering nodes_;
  List<Label> labels_;
  std::size_t most_states_ = 0;
  State slots_ = 1;
  std::array<std::uint8_t, no_direction + 1> slot_of_{};
  std::array<Direction, no_direction + 1> direction_in_{};
};

}  // namespace gridroute::search
