#pragma once

#include <string>
#include <vector>

#include "game/play/attempt.hpp"
#include "game/play/play_picture.hpp"

namespace lemmus {

enum class FilmView : std::uint8_t {
  Level,    ///< All of it.
  Physics,  ///< All of it, as the rules see it.
  Screen,   ///< The DS layout, following the action.
  Wide,     ///< The wide layout, likewise.
};

/// The frames of a replay, one for each tick, drawn as the play screen draws them.
class Film {
 public:
  /// The level must outlive it. Throws an Error if that cannot be played.
  Film(const Level& level, std::string caption, std::vector<Command> commands, FilmView view);

  /// The tick at which the replay's game ends or is given up.
  Tick lastTick() { return attempt_.outcome().ticks; }
  /// Cuts to a tick, or to the game's end if that comes first.
  void seek(Tick tick);
  /// Runs one update and returns what happened. After the game's end, only debris moves.
  Events step();

  Size size() const;
  /// The part of the level that is in view.
  Rect view() const;
  /// The present picture, with each pixel `scale` times as wide and high.
  Canvas frame(int scale = 1);

 private:
  Film(const Level& level, Bitmap terrain, std::string caption, std::vector<Command> commands, FilmView view);

  bool showsScreen() const { return view_ == FilmView::Screen || view_ == FilmView::Wide; }
  Size viewSize() const;

  const Level& level_;
  FilmView view_;
  play::Attempt attempt_;
  play::PlayPicture picture_;
  Pages pages_;
  Camera camera_;
  Tick overtime_ = 0;
};

}  // namespace lemmus
