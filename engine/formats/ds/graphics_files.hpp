#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "level/level.hpp"

// The texture archives (`.lta`) and objects (`.lgo`) of Lemmings DS, and the names that they go by.
namespace lemmus::ds {

/// `palette`, if given, gets the colours that the archive suggests for a new level.
TextureSet readArchive(ByteView file, Palette* palette = nullptr);
/// Throws an Error if a 16-colour texture has a texel above 15.
Bytes writeArchive(const TextureSet& textures, const Palette& palette);

/// The kind comes from the file's name, because real files misstate their own.
ObjectArt readObject(ByteView file, ObjectKind kind);
Bytes writeObject(const ObjectArt& art, ObjectKind kind);

inline constexpr std::string_view kCustomArchives = "custom_texture_archives";
inline constexpr std::string_view kStandardArchives = "standard_texture_archives";
inline constexpr std::string_view kCustomObjects = "custom_graphical_objects";
inline constexpr std::string_view kStandardObjects = "standard_graphical_objects";

/// Where to look for an archive, in order: under the level set's folder, then under the game's.
std::array<std::string, 2> archivePaths(std::string_view name);
/// Under the level set's folder for a custom object, and else under the game's.
std::string objectPath(ObjectId id);
/// The object that a file such as "Trap_3.LGO" holds, if it is named like one.
std::optional<ObjectId> objectOfFile(std::string_view fileName, bool custom);

/// Whether any piece takes its texture from the archive. If none does, the archive need not exist.
bool usesArchive(const LevelDesign& level);
/// Each object that is placed, once.
std::vector<ObjectId> objectsUsed(const LevelDesign& level);
/// Throws an Error that names the first texture or object file which the level's graphics lack.
void checkGraphics(const Level& level);

}  // namespace lemmus::ds
