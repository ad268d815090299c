#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "game/app/context.hpp"
#include "game/app/input_mapper.hpp"

struct ImDrawData;
struct ImGuiContext;

namespace lemmus {

/// Dear ImGui, fed from our own events, so that it runs with or without a window.
class Panels {
 public:
  explicit Panels(Context& context);
  Panels(const Panels&) = delete;
  Panels& operator=(const Panels&) = delete;
  ~Panels();

  /// ImGui looks at the state once a frame, so it would miss this event if another followed at once.
  static bool needsOwnFrame(const InputEvent& event);

  /// Starts a frame, and says what the panels want of these events.
  Claims begin(std::span<const InputEvent> events, Size window, Seconds elapsed);
  /// Closes whatever a screen that failed has left open. The result lasts until the next `begin`.
  const ImDrawData* end();
  /// For while no screen has panels, and ImGui would miss the releases.
  void releaseAll();

  void* texture(std::shared_ptr<const PanelPicture> picture);

 private:
  void setScale(int scale);
  void feed(const InputEvent& event);
  void feed(const KeyEvent& key);
  void feed(const TouchEvent& touch);

  Context& context_;
  ImGuiContext* gui_;
  int scale_ = 0;
  std::shared_ptr<const PanelPicture> font_;
  std::vector<std::shared_ptr<const PanelPicture>> inUse_;
  std::optional<std::int64_t> finger_;
  std::string pasted_;
};

}  // namespace lemmus
