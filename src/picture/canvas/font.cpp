#include "picture/canvas/font.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <utf8.h>

namespace gridroute::picture {
namespace {

// A pair of hexadecimal digits is a spot, x then y. A space lifts the pen, and ~ makes the next
// spot the control point of a curve.
constexpr std::array<std::string_view, 96> outlines{
    "",                                                    // space
    "0007 0a0a",                                           // !
    "0003 3033",                                           // "
    "301a 604a 0373 0767",                                 // #
    "62~5131~0103~0435~6668~6a3a~1a08 303b",               // $
    "2a70 20~0002~0424~4442~4020 76~5658~5a7a~9a98~9676",  // %
    "8a23~1030~5052~5335~0608~0a3a~6a75",                  // &
    "0003",                                                // '
    "20~0306~092c",                                        // (
    "00~2326~290c",                                        // )
    "2024 0143 4103",                                      // *
    "0666 3339",                                           // +
    "191a0c",                                              // ,
    "0646",                                                // -
    "090a",                                                // .
    "0b40",                                                // /
    "30~6065~6a3a~0a05~0030",                              // 0
    "12303a 1a5a",                                         // 1
    "02~1030~6063~64460a6a",                               // 2
    "01~1030~6062~6525~6568~6a3a~1a09",                    // 3
    "5a500767",                                            // 4
    "601005~1434~6467~6a3a~1a09",                          // 5
    "5040~0006~0a3a~6a67~6434~1406",                       // 6
    "00602a",                                              // 7
    "35~0402~0030~6062~6435~0608~0a3a~6a68~6635",          // 8
    "1a2a~6a64~6030~0003~0636~5664",                       // 9
    "0304 090a",                                           // :
    "1314 191a0c",                                         // ;
    "630669",                                              // <
    "0464 0868",                                           // =
    "036609",                                              // >
    "01~1030~5052~5435~2627 2a2a",                         // ?
    "7377~7998~9150~0005~0b6b 74~3236~3977",               // @
    "0a408a 1777",                                         // A
    "0a0030~6062~653505 35~7577~7a3a0a",                   // B
    "71~6040~0005~0a4a~6a79",                              // C
    "000a3a~7a75~703000",                                  // D
    "60000a6a 0555",                                       // E
    "60000a 0555",                                         // F
    "71~6040~0005~0a4a~6a797545",                          // G
    "000a 707a 0575",                                      // H
    "000a",                                                // I
    "4047~4a2a~0a08",                                      // J
    "000a 6006 246a",                                      // K
    "000a5a",                                              // L
    "0a0048808a",                                          // M
    "0a007a70",                                            // N
    "40~8085~8a4a~0a05~0040",                              // O
    "0a0030~6063~663606",                                  // P
    "40~8085~8a4a~0a05~0040 588b",                         // Q
    "0a0030~6062~653505 356a",                             // R
    "61~5030~0002~0435~6668~6a3a~1a09",                    // S
    "0080 404a",                                           // T
    "0006~0a3a4a~7a7670",                                  // U
    "004a80",                                              // V
    "002a528aa0",                                          // W
    "007a 700a",                                           // X
    "004680 464a",                                         // Y
    "00700a7a",                                            // Z
    "20000c2c",                                            // [
    "004b",                                                // backslash
    "00202c0c",                                            // ]
    "043064",                                              // ^
    "0c6c",                                                // _
    "0022",                                                // `
    "1333~53555a 5626~0608~0a2a~4a58",                     // a
    "000a 05~1333~6366~6a3a~1a08",                         // b
    "5333~0306~0a3a5a",                                    // c
    "606a 65~5333~0306~0a3a~5a68",                         // d
    "0666~6333~0306~0a3a5a",                               // e
    "4030~10121a 0343",                                    // f
    "636a~6d3d1d 65~5333~0306~0a3a~5a68",                  // g
    "000a 05~1333~53555a",                                 // h
    "030a 0000",                                           // i
    "232b~2d0d 2020",                                      // j
    "000a 5307 265a",                                      // k
    "000a",                                                // l
    "030a 05~1323~43454a 45~5363~83858a",                  // m
    "030a 05~1333~53555a",                                 // n
    "33~6366~6a3a~0a06~0333",                              // o
    "030d 05~1333~6366~6a3a~1a08",                         // p
    "636d 65~5333~0306~0a3a~5a68",                         // q
    "030a 06~1333",                                        // r
    "5323~0304~0636~5658~5a2a0a",                          // s
    "1118~1a3a4a 0343",                                    // t
    "0308~0a2a~4a58 535a",                                 // u
    "033a63",                                              // v
    "032a446a83",                                          // w
    "035a 530a",                                           // x
    "033a 633a~2d0d",                                      // y
    "03530a5a",                                            // z
    "30~1012~1606~161a~1c3c",                              // {
    "000c",                                                // |
    "00~2022~2636~262a~2c0c",                              // }
    "06~1436~5866",                                        // ~
    "11a1aa1a11",                                          // missing
};

/// U+00C0 to U+00FF.
constexpr std::string_view unaccented =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

std::string_view outline_of(char letter) { return outlines.at(letter - ' '); }

int hex_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

Spot take_spot(std::string_view& outline) {
  const Spot spot{1.0 * hex_value(outline[0]), 1.0 * hex_value(outline[1])};
  outline.remove_prefix(2);
  return spot;
}

void add_curve(std::vector<Spot>& stroke, Spot control, Spot to) {
  const Spot from = stroke.back();
  for (const double t : {0.25, 0.5, 0.75, 1.0}) {
    const auto at = [&](double a, double b, double c) {
      return (1 - t) * (1 - t) * a + 2 * t * (1 - t) * b + t * t * c;
    };
    stroke.push_back({at(from.x, control.x, to.x), at(from.y, control.y, to.y)});
  }
}

}  // namespace

std::string letters_of(std::string_view text) {
  std::string letters;
  for (auto next = text.begin(); next != text.end();) {
    const std::uint32_t code = utf8::unchecked::next(next);
    if (code < 0x80) {
      letters += static_cast<char>(code);
    } else {
      letters += code >= 0xC0 && code <= 0xFF ? unaccented[code - 0xC0] : missing_letter;
    }
  }
  return letters;
}

std::vector<std::vector<Spot>> strokes_of(char letter) {
  std::vector<std::vector<Spot>> strokes(1);
  for (std::string_view rest = outline_of(letter); !rest.empty();) {
    if (rest.front() == ' ') {
      rest.remove_prefix(1);
      strokes.emplace_back();
    } else if (rest.front() == '~') {
      rest.remove_prefix(1);
      const Spot control = take_spot(rest);
      add_curve(strokes.back(), control, take_spot(rest));
    } else {
      strokes.back().push_back(take_spot(rest));
    }
  }
  return strokes;
}

int advance_of(char letter) {
  if (letter == ' ') return 4;
  if (letter >= '0' && letter <= '9') return 9;
  double right = 0;
  for (std::string_view rest = outline_of(letter); !rest.empty();) {
    if (rest.front() == ' ' || rest.front() == '~') rest.remove_prefix(1);
    right = std::max(right, take_spot(rest).x);
  }
  return static_cast<int>(right) + 3;
}

int width_of(std::string_view text) {
  int width = 0;
  for (const char letter : letters_of(text)) width += advance_of(letter);
  return width;
}

}  // namespace gridroute::picture
