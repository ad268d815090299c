#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "formats/native/native_style.hpp"

namespace lemmus {

/// Finds the native style that a `ds` level asks for: in the level's pack, then among the built-in ones.
/// It returns null for any other name, such as that of a Lemmings DS texture archive.
using StyleFinder = std::function<std::shared_ptr<const NativeStyle>(const StyleName&)>;

/// Reads a level of either family, playable or not. If `findStyle` gives a style, the level is complete.
/// Otherwise `graphics.textures` is null, and the caller adds the DOS or Lemmings DS graphics that `style`
/// names. Throws an Error that begins "line N: ".
Level parseNativeLevel(std::string_view text, const StyleFinder& findStyle);

/// Only the title, numbers, skills and style name, which is far quicker: for lists of levels.
LevelDesign parseNativeFacts(std::string_view text);

/// Text from which `parseNativeLevel` gives an equal design. Pass the level's native style, if it has one:
/// then textures and objects are written by name, shapes as outlines, and the style's colours are left out.
std::string formatNativeLevel(const LevelDesign& level, const NativeStyle* style = nullptr);

}  // namespace lemmus
