// The cheapest way for one wire among the others: A* over lanes, from gate to gate. A wire never
// passes its own ports, so the cheapest one never turns back or meets itself, and the search need
// not know in which direction a lane is taken. It walks straight on without the queue for as long
// as that looks about as good, and so may have to lower a label again.
// Memory: 32 bytes a cell, of which only the pages that searches reach are touched.
#pragma once

#include <cstdint>

#include "base/effort.hpp"
#include "base/queues/bucket_queue.hpp"
#include "wires/band.hpp"
#include "wires/tariff.hpp"

namespace gridroute::wires {

/// Where to look for a wire.
struct Scope {
  /// It must cost less.
  double limit = prohibitive;
  /// If not null, it need only be looked for within so many cells of this path.
  const Path* near = nullptr;
  int reach = 0;
};

class WireSearch {
 public:
  /// Both must outlive this.
  WireSearch(const Ground& ground, const Board& board);

  /// The net's cheapest wire; empty if there is none.
  Path find(const Net& net, const Stubs& stubs, const Prices& prices, Scope scope = {});
  /// Adds to the `work`.
  void count(Work work) { effort_.spend(work); }
  /// Of all searches so far.
  Work work() const { return effort_.spent(); }

 private:
  enum class Came : std::uint8_t { from_stub, forwards, backwards, turning };

  struct Label {
    double cost;
    /// The rest is stale unless this is the number of the search.
    std::uint32_t search;
    Came came;
    /// Whether it is in the queue, and its neighbours have not yet heard of this cost.
    bool is_waiting;
  };

  struct Entry {
    double key;
    Lane lane;
  };

  class Run;

  const Ground& ground_;
  const Board& board_;
  Buffer<Label> labels_;
  Band band_;
  BucketQueue<Entry> queue_;
  std::uint32_t searches_ = 0;
  Effort effort_;
};

}  // namespace gridroute::wires
