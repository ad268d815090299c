#pragma once

#include <memory>
#include <optional>
#include <string>

namespace lemmus {

class Context;
class Screen;

/// The editor, on LEVEL or on a new level. Throws an Error if LEVEL cannot be read; it need not be playable.
std::unique_ptr<Screen> makeEditorScreen(Context& context, const std::optional<std::string>& level = {});

}  // namespace lemmus
