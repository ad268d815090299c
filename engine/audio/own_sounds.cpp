#include "audio/own_sounds.hpp"

#include "base/assets.hpp"

namespace lemmus {
namespace {

Tune builtInTune(const std::string& path) {
  return inFile(path, [&] { return parseTune(assetText(path)); });
}

}  // namespace

Tune ownTune(std::string_view name) { return builtInTune(fmt::format("music/{}.tune", name)); }

const Tune& ownEffects() {
  static const Tune effects = builtInTune("sounds/effects.tune");
  return effects;
}

}  // namespace lemmus
