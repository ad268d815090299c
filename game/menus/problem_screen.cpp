#include <spdlog/spdlog.h>

#include <utility>

#include "base/text.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/sound/sound.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

class ProblemScreen final : public Menu {
 public:
  ProblemScreen(Context& context, std::string title, std::vector<std::string> problems,
                std::optional<std::string> levelToEdit)
      : Menu(context),
        title_(std::move(title)),
        problems_(std::move(problems)),
        levelToEdit_(std::move(levelToEdit)) {
    for (const std::string& problem : problems_) spdlog::warn("{}", problem);
    context.sound.cue(Cue::Refused);
  }

  std::string_view name() const override { return "problem"; }

  Card card() override {
    return {.title = title_,
            .ink = kInkRed,
            .actor = Action::Shrug,
            .body = problems_.size() > 1
                        ? fmt::format("There are {} faults. The rest of the game is not affected.",
                                      problems_.size())
                        : "The rest of the game is not affected."};
  }

  Card note() override {
    const auto& all = sheets();
    sheet_ %= all.size();
    return {.caption = all.size() > 1 ? fmt::format("{} of {}", sheet_ + 1, all.size()) : "",
            .body = all[sheet_]};
  }

  std::vector<MenuButton> buttons() override {
    std::vector<MenuButton> all{backButton()};
    if (sheets().size() > 1) all.push_back({"More", [this] { ++sheet_; }});
    all.push_back({"Copy", [this] { copy(); }});
    if (levelToEdit_)
      all.push_back({"Edit", [this] { context().replace(makeEditorScreen(context(), levelToEdit_)); }});
    return footer(std::move(all));
  }

 private:
  void copy() {
    std::string text;
    for (const std::string& problem : problems_) text += problem + '\n';
    context().setClipboard(text);
    context().notify("Copied to the clipboard.");
  }

  /// The problems, each starting a sheet and going on to more if it is long.
  const std::vector<std::string>& sheets() {
    constexpr std::size_t kLines = 13;
    const int width = pane().width - 2 * kCardPadding;
    if (std::exchange(wrappedTo_, width) == width) return sheets_;
    sheets_.clear();
    for (const std::string& problem : problems_) {
      const auto lines = wrapText(Font::Small, printableLines(problem), width);
      for (std::size_t line = 0; line < lines.size(); ++line) {
        if (line % kLines == 0) sheets_.emplace_back();
        sheets_.back() += lines[line] + '\n';
      }
    }
    if (sheets_.empty()) sheets_.emplace_back();
    return sheets_;
  }

  std::string title_;
  std::vector<std::string> problems_;
  std::optional<std::string> levelToEdit_;
  std::vector<std::string> sheets_;
  int wrappedTo_ = 0;
  std::size_t sheet_ = 0;
};

}  // namespace

std::unique_ptr<Screen> makeProblemScreen(Context& context, std::string title,
                                          std::vector<std::string> problems,
                                          std::optional<std::string> levelToEdit) {
  return std::make_unique<ProblemScreen>(context, std::move(title), std::move(problems),
                                         std::move(levelToEdit));
}

}  // namespace lemmus
