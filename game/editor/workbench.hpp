#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/app/context.hpp"
#include "game/editor/model/checks.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/hand.hpp"
#include "game/editor/view.hpp"

namespace lemmus::editor {

class Workbench;

/// A modal window. Only the newest one shows.
class Dialog {
 public:
  explicit Dialog(std::string title) : title_(std::move(title)) {}
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

  const std::string& title() const { return title_; }
  /// Fills the window.
  virtual void show(Workbench& bench) = 0;
  /// True if closing it would lose work.
  virtual bool holdsWork() const { return false; }
  /// Closes it and runs `then`, after asking about any work that it holds.
  virtual void dismiss(Workbench& /*bench*/, const std::function<void()>& then) {
    close();
    then();
  }
  void close() { closed_ = true; }
  bool closed() const { return closed_; }

 private:
  std::string title_;
  bool closed_ = false;
};

struct Answer {
  std::string label;
  std::function<void()> action;  ///< May be empty.
};

/// What is known of the level as of `revision`. It is worked out once the author pauses.
struct Analysis {
  std::uint64_t revision = 0;
  std::vector<Warning> warnings;
  std::vector<Statistic> statistics;
  /// Of the proof, if there is one and the level can be played.
  std::optional<Outcome> proof;
};

/// All that the editor's panels share.
class Workbench {
 public:
  explicit Workbench(Context& theContext) : context(theContext) {}

  Context& context;
  Document document;
  Hand hand;
  View view;
  std::optional<Clip> clip;
  /// The level pixel under the mouse.
  std::optional<Point> pointer;
  /// What a click would put down.
  std::optional<Record> ghost;

  /// The `LevelEntry::id` that the level was opened from or last saved as. Empty for a new one.
  std::string origin;
  /// What `origin` held at that time, by which a change from elsewhere is noticed.
  std::optional<LevelDesign> stored;
  /// What the last save lost, which need not be told again.
  std::vector<std::string> knownLosses;
  /// The commands of a win.
  std::optional<std::vector<Command>> proof;
  bool proofUnsaved = false;
  /// Those of the last play-test.
  std::optional<std::vector<Command>> lastTest;
  /// The editor gets no further frame until the test is over.
  bool testBegins = false;
  Analysis analysis;
  std::vector<std::unique_ptr<Dialog>> dialogs;

  const Level& level() const { return document.level(); }
  bool unsaved() const { return document.modified() || proofUnsaved; }

  /// Starts on another level, with an empty history and no proof.
  void take(Level level, std::string id);
  void setProof(std::optional<std::vector<Command>> commands);
  void analyse();
  /// Selects the items, and scrolls to the first.
  void reveal(const Selection& items);

  /// Enter gives the first answer, and Escape the last.
  void ask(std::string title, std::string text, std::vector<Answer> answers);
  void tell(std::string title, std::string text) { ask(std::move(title), std::move(text), {{"OK"}}); }
  /// Runs the work, and shows any Error in a dialog. False if there was one.
  bool attempt(const std::function<void()>& work);
};

}  // namespace lemmus::editor
