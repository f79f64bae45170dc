#include "points/id_index.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>
#include <utility>

#include "base/message.hpp"

namespace gridroute {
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

/// The ids most like `wanted`, the closest first.
std::vector<std::string> close_matches(std::span<const std::string> ids, std::string_view wanted) {
  constexpr std::size_t most = 5;
  const std::size_t most_edits = wanted.size() > 4 ? 2 : 1;
  // The rank is the edits, then whether other letters are needed.
  std::set<std::tuple<std::size_t, bool, std::string_view>> best;
  for (const std::string_view id : ids) {
    const bool extends = wanted.size() >= 3 && within_edits(id.substr(0, wanted.size()), wanted, 0);
    if (!extends && !within_edits(id, wanted, most_edits)) continue;
    std::size_t edits = 0;
    while (edits <= most_edits && !within_edits(id, wanted, edits)) ++edits;
    best.emplace(edits, !std::ranges::is_permutation(id, wanted, same_letter), id);
    if (best.size() > most) best.erase(std::prev(best.end()));
  }
  std::vector<std::string> matches;
  for (const auto& [edits, other_letters, id] : best) {
    if (edits == 0 || std::get<0>(*best.begin()) > 0) matches.push_back(quote(id));
  }
  return matches;
}

}  // namespace

IdIndex::IdIndex(std::span<const std::string> ids)
    : ids_(ids), first_(ids.size() + 1), next_(ids.size() + 1) {
  for (auto row = static_cast<std::uint32_t>(ids.size()); row > 0; --row) {
    next_[row] = std::exchange(first_[bucket_of(ids[row - 1])], row);
  }
}

std::uint32_t IdIndex::bucket_of(std::string_view id) const {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(id) % first_.size());
}

std::size_t IdIndex::find(std::string_view id) const {
  if (ids_.empty())
    reject("the points have no ids, so ", quote(id), " names none; give a row number");
  std::vector<std::size_t> rows;
  for (std::uint32_t row = first_[bucket_of(id)]; row != 0 && rows.size() < 2; row = next_[row]) {
    if (ids_[row - 1] == id) rows.push_back(row - 1);
  }
  if (rows.size() > 1) {
    reject("the id ", quote(id), " is ambiguous: points ", rows[0], " and ", rows[1],
           " both have it");
  }
  if (rows.empty()) {
    const std::vector<std::string> matches = close_matches(ids_, id);
    reject("no point has the id ", quote(id),
           matches.empty() ? "" : concat("; did you mean ", listed(matches, "or"), '?'));
  }
  return rows.front();
}

}  // namespace gridroute
