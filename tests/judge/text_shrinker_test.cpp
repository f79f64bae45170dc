#include "judge/stress/text_shrinker.hpp"

#include <ranges>
#include <set>

#include "formats/text/text.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

/// Reads an input by its format, and notes whether it holds the word `bad`, or the letter X.
class Reader {
 public:
  explicit Reader(const std::string& input) : lines_(input) {}

  /// A line of so many counts.
  std::vector<int> counts(int number) {
    std::vector<int> values;
    for (const std::string_view word : words(number))
      values.push_back(static_cast<int>(to_integer(word).value_or(0)));
    is_valid_ &= std::ranges::all_of(values, [](int value) { return value > 0; });
    values.resize(number);
    return values;
  }
  int count() { return counts(1)[0]; }

  std::vector<std::string_view> words(int number) {
    const std::vector<std::string_view> all = any_words();
    is_valid_ &= std::ssize(all) == number;
    return all;
  }
  std::vector<std::string_view> any_words() {
    const std::optional<std::string_view> line = lines_.next();
    is_valid_ &= line.has_value();
    const std::string_view text = line.value_or("");
    is_bad_ |= std::min(text.find("bad"), text.find('X')) != std::string_view::npos;
    return split(text);
  }
  void letters(int number) {
    for (const std::string_view word : words(1)) is_valid_ &= std::ssize(word) == number;
  }
  void require(bool condition) { is_valid_ &= condition; }

  bool is_valid_and_bad() const { return is_valid_ && is_bad_ && lines_.rest().empty(); }

 private:
  Lines lines_;
  bool is_valid_ = true;
  bool is_bad_ = false;
};

template <class Format>
std::string shrunk(std::string input, Format format) {
  bool has_shrunk = true;
  const judge::Offer offer = [&](const std::string& offered) {
    Reader reader(offered);
    format(reader);
    if (!reader.is_valid_and_bad() || offered == input) return judge::Reply::refused;
    input = offered;
    has_shrunk = true;
    return judge::Reply::kept;
  };
  while (std::exchange(has_shrunk, false)) judge::shrink_text(std::string(input), offer);
  return input;
}

}  // namespace

TEST(TextShrinker, CutsListsWithTheirCounts) {
  const auto two_lists = [](Reader& in) {
    const int length = in.counts(2)[0];
    in.words(length);
    in.words(length);
  };
  EXPECT_EQ(shrunk("5 77\n9 8 7 6 5\n4 3 bad 2 -1\n", two_lists), "1 1\n0\nbad\n");
  const auto count_in_front = [](Reader& in) {
    const auto words = in.any_words();
    in.require(!words.empty() && to_integer(words[0]) == std::ssize(words) - 1);
  };
  EXPECT_EQ(shrunk("6 1 2 3 bad 5 6\n", count_in_front), "1 bad\n");
  const auto list_and_queries = [](Reader& in) {
    const std::vector<int> sizes = in.counts(2);
    in.words(sizes[0]);
    for (int i = 0; i < sizes[1]; ++i) in.words(3);
  };
  EXPECT_EQ(shrunk("5 4\n1 2 3 4 5\n1 2 3\n4 5 6\n7 bad 9\n1 1 1\n", list_and_queries),
            "1 1\n0\n0 bad 0\n");
}

TEST(TextShrinker, CutsRowsAndColumns) {
  const auto map = [](Reader& in) {
    const std::vector<int> sides = in.counts(2);
    for (int row = 0; row < sides[0]; ++row) in.letters(sides[1]);
  };
  EXPECT_EQ(shrunk("3 5\n.....\n..#X.\n#....\n", map), "1 1\nX\n");
  const auto square = [](Reader& in) {
    const int side = in.count();
    for (int row = 0; row < side; ++row) in.words(side);
  };
  EXPECT_EQ(shrunk("4\n1 2 3 4\n5 6 7 8\n9 1 bad 3\n4 5 6 7\n", square), "1\nbad\n");
  const auto tree = [](Reader& in) {
    for (int edges = in.count() - 1; edges > 0; --edges) in.words(2);
  };
  EXPECT_EQ(shrunk("5\n1 2\n2 3\nbad 4\n4 5\n", tree), "2\nbad 0\n");
}

TEST(TextShrinker, RenumbersWhatNamesAnItem) {
  const auto lie_within = [](const std::vector<int>& numbers, int most) {
    return std::ranges::all_of(numbers, [most](int number) { return number <= most; });
  };
  const auto permutation_with_a_descent = [](Reader& in) {
    const int length = in.count();
    const std::vector<int> values = in.counts(length);
    in.require(std::ranges::is_permutation(values, std::views::iota(1, length + 1)));
    in.require(!std::ranges::is_sorted(values));
    in.words(1);
  };
  EXPECT_EQ(shrunk("7\n1 2 3 4 5 7 6\nX\n", permutation_with_a_descent), "2\n2 1\nX\n");
  const auto range_over_the_bad = [&](Reader& in) {
    const int length = in.count();
    const auto items = in.words(length);
    const std::vector<int> range = in.counts(2);
    const auto place = std::ranges::find(items, "X") - items.begin() + 1;
    in.require(lie_within(range, length) && range[0] == place && place < range[1]);
  };
  EXPECT_EQ(shrunk("9\n1 2 3 4 5 6 X 8 9\n7 9\n", range_over_the_bad), "2\nX 0\n1 2\n");
  const auto parents_with_a_grandchild = [](Reader& in) {
    const std::vector<int> parents = in.counts(std::max(in.count() - 1, 0));
    for (int i = 0; i < std::ssize(parents); ++i) in.require(parents[i] <= i + 1);
    in.require(std::ranges::count(parents, 1) < std::ssize(parents));
    in.words(1);
  };
  EXPECT_EQ(shrunk("8\n1 1 1 1 5 6 7\nX\n", parents_with_a_grandchild), "3\n1 2\nX\n");
  const auto tree_with_a_bad_edge = [&](Reader& in) {
    const int vertices = in.count();
    std::set<std::int64_t> joined{1};
    for (int edge = 1; edge < vertices; ++edge) {
      const auto words = in.words(3);
      const auto end = [&](std::size_t i) {
        return i < words.size() ? to_integer(words[i]).value_or(0) : 0;
      };
      in.require(joined.contains(end(0)) && end(1) > 0 && end(1) <= vertices &&
                 joined.insert(end(1)).second);
    }
  };
  EXPECT_EQ(shrunk("6\n1 4 7\n4 2 7\n2 6 X\n6 3 7\n3 5 7\n", tree_with_a_bad_edge), "2\n1 2 X\n");
}

TEST(TextShrinker, FreesOneCaseOfMany) {
  const auto cases = [](Reader& in) {
    for (int left = in.count(); left > 0; --left) {
      for (int lines = in.count(); lines > 0; --lines) in.words(2);
    }
  };
  EXPECT_EQ(shrunk("3\n2\n1 2\n3 4\n3\n5 6\n7 bad\n8 9\n1\n2 3\n", cases), "1\n1\n0 bad\n");
}

TEST(TextShrinker, ShortensFreeTextAndLowersNumbers) {
  const auto past_a_bound = [](Reader& in) {
    const auto words = in.words(2);
    in.require(words.size() == 2 && to_integer(words[1]) >= 1234);
  };
  EXPECT_EQ(shrunk("abcXdef 1000000000000\n", past_a_bound), "X 1234\n");
}

}  // namespace gridroute::test
