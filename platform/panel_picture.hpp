#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry.hpp"

namespace lemmus {

/// A picture for Dear ImGui to draw. It is sent to the display once, so it must not change.
struct PanelPicture : std::enable_shared_from_this<PanelPicture> {
  Size size;
  std::vector<std::uint32_t> pixels;  ///< Row after row, as IM_COL32 makes them.
};

}  // namespace lemmus
