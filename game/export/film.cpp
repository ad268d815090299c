#include "game/export/film.hpp"

#include <ranges>

#include "game/play/director.hpp"
#include "level/compose.hpp"

namespace lemmus {
namespace {

/// Sixteen by nine.
constexpr Size kWideFilm{400, 224};

/// The skill that the player has chosen by now: that of the next assignment, or else of the last.
Skill skillInUse(const play::Attempt& attempt) {
  constexpr std::size_t kInSight = 200;
  for (const Command& command : attempt.toCome() | std::views::take(kInSight)) {
    const auto* assign = std::get_if<Assign>(&command.order);
    if (assign && command.tick - attempt.now().tick() < kTicksPerSecond / 2) return assign->skill;
  }
  for (const Command& command : attempt.given() | std::views::reverse | std::views::take(kInSight)) {
    if (const auto* assign = std::get_if<Assign>(&command.order)) return assign->skill;
  }
  return Skill::Climber;
}

}  // namespace

Film::Film(const Level& level, std::string caption, std::vector<Command> commands, FilmView view)
    : Film(level, composeTerrain(level), std::move(caption), std::move(commands), view) {}

Film::Film(const Level& level, Bitmap terrain, std::string caption, std::vector<Command> commands,
           FilmView view)
    : level_(level),
      view_(view),
      attempt_(Simulation(level, terrain), {.commands = std::move(commands)}),
      picture_(level, std::move(terrain), attempt_.start(), std::move(caption), false),
      pages_(view == FilmView::Wide ? Pages(kWideFilm) : Pages()) {
  seek(0);
}

Size Film::size() const {
  if (!showsScreen()) return level_.size;
  return {pages_.size().width, pages_.size().height + (pages_.hasTop() ? kDsScreen.height : 0)};
}

Size Film::viewSize() const {
  return showsScreen() ? play::Layout(pages_.size(), pages_.hasTop()).view.size() : level_.size;
}

Rect Film::view() const { return camera_.visible(viewSize()); }

void Film::seek(Tick tick) {
  attempt_.seek(tick);
  overtime_ = 0;
  picture_.scene().debris().clear();
  picture_.scene().debris().hear(attempt_.recentEvents(Debris::kLifetime));
  camera_.centreOn(play::firstViewOf(level_, viewSize().width), viewSize());
  camera_.confine(level_.size, viewSize());
  if (attempt_.now().released() > 0)
    play::cutToAction(camera_, viewSize(), level_, attempt_.now(), attempt_.commands());
}

Events Film::step() {
  Events events;
  if (attempt_.now().over()) ++overtime_;
  attempt_.step(&events);
  picture_.scene().debris().hear(events);
  play::followAction(camera_, viewSize(), level_, attempt_.now(), attempt_.commands());
  return events;
}

Canvas Film::frame(int scale) {
  const Simulation& now = attempt_.now();
  const SceneOptions options{.physics = view_ == FilmView::Physics, .overtime = overtime_};
  Canvas canvas({size().width * scale, size().height * scale});
  if (showsScreen()) {
    picture_.draw(pages_, camera_, now, options, {.skill = skillInUse(attempt_)}, {});
    pages_.flip();
    canvas.surface().copy(pages_.screenshot().surface());
    canvas.surface().magnify(scale);
  } else {
    picture_.scene().follow(now);
    picture_.scene().draw(canvas.surface(), {{}, scale}, now, options);
  }
  return canvas;
}

}  // namespace lemmus
