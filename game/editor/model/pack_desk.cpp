#include "game/editor/model/pack_desk.hpp"

#include <algorithm>

namespace lemmus::editor {

bool PackDesk::changed() const { return std::ranges::any_of(packs_, &Pack::changed); }

void PackDesk::open(Pack pack) {
  const auto place =
      static_cast<std::size_t>(std::ranges::find(packs_, pack.path(), &Pack::path) - packs_.begin());
  if (place == packs_.size()) packs_.push_back(std::move(pack));
  choose(place, {});
}

void PackDesk::close() {
  std::erase_if(history_, [&](const auto& step) { return step.first == active_; });
  for (auto& [pack, before] : history_) pack -= pack > active_ ? 1 : 0;
  packs_.erase(packs_.begin() + static_cast<std::ptrdiff_t>(active_));
  choose(0, {});
}

void PackDesk::choose(std::size_t pack, std::set<std::size_t> places) {
  active_ = pack;
  chosen_ = std::move(places);
}

void PackDesk::copy() {
  std::vector<CarriedLevel> levels;
  for (const std::size_t place : chosen_) {
    const std::string& origin = active().items()[place].origin;
    levels.push_back(
        {active().level(library_, place), origin.empty() ? std::nullopt : library_.proofOf(origin)});
  }
  clipboard_ = std::move(levels);
}

void PackDesk::change(const std::function<void(Pack&)>& work) {
  Pack pack = active();
  work(pack);
  std::swap(pack, packs_[active_]);
  history_.emplace_back(active_, std::move(pack));
}

void PackDesk::erase() {
  change([&](Pack& pack) {
    std::for_each(chosen_.rbegin(), chosen_.rend(), [&](std::size_t place) { pack.erase(place); });
  });
  chosen_.clear();
}

Losses PackDesk::insert(const std::vector<CarriedLevel>& levels, PastePlace where) {
  std::size_t place = where == PastePlace::Start ? 0 : active().items().size();
  // Beside a chosen level, the new ones share its rating.
  std::string rating;
  if (!chosen_.empty() && (where == PastePlace::Before || where == PastePlace::After)) {
    const std::size_t neighbour = where == PastePlace::Before ? *chosen_.begin() : *chosen_.rbegin();
    place = neighbour + (where == PastePlace::After ? 1 : 0);
    rating = active().items()[neighbour].rating;
  }
  Losses losses;
  std::set<std::size_t> added;
  change([&](Pack& pack) {
    for (const CarriedLevel& carried : levels) {
      for (std::string& loss : pack.insert(library_, place, carried.level, rating, carried.proof)) {
        if (!std::ranges::contains(losses, loss)) losses.push_back(std::move(loss));
      }
      added.insert(place++);
    }
  });
  chosen_ = std::move(added);
  return losses;
}

void PackDesk::shift(bool down) {
  if (chosen_.empty() || (down ? *chosen_.rbegin() + 1 == active().items().size() : *chosen_.begin() == 0))
    return;
  std::vector<std::size_t> order(chosen_.begin(), chosen_.end());
  if (down) std::ranges::reverse(order);
  std::set<std::size_t> after;
  change([&](Pack& pack) {
    for (const std::size_t place : order) pack.move(place, *after.insert(down ? place + 1 : place - 1).first);
  });
  chosen_ = std::move(after);
}

void PackDesk::undo() {
  if (history_.empty()) return;
  choose(history_.back().first, {});
  packs_[active_] = std::move(history_.back().second);
  history_.pop_back();
}

void PackDesk::saveAll(std::string& followed) {
  // Packs that have gained levels go first: if a save fails, levels that were moved are still somewhere.
  for (const bool gainers : {true, false}) {
    for (std::size_t i = 0; i < packs_.size(); ++i) {
      Pack& pack = packs_[i];
      const bool gained =
          std::ranges::any_of(pack.items(), [](const PackItem& item) { return item.origin.empty(); });
      if (!pack.changed() || gained != gainers) continue;
      const auto placeIn = [&](const Pack& state) {
        return std::ranges::find(state.items(), followed, &PackItem::origin) - state.items().begin();
      };
      const auto first = std::ranges::find(history_, i, [](const auto& step) { return step.first; });
      const bool held = !followed.empty() && first != history_.end() &&
                        placeIn(first->second) < std::ssize(first->second.items());
      const auto place = placeIn(pack);
      pack.save(library_);
      if (held) followed = place < std::ssize(pack.items()) ? pack.items()[place].origin : "";
      std::erase_if(history_, [&](const auto& step) { return step.first == i; });
    }
  }
}

}  // namespace lemmus::editor
