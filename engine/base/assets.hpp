#pragma once

#include <span>
#include <string_view>

#include "base/error.hpp"

namespace lemmus {

/// A file of `assets/`, compiled into the program.
struct Asset {
  std::string_view name;  ///< Its path under `assets/`.
  std::string_view text;
};

/// All of them, sorted by name. The build generates this function, in the `assets` target.
std::span<const Asset> allAssets();

inline std::string_view assetText(std::string_view name) {
  for (const Asset& asset : allAssets()) {
    if (asset.name == name) return asset.text;
  }
  throw Error("there is no built-in file {}", name);
}

}  // namespace lemmus
