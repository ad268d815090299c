#include "game/sound/level_score.hpp"

#include <spdlog/spdlog.h>

#include "audio/adlib/choice.hpp"
#include "audio/adlib/driver.hpp"
#include "audio/own_sounds.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "game/library/library.hpp"
#include "level/level_code.hpp"

namespace lemmus {
namespace {

/// Its place in its game or pack, from 0. A level that is in none counts as the first.
int placeForMusic(const Library& library, std::string_view levelId) {
  if (const auto coded = codedLevel(levelId)) return coded->index;
  try {
    return levelId.empty() ? 0 : static_cast<int>(library.locate(levelId).index());
  } catch (const Error&) {
    return 0;
  }
}

void addAdlib(Score& score, const Library& library, const Level& level, int place, bool withMusic) {
  const auto image = adlibFor(library, level);
  if (!image) return;
  const int tune = withMusic ? adlibTuneFor(image->layout(), place, level.style.special) : 0;
  // A dry run, so that damage is reported now and does not just silence the level later.
  inFile("ADLIB.DAT", [&] {
    adlibLength(*image, tune, 0);
    for (int effect = 1; effect <= kAdlibEffects; ++effect) adlibLength(*image, 0, effect);
  });
  score.adlib = image;
  score.adlibTune = tune;
  if (withMusic) score.musicName = fmt::format("adlib {}", tune);
  for (const Object& object : level.objects) {
    const ObjectArt* art = level.artOf(object);
    score.trapEffects.push_back(art && art->trapSound <= kAdlibEffects ? art->trapSound : 0);
  }
}

void addModule(Score& score, const Library& library, const Level& level, int place) {
  const std::vector<std::string> modules = library.modulesOf(level);
  if (modules.empty()) return;
  const std::filesystem::path path = modules[place % modules.size()];
  score.module = std::make_shared<const Bytes>(library.read(path));
  score.musicName = printable(path.filename().string());
}

}  // namespace

std::shared_ptr<const AdlibImage> adlibFor(const Library& library, const Level& level) {
  const auto file = library.adlibOf(level);
  if (!file) return nullptr;
  return inFile("ADLIB.DAT",
                [&] { return std::make_shared<const AdlibImage>(dos::unpackSection(*file, 0)); });
}

Score scoreFor(const Library& library, const Level& level, std::string_view levelId) {
  const auto named = indexOfName(kOwnTunes, level.music);
  const int place = named ? 0 : placeForMusic(library, levelId);
  Score score;
  score.musicName = score.ownTune = kOwnTunes[named.value_or(place % kOwnLevelTunes)];
  if (!named && !level.music.empty()) {
    spdlog::warn("there is no tune \"{}\"; a level can name meadow, cavern, frost, foundry or title",
                 printable(level.music));
  }
  try {
    if (level.isDos()) {
      addAdlib(score, library, level, place, !named);
    } else if (!named) {
      addModule(score, library, level, place);
    }
  } catch (const Error& error) {
    spdlog::warn("{}; the built-in sounds play in its place", error.what());
  }
  return score;
}

}  // namespace lemmus
