// The packs that are one file: DAT packs and ROMs.

#include "formats/dos/dat.hpp"
#include "formats/dos/level_record.hpp"
#include "game/library/addresses.hpp"
#include "game/library/ds_levels.hpp"
#include "game/packs/guard.hpp"
#include "game/packs/pack_format.hpp"

namespace lemmus {
namespace {

class OneFileFormat : public PackFormat {
 public:
  explicit OneFileFormat(Bytes content) : content_(std::move(content)) {}

  bool changedOnDisk(const Pack& pack) const override { return differsOnDisk(pack.path(), content_); }
  const Bytes& content() const { return content_; }

 private:
  Bytes content_;
};

class DatFormat : public OneFileFormat {
 public:
  using OneFileFormat::OneFileFormat;

  EncodedLevel encode(const Library& library, const Level& level, const Destination& to,
                      Losses& losses) const override {
    return encodeDosSection(library, level, to, Numbering::Fit, losses);
  }

  void write(const Pack& pack) const override {
    Bytes file;
    for (const PackItem& item : pack.items()) file.append_range(item.content->encoded.bytes);
    // The format has no way to say "no levels": an empty file is a damaged one.
    file.empty() ? retire(pack.path()) : writeWithBackup(pack.path(), file);
  }
};

class RomFormat : public OneFileFormat {
 public:
  using OneFileFormat::OneFileFormat;

  EncodedLevel encode(const Library& /*library*/, const Level& level, const Destination& /*to*/,
                      Losses& losses) const override {
    return encodeBundle(level, losses);
  }

  void write(const Pack& pack) const override {
    std::vector<Bytes> chunks;
    chunks.reserve(pack.items().size());
    for (const PackItem& item : pack.items()) chunks.push_back(item.content->encoded.bytes);
    writeWithBackup(pack.path(),
                    inFile(pack.path().native(), [&] { return ds::withChunks(content(), chunks); }));
  }
};

void addStored(OpenedPack& pack, const File& file, ByteView bytes,
               const std::function<std::string()>& readTitle) {
  const int number = static_cast<int>(pack.items.size()) + 1;
  pack.items.push_back(
      storedItem(pathOf({&file, {}, number}), {{Bytes(bytes.begin(), bytes.end())}}, readTitle));
}

}  // namespace

OpenedPack openDatPack(const File* file) {
  const auto format = std::make_shared<DatFormat>(file ? file->read() : Bytes());
  OpenedPack pack{format};
  if (!file) return pack;
  for (const dos::Section& section :
       inFile(file->path(), [&] { return dos::sectionsOf(format->content()); })) {
    addStored(pack, *file, section.whole, [&] { return dos::titleOf(dos::unpack(section)); });
  }
  return pack;
}

OpenedPack openRomPack(const File& file) {
  const auto format = std::make_shared<RomFormat>(file.read());
  if (format->content().empty()) throw Error("{}: is empty; name a GBA ROM", file.path());
  OpenedPack pack{format};
  if (const auto appendix = ds::findAppendix(format->content())) {
    for (const ds::RomChunk& chunk : appendix->chunks)
      addStored(pack, file, chunk.bytes, [&] { return titleOfChunk(chunk); });
  }
  return pack;
}

}  // namespace lemmus
