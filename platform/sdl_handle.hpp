#pragma once

#include <SDL.h>

#include <memory>

#include "base/error.hpp"

namespace lemmus {

struct SdlRelease {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
  void operator()(char* text) const { SDL_free(text); }
};

template <typename Thing>
using SdlHandle = std::unique_ptr<Thing, SdlRelease>;

/// Owns what SDL has just made, or throws SDL's reason for making nothing.
template <typename Thing>
SdlHandle<Thing> sdlMade(Thing* thing) {
  if (!thing) throw Error("the display has failed: {}", SDL_GetError());
  return SdlHandle<Thing>(thing);
}

}  // namespace lemmus
