// Hub labels on the visibility graph (Cohen, Halperin, Kaplan and Zwick, 2003). Each corner lists
// its distances to some *hubs*, chosen so that each shortest line between two corners passes a hub
// that both list. A question then needs no search.
// Memory: 16 bytes an entry, of which a corner has some tens to hundreds; and 4 for each link.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "index/hubs/hub_entry.hpp"
#include "index/visibility/visibility_graph.hpp"

namespace gridroute::index {

class HubForest;

class HubLabels {
 public:
  /// Nothing if they would take more memory than this or more than some seconds' work, or would not
  /// fit the fields of an entry.
  static std::optional<HubLabels> build(const VisibilityGraph& graph, std::size_t most_bytes);

  std::size_t bytes() const { return bytes_of(hubs_, first_entries_, entries_, onward_); }

  /// Each corner is a hub, if only of itself. That entry is not listed.
  Hub hub_at(WallCorner corner) const { return hubs_[corner]; }
  /// The entries whose ways begin with one of some links, which are side by side in `graph`.
  std::span<const HubEntry> by_way_of(const VisibilityGraph& graph,
                                      std::span<const Sightline> links) const {
    const std::size_t first = graph.number_of(links.data());
    return {entries_.data() + first_entries_[first],
            entries_.data() + first_entries_[first + links.size()]};
  }

  /// Calls `visit` with each corner on the way of an entry after its own, up to its hub.
  template <class Visit>
  void follow(const HubEntry& entry, Visit visit) const {
    for (auto at = static_cast<std::uint32_t>(&entry - entries_.data()); at != Onward::none;
         at = onward_[at].entry)
      visit(onward_[at].corner);
  }

 private:
  /// The next corner on the way of an entry, and its entry for the same hub, unless it is the hub.
  struct Onward {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    WallCorner corner;
    std::uint32_t entry;
  };

  HubLabels(const VisibilityGraph& graph, const HubForest& forest);

  std::vector<Hub> hubs_;
  /// By link.
  std::vector<std::uint32_t> first_entries_;
  Buffer<HubEntry> entries_;
  Buffer<Onward> onward_;
};

}  // namespace gridroute::index
