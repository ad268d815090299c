#pragma once

#include "formats/native/native_pack.hpp"
#include "formats/native/native_style.hpp"
#include "game/library/library.hpp"
#include "game/library/shelves.hpp"

// Native levels and packs, and the look-up of their styles.
namespace lemmus {

const File& builtInPack(Shelves& shelves);
const NativePack& nativePackIn(Shelves& shelves, const File& file);
/// A level that the pack's file names. Throws an Error if it is missing.
const File& levelOfPack(const File& pack, const std::string& path);
/// The file of the pack that has this level in its list, if there is one.
const File* packAround(Shelves& shelves, const File& level);
std::string titleOfNativeFile(const File& file);

/// With an absolute `style.source`, and with graphics only if its style is a native one.
Level readNativeLevel(Shelves& shelves, const File& file);
/// Null if the name is not that of a native style.
std::shared_ptr<const NativeStyle> findNativeStyle(Shelves& shelves, const StyleName& style);
/// Adds the sound styles in "styles/" under a folder.
void addNativeStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles);

}  // namespace lemmus
