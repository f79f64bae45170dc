#pragma once

#include <vector>

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// Some wires that are lifted from a clear board, to be laid anew in the same order. Unless the
/// move is committed, they go back to where they were.
class Move {
 public:
  explicit Move(Diagram& diagram) : diagram_(diagram) {}
  Move(const Move&) = delete;
  Move& operator=(const Move&) = delete;
  ~Move() {
    for (const Lifted& wire : lifted_) diagram_.board.lift(wire.net);
    for (Lifted& wire : lifted_) diagram_.lay(wire.net, std::move(wire.path));
  }

  struct Lifted {
    NetId net;
    /// Where it was.
    Path path;
  };

  void lift(NetId net) {
    diagram_.count_relaying(diagram_.board.path(net));
    lifted_.push_back({net, diagram_.board.path(net)});
    gain_ += excess(net, diagram_.board.lift(net));
  }

  /// Whether all have been laid. If not, the calls after it are for the next that is to be.
  bool is_complete() const { return laid_ == lifted_.size(); }
  const Lifted& next() const { return lifted_[laid_]; }
  void lay(Path path) {
    const NetId net = lifted_[laid_++].net;
    gain_ -= excess(net, path);
    diagram_.lay(net, std::move(path));
  }

  /// What the move saves, if the wires that are still to be laid will cost as little as alone.
  double gain() const { return gain_; }
  void commit() { lifted_.clear(); }

 private:
  double excess(NetId net, const Path& path) const {
    if (path.empty()) return 0;
    return diagram_.price_of(path, diagram_.prices) - diagram_.entries[net].least_cost;
  }

  Diagram& diagram_;
  std::vector<Lifted> lifted_;
  std::size_t laid_ = 0;
  double gain_ = 0;
};

}  // namespace gridroute::wires
