#include "index/corners/link_lists.hpp"

#include <algorithm>
#include <utility>

#include "base/effort.hpp"

namespace gridroute::index {
namespace {

/// Appends the list within `bounds` to `to`, which may be `from` itself, and moves the bounds
/// along.
void move_list(std::array<std::uint32_t, 4>& bounds, const List<CornerLink>& from,
               List<CornerLink>& to) {
  const auto shift = static_cast<std::uint32_t>(to.size()) - bounds.front();
  for (std::uint32_t i = bounds.front(); i < bounds.back(); ++i) to.push_back(from[i]);
  for (std::uint32_t& bound : bounds) bound += shift;
}

}  // namespace

LinkLists::LinkLists(Corner corners, std::span<const LinkedPair> pairs)
    : bounds_(corners), pairs_(pairs.size()) {
  Effort effort;
  for (const auto [from, there] : pairs) {
    effort.spend(8);
    ++bounds_[from][1 + there.way];
    ++bounds_[there.to][1 - there.way];
  }
  // Each group is to end where the sum says, and is filled from there down to its beginning.
  std::uint32_t sum = 0;
  for (Bounds& bounds : bounds_) {
    for (std::uint32_t& bound : bounds) bound = sum += bound;
  }
  links_.append(sum, {});
  for (const LinkedPair pair : pairs) {
    effort.spend(16);
    links_[--bounds_[pair.from][1 + pair.there.way]] = pair.there;
    links_[--bounds_[pair.there.to][1 - pair.there.way]] = pair.back();
  }
}

LinkLists LinkLists::clone() const {
  LinkLists copy;
  copy.links_ = links_.clone();
  copy.bounds_ = bounds_;
  copy.pairs_ = pairs_;
  return copy;
}

void LinkLists::add(LinkedPair pair) {
  if (links_.size() > 4 * pairs_ + bounds_.size()) close_gaps();
  add(pair.from, pair.there);
  add(pair.there.to, pair.back());
  ++pairs_;
}

void LinkLists::remove(LinkedPair pair) {
  remove(pair.from, pair.there);
  remove(pair.there.to, pair.back());
  --pairs_;
}

void LinkLists::add(Corner from, CornerLink link) {
  Bounds& bounds = bounds_[from];
  if (bounds.back() != links_.size()) move_list(bounds, links_, links_);
  links_.push_back(link);
  // Each later group hands its first link to its end.
  for (int way = 1; way > link.way; --way)
    std::swap(links_[bounds[1 + way]], links_[bounds[2 + way]++]);
  ++bounds[2 + link.way];
}

void LinkLists::remove(Corner from, CornerLink link) {
  Bounds& bounds = bounds_[from];
  std::uint32_t gap = bounds[1 + link.way];
  while (links_[gap].to != link.to) ++gap;
  // Each group from there on fills the gap before it with its last link.
  for (int way = link.way; way <= 1; ++way) {
    links_[gap] = links_[--bounds[2 + way]];
    gap = bounds[2 + way];
  }
}

void LinkLists::close_gaps() {
  List<CornerLink> closed;
  closed.reserve(2 * pairs_);
  for (Bounds& bounds : bounds_) move_list(bounds, links_, closed);
  links_ = std::move(closed);
}

}  // namespace gridroute::index
