#include "game/app/panels.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <utility>

#include "platform/panel_picture.hpp"

namespace lemmus {
namespace {

/// In the order of `ImGuiKey_`.
constexpr std::array<Key, ImGuiKey_COUNT> kPanelKeys{
    Key::Tab,      Key::Left,  Key::Right,  Key::Up,          Key::Down,   Key::PageUp,
    Key::PageDown, Key::Home,  Key::End,    Key::Insert,      Key::Delete, Key::Backspace,
    Key::Space,    Key::Enter, Key::Escape, Key::KeypadEnter, keyOf('a'),  keyOf('c'),
    keyOf('v'),    keyOf('x'), keyOf('y'),  keyOf('z')};

/// The font is made of pixels, so only whole multiples of this stay sharp.
constexpr float kPanelFontPixels = 13;

/// So far out that ImGui takes the mouse for absent. Unlike its own value for that, this one fits an int.
constexpr Point kNoMouse{-1'000'000, -1'000'000};

int panelScaleFor(Size window) { return std::max(1, std::min(window.width / 1100, window.height / 700)); }

ImVec2 asPanelPoint(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }

ImGuiStyle panelStyle(int scale) {
  ImGuiStyle style;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 2;
  style.Colors[ImGuiCol_WindowBg] = {0.08F, 0.09F, 0.13F, 1};
  style.Colors[ImGuiCol_PopupBg] = {0.1F, 0.12F, 0.17F, 1};
  style.Colors[ImGuiCol_MenuBarBg] = {0.13F, 0.16F, 0.24F, 1};
  style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
  style.ScaleAllSizes(static_cast<float>(scale));
  return style;
}

}  // namespace

Panels::Panels(Context& context) : context_(context), gui_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(gui_);
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = asPanelPoint(kNoMouse);
  io.IniFilename = io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
  io.ClipboardUserData = this;
  io.SetClipboardTextFn = [](void* self, const char* text) {
    static_cast<Panels*>(self)->context_.setClipboard(text);
  };
  io.GetClipboardTextFn = [](void* self) {
    Panels& panels = *static_cast<Panels*>(self);
    return (panels.pasted_ = panels.context_.clipboard()).c_str();
  };
}

Panels::~Panels() { ImGui::DestroyContext(gui_); }

bool Panels::needsOwnFrame(const InputEvent& event) {
  if (const auto* mouse = std::get_if<MouseEvent>(&event)) return mouse->phase != Phase::Move;
  if (const auto* touch = std::get_if<TouchEvent>(&event)) return touch->phase != Phase::Move;
  const auto* key = std::get_if<KeyEvent>(&event);
  return key && !key->repeat && std::ranges::contains(kPanelKeys, key->key);
}

void Panels::setScale(int scale) {
  if (std::exchange(scale_, scale) == scale) return;
  ImGui::GetStyle() = panelStyle(scale);
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.Clear();
  ImFontConfig config;
  config.SizePixels = kPanelFontPixels * static_cast<float>(scale);
  config.OversampleH = config.OversampleV = 1;
  config.PixelSnapH = true;
  fonts.AddFontDefault(&config);

  auto picture = std::make_shared<PanelPicture>();
  unsigned char* coverage = nullptr;
  fonts.GetTexDataAsAlpha8(&coverage, &picture->size.width, &picture->size.height);
  for (const unsigned char alpha : std::span(coverage, picture->size.width * picture->size.height)) {
    picture->pixels.push_back(IM_COL32(255, 255, 255, alpha));
  }
  fonts.SetTexID(picture.get());
  font_ = std::move(picture);
}

Claims Panels::begin(std::span<const InputEvent> events, Size window, Seconds elapsed) {
  ImGui::SetCurrentContext(gui_);
  inUse_.clear();
  setScale(panelScaleFor(window));
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = asPanelPoint({window.width, window.height});
  io.DeltaTime = std::max(static_cast<float>(elapsed.count()), 1e-4F);
  for (const InputEvent& event : events) feed(event);
  ImGui::NewFrame();
  return {io.WantCaptureMouse, io.WantTextInput};
}

const ImDrawData* Panels::end() {
  ImGui::ErrorCheckEndFrameRecover(nullptr);
  ImGui::Render();
  return ImGui::GetDrawData();
}

void Panels::releaseAll() {
  ImGuiIO& io = gui_->IO;
  io.ClearInputKeys();
  std::ranges::fill(io.MouseDown, false);
  finger_.reset();
}

void* Panels::texture(std::shared_ptr<const PanelPicture> picture) {
  return const_cast<PanelPicture*>(inUse_.emplace_back(std::move(picture)).get());
}

void Panels::feed(const InputEvent& event) {
  ImGuiIO& io = gui_->IO;
  if (const auto* key = std::get_if<KeyEvent>(&event)) feed(*key);
  if (const auto* touch = std::get_if<TouchEvent>(&event)) feed(*touch);
  if (const auto* text = std::get_if<TextTyped>(&event)) io.AddInputCharactersUTF8(text->text.c_str());
  if (const auto* mouse = std::get_if<MouseEvent>(&event)) {
    io.MousePos = asPanelPoint(mouse->at);
    if (mouse->phase != Phase::Move)
      io.MouseDown[static_cast<int>(mouse->button)] = mouse->phase == Phase::Down;
  }
  if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
    io.MouseWheel += static_cast<float>(wheel->by.y);
    io.MouseWheelH -= static_cast<float>(wheel->by.x);
  }
  if (std::holds_alternative<MouseLeft>(event) && !ImGui::IsAnyMouseDown())
    io.MousePos = asPanelPoint(kNoMouse);
  if (const auto* focus = std::get_if<FocusChanged>(&event); focus && !focus->focused) releaseAll();
}

void Panels::feed(const KeyEvent& key) {
  ImGuiIO& io = gui_->IO;
  const auto* known = std::ranges::find(kPanelKeys, key.key);
  if (known != kPanelKeys.end()) io.KeysDown[known - kPanelKeys.begin()] = key.down;
  io.KeyCtrl = key.modifiers.ctrl;
  io.KeyShift = key.modifiers.shift;
  io.KeyAlt = key.modifiers.alt;
}

void Panels::feed(const TouchEvent& touch) {
  if (!finger_ && touch.phase == Phase::Down) finger_ = touch.finger;
  if (finger_ != touch.finger) return;
  gui_->IO.MousePos = asPanelPoint(touch.at);
  gui_->IO.MouseDown[ImGuiMouseButton_Left] = touch.phase != Phase::Up;
  if (touch.phase == Phase::Up) finger_.reset();
}

}  // namespace lemmus
