// How explanations name places, lengths and zones.
#pragma once

#include <span>
#include <string>

#include "planner/question.hpp"

namespace gridroute::explain {

/// "3,4", or the cell's centre if the rule is in world units.
std::string place_in_words(const Question& question, Cell cell);

/// "1.414" or "0.25 m", rounded down, for a length that is in the rule's units.
std::string length_in_words(const Question& question, double length);

/// A number to so many digits, but with all of those before the point, rounded up: a limit that is
/// typed back from it is enough.
std::string at_least_in_words(double number, int digits = 4);
/// The same for a length that is in the rule's units.
std::string least_length_in_words(const Question& question, double length);

/// "a 2×2 body"
std::string body_in_words(Shape body);

/// "zone market", "zones a and 3 (square 4 4 1)", "zones a, b, 3, 4, 6 and 7 more"
std::string zones_in_words(const IndexedGrid& grid, std::span<const std::size_t> zones);

/// "north-east"
std::string_view heading_in_words(Heading heading);
/// "north or east"
std::string headings_in_words(Headings headings);

}  // namespace gridroute::explain
