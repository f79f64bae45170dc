// Answers questions about points: picks the measure, runs the searches and lists the stops.
#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "planner/hops/hop_question.hpp"
#include "search/hops/least_reach.hpp"
#include "search/hops/shortest_trip.hpp"

namespace gridroute {

using namespace planner;

namespace {

/// Calls `answer` with the question's measure and its ends.
template <class Answer>
auto with_measure(const PointsData& data, const HopQuestion& question, Answer answer) {
  const auto flat = [&](const auto& ends) {
    if (question.metric() == Metric::manhattan) return answer(ManhattanMeasure{}, ends);
    if (question.metric() == Metric::chebyshev) return answer(ChebyshevMeasure{}, ends);
    if (question.needs_wide_squares()) return answer(WideEuclideanMeasure{}, ends);
    if (question.has_tiny_coordinates()) return answer(TinyEuclideanMeasure{}, ends);
    return answer(EuclideanMeasure{}, ends);
  };
  if (data.space == Space::globe) return answer(ChordMeasure{}, question.ends<3>());
  return data.space == Space::plane ? flat(question.ends<2>()) : flat(question.ends<3>());
}

template <class Measure, std::size_t dimensions>
std::vector<Stop> find_stops(const HopQuestion& question, const HopEnds<dimensions>& ends,
                             double reach, MinimizeHops minimize) {
  const HopFlood<Measure, dimensions> flood(ends, question.reach_of<Measure>(reach));
  if (flood.goals().empty()) return {};
  const auto sites = minimize == MinimizeHops::hops ? flood.trace() : shortest_trip(flood);
  std::vector<Stop> stops(sites.size());
  for (std::size_t i = 0; i < sites.size(); ++i) {
    Stop& stop = stops[sites.size() - 1 - i];
    question.describe(sites[i], stop);
    const Vector<dimensions>& before = sites[std::min(i + 1, sites.size() - 1)].position;
    stop.leg = Measure::length(size_between<Measure>(before, sites[i].position));
  }
  return stops;
}

std::optional<Gap> find_gap(const PointsData& data, const HopQuestion& question) {
  if (const auto stop = question.start_at_goal()) return Gap{0, *stop, *stop};
  const auto answer = [&]<class Measure, std::size_t dimensions>(
                          Measure, const HopEnds<dimensions>& ends) -> std::optional<Gap> {
    const auto hop = LeastReach<Measure, dimensions>(ends).find();
    if (!hop) return std::nullopt;
    Gap gap{Measure::length(hop->size), question.stop_for(hop->from.index),
            question.stop_for(hop->to.index)};
    gap.to.leg = gap.reach;
    return gap;
  };
  return with_measure(data, question, answer);
}

Trip find_trip(const PointsData& data, const HopQuestion& question, const HopRule& rule) {
  Trip trip;
  trip.reach = rule.reach ? *rule.reach : find_gap(data, question).value_or(Gap{}).reach;
  if (const auto stop = question.start_at_goal()) {
    trip.stops = {*stop};
  } else {
    trip.stops = with_measure(data, question, [&]<class Measure>(Measure, const auto& ends) {
      return find_stops<Measure>(question, ends, trip.reach, rule.minimize);
    });
  }
  if (!trip) return trip;
  trip.status = Status::found;
  trip.hops = std::ssize(trip.stops) - 1;
  trip.distance = 0;
  for (const Stop& stop : trip.stops) trip.distance += stop.leg;
  question.name_ends(trip);
  return trip;
}

template <class Task>
auto search_hops(const CallOptions& call, const Task& task) {
  return with_deadline(call, [&] {
    check_deadline();
    return allocating_for("search for hops", task);
  });
}

}  // namespace

Trip Points::hops(const Place& start, const Place& goal, const HopRule& rule,
                  const CallOptions& call) const {
  return hops(std::span(&start, 1), std::span(&goal, 1), rule, call);
}

Trip Points::hops(std::span<const Place> starts, std::span<const Place> goals, const HopRule& rule,
                  const CallOptions& call) const try {
  const HopQuestion question(*this, *data_, starts, goals, rule.metric);
  if (rule.reach && !(*rule.reach >= 0)) {
    reject(about(OptionName::reach), "the reach must be 0 or more, not ",
           fact("value", *rule.reach));
  }
  return search_hops(call, [&] { return find_trip(*data_, question, rule); });
} catch (const Stopped& stop) {
  return {.status = stop.status(), .reach = rule.reach.value_or(0)};
}

std::optional<Gap> Points::min_reach(const Place& start, const Place& goal,
                                     std::optional<Metric> metric, const CallOptions& call) const {
  return min_reach(std::span(&start, 1), std::span(&goal, 1), metric, call);
}

std::optional<Gap> Points::min_reach(std::span<const Place> starts, std::span<const Place> goals,
                                     std::optional<Metric> metric, const CallOptions& call) const {
  const HopQuestion question(*this, *data_, starts, goals, metric);
  return search_hops(call, [&] { return find_gap(*data_, question); });
}

}  // namespace gridroute
