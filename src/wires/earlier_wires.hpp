// The wires of an earlier wiring. They belong to nets by their ports, and not by name or order.
#pragma once

#include <span>
#include <vector>

#include "wires/diagram.hpp"

namespace gridroute::wires {

class EarlierWires {
 public:
  /// Lays those that the diagram still allows on its empty board, as kept, and notes the nets that
  /// had lost to others.
  EarlierWires(Diagram& diagram, std::span<const Wire> previous);

  bool any() const { return !laid_.empty(); }
  /// Puts back each that has been moved for nothing. The others that have moved are kept no more.
  void review();

 private:
  struct Laid {
    NetId net;
    Path path;
  };

  Diagram& diagram_;
  std::vector<Laid> laid_;
};

}  // namespace gridroute::wires
