// Shrinks an input of a format that it does not know. It cuts out lines, words and letters, and
// with each cut it lowers an earlier number that may be their count. Then it lowers the other
// numbers. Most of what it offers is invalid, which is for a validator to find.
#pragma once

#include <string_view>

#include "judge/problems/shrinker.hpp"

namespace gridroute::judge {

/// One round. While any offer is kept, another round may find more.
void shrink_text(std::string_view input, const Offer& offer);

}  // namespace gridroute::judge
