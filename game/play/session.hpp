#pragma once

#include "game/play/picking.hpp"
#include "game/play/play_picture.hpp"
#include "game/play/play_screen.hpp"
#include "game/play/replay_files.hpp"
#include "game/play/save_states.hpp"
#include "game/play/scroller.hpp"
#include "game/play/transport.hpp"

namespace lemmus::play {

/// One visit to a level: its parts, and what each control does to them, whichever device it came from.
class Session {
 public:
  /// The request must outlive it.
  Session(Context& theContext, const PlayRequest& request, Bitmap terrain);

  Context& context;
  const Level& level;
  Attempt attempt;
  SaveStates states;
  ReplayFiles files;
  PlayPicture picture;
  Transport transport;
  Scroller scroller;

  Skill skill = Skill::Climber;
  /// The lemming that stays marked wherever the pointer goes.
  std::optional<int> selected;
  /// Set in the menu, for devices that have no key to hold.
  PickFilter lastingFilter;
  bool physicsView = false;
  bool ruler = false;
  bool inspecting = false;

  /// Does what one press of the control does. Those that only act while held are ignored.
  void act(Control control);
  /// Gives the chosen skill.
  void assign(int lemming);
  /// The first call only asks, and a second soon after confirms.
  bool confirmed(Control control, std::string_view question);
  bool asking(Control control) const { return asked_ == control && messageLeft_ > Seconds{}; }

  /// Shows a line for a few seconds.
  void say(std::string text, Colour ink);
  std::optional<Note> message() const;
  void age(Seconds elapsed) { messageLeft_ -= elapsed; }

  /// Writes the attempt as far as it has been played: a win under a new name, anything else as the last
  /// attempt.
  void record();

 private:
  Session(Context& theContext, const PlayRequest& request, Bitmap& terrain, std::uint32_t fingerprint);

  void choose(Skill chosen);
  void chooseNext(int step);
  void changeRate(int step);
  void nuke();
  void switchSpeed(Speed speed);
  void actOnTime(Control control);
  void actOnFiles(Control control);

  bool recordsUnasked_;
  int recordedRevision_ = -1;
  bool recordedWin_ = false;
  Note message_;
  Seconds messageLeft_{};
  std::optional<Control> asked_;
};

}  // namespace lemmus::play
