#include "picture/grids/route_names.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "picture/canvas/coverage.hpp"
#include "picture/canvas/font.hpp"
#include "picture/grids/arrows.hpp"

namespace gridroute::picture {
namespace {

/// What an end's marker takes round it.
constexpr int end_room = 7;
/// Past so many lines, a name that would hide any of another is left out, and then all are.
constexpr std::size_t most_insistent = 60;
constexpr std::size_t most_named_lines = 5000;

struct Tag {
  Tile tile;
  Reads reads;
};

class NameWriter {
 public:
  NameWriter(Sheet& sheet, std::span<const RouteLine> lines)
      : sheet_(sheet), drawn_(sheet.plot(), 2), may_hide_(lines.size() <= most_insistent) {
    for (const RouteLine& line : lines) {
      count(line, 1);
      keep_off(line.pieces.front().front());
      keep_off(line.pieces.back().back());
    }
  }

  void keep_off(Spot mark) { forbid(tile_round(mark, 2 * end_room, 2 * end_room)); }

  void write(const RouteLine& line, std::string text) {
    length_ = width_of(text) + 7;
    best_.reset();
    least_harm_ = std::numeric_limits<double>::max();
    count(line, -1);
    for (const std::vector<Spot>& piece : line.pieces) try_along(piece);
    count(line, 1);
    if (!best_) return;
    const auto [tile, reads] = *best_;
    forbid(tile.grown(1));
    sheet_.keep_clear(tile);
    sheet_.add(Tiles{{tile}, line.ink});
    sheet_.add(Tiles{{tile.grown(-1)}, Ink::paper});
    sheet_.add(reads == Reads::upwards
                   ? Lettering{tile.x + label_baseline, tile.bottom() - 3, std::move(text),
                               Ink::text, reads}
                   : Lettering{tile.x + 3, tile.y + label_baseline, std::move(text), Ink::text});
  }

 private:
  /// The bytes of `drawn_` count lines, up to this mark of what may not be covered.
  static constexpr std::uint8_t forbidden = 255;

  void forbid(Tile tile) {
    drawn_.under(tile, [](std::uint8_t& lines) { lines = forbidden; });
  }

  void count(const RouteLine& line, int change) {
    line.cover(drawn_, [change](std::uint8_t& lines) {
      if (lines != forbidden) lines = static_cast<std::uint8_t>(lines + change);
    });
  }

  /// Each pixel by which a tag overhangs its leg counts as a little harm. So do one that reads
  /// upwards and one far from the middle of its leg, but only to break ties.
  void try_along(const std::vector<Spot>& piece) {
    constexpr double stride = 6;
    for (std::size_t i = 1; i < piece.size(); ++i) {
      const auto [from, to] = std::pair(piece[i - 1], piece[i]);
      const double leg = std::hypot(to.x - from.x, to.y - from.y);
      const int places = static_cast<int>(leg / 2 / stride);
      for (int place = -places; leg > stride && place <= places; ++place) {
        const double off_middle = std::abs(place) * stride;
        const double overhang = std::max(0.0, off_middle + (length_ + label_height - leg) / 2);
        weigh(between(from, to, 0.5 + place * stride / leg), from, to,
              overhang / 4 + off_middle / 1e4);
      }
    }
    if (piece.size() < 2) return;
    try_past(piece[1], piece.front());
    try_past(piece.rbegin()[1], piece.back());
  }

  /// On a diagram, that is inside the box.
  void try_past(Spot from, Spot end) {
    const double leg = std::max(std::hypot(end.x - from.x, end.y - from.y), 1.0);
    weigh(between(from, end, 1 + (end_room + 3 + length_ / 2.0) / leg), from, end, 2);
  }

  /// A tag with this centre, that lies along a leg.
  void weigh(Spot centre, Spot from, Spot to, double harm) {
    const bool is_upright = std::abs(to.y - from.y) > 2 * std::abs(to.x - from.x);
    const Tile tile = is_upright ? tile_round(centre, label_height, length_)
                                 : tile_round(centre, length_, label_height);
    harm += is_upright ? 0.5 : 0;
    const Tile room = sheet_.plot().grown(end_room);
    if (harm >= least_harm_ || tile.x < room.x || tile.y < room.y || tile.right() > room.right() ||
        tile.bottom() > room.bottom())
      return;
    drawn_.under(tile.grown(1), [&](std::uint8_t lines) {
      if (lines > 0) harm += lines == forbidden || !may_hide_ ? HUGE_VAL : 1;
    });
    if (harm >= least_harm_) return;
    least_harm_ = harm;
    best_ = Tag{tile, is_upright ? Reads::upwards : Reads::rightwards};
  }

  Sheet& sheet_;
  Coverage drawn_;
  bool may_hide_;
  /// Of the name that is being written.
  int length_ = 0;
  std::optional<Tag> best_;
  double least_harm_ = 0;
};

}  // namespace

void write_route_names(Sheet& sheet, std::span<const RouteLine> lines,
                       std::span<const std::string> names, std::span<const Spot> marks) {
  if (names.empty() || lines.size() > most_named_lines) return;
  NameWriter writer(sheet, lines);
  for (const Spot mark : marks) writer.keep_off(mark);
  for (const RouteLine& line : lines) {
    if (line.route < names.size() && !names[line.route].empty())
      writer.write(line, label_text(names[line.route], concat(line.route)));
  }
}

}  // namespace gridroute::picture
