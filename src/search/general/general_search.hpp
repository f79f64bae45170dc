// The best route under any objective on any `StepGraph`, by A*; and the least cost to every node,
// by Dijkstra's search. If bends or headings count, a state is a node and the direction that
// entered it, since one label a node would not do.
// Memory: 16 bytes for each state of each node that it meets, and what numbering the node takes.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "base/queues/heap_queue.hpp"
#include "search/general/state_table.hpp"
#include "search/general/step_graph.hpp"

namespace gridroute::search {

template <class Numbering>
class GeneralSearch {
 public:
  using Node = typename Numbering::Node;

  /// Nothing if there is no route. There is at least one goal, and none is a start.
  template <StepGraph Graph>
  std::optional<Walk<Node>> find(const Graph& graph, const Objective& objective,
                                 std::span<const Node> starts, std::span<const Node> goals) {
    goals_.assign(goals.begin(), goals.end());
    std::ranges::sort(goals_);
    auto heuristic = graph.heuristic(goals, objective.arrive);
    return Run<Graph, decltype(heuristic)>(*this, graph, objective, starts, heuristic).find();
  }

  /// Calls `visit(node, cost, start)` with each node that costs less than `limit`, and the place in
  /// `starts` of its cheapest start. If it calls again for a node, the last call holds.
  template <StepGraph Graph, class Visit>
  void spread(const Graph& graph, std::span<const Node> starts, double limit, Visit visit) {
    auto no_heuristic = [](Node, Direction) { return Estimate{}; };
    Run<Graph, decltype(no_heuristic)>(*this, graph, Objective{}, starts, no_heuristic)
        .spread(limit, visit);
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

  template <class Graph, class Heuristic>
  class Run {
   public:
    Run(GeneralSearch& search, const Graph& graph, const Objective& objective,
        std::span<const Node> starts, Heuristic heuristic)
        : search_(search),
          states_(search.states_),
          graph_(graph),
          objective_(objective),
          starts_(starts),
          heuristic_(heuristic),
          ranking_(objective.minimize),
          directed_(objective.is_directed()) {
      states_.reset(graph.extent(), directed_ ? graph.directions() : 0, starts.size());
      search_.queue_.clear();
    }

    std::optional<Walk<Node>> find() {
      for (std::size_t i = 0; i < starts_.size(); ++i) {
        graph_.for_each_step(starts_[i], first_steps(),
                             [&](Step<Node> step) { take(step, {0, 0}, States::before_start(i)); });
      }
      search_.queue_.drain(limit_, [this](Offer offer) { settle(offer); });
      return arrival_ ? std::optional(trace(*arrival_)) : std::nullopt;
    }

    template <class Visit>
    void spread(double limit, Visit& visit) {
      for (std::size_t i = 0; i < starts_.size(); ++i) {
        take({starts_[i], no_direction, 0}, {0, 0}, States::before_start(i));
      }
      limit_.first = limit;
      search_.queue_.drain(limit_, [&](Offer offer) {
        auto& label = states_[offer.state];
        if (label.score() != offer.score()) return;
        // No route is traced, so a settled label may skip to its start.
        if (!states_.is_before_start(label.parent)) label.parent = states_[label.parent].parent;
        const Node node = states_.node_of(offer.state);
        visit(node, offer.cost, States::start_named_by(label.parent));
        expand(offer, node, no_direction);
      });
    }

   private:
    DirectionSet first_steps() const {
      return objective_.leave ? set_of(*objective_.leave) : every_direction;
    }

    /// The score of the best route that could go on from here.
    Score estimate(Node node, Direction came, Score score) const {
      const auto [cost, bends] = heuristic_(node, came);
      return {score.cost + cost + bends * objective_.bend_cost, score.bends + bends};
    }

    Score after_bend(Score score) const {
      return {score.cost + objective_.bend_cost, score.bends + 1};
    }

    /// Whether it is as good to enter the node in another direction and turn. Only a route that
    /// must obey a heading may need the worse way in, to loop round.
    bool outdone(State state, Direction came, Score score) const {
      if (!directed_ || objective_.leave || objective_.arrive) return false;
      return std::ranges::any_of(states_.siblings(state, came), [&](const auto& other) {
        return std::isfinite(other.cost) && !ranking_.better(score, after_bend(other.score()));
      });
    }

    [[gnu::flatten]] void take(Step<Node> step, Score score, State parent) {
      score.cost += step.cost;
      const Direction came = directed_ ? step.direction : no_direction;
      const State state = states_.state_of(step.to, came);
      if (!ranking_.better(score, states_[state].score()) || outdone(state, came, score)) return;
      states_[state] = {score.cost, score.bends, parent};
      search_.queue_.push(ranking_.rank_of(estimate(step.to, came, score)),
                          {state, score.bends, score.cost});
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

    void settle(Offer offer) {
      const Score score = offer.score();
      if (states_[offer.state].score() != score) return;
      const Node node = states_.node_of(offer.state);
      const Direction came = states_.direction_of(offer.state);
      if (arrival_ && !ranking_.better(estimate(node, came, score), states_[*arrival_].score()))
        return;
      if (came == objective_.arrive.value_or(came) &&
          std::ranges::binary_search(search_.goals_, node)) {
        arrival_ = offer.state;
        limit_ = ranking_.limit_for(score);
      } else if (!outdone(offer.state, came, score)) {
        expand(offer, node, came);
      }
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
      for (; !states_.is_before_start(states_[state].parent); state = states_[state].parent) {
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
    Ranking ranking_;
    bool directed_;
    /// The best arrival so far, and the rank past which no better one can come.
    std::optional<State> arrival_;
    Rank limit_ = Rank::last();
  };

  States states_;
  HeapQueue<Offer, Rank> queue_;
  std::vector<Node> goals_;
};

}  // namespace gridroute::search
