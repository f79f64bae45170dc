#include "index/wall_tracks.hpp"

#include "base/effort.hpp"
#include "grid/transpose.hpp"
#include "index/corners/corner_cells.hpp"

namespace gridroute::index {
namespace {

BitGrid corners_with_margin(const BitGrid& free, TrackMargin margin) {
  BitGrid corners = corner_cells(free);
  if (margin == TrackMargin::none) return corners;
  BitGrid near(free.shape());
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(4 * Work{free.row_words()});
    for (int word = 0; word < free.row_words(); ++word) {
      for (const int from : {row - 1, row, row + 1}) {
        const Word* const cells = corners.row(from) + word;
        near.row(row)[word] |= western_neighbours(cells) | *cells | eastern_neighbours(cells);
      }
    }
  }
  near.intersect(free);
  return near;
}

/// The free stretches of rows that hold a corner, transposed.
BitGrid row_tracks_as_columns(const BitGrid& free, TrackMargin margin) {
  BitGrid tracks = corners_with_margin(free, margin);
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(8 * Work{free.row_words()});
    Word* const words = tracks.row(row);
    const Word* const open = free.row(row);
    for (int word = 0; word < free.row_words(); ++word) {
      words[word] = fill_east(words[word] | (words[word - 1] >> 63 & open[word]), open[word]);
    }
    for (int word = free.row_words(); word-- > 0;) {
      words[word] = fill_west(words[word] | (words[word + 1] << 63 & open[word]), open[word]);
    }
  }
  return transposed(tracks);
}

}  // namespace

WallTracks::WallTracks(const BitGrid& free, const BitGrid& free_columns, TrackMargin margin)
    : crossings{row_tracks_as_columns(free_columns, margin), row_tracks_as_columns(free, margin)} {}

}  // namespace gridroute::index
