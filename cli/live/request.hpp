// One line of JSON for `gridroute live`. As `Options`, it gives each member to whoever declares the
// option of its name, so that "bend_cost" means what --bend-cost does.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/cell.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// Each call throws `InputError`, naming the member. One that is null counts as left out.
class Request final : public Options {
 public:
  /// A list of lists of numbers, row by row. A single list is one row, and null is NaN.
  struct Table {
    Shape shape{};
    std::vector<double> numbers;
  };

  explicit Request(std::string_view line);
  ~Request() override;

  /// What the answer is to repeat, as JSON; empty if there is none.
  std::string id();

  /// These three need the member.
  std::string text(const std::string& name);
  double number(const std::string& name);
  std::int64_t whole(const std::string& name);
  /// It has no rows if it is left out. With `columns`, each row must have so many.
  Table table(const std::string& name, std::optional<int> columns = {});
  bool has(const std::string& name);

  void value(std::string name, std::string form, std::string help, Take take, Times times) override;
  void flag(std::string name, std::string help, bool& given) override;
  void rest(std::string /*name*/, std::string /*help*/,
            std::vector<std::string>& /*words*/) override {}
  void section(std::string /*title*/) override {}

  /// Rejects any member that has not been asked for.
  void finish(std::string_view subject = "this op") const;

 private:
  struct Members;
  std::unique_ptr<Members> members_;
};

}  // namespace gridroute::cli
