#include "platform/painter.hpp"

#include <imgui.h>

#include <span>

namespace lemmus {
namespace {

/// SDL can convert 15-bit pixels too, but only with its slow general blitter.
void widenPixels(const std::uint16_t* from, std::uint32_t* to, int count) {
  for (int x = 0; x < count; ++x) {
    const std::uint32_t bits = from[x];
    const std::uint32_t high = (bits & 0x1F) << 19 | (bits & 0x3E0) << 6 | (bits & 0x7C00) >> 7;
    to[x] = 0xFF000000 | high | (high >> 5 & 0x070707);
  }
}

void uploadPicture(const WindowPicture& picture, SDL_Texture* texture) {
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture, nullptr, &pixels, &pitch) != 0) return;
  for (int y = 0; y < picture.size.height; ++y) {
    widenPixels(picture.pixels + y * picture.pitch, static_cast<std::uint32_t*>(pixels) + y * (pitch / 4),
                picture.size.width);
  }
  SDL_UnlockTexture(texture);
}

}  // namespace

Painter::Painter(SDL_Window& window)
    : renderer_(sdlMade(SDL_CreateRenderer(&window, -1, SDL_RENDERER_PRESENTVSYNC))) {}

Size Painter::size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

void Painter::forgetTextures() {
  sheets_.clear();
  panelSheets_.clear();
}

void Painter::paint(const WindowLook& look) {
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
  sheets_.resize(look.pictures.size());
  for (std::size_t i = 0; i < sheets_.size(); ++i) paint(look.pictures[i], sheets_[i], look.brightness);
  if (look.panels) paint(*look.panels);
  SDL_RenderPresent(renderer_.get());
  std::erase_if(panelSheets_, [](const auto& sheet) { return sheet.first.expired(); });
}

SDL_Texture* Painter::sized(Sheet& sheet, Size size, SDL_TextureAccess access) {
  if (sheet.size != size) {
    sheet = {size, sdlMade(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, access, size.width,
                                             size.height))};
    SDL_SetTextureScaleMode(sheet.texture.get(),
                            access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  }
  return sheet.texture.get();
}

void Painter::paint(const WindowPicture& picture, Sheets& sheets, double brightness) {
  SDL_Renderer* renderer = renderer_.get();
  SDL_Texture* texture = sized(sheets.plain, picture.size, SDL_TEXTUREACCESS_STREAMING);
  uploadPicture(picture, texture);
  const auto level = static_cast<Uint8>(brightness * 255);
  SDL_SetTextureColorMod(texture, level, level, level);

  // At a fractional scale, repeating pixels alone makes them uneven, and smoothing alone blurs them. Whole
  // repetition and then a slight smooth reduction keeps them even and sharp.
  const auto [width, height] = picture.size;
  if (picture.place.width % width != 0 && SDL_RenderTargetSupported(renderer)) {
    const int factor = picture.place.width / width + 1;
    SDL_Texture* enlarged =
        sized(sheets.enlarged, {width * factor, height * factor}, SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer, enlarged);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    SDL_SetRenderTarget(renderer, nullptr);
    texture = enlarged;
  }
  const SDL_Rect place{picture.place.x, picture.place.y, picture.place.width, picture.place.height};
  SDL_RenderCopy(renderer, texture, nullptr, &place);
}

SDL_Texture* Painter::textureOf(const PanelPicture& picture) {
  if (picture.pixels.empty()) return nullptr;
  Sheet& sheet = panelSheets_[picture.weak_from_this()];
  if (!sheet.texture) {
    sheet.texture =
        sdlMade(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STATIC,
                                  picture.size.width, picture.size.height));
    SDL_UpdateTexture(sheet.texture.get(), nullptr, picture.pixels.data(), picture.size.width * 4);
    SDL_SetTextureBlendMode(sheet.texture.get(), SDL_BLENDMODE_BLEND);
  }
  return sheet.texture.get();
}

void Painter::paint(const ImDrawData& panels) {
  constexpr int kStride = sizeof(ImDrawVert);
  for (const ImDrawList* list : std::span(panels.CmdLists, panels.CmdListsCount)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4 box = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
                          static_cast<int>(box.w - box.y)};
      if (command.ElemCount == 0 || !command.TextureId || SDL_RectEmpty(&clip)) continue;
      SDL_RenderSetClipRect(renderer_.get(), &clip);
      const ImDrawVert& first = list->VtxBuffer[static_cast<int>(command.VtxOffset)];
      SDL_RenderGeometryRaw(renderer_.get(), textureOf(*static_cast<const PanelPicture*>(command.TextureId)),
                            &first.pos.x, kStride, reinterpret_cast<const SDL_Color*>(&first.col), kStride,
                            &first.uv.x, kStride, list->VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            list->IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                            sizeof(ImDrawIdx));
    }
  }
  SDL_RenderSetClipRect(renderer_.get(), nullptr);
}

}  // namespace lemmus
