#include "picture/canvas/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "picture/canvas/font.hpp"

namespace gridroute::picture {
namespace {

constexpr int sheet_margin = 16;
constexpr int least_text_width = 520;
constexpr int tick_length = 4;

/// The least of 1, 2, 5, 10, 20, ... and their tenths that is at least `length`.
double round_length(double length) {
  const double power = std::pow(10.0, std::floor(std::log10(length)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= length) return factor * power;
  }
  return 10 * power;
}

struct Tick {
  int pixel;
  std::string name;
};

/// Ticks at round values, at least `spacing` apart along `length` pixels.
std::vector<Tick> ticks_of(const Axis& axis, int length, int spacing) {
  const auto [low, high] = std::minmax(axis.from, axis.to);
  const double step = round_length(std::max((high - low) * spacing / length, axis.least_step));
  std::vector<Tick> ticks;
  for (int i = 0; i <= length / spacing; ++i) {
    // The first may round to just below the axis.
    const double value = (std::ceil(low / step) + i) * step;
    const bool on_axis = value >= low - step / 1000 && value <= high && low < high;
    if (!on_axis) break;
    const double share = (value - axis.from) / (axis.to - axis.from);
    ticks.push_back({std::clamp(static_cast<int>(share * length), 0, length - 1),
                     figures(axis.period > 0 ? std::remainder(value, axis.period) : value, 12)});
  }
  return ticks;
}

std::vector<Tick> side_ticks(const Axis& axis, int length) { return ticks_of(axis, length, 60); }

int widest_name(const std::vector<Tick>& ticks) {
  int widest = 0;
  for (const Tick& tick : ticks) widest = std::max(widest, width_of(tick.name));
  return widest;
}

/// `text`, or as much of it as fits in `width` with an ellipsis.
std::string shortened(std::string text, int width) {
  if (width_of(text) <= width) return text;
  text.resize(std::min<std::size_t>(text.size(), width));
  do {
    while ((text.back() & 0xC0) == 0x80) text.pop_back();
    text.pop_back();
  } while (width_of(text + "...") > width);
  return text + "...";
}

/// Takes from `text` the words that fit in `width`, and at least one.
std::string_view take_line(std::string_view& text, int width) {
  const auto word_end = [&](std::size_t from) {
    return std::min(text.find(' ', from), text.size());
  };
  std::size_t end = word_end(0);
  while (end < text.size() && width_of(text.substr(0, word_end(end + 1))) <= width) {
    end = word_end(end + 1);
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return line;
}

std::vector<Tile> border_of(Tile inside) {
  const auto [x, y, width, height] = inside.grown(1);
  return {{x, y, width, 1},
          {x, inside.bottom(), width, 1},
          {x, y, 1, height},
          {inside.right(), y, 1, height}};
}

Tile square_round(Spot spot, int radius) { return tile_round(spot, 2 * radius, 2 * radius); }

Spot centre_of(Tile tile) { return {tile.x + tile.width / 2.0, tile.y + tile.height / 2.0}; }

}  // namespace

Sheet::Sheet(std::string_view caption, Shape size, const Axis& across, const Axis& down) {
  const int left = sheet_margin + widest_name(side_ticks(down, size.rows)) + 2 * tick_length;
  figure_.title = printable(caption);
  figure_.width = left + std::max(size.cols, least_text_width) + sheet_margin;
  const int top = sheet_margin + write_caption(sheet_margin) + line_height + 4;
  plot_ = {left, top, size.cols, size.rows};
  draw_axes(across, down);
  key_x_ = left;
  key_y_ = plot_.bottom() + 3 * line_height + 6;
}

int Sheet::write_caption(int left) {
  constexpr int most_lines = 4;
  const int width = figure_.width - left - sheet_margin;
  std::string_view rest = figure_.title;
  int lines = 0;
  for (; lines < most_lines && !rest.empty(); ++lines) {
    const std::string_view line = lines + 1 < most_lines ? take_line(rest, width) : rest;
    add(Lettering{left, sheet_margin + capital_height + lines * line_height,
                  shortened(std::string(line), width), Ink::text});
  }
  return lines > 0 ? lines * line_height + 6 : 0;
}

void Sheet::draw_axes(const Axis& across, const Axis& down) {
  std::vector<Tile> lines = border_of(plot_);
  const auto write = [&](int x, int y, std::string text) {
    add(Lettering{x, y, std::move(text), Ink::faint_text});
  };
  for (auto& [pixel, name] : side_ticks(down, plot_.height)) {
    lines.push_back({plot_.x - tick_length - 1, plot_.y + pixel, tick_length, 1});
    write(plot_.x - 2 * tick_length - width_of(name), plot_.y + pixel + 6, name);
  }
  const int spacing = std::max(70, widest_name(ticks_of(across, plot_.width, 70)) + 30);
  for (auto& [pixel, name] : ticks_of(across, plot_.width, spacing)) {
    lines.push_back({plot_.x + pixel, plot_.bottom() + 1, 1, tick_length});
    const int width = width_of(name);
    write(std::clamp(plot_.x + pixel - width / 2, 2, figure_.width - width - 2),
          plot_.bottom() + line_height, name);
  }
  write(sheet_margin, plot_.y - 13, down.name);
  write(plot_.x + std::max(0, plot_.width - width_of(across.name)) / 2,
        plot_.bottom() + 2 * line_height - 2, across.name);
  add(Tiles{std::move(lines), Ink::faint_text});
}

void Sheet::add_rimmed(Stroke stroke) {
  add_rim(stroke);
  add(std::move(stroke));
}

void Sheet::keep_clear(const std::vector<Spot>& line) {
  constexpr double spacing = 12;
  constexpr std::size_t most_taken = 10'000;
  for (std::size_t i = 1; i < line.size() && taken_.size() < most_taken; ++i) {
    const auto [from, to] = std::pair(line[i - 1], line[i]);
    const int pieces = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / spacing) + 1;
    for (int piece = 0; piece < pieces; ++piece) {
      const double share = 1.0 * piece / pieces;
      taken_.push_back(
          square_round({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}, 2));
    }
  }
}

void Sheet::mark(Marker marker, Spot spot, int radius) {
  draw_marker(marker, spot, radius);
  taken_.push_back(square_round(spot, radius));
}

void Sheet::draw_marker(Marker marker, Spot spot, int radius) {
  const auto [x, y] = spot;
  const double r = radius;
  switch (marker) {
    case Marker::start: add_rimmed({{spot}, 2 * r, Ink::start}); break;
    case Marker::stop: add_rimmed({{spot}, 2 * r, Ink::route}); break;
    case Marker::gap_end: add_rimmed({{spot}, 2 * r, Ink::alert}); break;
    case Marker::goal:
      add(Tiles{{square_round(spot, radius)}, Ink::paper});
      add(Tiles{{square_round(spot, radius - 1)}, Ink::goal});
      break;
    case Marker::pinch:
      add_rimmed(
          {{{x - r, y - r}, {x + r, y + r}, spot, {x + r, y - r}, {x - r, y + r}}, 3, Ink::alert});
      break;
    case Marker::nearest_free:
      add_rimmed({{{x - r, y}, {x, y - r}, {x + r, y}, {x, y + r}, {x - r, y}}, 2, Ink::route});
      break;
  }
}

std::string label_text(std::string_view text, std::string_view plain_text) {
  std::string shown = printable(text);
  if (letters_of(shown).find(missing_letter) != std::string::npos) {
    shown = concat(plain_text, ' ', shown);
  }
  return shortened(std::move(shown), 240);
}

void Sheet::label(Spot spot, std::string_view text, std::string_view plain_text) {
  std::string shown = label_text(text, plain_text);
  const int width = width_of(shown) + 6;
  constexpr int height = label_height;
  const int beside = width / 2 + 11;
  for (const auto& [dx, dy] : {std::pair{0, 0},
                               {0, -20},
                               {0, 20},
                               {beside, 0},
                               {-beside, 0},
                               {-beside, -14},
                               {beside, 14},
                               {beside, -14},
                               {-beside, 14}}) {
    const int x = std::min(static_cast<int>(spot.x) + dx - width / 2, plot_.right() - width);
    const int y = std::min(static_cast<int>(spot.y) + dy - height / 2, plot_.bottom() - height);
    const Tile tag{std::max(x, plot_.x), std::max(y, plot_.y), width, height};
    if (std::ranges::any_of(taken_, [&](Tile other) { return tag.overlaps(other); })) continue;
    taken_.push_back(tag.grown(1));
    add(Tiles{{tag}, Ink::paper});
    add(Lettering{tag.x + 3, tag.y + label_baseline, std::move(shown), Ink::text});
    return;
  }
}

Tile Sheet::next_key(int sample_width, std::string_view name) {
  const int width = sample_width + 6 + width_of(name);
  if (key_x_ > plot_.x && key_x_ + width > figure_.width - sheet_margin) {
    key_x_ = plot_.x;
    key_y_ += line_height + 4;
  }
  const Tile sample{key_x_, key_y_ - capital_height - 1, sample_width, capital_height + 2};
  add(Lettering{sample.right() + 6, key_y_, std::string(name), Ink::text});
  key_x_ += width + 20;
  return sample;
}

void Sheet::key_area(Ink ink, std::string_view name) {
  const Tile sample = next_key(18, name);
  add(Tiles{{sample}, Ink::faint_text});
  add(Tiles{{sample.grown(-1)}, ink});
}

void Sheet::key_line(Ink ink, std::string_view name) {
  const auto [x, y] = centre_of(next_key(24, name));
  add(Stroke{{{x - 10, y}, {x + 10, y}}, 3, ink});
}

void Sheet::key_marker(Marker marker, std::string_view name) {
  draw_marker(marker, centre_of(next_key(14, name)), marker == Marker::stop ? 4 : 6);
}

void Sheet::key_ramp(const std::string& lead, Ink first, bool is_reversed, std::string_view end) {
  constexpr int step_width = 4;
  const int indent = width_of(lead) + 7;
  const Tile sample = next_key(indent + ramp_steps * step_width, end);
  add(Lettering{sample.x, key_y_, lead, Ink::text});
  const Tile bar{sample.x + indent, sample.y + 1, sample.width - indent, sample.height - 2};
  add(Tiles{border_of(bar), Ink::faint_text});
  for (int step = 0; step < ramp_steps; ++step) {
    add(Tiles{{{bar.x + step * step_width, bar.y, step_width, bar.height}},
              first + (is_reversed ? ramp_steps - 1 - step : step)});
  }
}

void Sheet::key_scale(double pixels_a_unit, std::string_view unit) {
  const double length = round_length(50 / pixels_a_unit);
  if (!std::isnormal(length)) return;
  const Tile bar = next_key(static_cast<int>(std::lround(length * pixels_a_unit)),
                            concat(figures(length), ' ', unit));
  add(Tiles{{{bar.x, bar.y + 6, bar.width, 2},
             {bar.x, bar.y + 2, 1, 10},
             {bar.right() - 1, bar.y + 2, 1, 10}},
            Ink::text});
}

Figure Sheet::finish() && {
  figure_.height = key_y_ + sheet_margin;
  return std::move(figure_);
}

}  // namespace gridroute::picture
