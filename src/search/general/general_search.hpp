// The best route under any objective on any `StepGraph`, by A*. If bends or headings count, a state
// is a node and the direction that entered it, since one label a node would not do.
// Memory: 16 bytes for each state of each node that it meets, and what numbering the node takes.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "base/queues/heap_queue.hpp"
#include "search/general/state_table.hpp"
#include "search/general/step_graph.hpp"

namespace gridroute::search {

template <class Numbering>
class GeneralSearch {
 public:
  using Node = typename Numbering::Node;

  /// The best walk to any goal, or that to each goal in order; nothing where there is no route, or
  /// if the effort runs out. There is at least one goal, and none is a start.
  template <StepGraph Graph>
  std::vector<std::optional<Walk<Node>>> find(const Graph& graph, const Objective& objective,
                                              std::span<const Node> starts,
                                              std::span<const Node> goals, Wanted wanted,
                                              Effort& effort) {
    goals_.assign(goals.begin(), goals.end());
    Effort sorting;
    std::ranges::sort(goals_, sorting.comparing());
    goals_.erase(std::ranges::unique(goals_).begin(), goals_.end());
    auto heuristic = graph.heuristic(goals, objective.only_arrival());
    return Run<Graph, decltype(heuristic)>(*this, graph, objective, starts, heuristic, effort)
        .find(goals, wanted);
  }

 private:
  using States = StateTable<Numbering>;
  using State = typename States::State;

  struct Offer {
    State state;
    std::uint32_t bends;
    double cost;

    Score score() const { return {cost, bends}; }
  };

  /// The best way into a goal so far, and the least cost of any.
  struct Arrival {
    std::optional<State> state;
    double least = std::numeric_limits<double>::infinity();
  };

  static constexpr Work work_of_a_state = 100;

  template <class Graph, class Heuristic>
  class Run {
   public:
    Run(GeneralSearch& search, const Graph& graph, const Objective& objective,
        std::span<const Node> starts, Heuristic heuristic, Effort& effort)
        : search_(search),
          states_(search.states_),
          graph_(graph),
          objective_(objective),
          starts_(starts),
          heuristic_(heuristic),
          effort_(effort),
          ranking_(objective.minimize),
          directed_(objective.is_directed()) {
      states_.reset(graph.extent(), directed_ ? graph.directions() : 0, starts.size());
      search_.queue_.clear();
    }

    std::vector<std::optional<Walk<Node>>> find(std::span<const Node> goals, Wanted wanted) {
      awaited_ = wanted == Wanted::each_goal ? search_.goals_.size() : 1;
      search_.arrivals_.assign(awaited_, {});
      for (std::size_t i = 0; i < starts_.size(); ++i) {
        effort_.spend(work_of_a_state);
        graph_.for_each_step(starts_[i], objective_.leave, [&](Step<Node> step) {
          take(step, first_score(step.direction), States::before_start(i));
        });
      }
      search_.queue_.drain(limit_, [this](Offer offer) { settle(offer); });
      std::vector<std::optional<Walk<Node>>> walks(wanted == Wanted::each_goal ? goals.size() : 1);
      for (std::size_t i = 0; i < walks.size() && !effort_.exhausted(); ++i) {
        if (const std::optional<State> state = arrival_at(goals[i])->state)
          walks[i] = trace(*state);
      }
      return walks;
    }

   private:
    Score first_score(Direction direction) const {
      const Direction facing = directed_ ? objective_.facing : no_direction;
      return objective_.after_bends({0, 0},
                                    bends_between(facing, direction, graph_.reverse(facing)));
    }

    /// The score of the best route that could go on from here.
    Score estimate(Node node, Direction came, Score score) const {
      const auto [cost, bends] = heuristic_(node, came);
      return {score.cost + cost + bends * objective_.bend_cost, score.bends + bends};
    }

    Score after_bend(Score score) const { return objective_.after_bends(score, 1); }

    /// Whether it is as good to enter the node in another direction and turn. That way in cannot
    /// turn straight back, which a route that must obey a heading may need, so it takes two such
    /// ways.
    bool outdone(State state, Node node, Direction came, Score score) const {
      if (!directed_) return false;
      const auto outdoes = [&](const auto& other) {
        return std::isfinite(other.cost) && !ranking_.may_win(score, after_bend(other.score()));
      };
      const auto others = states_.siblings(state, came);
      const auto first = std::ranges::find_if(others, outdoes);
      if (first == others.end()) return false;
      if (!objective_.may_retrace(graph_.directions())) return true;
      return std::any_of(first + 1, others.end(), outdoes) &&
             (objective_.arrive == every_direction || !objective_.may_arrive(came) ||
              arrival_at(node) == nullptr);
    }

    [[GRIDROUTE_FLATTEN]] void take(Step<Node> step, Score score, State parent) {
      score.cost += step.cost;
      const Direction came = directed_ ? step.direction : no_direction;
      const State state = states_.state_of(step.to, came);
      if (!ranking_.better(score, states_[state].score(), step.cost) ||
          outdone(state, step.to, came, score))
        return;
      const Score best = estimate(step.to, came, score);
      if (best.cost > objective_.max_cost) return;
      states_[state] = {score.cost, score.bends, parent};
      search_.queue_.push(ranking_.rank_of(best), {state, score.bends, score.cost});
    }

    /// The step straight on is offered last, so that among ties it is tried first.
    void expand(Offer from, Node node, Direction came) {
      const DirectionSet back = came == no_direction ? 0 : set_of(graph_.reverse(came));
      std::optional<Step<Node>> straight_on;
      graph_.for_each_step(node, ~back, [&](Step<Node> step) {
        if (came != no_direction && step.direction == came) {
          straight_on = step;
        } else {
          take(step, is_bend(came, step.direction) ? after_bend(from.score()) : from.score(),
               from.state);
        }
      });
      if (straight_on) take(*straight_on, from.score(), from.state);
    }

    /// Null if the node is no goal.
    Arrival* arrival_at(Node node) const {
      const auto goal = std::ranges::lower_bound(search_.goals_, node);
      if (goal == search_.goals_.end() || *goal != node) return nullptr;
      return &search_.arrivals_[search_.arrivals_.size() == 1 ? 0 : goal - search_.goals_.begin()];
    }

    bool improves(const Arrival& arrival, Score score) const {
      return !arrival.state ||
             ranking_.better_route(score, states_[*arrival.state].score(), arrival.least);
    }

    void arrive(Arrival& arrival, Offer offer) {
      if (!arrival.state && --awaited_ == 0) limit_ = ranking_.limit_for(offer.score());
      arrival.least = std::min(arrival.least, offer.cost);
      if (improves(arrival, offer.score())) arrival.state = offer.state;
    }

    void settle(Offer offer) {
      const Score score = offer.score();
      if (states_[offer.state].score() != score) return;
      if (!effort_.spend(work_of_a_state)) {
        limit_ = {};
        return;
      }
      const Node node = states_.node_of(offer.state);
      const Direction came = states_.direction_of(offer.state);
      Arrival* const arrival = objective_.may_arrive(came) ? arrival_at(node) : nullptr;
      if (arrival != nullptr) arrive(*arrival, offer);
      const bool may_lead_on = search_.arrivals_.size() > 1 ||
                               improves(search_.arrivals_[0], estimate(node, came, score));
      if (may_lead_on && !outdone(offer.state, node, came, score)) expand(offer, node, came);
    }

    /// Labels do not keep their steps, so each is looked up again.
    Step<Node> step_into(State state, Node from) const {
      const Node to = states_.node_of(state);
      std::optional<Step<Node>> cheapest;
      graph_.for_each_step(from, directed_ ? set_of(states_.direction_of(state)) : every_direction,
                           [&](Step<Node> step) {
                             if (step.to == to && (!cheapest || step.cost < cheapest->cost))
                               cheapest = step;
                           });
      return *cheapest;
    }

    Walk<Node> trace(State state) const {
      std::vector<Step<Node>> steps;
      Effort tracing;
      for (; !states_.is_before_start(states_[state].parent); state = states_[state].parent) {
        tracing.spend(work_of_a_state);
        steps.push_back(step_into(state, states_.node_of(states_[state].parent)));
      }
      const Node start = starts_[States::start_named_by(states_[state].parent)];
      steps.push_back(step_into(state, start));
      std::ranges::reverse(steps);
      return {start, std::move(steps)};
    }

    GeneralSearch& search_;
    States& states_;
    const Graph& graph_;
    Objective objective_;
    std::span<const Node> starts_;
    Heuristic heuristic_;
    Effort& effort_;
    Ranking ranking_;
    bool directed_;
    /// The arrivals that have yet to come, and the rank past which no better one can.
    std::size_t awaited_ = 0;
    Rank limit_ = Rank::last();
  };

  States states_;
  HeapQueue<Offer, Rank> queue_;
  /// Sorted.
  std::vector<Node> goals_;
  /// One for each of them, or one for all.
  std::vector<Arrival> arrivals_;
};

}  // namespace gridroute::search
