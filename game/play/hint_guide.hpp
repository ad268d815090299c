#pragma once

#include "game/hints/hint_search.hpp"
#include "game/play/session.hpp"
#include "game/play/shadow.hpp"

namespace lemmus::play {

/// What a hint adds to the picture.
struct HintMarks {
  std::optional<Note> note;
  /// A level pixel to draw attention to.
  std::optional<Point> place;
  const Shadow* shadow = nullptr;
};

/// Gives a winning route away a little at a time: for each move the place, the skill, its shadow, and at last
/// the move itself. The game stops at the tick of each move for as long as the player keeps to the route.
class HintGuide {
 public:
  enum class Stage : std::uint8_t {
    None,
    Searching,
    Offer,    ///< Of an earlier moment from which the route wins.
    Between,  ///< A move is made, and nothing is told of the next.
    Place,
    Skill,
    Shadow,
    Playing,
  };

  HintGuide(Session& session, std::string levelId) : session_(session), levelId_(std::move(levelId)) {}

  HintSearch::Budgets budgets = HintSearch::forSeconds(12);

  /// The player wants the next stage, or to cancel the search.
  void ask();
  /// Call it before and after time moves.
  void update();
  Stage stage() const { return stage_; }
  HintMarks marks() const;

 private:
  void search();
  void takeResult();
  void goBack();
  void tell(Stage stage);
  void startPlaying();
  void playMove();
  std::optional<std::vector<Command>> proof() const;

  /// How many of the commands that are given agree with the route.
  std::size_t agreed() const;
  /// The latest tick at which the game was on the route.
  Tick lastTickOnRoute() const;
  bool onRoute() const;
  /// Null if the route has no more.
  const Command* nextMove() const;
  std::string words() const;
  std::string moveWords(const Command& move) const;

  Session& session_;
  std::string levelId_;
  Stage stage_ = Stage::None;
  std::optional<HintSearch> search_;
  /// The commands that were given when the search began.
  std::vector<Command> searchedFrom_;
  /// Commands that win from the level's start.
  std::optional<std::vector<Command>> route_;
  /// The place in the route of the move that is being told.
  std::size_t move_ = 0;
  std::optional<Point> place_;
  std::optional<Shadow> shadow_;
  Tick offeredAt_ = 0;
};

}  // namespace lemmus::play
