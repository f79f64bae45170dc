// Makes a failing input smaller by delta debugging: cut out long stretches, then ever shorter ones,
// and keep each cut after which the input still fails.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "base/layers.hpp"

namespace gridroute::judge {

enum class Reply : std::uint8_t { kept, refused, stop };

/// Tries an input. It keeps one that is new, valid and still fails.
using Offer = std::function<Reply(const std::string& input)>;

/// Places `first` to `first + count - 1` of a list or along an axis.
struct Stretch {
  int first = 0;
  int count = 0;

  bool contains(int place) const { return first <= place && place < first + count; }
  /// Where `place` lies once the stretch is cut out. One inside it goes to the seam.
  int moved(int place) const { return place - std::clamp(place - first, 0, count); }

  template <class List>
  void erase_from(List& list) const {
    list.erase(list.begin() + first, list.begin() + first + count);
  }
};

/// Holds the smallest failing `Input` so far: a copyable model that has a `text()`.
template <class Input>
class Shrinker {
 public:
  Shrinker(Input input, const Offer& offer) : best_(std::move(input)), offer_(offer) {}

  const Input& best() const { return best_; }
  bool has_stopped() const { return stopped_; }

  /// Offers a copy that `edit(input)` has changed, and says whether it was kept.
  template <class Edit>
  bool attempt(Edit edit) {
    if (stopped_) return false;
    Input edited = best_;
    edit(edited);
    const Reply reply = offer_(edited.text());
    stopped_ = reply == Reply::stop;
    if (reply == Reply::kept) best_ = std::move(edited);
    return reply == Reply::kept;
  }

  /// Attempts `cut(input, stretch)` on stretches of the first `length(input)` places.
  template <class Length, class Cut>
  void cut_stretches(Length length, Cut cut) {
    const auto places = [&] { return static_cast<int>(std::invoke(length, best_)); };
    const auto longest = static_cast<int>(std::bit_floor(static_cast<unsigned>(places())));
    for (int count = longest; count > 0; count /= 2) {
      for (Stretch stretch{0, count}; !stopped_ && stretch.first + count <= places();) {
        if (!attempt([&](Input& input) { cut(input, stretch); })) stretch.first += count;
      }
    }
  }

  /// Attempts to drop stretches of the list `input.*items`.
  template <class List>
  void drop_items(List Input::* items) {
    cut_stretches([items](const Input& input) { return (input.*items).size(); },
                  [items](Input& input, Stretch stretch) { stretch.erase_from(input.*items); });
  }

 private:
  Input best_;
  const Offer& offer_;
  bool stopped_ = false;
};

}  // namespace gridroute::judge
