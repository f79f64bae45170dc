#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/source.hpp"
#include "judge/random.hpp"

namespace gridroute::judge {

/// A kind of input that a problem can generate.
struct Family {
  std::string_view name;
  std::string (*generate)(Random& random);
};

/// One judge problem.
struct Problem {
  std::string_view name;
  /// Its number on Baekjoon Online Judge.
  std::string_view number;
  /// Exactly what the judge expects for an input, which may be larger than the judge allows.
  std::string (*solve)(const Source& input);
  std::span<const Family> families;
};

const Problem& zones_problem();
const Problem& climb_problem();
const Problem& laser_problem();

/// The problem with this name or number. Throws `InputError` if there is none.
const Problem& find_problem(std::string_view name);
const Family& find_family(const Problem& problem, std::string_view name);

}  // namespace gridroute::judge
