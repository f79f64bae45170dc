// The shortest line at any angle, read off hub labels. Each end scans for the corners in its view,
// and the best hub that a corner of each side lists is on the line. Most of the time goes to the
// scans. So they first cover only what lies near the straight way, and then only what could beat
// the line that this gives.
// Needs: no costs, and square cells.  Memory: 8 bytes a corner.
#pragma once

#include <vector>

#include "index/hubs/hub_labels.hpp"
#include "index/visibility/scan.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class HubSearch {
 public:
  static constexpr Needs supports = line_needs;

  /// The line, with every wall corner that it touches. It is for ends that are not in plain view of
  /// each other.
  PointPath find(const VisibilityGraph& graph, const HubLabels& labels, const BitGrid& free,
                 Cell start, Cell goal, Effort& effort);

 private:
  /// A corner in view of an end, and those of its entries that a taut line from there may use.
  struct Approach {
    /// Calls `visit` with each hub, its distance from the end, and its entry; for the corner
    /// itself, null.
    template <class Visit>
    void for_each_hub(Visit visit) const {
      visit(own_hub, length, nullptr);
      for (const HubEntry& entry : entries) visit(entry.hub(), length + entry.length(), &entry);
    }

    WallCorner corner;
    Hub own_hub;
    HubLength length;
    std::span<const HubEntry> entries;
  };
  struct PausedCone {
    Cone cone;
    Offset quadrant;
    double bound;
  };
  /// What is known of one end.
  struct Side {
    GridPoint end;
    std::vector<Approach> approaches;
    std::vector<PausedCone> paused;
  };
  /// From an end to a hub.
  struct Way {
    WallCorner first = 0;
    const HubEntry* rest = nullptr;
  };
  struct Meeting {
    HubLength length = no_hub_way;
    Way head;
    Way tail;
  };
  struct View;

  /// Each finds the approaches of the lines that may be shorter than `limit`.
  void look_around(Side& side, GridPoint other_end, double limit, Effort& effort);
  bool look_further(Side& side, GridPoint other_end, double limit, Effort& effort);
  Meeting meet();
  PointPath trace(const Meeting& meeting) const;

  const VisibilityGraph* graph_ = nullptr;
  const HubLabels* labels_ = nullptr;
  ScanSpace space_;
  Side start_;
  Side goal_;
  /// By hub. Between meetings there is no way to any.
  std::vector<HubLength> from_start_;
};

}  // namespace gridroute::search
