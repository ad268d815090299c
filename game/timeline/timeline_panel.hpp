#pragma once

#include <map>

#include "game/play/session.hpp"
#include "game/timeline/branches.hpp"
#include "game/timeline/lane_chart.hpp"

namespace lemmus::play {

struct TimelineSplit {
  Rect game;
  Rect panel;
};

/// The panel lies beside a tall picture, and below a wide one.
TimelineSplit splitForTimeline(Size window, ScreenLayout layout);

/// Edits the commands of a session, in Dear ImGui.
class TimelinePanel {
 public:
  explicit TimelinePanel(Session& session) : session_(session), branches_(session.attempt) {}

  void show();
  /// If there are several branches, writes each that is not on disk yet, so that leaving loses none.
  void saveBranches();

 private:
  void showTransport();
  void showFiles();
  void showOutcome();
  void showSelection();
  void showInsertion();
  void showChart();
  void showCommandList();
  void showBranches();
  void showBranch(std::size_t index);
  void takeKeys();

  void showLemming(int lemming);
  void select(std::size_t command);
  void moveSelected(Tick ticks);
  void deleteSelected();
  void insert(const Order& order);
  void edit(std::vector<Command> commands, std::optional<std::size_t> selected);
  void saveNew();

  Session& session_;
  Branches branches_;
  LaneChart chart_;
  /// A place among the commands of `revision_`.
  std::optional<std::size_t> selected_;
  int revision_ = -1;
  /// The commands' outcome when the panel first opened, to show what has been gained.
  std::optional<Outcome> baseline_;
  bool withLater_ = false;
  int lemming_ = 0;
  int rate_ = 99;
  std::array<char, 40> branchName_{};
  /// For each branch, where it leaves the current one.
  std::map<std::size_t, std::optional<Tick>> divergences_;
};

}  // namespace lemmus::play
