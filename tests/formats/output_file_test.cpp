#include "formats/writers/output_file.hpp"

#include <fstream>

#include <unistd.h>

#include "formats/text/source.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

/// A folder that holds only `file`, which says "old".
class OutputFileTest : public testing::TestWithParam<OutputFile::Draft> {
 protected:
  OutputFileTest() {
    std::filesystem::create_directory(folder);
    std::ofstream(file) << "old";
  }
  ~OutputFileTest() override { std::filesystem::remove_all(folder); }

  static void replace(const std::filesystem::path& name) {
    OutputFile output(name, GetParam());
    output.write("new");
    output.commit();
  }
  static std::string text_of(const std::filesystem::path& name) {
    return std::string(Source(name).bytes());
  }
  std::ptrdiff_t files() const {
    return std::distance(std::filesystem::directory_iterator(folder), {});
  }

  std::filesystem::path folder = concat(testing::TempDir(), "gridroute-output-", getpid());
  std::filesystem::path file = folder / "file";
};

INSTANTIATE_TEST_SUITE_P(Drafts, OutputFileTest,
                         testing::Values(OutputFile::Draft::unnamed_if_possible,
                                         OutputFile::Draft::named));

TEST_P(OutputFileTest, ReplacesOnCommitAndKeepsPermissions) {
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  replace(file);
  EXPECT_EQ(text_of(file), "new");
  EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms::owner_all);
  EXPECT_EQ(files(), 1);
}

TEST_P(OutputFileTest, LeavesNothingWithoutCommit) {
  OutputFile(file, GetParam()).write("new");
  OutputFile(folder / "other", GetParam()).write("new");
  check_writable(folder / "other");
  EXPECT_EQ(text_of(file), "old");
  EXPECT_EQ(files(), 1);
}

TEST_P(OutputFileTest, ASignalHandlerCanRemoveTheDraft) {
  OutputFile output(file, GetParam());
  output.write("new");
  discard_unfinished_file();
  EXPECT_EQ(text_of(file), "old");
  EXPECT_EQ(files(), 1);
}

TEST_P(OutputFileTest, WritesThroughLinks) {
  for (const std::string target : {"file", "not yet"}) {
    const std::filesystem::path link = folder / ("to " + target);
    std::filesystem::create_symlink(target, link);
    replace(link);
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_EQ(text_of(folder / target), "new");
  }
}

TEST_P(OutputFileTest, IsKeptFromAFieldThatLacksCosts) {
  std::vector<double> costs{1, 2};
  EXPECT_EQ(error_of([&] { save_costs(Field{{3, 3}, costs}, file); }),
            "a field of 3x3 cells cannot have 2 costs");
  EXPECT_EQ(text_of(file), "old");
}

TEST_P(OutputFileTest, RefusesWhatCannotBeAFile) {
  std::filesystem::create_symlink("loop", folder / "loop");
  for (const auto& name : {folder, folder / "loop", file / "inside", folder / "missing" / ""}) {
    EXPECT_THAT(error_of([&] { replace(name); }), HasSubstr("cannot be written")) << name;
  }
  EXPECT_THAT(error_of([] { replace(""); }), HasSubstr("is empty"));
  EXPECT_EQ(files(), 2);
}

}  // namespace gridroute::test
