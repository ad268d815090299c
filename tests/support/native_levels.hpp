#pragma once

#include <string>
#include <string_view>

#include "formats/native/native_style.hpp"

namespace lemmus::test {

/// Drawn once for all tests. Null if there is no such style.
std::shared_ptr<const NativeStyle> builtinStyle(std::string_view name);

/// A native level that can use the built-in styles.
Level nativeLevel(std::string_view text);

/// A block of TOML on a page of `docs/`, counted from 0.
std::string tomlExample(std::string_view page, int number);

}  // namespace lemmus::test
