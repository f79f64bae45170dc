// gridroute judge solve, validate and generate
#include <limits>

#include "judge/judge_options.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

void declare_input_file(Options& options, std::string& file) {
  options.value("FILE", "", "The input; left out, standard input", store(file));
}

class SolveCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    declare_input_file(options, file_);
    options.flag("--show", "Draw the route on standard error", show_);
  }

  Exit run() override {
    const Source input(file_);
    print(problem_->solve(input));
    if (show_) {
      flush_output();
      print_aside(problem_->draw(input, text_options_for(Stream::error)));
    }
    return Exit::found;
  }

 private:
  const judge::Problem* problem_ = nullptr;
  std::string file_ = "-";
  bool show_ = false;
};

class ValidateCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    declare_input_file(options, file_);
  }

  Exit run() override {
    const Source input(file_);
    const std::vector<judge::Violation> violations = judge::validate(*problem_, input);
    for (const auto& [line, cause] : violations) {
      print(concat(input.name(), ':', line, ": ", cause, '\n'));
    }
    if (!violations.empty()) return Exit::not_found;
    print(concat(input.name(), ": a valid ", problem_->name, " input\n"));
    return Exit::found;
  }

 private:
  const judge::Problem* problem_ = nullptr;
  std::string file_ = "-";
};

/// `describe(problem)` for each problem, on lines of their own.
template <class Describe>
std::string line_for_each_problem(Describe describe) {
  std::string lines;
  for (const judge::Problem* problem : judge::all_problems()) {
    lines += concat('\n', problem->name, ": ", describe(*problem));
  }
  return lines;
}

std::string family_names(const judge::Problem& problem) {
  std::string names;
  for (const judge::Family& family : problem.families) {
    names += concat(names.empty() ? "" : ", ", family.name);
  }
  return names;
}

class GenerateCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.value("--family", "NAME",
                  "The kind of input; left out, random" + line_for_each_problem(family_names),
                  store(family_));
    const auto allowed = [](const judge::Problem& problem) { return problem.sizes.allowed; };
    options.value("--size", "N",
                  "The grid's side, or the number of holds; left out, the judge's limit" +
                      line_for_each_problem(allowed),
                  store(size_));
    declare_seed(options, seed_, std::numeric_limits<std::int64_t>::max());
  }

  Exit run() override {
    const judge::Family& family =
        family_ ? judge::find_family(*problem_, *family_) : problem_->families.front();
    const judge::Sizes& sizes = problem_->sizes;
    const int size =
        size_ ? parse_size("--size", *size_, judge::Sizes::least, sizes.most) : sizes.allowed;
    print(judge::Recipe{&family, size, seed_}.generate());
    return Exit::found;
  }

 private:
  const judge::Problem* problem_ = nullptr;
  std::optional<std::string> family_;
  std::optional<std::string> size_;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<SolveCommand>(); }
std::unique_ptr<Command> make_validate_command() { return std::make_unique<ValidateCommand>(); }
std::unique_ptr<Command> make_generate_command() { return std::make_unique<GenerateCommand>(); }

}  // namespace gridroute::cli
