#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lemmus::test {

/// One row of a tab-separated table, by column heading.
using Row = std::map<std::string, std::string>;

/// The rows of a table in the reference data, such as "golden/dos-levels.tsv".
std::vector<Row> referenceTable(std::string_view relative);

/// The content of a gzip file.
std::string gunzip(const std::filesystem::path& path);

}  // namespace lemmus::test
