#include "formats/ds/bundle.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/ds/layout.hpp"

namespace lemmus::ds {
namespace {

constexpr std::string_view kLevelMember = "level.lds";
constexpr std::size_t kMemberNameWidth = 64;
constexpr std::size_t kMemberEntryBytes = kMemberNameWidth + 8;
constexpr std::size_t kMemberTable = 20;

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

}  // namespace lemmus::ds
