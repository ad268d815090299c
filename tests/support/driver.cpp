#include "support/driver.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "game/app/app.hpp"
#include "game/sound/sound.hpp"

namespace lemmus::test {

struct Driver::Parts {
  Parts(std::vector<std::filesystem::path> data, const std::filesystem::path& home)
      : app({UserFolders::within(home), std::move(data), [this] { return clipboard; },
             [this](const std::string& text) { clipboard = text; }},
            sound) {
    spdlog::set_level(spdlog::level::err);
  }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() { spdlog::set_level(spdlog::level::info); }

  std::string clipboard;
  Sound sound;
  App app;
  std::vector<InputEvent> queued;
  Seconds now{};
};

Driver::Driver(std::vector<std::filesystem::path> data, Size window, const std::filesystem::path& home)
    : home_(home.empty() ? scratch_.path() : home),
      parts_(std::make_unique<Parts>(std::move(data), home_)),
      app_(&parts_->app) {
  send(WindowResized{window});
}

Driver::~Driver() = default;

Context& Driver::context() { return *app_; }

std::string Driver::screen() const { return app_->top() ? std::string(app_->top()->name()) : ""; }

std::string Driver::notices() const {
  std::string text;
  for (const Notices::Notice& notice : app_->notices().all()) text += notice.text + '\n';
  return text;
}

Point Driver::inWindow(Point pixel, bool onTop) const { return app_->viewport.toWindow({pixel, onTop}); }

void Driver::send(InputEvent event) { parts_->queued.push_back(std::move(event)); }

void Driver::frames(int count, Seconds each) {
  for (int frame = 0; frame < count; ++frame)
    app_->frame(std::exchange(parts_->queued, {}), parts_->now += each);
}

bool Driver::runUntil(std::string_view screenName, int most, Seconds each) {
  for (int frame = 0; frame < most && screen() != screenName; ++frame) frames(1, each);
  return screen() == screenName;
}

void Driver::press(Key key, Modifiers modifiers) {
  send(KeyEvent{key, true, modifiers});
  frames();
  send(KeyEvent{key, false});
  frames();
}

void Driver::press(PadButton button) {
  for (const float strength : {1.0F, 0.0F}) {
    send(PadEvent{button, strength});
    frames();
  }
}

void Driver::press(Control control) {
  for (const Binding& binding : app_->settings.bindings.of(control)) {
    if (const Key* key = std::get_if<Key>(&binding.button)) {
      press(*key, binding.modifiers);
      return;
    }
  }
  throw std::logic_error("the control has no key");
}

void Driver::type(const std::string& text) {
  send(TextTyped{text});
  frames();
}

void Driver::moveTo(Point at) {
  send(MouseEvent{Phase::Move, at});
  frames();
}

void Driver::click(Point at, MouseButton button) { drag(at, at, button); }

void Driver::drag(Point from, Point to, MouseButton button) {
  moveTo(from);
  send(MouseEvent{Phase::Down, from, button});
  frames();
  if (to != from) {
    moveTo({(from.x + to.x) / 2, (from.y + to.y) / 2});
    moveTo(to);
  }
  send(MouseEvent{Phase::Up, to, button});
  frames(2);
}

void Driver::tap(Point at) {
  send(TouchEvent{Phase::Down, at});
  frames();
  send(TouchEvent{Phase::Up, at});
  frames(2);
}

}  // namespace lemmus::test
