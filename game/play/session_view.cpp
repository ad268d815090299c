#include "game/play/session_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/play/marks.hpp"
#include "video/theme.hpp"

namespace lemmus::play {

void SessionView::draw(bool pointing, const HintMarks& hint) {
  session_.transport.settle();
  const Simulation& now = session_.attempt.now();
  const Camera camera = session_.scroller.camera();
  const Pick pick = pointing ? hand_.marked() : Pick{};
  const std::optional<int> chosen = pick.lemming ? pick.lemming : session_.selected;
  const Lemming* marked = chosen ? now.find(*chosen) : nullptr;
  const Shadow* shadow = hint.shadow ? hint.shadow : shadowFor(marked);

  SceneOptions options{session_.physicsView, session_.context.settings.reducedFlashing,
                       session_.selected ? session_.selected : chosen, session_.transport.overtime()};
  if (shadow) {
    options.underLemmings = [&](Surface target, Point origin) {
      drawShadow(target, origin, *shadow, session_.picture.scene().art());
    };
  }
  const PanelState panel = panelState(pointing);
  Pages& pages = session_.context.pages;
  session_.picture.draw(pages, camera, now, options, panel,
                        {pointedAt(pick, panel.pointedAt), mode(), notes(marked, hint)});

  const Surface view = pages.hidden().part(layout_.view);
  if (session_.physicsView) drawPhysicsKey(view);
  if (hint.place) drawHintRing(view, camera, *hint.place);
  if (marked)
    drawBrackets(view, camera, middleOf(now, *marked), 7,
                 now.accepts({marked->index, session_.skill}) ? kInkGreen : kInkPlain);
  if (!pointing) return;
  if (const std::optional<Point> at = hand_.inLevel(); at && session_.ruler)
    drawRuler(view, camera, rulerTop(now, *at), now.safeDrop());
  const std::optional<ScreenPoint> pointer = hand_.position();
  const bool hasSystemArrow = hand_.movedByMouse() && !hand_.inLevel();
  if (hand_.showsCrossHair() && !hasSystemArrow && !pointer->onTop && !marked)
    drawCrossHair(pages.hidden(), pointer->at);
  else if (hand_.showsCrossHair() && marked && !pointer->onTop)
    pages.hidden().plot(pointer->at, kWhite);
}

const Shadow* SessionView::shadowFor(const Lemming* lemming) {
  if (!lemming || !session_.context.settings.skillShadows) return nullptr;
  const Attempt& attempt = session_.attempt;
  const Assign assign{lemming->index, session_.skill};
  const bool keepsLater = session_.transport.editing;
  const std::tuple key{attempt.now().tick(), attempt.revision(), assign, keepsLater};
  if (std::exchange(shadowKey_, key) != key) {
    shadow_ = shadowOf(attempt.now(), assign, keepsLater ? attempt.toCome() : std::span<const Command>{});
  }
  return shadow_ ? &*shadow_ : nullptr;
}

PanelState SessionView::panelState(bool pointing) const {
  const Transport& transport = session_.transport;
  const std::optional<ScreenPoint> pointer = pointing ? hand_.position() : std::nullopt;
  return {.skill = session_.skill,
          .zoom = session_.scroller.camera().zoom,
          .paused = transport.paused,
          .fast = transport.presentSpeed() > Speed::Normal,
          .rewinding = transport.holds().rewind,
          .nukeArmed = session_.asking(Control::Nuke),
          .pointedAt = pointer ? layout_.buttonAt(*pointer) : std::nullopt,
          .rewindMode = transport.undoes() ? "◀◀ undo" : "◀◀ browse"};
}

std::string SessionView::pointedAt(const Pick& pick, std::optional<Control> button) const {
  if (button) {
    const std::string_view label = factsOf(*button).label;
    const std::string key = session_.context.label(*button);
    return key.empty() ? std::string(label) : fmt::format("{} ({})", label, key);
  }
  const Lemming* lemming = pick.lemming ? session_.attempt.now().find(*pick.lemming) : nullptr;
  if (!lemming) return {};
  const std::string_view role = roleOf(*lemming);
  return fmt::format("{}{} {}{}", upperCase(role.substr(0, 1)), role.substr(1), lemming->dx < 0 ? "←" : "→",
                     pick.count > 1 ? fmt::format(" of {}", pick.count) : "");
}

std::string SessionView::mode() const {
  constexpr std::array<std::string_view, 4> kSpeeds{"Slow", "", "Fast", "Turbo"};
  const Transport& transport = session_.transport;
  const Attempt& attempt = session_.attempt;
  std::string text;
  const auto add = [&](std::string_view part) {
    text.append(text.empty() || part.empty() ? "" : " · ").append(part);
  };
  if (attempt.guarded())
    add("Replay");
  else if (!attempt.toCome().empty())
    add(fmt::format("{} to come", attempt.toCome().size()));
  if (transport.holds().rewind || transport.standsStill()) {
    add(fmt::format("{} {}", transport.holds().rewind ? "◀◀" : "Paused", attempt.now().tick()));
  } else {
    add(kSpeeds[std::to_underlying(transport.presentSpeed())]);
  }
  return text;
}

std::vector<Note> SessionView::notes(const Lemming* marked, const HintMarks& hint) const {
  std::vector<Note> all;
  const ReplayFiles& files = session_.files;
  if (!files.fault().empty() && files.watchesSource(session_.attempt))
    all.push_back({printable(files.fault()), kInkRed});
  if (const std::optional<Note> message = session_.message()) all.push_back(*message);
  if (hint.note) all.push_back(*hint.note);
  if (marked && session_.inspecting) all.push_back({describe(*marked), kInkBlue});
  const Simulation& now = session_.attempt.now();
  if (now.over() && (session_.transport.paused || session_.transport.editing)) {
    all.push_back({fmt::format("The end: {} saved, {} needed.", now.saved(), now.needed()),
                   now.won() ? kInkGreen : kInkOrange});
  }
  const auto blocks = [](const Lemming& lemming) {
    return lemming.action == Action::Block && lemming.fuse == 0;
  };
  const bool stuck =
      now.released() == now.total() && !now.lemmings().empty() && std::ranges::all_of(now.lemmings(), blocks);
  if (stuck && !now.over() && !now.nuked() && session_.attempt.toCome().empty()) {
    all.push_back({"Only blockers are left. The nuke ends the level.", kInkPlain});
  }
  constexpr Tick kOpening = 8 * kTicksPerSecond;
  if (!all.empty() || now.tick() >= kOpening || session_.attempt.guarded()) return all;
  // A top screen shows the level's advice all the time.
  if (!layout_.hasTop && !session_.level.advice.empty())
    all.push_back({printable(session_.level.advice), kInkPlain});
  if (layout_.hasTop && session_.level.advice.empty())
    all.push_back({"The panel's first button opens the menu, with every aid.", kInkDim});
  return all;
}

}  // namespace lemmus::play
