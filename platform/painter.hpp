#pragma once

#include <map>
#include <vector>

#include "platform/panel_picture.hpp"
#include "platform/sdl_handle.hpp"
#include "platform/window.hpp"

namespace lemmus {

/// Puts the game's pictures and Dear ImGui's triangles on a window.
class Painter {
 public:
  explicit Painter(SDL_Window& window);

  Size size() const;
  void paint(const WindowLook& look);
  /// After the display driver has lost its textures.
  void forgetTextures();

 private:
  struct Sheet {
    Size size;
    SdlHandle<SDL_Texture> texture;
  };
  /// A picture as it is, and enlarged by a whole number.
  struct Sheets {
    Sheet plain;
    Sheet enlarged;
  };

  SDL_Texture* sized(Sheet& sheet, Size size, SDL_TextureAccess access);
  void paint(const WindowPicture& picture, Sheets& sheets, double brightness);
  void paint(const ImDrawData& panels);
  SDL_Texture* textureOf(const PanelPicture& picture);

  SdlHandle<SDL_Renderer> renderer_;
  std::vector<Sheets> sheets_;
  std::map<std::weak_ptr<const PanelPicture>, Sheet, std::owner_less<>> panelSheets_;
};

}  // namespace lemmus
