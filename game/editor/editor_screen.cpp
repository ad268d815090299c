#include "game/editor/editor_screen.hpp"

#include <utility>

#include "game/editor/actions.hpp"
#include "game/editor/canvas_picture.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/panels/layout.hpp"
#include "game/editor/recovery.hpp"
#include "game/editor/styles.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace editor {
namespace {

/// The slower work waits until the level has not changed for this long.
constexpr Seconds kEditingPause{0.25};
/// Even without a pause, no more work than this can be lost.
constexpr Seconds kLongestWithoutCopy{5};
/// ImGui needs a few frames to settle after any input, which the editor does not see.
constexpr Seconds kIdleFrame{0.05};

class EditorScreen : public Screen {
 public:
  EditorScreen(Context& context, const std::optional<std::string>& level) : Screen(context), bench_(context) {
    if (level) {
      openLevel(bench_, *level);
    } else {
      const std::vector<StyleChoice> styles = context.library.styles();
      bench_.take(newLevel(styles.at(usualStyle(styles)), kNewLevelSize, context.library), {});
    }
    recovery_.offer(bench_);
  }

  std::string_view name() const override { return "editor"; }
  bool hasPanels() const override { return true; }
  Seconds rest() const override {
    return bench_.hand.busy() || !bench_.view.settled() ? Seconds{} : kIdleFrame;
  }
  void shown() override { context().sound.stop(); }

  Viewport viewport(Size window) const override {
    const Rect area = bench_.view.nextArea();
    return Viewport::covering(area.empty() ? Rect::at({}, window) : area, bench_.view.nextZoom());
  }

  void update(const FrameInput& input) override {
    bench_.view.settle();
    for (const Gesture& gesture : input.gestures) {
      const auto* key = std::get_if<KeyEvent>(&gesture);
      if (key && key->down && bench_.dialogs.empty()) obeyKey(bench_, *key);
    }
    if (std::exchange(seenRevision_, bench_.document.revision()) != bench_.document.revision())
      changedAt_ = input.now;
    const bool paused = input.now - changedAt_ >= kEditingPause && !bench_.hand.busy();
    if ((paused || bench_.analysis.revision == 0) && bench_.analysis.revision != seenRevision_)
      bench_.analyse();
    if (paused || input.now - keptAt_ > kLongestWithoutCopy) keptAt_ = input.now;
    copyDue_ = keptAt_ == input.now;
  }

  void panels() override { layout_.show(bench_); }

  void draw() override {
    picture_.draw(context().pages.hidden(), bench_.document, bench_.view, bench_.hand.layer, bench_.ghost);
    // This comes last, because the screen may not get another frame: the author can have left or begun a
    // test.
    if (copyDue_ || !bench_.unsaved() || std::exchange(bench_.testBegins, false)) recovery_.keep(bench_);
  }

  bool mayClose() override {
    auto& dialogs = bench_.dialogs;
    const auto holder = std::ranges::find_if(dialogs, &Dialog::holdsWork);
    if (holder == dialogs.end() && !bench_.unsaved()) return true;
    const auto leave = [this] { leaveEditor(bench_, [this] { context().quit(); }); };
    if (holder == dialogs.end()) {
      dialogs.clear();
      leave();
    } else {
      dialogs.erase(holder + 1, dialogs.end());
      dialogs.back()->dismiss(bench_, leave);
    }
    return false;
  }

  bool takeDrop(const std::filesystem::path& path) override {
    if (bench_.dialogs.empty()) afterAskingToSave(bench_, [this, path] { openFile(bench_, path); });
    return true;
  }

 private:
  Workbench bench_;
  Layout layout_;
  CanvasPicture picture_;
  Recovery recovery_;

  std::uint64_t seenRevision_ = 0;
  Seconds changedAt_{};
  Seconds keptAt_{};
  bool copyDue_ = false;
};

}  // namespace
}  // namespace editor

std::unique_ptr<Screen> makeEditorScreen(Context& context, const std::optional<std::string>& level) {
  return std::make_unique<editor::EditorScreen>(context, level);
}

}  // namespace lemmus
