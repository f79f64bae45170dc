// What `gridroute live` does with each line. docs/live.md lists the ops.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/live_grid.hpp"
#include "live/request.hpp"
#include "options/rule_options.hpp"
#include "options/timeout_option.hpp"

namespace gridroute::cli {

class Session {
 public:
  /// What holds for each question that does not say otherwise.
  struct Settings {
    RuleOptions rule;
    TimeoutOption timeout;
    Units units = Units::cells;
    int threads = 0;
  };

  Session(Map map, Settings settings);

  /// One line of JSON, which for a bad request is its error.
  std::string answer(std::string_view line);

 private:
  struct Following {
    Follower follower;
    std::vector<Cell> goals;
    Rule rule;
  };

  std::string carry_out(Request& request);

  // In session_edits.cpp.
  std::string set(Request& request);
  std::string paste(Request& request);
  std::string add_zone(Request& request);
  std::string remove_zone(Request& request);
  std::string add_link(Request& request);
  std::string remove_link(Request& request);

  // In session_questions.cpp.
  std::string path(Request& request);
  std::string paths(Request& request);
  std::string matrix(Request& request);
  std::string field(Request& request);
  std::string blocked(Request& request);
  std::string prepare(Request& request);
  std::string follow(Request& request);
  std::string unfollow(Request& request);
  Following& follower_of(Request& request);
  Rule rule_of(Request& request) const;
  TimeoutOption timeout_of(Request& request) const;
  std::string report(Route route, std::span<const Cell> starts, std::span<const Cell> goals,
                     const Rule& rule, bool explains, TimeoutOption& timeout) const;

  /// The first two columns of a table.
  std::vector<Cell> cells_of(const Request::Table& table, std::string_view role) const;
  /// This and the next need the member.
  std::vector<Cell> ends(Request& request, const std::string& name, std::string_view role) const;
  Cell end(Request& request, const std::string& name, std::string_view role) const;

  LiveGrid live_;
  /// With an open grid in place of its own, which would stay in memory beside the edited one.
  Map map_;
  Settings settings_;
  std::map<std::int64_t, Following> followers_;
  std::int64_t followers_made_ = 0;
};

/// The answer of an op that has nothing more to say.
inline constexpr const char* all_well = "{\"status\":\"ok\"}\n";

/// An answer with one more member, whose value is given as JSON.
std::string with_member(std::string answer, std::string_view name, std::string_view value);

}  // namespace gridroute::cli
