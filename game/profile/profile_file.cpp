#include "game/profile/profile_file.hpp"

#include <charconv>
#include <sstream>
#include <variant>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"

namespace lemmus {
namespace {

constexpr int kProfileVersion = 1;
constexpr std::string_view kRawPathPrefix = "bytes:";

/// A file written by hand may lack it. 0 if it is no number.
std::int64_t profileVersionOf(const toml::table& table) {
  return table.contains("version") ? table["version"].value_or(std::int64_t{0}) : kProfileVersion;
}

bool isFromNewerVersion(const toml::table& table) { return profileVersionOf(table) > kProfileVersion; }

/// The table, or why the text is none.
std::variant<toml::table, std::string> parseProfile(std::string_view content) {
  std::string text;
  for (const std::string_view line : splitLines(content)) text.append(line).push_back('\n');
  try {
    toml::table table = toml::parse(text);
    if (profileVersionOf(table) < 1) return "its version is no number from 1";
    return table;
  } catch (const toml::parse_error& error) {
    return fmt::format("line {}: {}", error.source().begin.line, error.description());
  }
}

}  // namespace

toml::table ProfileFile::parse() const {
  std::error_code failure;
  const auto type = std::filesystem::status(path_, failure).type();
  if (type == std::filesystem::file_type::not_found) return {};
  const Bytes content = readFile(path_);
  auto parsed = parseProfile(asText(content));
  if (const auto* fault = std::get_if<std::string>(&parsed)) {
    const auto aside = inFile(fmt::format("{} is damaged ({}), and its copy", path_.string(), *fault), [&] {
      return writeNewFile(std::filesystem::path(path_).replace_extension(".damaged.toml"), content);
    });
    std::filesystem::remove(path_, failure);
    warnings_.push_back(
        fmt::format("{} is damaged ({}). It has been set aside as {}; mend it and rename it back.",
                    path_.string(), *fault, aside.filename().string()));
    return {};
  }
  auto& table = std::get<toml::table>(parsed);
  if (isFromNewerVersion(table)) {
    throw Error("{}: is from a newer Lemmus, and is left alone; update the program", path_.string());
  }
  return std::move(table);
}

toml::table ProfileFile::read() const {
  try {
    // Locking makes the folder, which a first run should not do until there is something to keep.
    std::error_code ignored;
    std::optional<FolderLock> lock;
    if (std::filesystem::exists(path_, ignored)) lock.emplace(path_.parent_path());
    return parse();
  } catch (const Error& error) {
    warnings_.emplace_back(error.what());
    return {};
  }
}

toml::table ProfileFile::peek(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  try {
    auto parsed = parseProfile(asText(readFile(path)));
    auto* table = std::get_if<toml::table>(&parsed);
    return table && !isFromNewerVersion(*table) ? std::move(*table) : toml::table{};
  } catch (const Error&) {
    return {};
  }
}

bool ProfileFile::change(const std::function<void(toml::table&)>& edit) const {
  try {
    const FolderLock lock(path_.parent_path());
    toml::table table = parse();
    edit(table);
    table.erase("version");
    std::ostringstream text;
    text << "version = " << kProfileVersion << "\n\n"
         << toml::toml_formatter(
                table, toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements)
         << '\n';
    writeFile(path_, asBytes(text.view()));
    return true;
  } catch (const Error& error) {
    warnings_.push_back(fmt::format("Not saved: {}", error.what()));
    return false;
  }
}

void ProfileFile::complain(const toml::node& value, std::string_view key, std::string_view wanted) const {
  warnings_.push_back(fmt::format("{}: line {}: {} is ignored; it must be {}", path_.string(),
                                  value.source().begin.line, key, wanted));
}

toml::table& tableAt(toml::table& parent, std::string_view key) {
  if (!parent[key].is_table()) parent.insert_or_assign(key, toml::table{});
  return *parent[key].as_table();
}

std::string storedPath(std::string_view path) {
  if (printable(path) == path && !path.starts_with(kRawPathPrefix)) return std::string(path);
  std::string stored(kRawPathPrefix);
  for (const std::uint8_t byte : asBytes(path)) stored += fmt::format("{:02x}", byte);
  return stored;
}

std::string restoredPath(std::string_view stored) {
  if (!stored.starts_with(kRawPathPrefix)) return std::string(stored);
  std::string path;
  for (std::size_t at = kRawPathPrefix.size(); at + 2 <= stored.size(); at += 2) {
    std::uint8_t byte = '?';
    std::from_chars(stored.data() + at, stored.data() + at + 2, byte, 16);
    path.push_back(static_cast<char>(byte));
  }
  return path;
}

}  // namespace lemmus
