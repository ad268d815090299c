#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/level_card.hpp"
#include "game/menus/parts/list_menu.hpp"
#include "game/play/replay_files.hpp"
#include "game/replays/shelf.hpp"
#include "level/compose.hpp"
#include "video/scenery.hpp"

namespace lemmus {
namespace {

class ReplayListScreen final : public ListMenu {
 public:
  ReplayListScreen(Context& context, const std::string& levelId)
      : ListMenu(context), startGroup_(levelId.empty() ? "" : play::replayFolderName(levelId)) {}

  std::string_view name() const override { return "replays"; }
  std::string heading() override { return "Replays"; }
  int rowCount() override { return static_cast<int>(entries_.size()); }

  void shown() override {
    const std::filesystem::path was = entries_.empty() ? "" : entries_[selected()].file;
    entries_ = listReplays(context().library, context().folders.replays());
    described_.reset();
    const auto place = std::ranges::find_if(entries_, [&](const ShelfEntry& entry) {
      return !entry.heading && (was.empty() ? entry.group == startGroup_ : entry.file == was);
    });
    if (!entries_.empty()) select(place == entries_.end() ? 1 : static_cast<int>(place - entries_.begin()));
    if (entries_.empty()) setFocus(0);
  }

  MenuRow row(int index) override {
    const ShelfEntry& entry = entries_[index];
    if (entry.heading) return {titleOfGroup(entry), "", kInkGold};
    return {"   " + printable(entry.file.stem().string())};
  }

  Card card() override {
    if (entries_.empty()) {
      return {.title = "No replays yet",
              .actor = Action::Shrug,
              .body =
                  "Every win is saved here, and so is your last attempt at each level. To watch another "
                  "player's replay, drop its file on the window."};
    }
    const std::pair subject{entries_[selected()].file, cardBox().width};
    if (described_ != subject) card_ = describe(subject.first);
    described_ = subject;
    return card_;
  }

 private:
  bool clickSelectsFirst() const override { return true; }
  void choose(int index) override { watchReplay(context(), entries_[index].file); }

  std::vector<MenuButton> footerButtons() override {
    if (entries_.empty()) return {backButton()};
    const auto copyPath = [this] {
      context().setClipboard(entries_[selected()].file.string());
      context().notify("Copied " + entries_[selected()].file.string());
    };
    return {backButton(), {"Copy path", copyPath}, {"Watch", [this] { choose(selected()); }}};
  }

  /// Found only when it is first shown, because it takes reading a file.
  const std::string& titleOfGroup(const ShelfEntry& heading) {
    const auto [known, isNew] = titles_.try_emplace(heading.group, printable(heading.group));
    try {
      if (isNew) {
        const LevelPlace place = context().library.locate(context().library.readReplay(heading.file).levelId);
        known->second = fmt::format("{}: {}", captionOf(place), place.entry().title);
      }
    } catch (const Error&) {
      return known->second;  // The folder's name serves, and the replay's card tells of the fault.
    }
    return known->second;
  }

  Card describe(const std::filesystem::path& file) {
    try {
      const OpenReplay open = context().library.openReplay(file);
      const Bitmap terrain = composeTerrain(open.level);
      const Outcome outcome = playToEnd(Simulation(open.level, terrain), open.replay.commands);
      const LevelPlace place = context().library.locate(open.levelId);
      preview_ = levelPreview(open.level, terrain, {cardBox().width - 2 * kCardPadding, kPreviewHeight});
      return {.caption = fmt::format("{} · {}", place.game->title, captionOf(place)),
              .title = place.entry().title,
              .picture = &preview_,
              .facts = {{"Result", outcome.won ? "Won" : "Lost", outcome.won ? kInkGreen : kInkRed},
                        {"Saved", fmt::format("{} of {}", outcome.saved, outcome.total)},
                        {"Skills used", std::to_string(outcome.skillsUsed)},
                        {"Time", outcome.ending ? clockText(outcome.ticks / kTicksPerSecond) : "no end"}},
              .body = open.warnings.empty() ? "" : printable(open.warnings.front()),
              .bodyInk = kInkOrange};
    } catch (const Error& error) {
      return {.title = "Cannot be watched", .ink = kInkRed, .body = printable(error.what())};
    }
  }

  std::string startGroup_;
  std::vector<ShelfEntry> entries_;
  std::map<std::string, std::string> titles_;
  /// The file that `card_` describes, and the width for which it does.
  std::optional<std::pair<std::filesystem::path, int>> described_;
  Card card_;
  Canvas preview_;
};

}  // namespace

std::unique_ptr<Screen> makeReplayListScreen(Context& context, const std::string& levelId) {
  return std::make_unique<ReplayListScreen>(context, levelId);
}

}  // namespace lemmus
