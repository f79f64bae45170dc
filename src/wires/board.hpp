// The wires that have been laid, and the lanes that they bar to others.
// Memory: 16 bytes a cell, of which only the pages near wires are touched.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "gridroute/wires.hpp"
#include "wires/lanes.hpp"

namespace gridroute::wires {

/// A net's place among the nets.
using NetId = std::uint32_t;

/// A wire that is in another's way, and the first cell at which it is.
struct Clash {
  NetId rival;
  Cell cell;
};

/// Wires may be laid over one another. The board is *clear* if each was admitted when it was laid.
class Board {
 public:
  struct Use {
    /// The sum of one more than the net of each wire that runs here.
    NetId users;
    /// Wires claim their own lanes and those too close beside them, and ports several times over.
    std::uint16_t claims;
    /// How often wires have fought over it.
    std::uint8_t toll;
    /// Whether any net has a port here, even one that has no wire.
    bool is_port;
  };

  /// A firm wire makes each claim several times, so that others would rather go round it.
  enum class Grip : std::uint8_t { loose = 1, firm = 8 };

  Board(Shape shape, std::span<const Net> nets, const WireRule& rule);

  const Use& operator[](Lane lane) const { return uses_[lane.index_in(shape_)]; }
  /// By `Lane::index_in`.
  const Use* uses() const { return uses_.data(); }
  /// Empty unless it is laid.
  const Path& path(NetId net) const { return paths_[net]; }
  const std::vector<Path>& paths() const { return paths_; }

  /// Both do nothing for an empty path.
  void lay(NetId net, Path path, Grip grip = Grip::loose);
  Path lift(NetId net);

  /// The rest is for a path that is not laid. This raises the toll of each of its claimed lanes.
  void raise_tolls(const Path& path);
  bool admits(const Path& path) const;
  /// For a board that is clear. It gives each rival once.
  std::vector<Clash> clashes(const Path& path) const;

  /// The next two are for a board that is clear too. This counts the cells that two wires share.
  std::int64_t crossings() const;
  /// The wires that a laid one crosses more than once.
  std::vector<NetId> entwined_with(NetId net) const;

 private:
  Use& at(Lane lane) { return uses_[lane.index_in(shape_)]; }
  /// `sign` is 1 to lay and −1 to lift.
  void mark(NetId net, int sign);

  Shape shape_;
  int spacing_;
  bool no_crossings_;
  Buffer<Use> uses_;
  std::vector<Path> paths_;
  std::vector<Grip> grips_;
};

}  // namespace gridroute::wires
