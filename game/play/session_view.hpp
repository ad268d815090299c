#pragma once

#include "game/play/hand.hpp"
#include "game/play/hint_guide.hpp"

namespace lemmus::play {

/// Shows a session: the level with the aids that are switched on, and the words that go with it.
class SessionView {
 public:
  SessionView(Session& session, const Layout& layout, const Hand& hand)
      : session_(session), layout_(layout), hand_(hand) {}

  /// Without `pointing`, as under the menu, nothing follows the pointer.
  void draw(bool pointing, const HintMarks& hint);

 private:
  const Shadow* shadowFor(const Lemming* lemming);
  PanelState panelState(bool pointing) const;
  std::string pointedAt(const Pick& pick, std::optional<Control> button) const;
  std::string mode() const;
  std::vector<Note> notes(const Lemming* marked, const HintMarks& hint) const;

  Session& session_;
  const Layout& layout_;
  const Hand& hand_;
  /// A shadow is worked out again only when one of these changes: tick, revision, assignment, editing.
  std::optional<std::tuple<Tick, int, Assign, bool>> shadowKey_;
  std::optional<Shadow> shadow_;
};

}  // namespace lemmus::play
