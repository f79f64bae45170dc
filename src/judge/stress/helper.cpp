#include "judge/stress/helper.hpp"

#include <cstdlib>
#include <system_error>

#include <sys/wait.h>

#include "gridroute/save.hpp"
#include "judge/runner/streams.hpp"

namespace gridroute::judge {

Helper::Helper(std::string_view role, const std::string& command, std::string_view input,
               double seconds)
    : role_(role),
      limits_{.seconds = seconds, .bytes = std::int64_t{4} << 30, .output_bytes = 256 << 20},
      run_(run_program({"sh", "-c", command}, input, limits_)) {}

int Helper::status() const {
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  const int how = run_.ending.status;
  // A failed assertion is a refusal too. A shell would give such an end this status.
  const int status = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : WEXITSTATUS(how);
  if (run_.ending.breach != Breach::none || status == not_executable || status == not_found) fail();
  return status;
}

const std::string& Helper::output() const {
  if (status() != 0) fail();
  return run_.output;
}

std::string Helper::remark_after(std::string_view lead) const {
  const std::string_view remark = run_.last_error();
  return remark.empty() ? "" : concat(lead, printable(remark));
}

void Helper::fail() const {
  reject("the ", role_, ' ', how_it_failed(run_.ending, limits_), remark_after(": "));
}

ScratchFolder::ScratchFolder() {
  std::error_code error;
  std::string pattern = std::filesystem::temp_directory_path(error) / "gridroute-XXXXXX";
  if (error) reject(Code::system_failure, "cannot make a temporary folder: ", error.message());
  if (mkdtemp(pattern.data()) == nullptr) reject_call("make a temporary folder");
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::save(std::string_view name, std::string_view bytes) const {
  const std::string path = path_ / name;
  save_bytes(bytes, path);
  std::string word = "'";
  for (const char c : path) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + '\'';
}

}  // namespace gridroute::judge
