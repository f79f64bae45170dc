#include "judge/problems/problem.hpp"

namespace gridroute::judge {

std::vector<const Problem*> all_problems() {
  return {&zones_problem(), &climb_problem(), &laser_problem()};
}

const Problem& find_problem(std::string_view name) {
  std::vector<std::string> names;
  for (const Problem* problem : all_problems()) {
    if (name == problem->name || name == problem->number) return *problem;
    names.emplace_back(problem->name);
  }
  reject("there is no problem ", quoted_fact("value", name), "; choose ", listed(names, "or"));
}

const Family& find_family(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (const Family& family : problem.families) {
    if (name == family.name) return family;
    names.emplace_back(family.name);
  }
  reject(problem.name, " has no family ", quoted_fact("value", name), "; choose ",
         listed(names, "or"));
}

std::vector<Violation> validate(const Problem& problem, const Source& input) {
  Validator validator(input);
  problem.check(validator);
  return std::move(validator).violations();
}

std::string Recipe::generate() const {
  Random random(seed);
  return family->generate(random, size);
}

}  // namespace gridroute::judge
