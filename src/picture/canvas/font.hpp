// A small font of pen strokes, for text in PNG pictures and for measuring text in all pictures. It
// has ASCII, and draws the accented letters of Latin-1 without their accents.
#pragma once

#include <string_view>
#include <vector>

#include "picture/canvas/figure.hpp"

namespace gridroute::picture {

inline constexpr int capital_height = 11;
inline constexpr int descender_depth = 3;
inline constexpr int line_height = 20;

/// Stands for each character that the font lacks, and is drawn as a box.
inline constexpr char missing_letter = 0x7F;

/// Valid UTF-8 as the font's letters, one a character.
std::string letters_of(std::string_view text);

/// The lines of a letter. Pixel centres are whole numbers, and capitals reach from y = 0 to 10.
std::vector<std::vector<Spot>> strokes_of(char letter);

/// How far a letter moves the pen.
int advance_of(char letter);

int width_of(std::string_view text);

}  // namespace gridroute::picture
