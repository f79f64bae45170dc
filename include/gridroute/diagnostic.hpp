#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridroute/cell.hpp"
#include "gridroute/frame.hpp"
#include "gridroute/options.hpp"

namespace gridroute {

/// An error or a warning: a sentence for people, and a code and facts for programs. The wording
/// may change from release to release. docs/errors.md lists the facts that go with each code.
class Diagnostic {
 public:
  /// Later releases may add codes.
  enum class Code : std::uint8_t {
    /// A value is out of its range, or is not of the form wanted.
    bad_value,
    /// Something is missing, or does not go with the rest.
    bad_usage,
    /// A cell or a position is not on the grid.
    outside_grid,
    /// A row or a column is no whole number.
    not_a_cell,
    /// A file is in cells and the question in world units, or the other way round.
    wrong_units,
    /// World units need a map with an origin and a resolution.
    needs_frame,
    /// The grid is too large for this question.
    needs_bitmap,
    /// Two things that must cover the same cells do not.
    shape_mismatch,
    /// A size or a count is past a limit of docs/limits.md.
    past_limit,
    /// No point has this id or row number.
    unknown_point,
    /// Several points have this id.
    ambiguous_point,
    /// A file cannot be opened or read.
    unreadable_file,
    /// A file cannot be written.
    unwritable_file,
    /// A file is of a kind that cannot be used here.
    wrong_format,
    /// A file breaks the rules of its format, or is ambiguous.
    malformed_file,
    /// The system has refused memory.
    out_of_memory,
    /// The operating system refused something else.
    system_failure,
    /// A warning: a file was read in a way that its author may not expect.
    doubtful_reading,
    /// A warning: an option or a zone changes nothing.
    no_effect,
    /// A coordinate reference system is missing or unknown, or two cannot be reconciled.
    needs_crs,
    /// The job needs GDAL, and the part that uses it is not installed.
    needs_gdal,
  };

  struct Fact {
    using Value = std::variant<std::int64_t, double, std::string, Cell, Position, Shape>;

    /// Such as "file", "line" or "limit".
    std::string name;
    Value value;
  };

  /// How a front writes an option within a sentence, such as "--world" or "world=True". For one
  /// that names a file, the words follow "give it", as "as --zones" does.
  using Speller = std::function<std::string(OptionName)>;
  /// The library's own way: "the option 'world'".
  static std::string plain_spelling(OptionName option);

  // Out of line, since every place that can fail would otherwise hold a copy of them.
  Diagnostic();
  Diagnostic(const Diagnostic& other);
  Diagnostic(Diagnostic&& other) noexcept;
  Diagnostic& operator=(const Diagnostic& other);
  Diagnostic& operator=(Diagnostic&& other) noexcept;
  ~Diagnostic();

  Code code() const { return code_.value_or(Code::bad_value); }
  const std::vector<Fact>& facts() const { return facts_; }
  /// The value of the fact called `name`, or null.
  const Fact::Value* fact(std::string_view name) const;
  /// One line that names the cause, after the file and the line if there is one.
  std::string message(const Speller& spell = plain_spelling) const;

  /// Adds words to the sentence.
  void add(std::string_view words);
  /// Adds an option's name to the sentence, and notes the fact "option".
  void add(OptionName option);
  /// The same with a value to give it, spelled to suit the option: `--format text`, `format="text"`
  /// or `the option 'format' set to text`.
  void add(OptionName option, std::string_view value);
  /// Replaces the code.
  void add(Code code) { code_ = code; }
  /// Notes a fact, unless there is one of its name.
  void add(Fact fact);
  /// Adds all that `other` holds, as the calls above would.
  void add(const Diagnostic& other);

 private:
  struct Mention {
    /// The place in `words_` at which the option's name goes.
    std::size_t at;
    OptionName option;
    std::string value{};
  };

  std::optional<Code> code_;
  std::vector<Fact> facts_;
  std::string words_;
  std::vector<Mention> mentions_;
};

/// The enumerator's own name, such as "outside_grid".
std::string_view name_of(Diagnostic::Code code);

}  // namespace gridroute
