#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "formats/dos/editions.hpp"

namespace lemmus {

/// The meaning of `StyleName::source`, which is `GAME`, `PATH` or `GAME@PATH`. With both, the level finds
/// its graphics with no data path set, and also on a machine where the game lies elsewhere.
struct StyleSource {
  const dos::Edition* edition = nullptr;
  std::string path;

  static StyleSource parse(std::string_view text) {
    const std::string_view first = text.substr(0, text.find('@'));
    const dos::Edition* edition = dos::editionNamed(first);
    return {edition, std::string(edition ? text.substr(std::min(first.size() + 1, text.size())) : text)};
  }

  std::string text() const {
    if (!edition) return path;
    return path.empty() ? std::string(edition->id) : fmt::format("{}@{}", edition->id, path);
  }
};

}  // namespace lemmus
