#include <fmt/core.h>

#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/editor/styles.hpp"

namespace lemmus::editor {
namespace {

float listHeight() { return std::min(ems(22), ImGui::GetIO().DisplaySize.y * 0.6F); }

class NewLevelDialog : public Dialog {
 public:
  explicit NewLevelDialog(const Library& library) : Dialog("New level"), styles_(library.styles()) {}

  void show(Workbench& bench) override {
    bool chosen = false;
    ImGui::BeginChild("styles", {ems(kDialogWidth), listHeight() * 0.7F}, true);
    for (int i = 0; i < std::ssize(styles_); ++i) {
      if (!listRow(i, styles_[i].title, i == style_)) continue;
      style_ = i;
      chosen = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }
    ImGui::EndChild();
    if (styles_.at(style_).rules == Rules::Ds) {
      levelSizeField(size_);
    } else {
      ImGui::AlignTextToFramePadding();
      inkedText(kDimInk, "A DOS level is 1584 x 160, and plays by the DOS rules.");
    }
    ImGui::Spacing();
    chosen |= dialogButton("Create", true) || enterPressed();
    ImGui::SameLine();
    if (dialogButton("Cancel") || escapePressed()) close();
    if (chosen &&
        bench.attempt([&] { bench.take(newLevel(styles_[style_], size_, bench.context.library), {}); }))
      close();
  }

 private:
  std::vector<StyleChoice> styles_;
  int style_ = static_cast<int>(usualStyle(styles_));
  Size size_ = kNewLevelSize;
};

class OpenDialog : public Dialog {
 public:
  /// With no games given, it lists the author's own levels and all that the library knows.
  OpenDialog(const Context& context, std::vector<GameRef> games)
      : Dialog("Open a level"), games_(std::move(games)) {
    if (!games_.empty()) return;
    games_ = context.library.all().games;
    std::ranges::stable_partition(
        games_, [&](const GameRef& game) { return game->id.starts_with(context.folders.levels().string()); });
  }

  void show(Workbench& bench) override {
    ImGui::BeginChild("games", {ems(17), listHeight()}, true);
    for (int i = 0; i < std::ssize(games_); ++i) {
      if (listRow(i, games_[i]->title, i == game_)) {
        game_ = i;
        level_ = nullptr;
      }
    }
    ImGui::EndChild();
    ImGui::SameLine();
    bool chosen = showLevels(*games_.at(game_));
    ImGui::BeginDisabled(!level_);
    chosen |= dialogButton("Open", true) || enterPressed();
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (dialogButton("From a file...")) browse(bench);
    ImGui::SameLine();
    if (dialogButton("Cancel") || escapePressed()) close();
    if (chosen && level_ && bench.attempt([&] { openLevel(bench, level_->id); })) close();
  }

 private:
  /// True on a double click.
  bool showLevels(const Game& game) {
    bool chosen = false;
    ImGui::BeginChild("levels", {ems(25), listHeight()}, true);
    int row = 0;
    for (const Rating& rating : game.ratings) {
      if (!rating.title.empty()) inkedText(kAccentInk, rating.title);
      for (const LevelEntry& level : rating.levels) {
        const std::string text = fmt::format("{:3} {}", &level - rating.levels.data() + 1, level.title);
        if (!listRow(row++, text, &level == level_, level.fault.empty() ? IM_COL32_WHITE : kBadInk)) continue;
        level_ = &level;
        chosen = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      }
    }
    ImGui::EndChild();
    return chosen;
  }

  void browse(Workbench& bench) {
    FileRequest request{"Open a file", "Open", startFolder(bench)};
    for (const char* extension : {".toml", ".lvl", ".lds", ".dat", ".gba", ".zip"})
      request.types.push_back({{}, extension});
    request.onChosen = [this, &bench](const std::filesystem::path& path,
                                      const std::function<void()>& closeFiles) {
      openFile(bench, path);
      closeFiles();
      close();
    };
    showFileDialog(bench, std::move(request));
  }

  std::vector<GameRef> games_;
  int game_ = 0;
  const LevelEntry* level_ = nullptr;
};

}  // namespace

void showNewLevelDialog(Workbench& bench) {
  bench.dialogs.push_back(std::make_unique<NewLevelDialog>(bench.context.library));
}

void showOpenDialog(Workbench& bench, std::vector<GameRef> games) {
  bench.dialogs.push_back(std::make_unique<OpenDialog>(bench.context, std::move(games)));
}

}  // namespace lemmus::editor
