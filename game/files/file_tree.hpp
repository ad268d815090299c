#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace lemmus {

class FileTree;
class ZipArchive;

/// A file or folder on disk, in a zip or in the program. A zip is a folder. Each exists once in its tree,
/// so its address identifies it.
class File {
 public:
  /// Absolute, and with links to folders resolved.
  const std::string& path() const { return path_; }
  std::string_view name() const { return std::string_view(path_).substr(path_.size() - lowerName_.size()); }
  const std::string& lowerName() const { return lowerName_; }
  std::string_view stem() const { return name().substr(0, lowerName_.rfind('.')); }
  /// `extension` is in lower case, with its dot.
  bool has(std::string_view extension) const { return lowerName_.ends_with(extension); }
  bool isFolder() const { return folder_; }
  bool isZip() const { return zip_; }
  bool isOnDisk() const { return !archive_ && !asset_; }
  bool isBuiltIn() const { return asset_.has_value(); }
  /// How many zips lie around it.
  int nesting() const { return archive_ ? archive_->nesting() + 1 : 0; }
  /// Null at the top.
  const File* parent() const { return parent_; }

  /// Sorted by name, ignoring case. Throws an Error that names it if it cannot be listed.
  const std::vector<const File*>& children() const;
  /// What lies at a path below it, ignoring case. Null if nothing does, or if that cannot be told.
  const File* find(std::string_view relative) const;

  /// Throws an Error that names it.
  Bytes read() const;
  /// No more than its first `count` bytes.
  Bytes readStart(std::size_t count) const;

 private:
  friend class FileTree;

  const File* child(std::string_view name) const;

  FileTree* tree_ = nullptr;
  const File* parent_ = nullptr;
  std::string path_;
  std::string lowerName_;
  bool folder_ = false;
  bool zip_ = false;
  const File* archive_ = nullptr;
  std::size_t indexInArchive_ = 0;
  std::optional<std::string_view> asset_;

  bool listed_ = false;
  std::vector<const File*> children_;
  /// For each link to a folder among the children, its name and that folder.
  std::vector<std::pair<std::string, const File*>> links_;
};

/// Remembers what it has seen of the file system, so that each folder is listed once. Threads may share it.
class FileTree {
 public:
  /// Where the files of `assets/` appear.
  static constexpr std::string_view kBuiltInRoot = "(built-in)";

  FileTree();
  FileTree(const FileTree&) = delete;
  FileTree& operator=(const FileTree&) = delete;
  ~FileTree();

  /// The path may lead through a zip, and need not have the right letter case. Null if nothing is there.
  const File* find(const std::filesystem::path& path);
  /// Throws an Error if nothing is there.
  const File& at(const std::filesystem::path& path);

 private:
  friend class File;

  File& node(const File* parent, std::string_view name, bool folder);
  File& folderOnDisk(const std::filesystem::path& canonical);
  File& builtInRoot();
  void list(File& folder);
  void listDisk(File& folder);
  void listZip(File& zip);
  File* addMember(File& top, std::string name);
  const ZipArchive& open(const File& zip);

  std::recursive_mutex mutex_;
  std::map<std::string, File, std::less<>> files_;
  /// The latest few, so that a folder full of zips costs neither memory nor descriptors.
  std::deque<std::pair<const File*, std::unique_ptr<ZipArchive>>> openZips_;
};

}  // namespace lemmus
