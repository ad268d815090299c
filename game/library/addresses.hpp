#pragma once

#include "game/library/shelves.hpp"

// From the text of a LEVEL to where the level lies, and back.
namespace lemmus {

inline constexpr std::string_view kBuiltInId = "builtin";

/// A path in the text starts at `folder`, or at the working folder if that is empty.
Address resolveLevel(Shelves& shelves, std::string_view level, const std::filesystem::path& folder = {});
/// The one text that stands for this level: an id if it has one, or else `pathOf`.
std::string idOf(Shelves& shelves, const Address& address);
/// `PATH` or `PATH:N`.
std::string pathOf(const Address& address);

/// The name of the winning replay that belongs beside the level's file.
std::string proofNameOf(const Address& address);

/// The two parts of `PATH:N`, or the whole text and nothing.
std::pair<std::string_view, std::optional<int>> splitLevelNumber(std::string_view text);
/// A rating's name as it is written in an id.
std::string ratingId(std::string_view name);

}  // namespace lemmus
