#include "support/play_rig.hpp"

#include <algorithm>

namespace lemmus::test {

ScreenPoint middleOfButton(const play::Layout& layout, Control control) {
  const auto* const aid = std::ranges::find(play::kAidButtons, control, &play::AidButton::control);
  if (aid == play::kAidButtons.end()) return {layout.cell(control).centre()};
  return {layout.aid(aid - play::kAidButtons.begin()).centre(), layout.hasTop};
}

void PlayRig::open(PlayRequest request) {
  request.onFinish = [this](const PlayResult& outcome) { result = outcome; };
  auto screen = std::make_unique<play::LevelScreen>(context(), std::move(request));
  screen_ = screen.get();
  context().push(std::move(screen));
  frames(1, {});
}

void PlayRig::openAt(Level level, Tick tick) {
  open(std::move(level));
  session().transport.paused = true;
  session().attempt.seek(tick);
  frames();
}

Point PlayRig::lemming(int index) const {
  const Point middle = play::middleOf(now(), *now().find(index));
  return inWindow(session().scroller.camera().toSurface(middle) + layout().view.corner());
}

Point PlayRig::button(Control control) const {
  const ScreenPoint middle = middleOfButton(layout(), control);
  return inWindow(middle.at, middle.onTop);
}

Point PlayRig::menuItem(play::MenuChoice choice) const {
  return inWindow(play::LevelMenu::boxOf(layout(), choice).centre());
}

void PlayRig::hold(Control control, bool down) {
  send(KeyEvent{std::get<Key>(context().settings.bindings.of(control).front().button), down});
}

bool PlayRig::playsToWin() {
  for (int frame = 0; frame < 2000 && !result; ++frame) frames(1, Seconds(0.25));
  return result && result->won;
}

}  // namespace lemmus::test
