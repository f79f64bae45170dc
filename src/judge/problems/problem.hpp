#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/source.hpp"
#include "gridroute/picture.hpp"
#include "judge/problems/random.hpp"
#include "judge/problems/shrinker.hpp"
#include "judge/problems/validator.hpp"

namespace gridroute::judge {

/// A kind of input that a problem can generate.
struct Family {
  std::string_view name;
  std::string (*generate)(Random& random, int size);
};

/// The sizes that a problem's families take. A size is a grid's side, or a number of points.
struct Sizes {
  static constexpr int least = 2;
  /// Up to here an input can be read at a glance, and most mistakes already show.
  int small;
  /// The judge's limit. Up to here every input generated is valid.
  int allowed;
  int most;
};

/// One judge problem. A new one is a file that fills this in, and an entry in `all_problems`.
struct Problem {
  std::string_view name;
  /// Its number on Baekjoon Online Judge.
  std::string_view number;
  /// Exactly what the judge expects for an input, which may be larger than the judge allows.
  std::string (*solve)(const Source& input);
  /// What that is if there is no route.
  std::string_view answer_without_route;
  /// The input with its best route, as text.
  std::string (*draw)(const Source& input, TextOptions options);
  /// Walks through an input, holding it to the judge's constraints.
  void (*check)(Validator& input);
  /// Offers smaller inputs than a valid one. They need not be valid themselves.
  void (*shrink)(const Source& input, const Offer& offer);
  Sizes sizes;
  /// The first is the default.
  std::span<const Family> families;
};

const Problem& zones_problem();
const Problem& climb_problem();
const Problem& laser_problem();
std::vector<const Problem*> all_problems();

/// The problem with this name or number. Throws `InputError` if there is none.
const Problem& find_problem(std::string_view name);
const Family& find_family(const Problem& problem, std::string_view name);

/// Each way in which `input` breaks the judge's format or constraints, in the order of its lines.
std::vector<Violation> validate(const Problem& problem, const Source& input);

/// What makes one input, byte for byte.
struct Recipe {
  const Family* family = nullptr;
  int size = Sizes::least;
  std::uint64_t seed = 1;

  std::string generate() const;
};

}  // namespace gridroute::judge
