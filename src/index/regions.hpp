#pragma once

#include <cstdint>

#include "gridroute/rule.hpp"
#include "index/run_table.hpp"

namespace gridroute::index {

/// What joins two free cells: a shared side, or also a shared corner.
enum class Contact : std::uint8_t { sides, corners };

/// A diagonal step joins nothing new unless it may squeeze between two blocked cells. Hexagons
/// touch at some of the corners.
constexpr Contact contact_under(const Rule& rule) {
  const bool squeezes = rule.moves != Moves::four && rule.corners == Corners::always;
  return squeezes || rule.moves == Moves::hex ? Contact::corners : Contact::sides;
}

/// The connected regions of free cells, by union-find over runs, numbered from 0 in row order.
class Regions {
 public:
  /// One new wall may split a region anywhere.
  static constexpr bool patchable = false;

  /// `runs` must outlive this.
  Regions(const RunTable& runs, int rows, Contact contact);
  std::size_t bytes() const { return bytes_of(region_); }

  std::uint32_t count() const { return count_; }
  std::uint32_t of(RunId run) const { return region_[run]; }
  /// For a free cell.
  std::uint32_t of(Cell cell) const { return of(runs_.run_at(cell)); }

 private:
  const RunTable& runs_;
  Buffer<std::uint32_t> region_;
  std::uint32_t count_ = 0;
};

}  // namespace gridroute::index
