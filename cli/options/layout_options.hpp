#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "gridroute/io.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --skip, --header and --separator. A value such as `queries=yes` is for the file that it names,
/// and a bare one for the first file that has a use for it.
class LayoutOptions {
 public:
  /// `main` is the MAP, the POINTS or the FILE.
  enum class Role : std::uint8_t { main, costs, queries, zones, elevation, links };

  /// The files of a command.
  struct Files {
    std::optional<InputFile> main{};
    std::optional<InputFile> costs{};
    bool has_queries = false;
    bool has_zones = false;
    std::optional<InputFile> elevation{};
    bool has_links = false;
  };

  void declare(Options& options);
  /// Settles which file each bare value is for. Until then, all are for the main one.
  void share_among(const Files& files);

  /// Gives `read` the file with its layout, and makes any error name the options for that file.
  template <class Read>
  auto read(Role role, const InputFile& file, Read read) const {
    try {
      return read(file.with_layout(layout_of(role)));
    } catch (const InputError& error) {
      throw InputError(respelled(role, error.diagnostic()));
    }
  }
  /// The same for a warning.
  Diagnostic respelled(Role role, const Diagnostic& diagnostic) const;

 private:
  Layout& layout_for(std::string& value);
  Layout layout_of(Role role) const;

  Layout bare_;
  std::array<Layout, 6> named_;
  /// Who gets a bare value, if it is one that a text map could want, and if it is not.
  Role for_drawing_ = Role::main;
  Role for_table_ = Role::main;
};

}  // namespace gridroute::cli
