#include "game/menus/level_card.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/profile/progress.hpp"
#include "level/compose.hpp"
#include "video/scenery.hpp"

namespace lemmus {

Card bareCard(const LevelPlace& place) {
  const std::string& title = place.entry().title;
  return {fmt::format("{} · {}", place.game->title, captionOf(place)), title.empty() ? "Untitled" : title};
}

LevelCard::LevelCard(const Library& library, LevelPlace place)
    : place_(std::move(place)), level_(library.load(place_.entry().id)) {}

Card LevelCard::card(const Progress& progress, Rect box) {
  const Size size{box.width - 2 * kCardPadding - 2, box.height < 170 ? kPreviewHeight : kPreviewHeight + 16};
  if (preview_.size() != size) preview_ = levelPreview(level_, composeTerrain(level_), size);

  Card card = bareCard(place_);
  card.picture = &preview_;
  // DOS rounds a percentage down, and Lemmings DS to the nearest.
  const int total = std::max(1, level_.lemmings);
  const int percent = (100 * level_.needed + (level_.isDos() ? 0 : total / 2)) / total;
  const bool timeless = !level_.isDos() && level_.minutes == 0;
  card.facts = {
      {"Lemmings", std::to_string(level_.lemmings), kInkBlue},
      {"To be saved", fmt::format("{} ({}%)", level_.needed, percent), kInkGreen},
      {"Release rate", std::to_string(level_.rate), kInkOrange},
      {"Time",
       timeless ? "No limit" : fmt::format("{} minute{}", level_.minutes, level_.minutes == 1 ? "" : "s"),
       kInkCyan}};
  if (const std::string code = presentCode(progress, place_); !code.empty()) {
    card.facts.push_back({"Code", code, kInkViolet});
  }
  if (const auto best = progress.best(place_.entry())) {
    const std::string saved = fmt::format("{} of {}", best->saved, best->total);
    card.facts.push_back(
        best->won
            ? Card::Fact{best->hinted ? "Won with hints" : "Won",
                         fmt::format("{} in {}", saved, clockText(best->ticks / kTicksPerSecond)), kInkGold}
            : Card::Fact{"Best try", saved, kInkDim});
  }
  return card;
}

}  // namespace lemmus
