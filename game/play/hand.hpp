#pragma once

#include "game/play/session.hpp"

namespace lemmus::play {

/// The pointer, whether a mouse, a finger, keys or a stick moves it, and what pressing it does in each of the
/// control styles.
class Hand {
 public:
  Hand(Session& session, const Layout& layout) : session_(session), layout_(layout) {}

  /// A press on a button is left to the caller, who gets its control.
  std::optional<Control> take(const PointerEvent& event);
  /// The same for a key or pad button that presses or releases at the pointer.
  std::optional<Control> takeAssignKey(bool down);
  /// Moves the pointer by keys and stick, and scrolls at the edges.
  void move(const FrameInput& input);
  /// Call it at the start of a frame.
  void readFilter(const FrameInput& input);
  /// Selects the next lemming to the right (1) or to the left (-1), and stays on it.
  void selectNeighbour(int step);
  /// Gives the chosen skill to the marked lemming.
  void assignMarked();
  void letGo();

  /// Absent between touches, and while the mouse is elsewhere.
  std::optional<ScreenPoint> position() const { return position_; }
  /// The level pixel under the pointer, if it is in the view.
  std::optional<Point> inLevel() const;
  /// The lemming that a press would mean.
  Pick marked() const;
  std::optional<Control> heldButton() const { return heldButton_; }
  /// In the Holder style, the game waits while this holds.
  bool restsOnLevel() const { return grip_ == Grip::Stylus; }
  bool showsCrossHair() const { return position_ && source_ != Source::Finger; }
  bool movedByMouse() const { return source_ == Source::Mouse; }

 private:
  enum class Source : std::uint8_t { Mouse, Finger, Keys };
  enum class Grip : std::uint8_t { None, Level, Map, Stylus };

  std::optional<Control> press();
  void pressInLevel();
  void slideTo(ScreenPoint point);
  void steer(double x, double y, Seconds elapsed);
  void stayOnSelected();
  Pick pickAtPointer(std::optional<Skill> skill) const;

  Session& session_;
  const Layout& layout_;
  std::optional<ScreenPoint> position_;
  Source source_ = Source::Keys;
  Grip grip_ = Grip::None;
  std::optional<Control> heldButton_;
  PickFilter filter_;
  bool secondFinger_ = false;
  bool mouseUsed_ = false;
  /// The pointer rides on the selected lemming.
  bool riding_ = false;
  Seconds steeredFor_{};
  Metronome across_;
  Metronome down_;
};

}  // namespace lemmus::play
