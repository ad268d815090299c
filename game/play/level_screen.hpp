#pragma once

#include "audio/score.hpp"
#include "game/play/play_input.hpp"
#include "game/play/session_view.hpp"
#include "game/timeline/timeline_panel.hpp"

namespace lemmus::play {

/// The screen behind `makePlayScreen`. It only ties its parts to the frame.
class LevelScreen final : public Screen {
 public:
  LevelScreen(Context& context, PlayRequest request);

  std::string_view name() const override { return "play"; }
  Viewport viewport(Size window) const override;
  void shown() override;
  void update(const FrameInput& input) override;
  void draw() override;
  bool hasPanels() const override { return session_.transport.editing; }
  void panels() override { timeline_.show(); }
  Seconds rest() const override;
  bool drawsOwnPointer() const override;
  bool capturesPointer() const override { return !session_.transport.standsStill() && !hasPanels(); }
  bool mayClose() override;

  Session& session() { return session_; }
  HintGuide& hints() { return hints_; }
  const Layout& layout() const { return layout_; }

 private:
  void fitLayout();
  void followFile(Seconds now);
  void direct(int ticks, bool jumped);
  void carryOut(MenuChoice choice);
  void keepWork();
  void finish();

  PlayRequest request_;
  Layout layout_;
  Session session_;
  PlayInput input_;
  SessionView view_;
  HintGuide hints_;
  TimelinePanel timeline_;
  std::optional<Score> score_;
  Seconds nextLookAtFile_{};
  bool finished_ = false;
};

}  // namespace lemmus::play
