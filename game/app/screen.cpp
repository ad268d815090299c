#include "game/app/screen.hpp"

#include "game/app/context.hpp"

namespace lemmus {

Viewport Screen::viewport(Size window) const {
  return Viewport::fitted(context_.settings.layout, context_.settings.scaling, Rect::at({}, window));
}

}  // namespace lemmus
