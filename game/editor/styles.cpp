#include "game/editor/styles.hpp"

#include "game/editor/model/edits.hpp"
#include "game/editor/model/effects.hpp"
#include "game/library/native_levels.hpp"

namespace lemmus::editor {
namespace {

constexpr int kSkillsOfNewLevel = 10;
constexpr std::uint8_t kUsualArrowColour = 240;

/// The palette of a texture archive is only for showing its textures, so it may lack these.
void completePalette(Level& level) {
  const auto fill = [&](std::uint8_t index, Colour colour) {
    if (level.palette[index].opaque() == Colour::rgb(0, 0, 0)) level.palette[index] = colour;
  };
  level.arrowColour = kUsualArrowColour;
  fill(level.arrowColour, Colour::rgb(31, 28, 4));
  fill(kDsBrickColour, Colour::rgb(31, 31, 6));
  fill(kMapLemmingColour, Colour::rgb(5, 31, 5));
  fill(kMapViewColour, Colour::rgb(31, 31, 31));
}

}  // namespace

std::shared_ptr<const NativeStyle> nativeStyleOf(const LevelDesign& level, const Library& library) {
  return level.isDos() ? nullptr : findNativeStyle(library.shelves(), level.style);
}

std::size_t usualStyle(const std::vector<StyleChoice>& styles) {
  const auto meadow = std::ranges::find(styles, StyleName{.name = "meadow"}, &StyleChoice::style);
  return meadow == styles.end() ? 0 : meadow - styles.begin();
}

void restyle(Level& level, const StyleChoice& choice, const Library& library) {
  level.style = choice.style;
  if (level.isDos()) return library.attachAllGraphics(level);

  if (const auto native = nativeStyleOf(level, library)) {
    applyStyle(level, *native);
    return adoptStyle(level);
  }
  level.palette = choice.palette;
  // The new style need not have the objects that are placed, so it is asked only for what it offers.
  Level empty;
  empty.style = choice.style;
  library.attachAllGraphics(empty);
  level.graphics = empty.graphics;

  completePalette(level);
  adoptStyle(level);
}

Level newLevel(const StyleChoice& choice, Size size, const Library& library) {
  Level level;
  level.rules = choice.rules;
  level.size = level.isDos() ? kDosLevelSize : size;
  level.title = "Untitled";
  level.firstView = firstViewNear(level, level.bounds().centre());
  level.skills.counts.fill(kSkillsOfNewLevel);
  restyle(level, choice, library);
  return level;
}

}  // namespace lemmus::editor
