// Parallel faces, as the rays of one heading meet them. A face crosses a range of the rays' lines,
// and has a level that orders it along each of them. A segment tree over the lines lists each
// node's levels in order, so a ray searches one list on each floor of the tree. A leaf is a band of
// lines, in which few faces begin or end; a ray tests all of those at once.
// Time: log² of the faces for a ray.  Memory: 40 bytes a face, and up to 8 on each floor.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/buffer.hpp"
#include "base/layers.hpp"

namespace gridroute::index {

struct Face {
  int level;
  /// Both included.
  int first_line;
  int last_line;
  std::uint32_t obstacle;
};

class FaceIndex {
 public:
  /// The faces that cross a line, as seen from a level on it.
  struct View {
    /// The highest level below, if `below` is not 0.
    int next_level = std::numeric_limits<int>::min();
    int below = 0;
    int at_or_above = 0;
  };

  FaceIndex() = default;
  explicit FaceIndex(std::vector<Face> faces);

  std::size_t bytes() const { return bytes_of(faces_, bounds_, fringes_, begins_, levels_); }

  View view(int line, int level) const;

  /// The obstacle of a face at `level` that crosses `line`. There must be one.
  std::uint32_t obstacle_at(int line, int level) const;

 private:
  /// The faces that cross only some lines of a leaf. Unused places cross none.
  struct Fringe {
    static constexpr std::size_t capacity = 32;
    std::array<int, capacity> levels{};
    std::array<int, capacity> first_lines{};
    std::array<int, capacity> end_lines{};
    std::size_t size = 0;

    void add(const Face& face);
    View view(int line, int level) const;
  };

  /// From the first to the end, excluded.
  struct Leaves {
    std::uint32_t first;
    std::uint32_t end;
  };

  void choose_bounds();
  /// Adds a face to the fringes of the leaves that it crosses in part, and gives the others.
  Leaves trim(const Face& face);
  template <class Visit>
  void for_each_node(Leaves leaves, Visit visit) const;
  void fill_nodes();

  /// By level and first line.
  std::vector<Face> faces_;
  /// Leaf i stands for the lines from `bounds_[i]` up to `bounds_[i + 1]`, excluded.
  std::vector<int> bounds_;
  std::vector<Fringe> fringes_;
  /// Node n has the children 2n and 2n + 1, and its list begins at `levels_[begins_[n]]`.
  std::vector<std::uint32_t> begins_;
  std::vector<int> levels_;
  /// The floors, from the leaves up, that hold any face.
  int floors_ = 0;
};

}  // namespace gridroute::index
