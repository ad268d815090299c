#include "game/play/hand.hpp"

#include <utility>

namespace lemmus::play {

std::optional<Control> Hand::take(const PointerEvent& event) {
  if (event.touch && event.button == MouseButton::Right) {
    secondFinger_ = event.phase == Phase::Down;
    if (secondFinger_ && restsOnLevel()) assignMarked();
    return std::nullopt;
  }
  source_ = event.touch ? Source::Finger : Source::Mouse;
  mouseUsed_ = mouseUsed_ || !event.touch;
  slideTo(event.where);
  if (event.phase == Phase::Move) return std::nullopt;
  if (event.button == MouseButton::Left) {
    if (event.phase == Phase::Down) return press();
    letGo();
  } else if (event.phase == Phase::Up) {
    if (grip_ == Grip::Level) grip_ = Grip::None;
  } else if (restsOnLevel()) {
    assignMarked();
  } else if (layout_.inView(event.where) && (event.button == MouseButton::Middle || marked().count == 0)) {
    grip_ = Grip::Level;
  }
  return std::nullopt;
}

std::optional<Control> Hand::takeAssignKey(bool down) {
  if (down && position_) return press();
  letGo();
  return std::nullopt;
}

void Hand::letGo() {
  grip_ = Grip::None;
  heldButton_.reset();
  if (source_ == Source::Finger) position_.reset();
}

std::optional<Control> Hand::press() {
  heldButton_ = layout_.buttonAt(*position_);
  if (layout_.onMap(*position_) && position_->inside) {
    grip_ = Grip::Map;
    slideTo(*position_);
  } else if (layout_.inView(*position_) && position_->inside) {
    pressInLevel();
  }
  return heldButton_;
}

void Hand::pressInLevel() {
  const ControlStyle style = session_.context.settings.style;
  if (style == ControlStyle::Holder) {
    grip_ = Grip::Stylus;
    return;
  }
  const Pick pick = style == ControlStyle::Tactics && !riding_ ? pickAtPointer(std::nullopt) : marked();
  if (!pick.lemming) {
    grip_ = source_ == Source::Keys ? Grip::None : Grip::Level;
  } else if (style == ControlStyle::Tapper ||
             (source_ == Source::Keys && session_.selected == pick.lemming)) {
    session_.assign(*pick.lemming);
  } else {
    session_.selected = pick.lemming;
  }
}

void Hand::slideTo(ScreenPoint point) {
  const std::optional<ScreenPoint> before = std::exchange(position_, point);
  if (std::exchange(riding_, false) && session_.context.settings.style != ControlStyle::Tactics)
    session_.selected.reset();
  if (grip_ == Grip::Level && before && before->onTop == point.onTop)
    session_.scroller.moveBy(before->at - point.at);
  if (grip_ == Grip::Map && point.onTop == layout_.hasTop) {
    session_.scroller.centreOn(session_.picture.placeOnMap(layout_, point.at));
  }
}

void Hand::readFilter(const FrameInput& input) {
  filter_ = session_.lastingFilter;
  filter_.walkers = filter_.walkers || input.held(Control::PickWalker);
  if (input.held(Control::PickLeft) != input.held(Control::PickRight)) {
    filter_.facing = input.held(Control::PickLeft) ? Direction::Left : Direction::Right;
  }
}

void Hand::move(const FrameInput& input) {
  const double x = input.strength(Control::PointerRight) - input.strength(Control::PointerLeft);
  const double y = input.strength(Control::PointerDown) - input.strength(Control::PointerUp);
  steeredFor_ = x != 0 || y != 0 ? steeredFor_ + input.elapsed : Seconds{};
  if (x != 0 || y != 0) steer(x, y, input.elapsed);
  stayOnSelected();

  const bool keysInUse = input.device == Device::Keyboard || input.device == Device::Gamepad;
  if (source_ == Source::Mouse || (input.device == Device::Mouse && input.pointer && !position_)) {
    source_ = Source::Mouse;
    position_ = input.pointer;
  }
  if (!position_ && keysInUse && !input.pointer && source_ == Source::Keys)
    position_ = {layout_.view.centre()};
  // Neither a mouse that was left at an edge before the level, nor one on its way to the timeline.
  const bool pushes = source_ == Source::Mouse && mouseUsed_ && !session_.transport.editing &&
                      grip_ != Grip::Level && grip_ != Grip::Map;
  if (pushes && position_ && input.focused && session_.context.settings.edgeScrolling) {
    const Point push = edgePush(layout_, *position_);
    session_.scroller.glide(push.x, push.y, input.elapsed);
  }
}

void Hand::steer(double x, double y, Seconds elapsed) {
  // Slowly at first, for aiming, and then fast enough to cross the screen.
  const double speed = std::min(60 + 400 * steeredFor_.count(), 260.0);
  const Point from = position_ && !position_->onTop ? position_->at : layout_.view.centre();
  const Point wanted = from + Point{across_.stepsIn(elapsed, x * speed), down_.stepsIn(elapsed, y * speed)};
  const Point reached{std::clamp(wanted.x, 0, layout_.view.width - 1),
                      std::clamp(wanted.y, 0, layout_.cells.endY() - 1)};
  source_ = Source::Keys;
  slideTo({reached});
  const Point push = edgePush(layout_, *position_);
  session_.scroller.glide(push.x * x > 0 ? x : 0, push.y * y > 0 ? y : 0, elapsed);
}

void Hand::selectNeighbour(int step) {
  const Point middle = session_.scroller.camera().toLevel(layout_.view.centre() - layout_.view.corner());
  session_.selected =
      neighbourOf(session_.attempt.now(), session_.selected, step, inLevel().value_or(middle), filter_);
  riding_ = session_.selected.has_value();
  if (riding_) source_ = Source::Keys;
  stayOnSelected();
}

void Hand::stayOnSelected() {
  const Simulation& now = session_.attempt.now();
  const Lemming* lemming = session_.selected ? now.find(*session_.selected) : nullptr;
  if (!lemming) {
    session_.selected.reset();
    riding_ = false;
  } else if (riding_) {
    session_.scroller.reveal(middleOf(now, *lemming));
    const Point at = session_.scroller.camera().toSurface(middleOf(now, *lemming));
    position_ = {
        Point{std::clamp(at.x, 0, layout_.view.width - 1), std::clamp(at.y, 0, layout_.view.height - 1)} +
        layout_.view.corner()};
  }
}

void Hand::assignMarked() {
  if (const std::optional<int> lemming = marked().lemming) session_.assign(*lemming);
}

std::optional<Point> Hand::inLevel() const {
  if (!position_ || !position_->inside || !layout_.inView(*position_)) return std::nullopt;
  return session_.scroller.camera().toLevel(position_->at - layout_.view.corner());
}

Pick Hand::pickAtPointer(std::optional<Skill> skill) const {
  const std::optional<Point> at = inLevel();
  if (!at) return {};
  PickFilter filter = filter_;
  filter.walkers = filter.walkers || secondFinger_;
  const int zoom = session_.scroller.camera().zoom;
  return pickLemming(session_.attempt.now(), *at, skill, filter,
                     (session_.context.settings.tapMargin + zoom - 1) / zoom);
}

Pick Hand::marked() const {
  if (riding_) return {session_.selected, 1};
  const bool anySkill =
      session_.context.settings.style != ControlStyle::Tapper && session_.attempt.now().rules() == Rules::Ds;
  return pickAtPointer(anySkill ? std::nullopt : std::optional(session_.skill));
}

}  // namespace lemmus::play
