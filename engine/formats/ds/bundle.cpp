#include "formats/ds/bundle.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/layout.hpp"
#include "formats/ds/level_file.hpp"

namespace lemmus::ds {
namespace {

constexpr std::string_view kLevelMember = "level.lds";
constexpr std::size_t kMemberNameWidth = 64;
constexpr std::size_t kMemberEntryBytes = kMemberNameWidth + 8;
constexpr std::size_t kMemberTable = 20;

const GraphicsFile* fileAt(const LevelFiles& files, std::string_view path) {
  const auto found = std::ranges::find_if(
      files.graphics, [&](const GraphicsFile& file) { return sameIgnoringCase(file.path, path); });
  return found == files.graphics.end() ? nullptr : &*found;
}

std::optional<ObjectId> objectAt(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, '/');
  if (parts.size() != 2) return std::nullopt;
  const bool custom = sameIgnoringCase(parts[0], kCustomObjects);
  if (!custom && !sameIgnoringCase(parts[0], kStandardObjects)) return std::nullopt;
  return objectOfFile(parts[1], custom);
}

}  // namespace

Bytes writeBundle(const LevelFiles& files) {
  ByteWriter out;
  out.seek(4).u32(layout::kBundleVersion);
  out.bytes(asBytes(layout::kBundleValidation));
  out.u32(std::ssize(files.graphics) + 1);
  std::size_t entry = out.position();
  out.skip(kMemberEntryBytes * (files.graphics.size() + 1));
  const auto add = [&](std::string_view name, ByteView content) {
    if (name.size() > kMemberNameWidth) throw Error("the name {} is too long for a bundle", printable(name));
    out.seek(out.size()).align(4);
    const std::size_t start = out.position();
    out.bytes(content);
    out.seek(std::exchange(entry, entry + kMemberEntryBytes)).text(name, kMemberNameWidth);
    out.u32(static_cast<std::int64_t>(start));
    out.u32(std::ssize(content));
  };
  add(kLevelMember, files.level);
  for (const GraphicsFile& file : files.graphics) add(file.path, file.content);
  out.seek(0).u32(static_cast<std::int64_t>(out.size()));
  return out.take();
}

LevelFiles readBundle(ByteView chunk) {
  ByteReader table = ByteReader(chunk).at(kMemberTable - 4);
  const std::uint32_t members = table.u32();
  if (members < 1 || members > table.remaining() / kMemberEntryBytes) {
    throw Error("is damaged: it says that it has {} members", members);
  }
  LevelFiles files;
  std::size_t total = 0;
  for (std::uint32_t i = 0; i < members; ++i) {
    const std::string_view name = table.text(kMemberNameWidth);
    ByteReader member = table.at(table.u32());
    const ByteView content = member.bytes(table.u32());
    total += content.size();
    if (total > kMaxFileBytes) throw Error("is damaged: its members are far larger than itself");
    if (i > 0) {
      files.graphics.push_back({std::string(name), {content.begin(), content.end()}});
    } else if (sameIgnoringCase(name, kLevelMember)) {
      files.level.assign(content.begin(), content.end());
    } else {
      throw Error("is damaged: its first member is not {}", kLevelMember);
    }
  }
  return files;
}

Level loadLevel(LevelFiles files, bool check) {
  Level level = readLevel(std::move(files.level));
  // A faulty file matters only to a level that uses it.
  const auto read = [](const GraphicsFile& file, bool needed, const auto& work) {
    try {
      inFile(printable(file.path), work);
    } catch (const Error&) {
      if (needed) throw;
    }
  };
  for (const std::string& path : archivePaths(level.style.name)) {
    const GraphicsFile* file = fileAt(files, path);
    if (!file) continue;
    read(*file, usesArchive(level),
         [&] { level.graphics.textures = std::make_shared<TextureSet>(readArchive(file->content)); });
    break;
  }
  const std::vector<ObjectId> used = objectsUsed(level);
  for (const GraphicsFile& file : files.graphics) {
    const std::optional<ObjectId> id = objectAt(file.path);
    if (!id || level.graphics.objects.contains(*id)) continue;
    read(file, std::ranges::contains(used, *id), [&] {
      level.graphics.objects.emplace(*id, std::make_shared<ObjectArt>(readObject(file.content, id->kind)));
    });
  }
  if (check) checkGraphics(level);
  return level;
}

}  // namespace lemmus::ds
