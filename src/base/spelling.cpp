// Suggests what a mistyped name may have meant.
#include <algorithm>
#include <cctype>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "gridroute/wording.hpp"

namespace gridroute::wording {
namespace {

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Whether at most `edits` insertions, deletions, changes or swaps of neighbours turn `a` into `b`,
/// ignoring case.
bool within_edits(std::string_view a, std::string_view b, std::size_t edits) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > edits) return false;
  const std::size_t same = std::ranges::mismatch(a, b, same_letter).in1 - a.begin();
  a.remove_prefix(same);
  b.remove_prefix(same);
  if (a.empty() || b.empty()) return true;
  if (edits-- == 0) return false;
  const bool swapped =
      a.size() > 1 && b.size() > 1 && same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
  return within_edits(a.substr(1), b.substr(1), edits) || within_edits(a.substr(1), b, edits) ||
         within_edits(a, b.substr(1), edits) ||
         (swapped && within_edits(a.substr(2), b.substr(2), edits));
}

/// The names most like `wanted`, the closest first.
std::vector<std::string> close_matches(std::span<const std::string> names,
                                       std::string_view wanted) {
  constexpr std::size_t most = 5;
  const std::size_t most_edits = wanted.size() > 4 ? 2 : 1;
  // The rank is the edits, then whether other letters are needed.
  std::set<std::tuple<std::size_t, bool, std::string_view>> best;
  for (const std::string_view name : names) {
    const bool extends =
        wanted.size() >= 3 && within_edits(name.substr(0, wanted.size()), wanted, 0);
    if (!extends && !within_edits(name, wanted, most_edits)) continue;
    std::size_t edits = 0;
    while (edits <= most_edits && !within_edits(name, wanted, edits)) ++edits;
    best.emplace(edits, !std::ranges::is_permutation(name, wanted, same_letter), name);
    if (best.size() > most) best.erase(std::prev(best.end()));
  }
  std::vector<std::string> matches;
  for (const auto& [edits, other_letters, name] : best) {
    if (edits == 0 || std::get<0>(*best.begin()) > 0) matches.push_back(quote(name));
  }
  return matches;
}

}  // namespace

std::string did_you_mean(std::span<const std::string> names, std::string_view wanted) {
  const std::vector<std::string> matches = close_matches(names, wanted);
  return matches.empty() ? "" : concat("; did you mean ", listed(matches, "or"), '?');
}

}  // namespace gridroute::wording
