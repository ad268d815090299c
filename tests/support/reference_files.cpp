#include "support/reference_files.hpp"

#include <zlib.h>

#include <array>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "support/places.hpp"

namespace lemmus::test {

std::vector<Row> referenceTable(std::string_view relative) {
  const Bytes file = readFile(referencePath(relative));
  const auto lines = splitLines(asText(file));
  const auto headings = split(lines.at(0), '\t');
  std::vector<Row> rows;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const auto cells = split(line, '\t');
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) row[std::string(headings.at(i))] = cells[i];
  }
  return rows;
}

std::string gunzip(const std::filesystem::path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) throw Error("cannot open {}", path.string());
  std::string text;
  std::array<char, 1 << 16> buffer{};
  for (int count = 0; (count = gzread(file.get(), buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), count);
  }
  return text;
}

}  // namespace lemmus::test
