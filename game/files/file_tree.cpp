#include "game/files/file_tree.hpp"

#include <algorithm>

#include "base/assets.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "game/files/zip_archive.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kOpenZips = 4;
constexpr std::size_t kDeepestMember = 40;
constexpr std::size_t kLongestMemberName = 1024;

void sortByName(std::vector<const File*>& files) {
  std::ranges::sort(files, {}, [](const File* file) { return std::tie(file->lowerName(), file->path()); });
}

}  // namespace

const std::vector<const File*>& File::children() const {
  const std::scoped_lock lock(tree_->mutex_);
  if (folder_ && !listed_) tree_->list(tree_->files_.at(path_));
  return children_;
}

const File* File::child(std::string_view name) const {
  if (name.empty() || name == ".") return this;
  if (name == "..") return parent_;
  const auto alike = std::ranges::equal_range(children(), lowerCase(name), {}, &File::lowerName);
  const auto exact = std::ranges::find(alike, name, &File::name);
  if (exact != alike.end()) return *exact;
  for (const auto& [linkName, target] : links_) {
    if (sameIgnoringCase(linkName, name)) return target;
  }
  return alike.empty() ? nullptr : alike.front();
}

const File* File::find(std::string_view relative) const {
  const File* file = this;
  try {
    for (const std::string_view name : split(relative, '/')) {
      if (file) file = file->child(name);
    }
  } catch (const Error&) {
    return nullptr;
  }
  return file;
}

Bytes File::read() const { return readStart(SIZE_MAX); }

Bytes File::readStart(std::size_t count) const {
  if (folder_ && !zip_) throw Error("{}: is a folder; name a file", path_);
  if (asset_) {
    const ByteView content = asBytes(asset_->substr(0, count));
    return {content.begin(), content.end()};
  }
  if (!archive_) return readFile(path_, count);
  const std::scoped_lock lock(tree_->mutex_);
  const ZipArchive& archive = tree_->open(*archive_);
  return inFile(path_, [&] { return archive.read(indexInArchive_, count); });
}

FileTree::FileTree() = default;
FileTree::~FileTree() = default;

const File* FileTree::find(const fs::path& path) {
  if (path.empty()) return nullptr;
  if (path.native().starts_with(kBuiltInRoot) && *path.begin() == kBuiltInRoot) {
    return builtInRoot().find(path.native().substr(kBuiltInRoot.size()));
  }
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  const fs::path above = path.has_parent_path() ? path.parent_path() : ".";
  if (fs::exists(status)) {
    // A link to a file stays where it is, because a level's graphics are looked for beside it.
    const fs::path folder = fs::canonical(fs::is_directory(status) ? path : above, failure);
    if (failure) return nullptr;
    const std::scoped_lock lock(mutex_);
    File& found = folderOnDisk(folder);
    return fs::is_directory(status) ? &found : &node(&found, path.filename().native(), false);
  }
  const File* folder = above == path || path.native().size() > 4 * kLongestMemberName ? nullptr : find(above);
  if (folder && folder->isZip()) folder->children();  // A damaged zip is the better explanation.
  return folder ? folder->find(path.filename().native()) : nullptr;
}

const File& FileTree::at(const fs::path& path) {
  if (const File* file = find(path)) return *file;
  throw Error("{}: there is no such file or folder; check the name", path.string());
}

File& FileTree::node(const File* parent, std::string_view name, bool folder) {
  std::string path(name);
  if (parent) path.insert(0, parent->path_.ends_with('/') ? parent->path_ : parent->path_ + '/');
  const auto [place, isNew] = files_.try_emplace(path);
  File& file = place->second;
  if (isNew) {
    file.tree_ = this;
    file.parent_ = parent;
    file.path_ = std::move(path);
    file.lowerName_ = lowerCase(name);
    file.zip_ = !folder && file.has(".zip");
    file.folder_ = folder || file.zip_;
  }
  return file;
}

File& FileTree::folderOnDisk(const fs::path& canonical) {
  const auto known = files_.find(canonical.native());
  if (known != files_.end()) return known->second;
  if (!canonical.has_relative_path()) return node(nullptr, canonical.native(), true);
  return node(&folderOnDisk(canonical.parent_path()), canonical.filename().native(), true);
}

File& FileTree::builtInRoot() {
  const std::scoped_lock lock(mutex_);
  File& root = node(nullptr, kBuiltInRoot, true);
  if (!std::exchange(root.listed_, true)) {
    root.asset_ = "";
    for (const Asset& asset : allAssets()) addMember(root, std::string(asset.name))->asset_ = asset.text;
  }
  return root;
}

void FileTree::list(File& folder) {
  folder.children_.clear();
  folder.zip_ ? listZip(folder) : listDisk(folder);
  folder.listed_ = true;
}

void FileTree::listDisk(File& folder) {
  std::error_code failure;
  for (fs::directory_iterator entry(folder.path_, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code brokenLink;
    const fs::path name = entry->path().filename();
    const bool isFolder = entry->is_directory(brokenLink);
    if (isFolder && entry->is_symlink(brokenLink)) {
      if (const File* target = find(entry->path())) {
        folder.links_.emplace_back(name, target);
        folder.children_.push_back(target);
      }
    } else if (isFolder || entry->is_regular_file(brokenLink)) {
      folder.children_.push_back(&node(&folder, name.native(), isFolder));
    }
  }
  if (failure)
    throw Error("{}: cannot be listed ({}); check its permissions", folder.path_, failure.message());
  sortByName(folder.children_);
}

void FileTree::listZip(File& zip) {
  std::vector<std::string> names = open(zip).names();
  // In this order, each member is added at the end of its folder's list.
  std::vector<std::pair<std::string, std::size_t>> order;
  order.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) order.emplace_back(lowerCase(names[i]), i);
  std::ranges::sort(order);
  for (const auto& [key, index] : order) {
    if (File* member = addMember(zip, std::move(names[index]))) member->indexInArchive_ = index;
  }
}

/// Adds a file, and the folders above it, by a name that may be hostile. Null if the name is no file's.
File* FileTree::addMember(File& top, std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (name.ends_with('/') || name.size() > kLongestMemberName) return nullptr;
  std::vector<std::string_view> parts = split(name, '/');
  std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "." || part == ".."; });
  if (parts.empty() || parts.size() > kDeepestMember) return nullptr;

  File* folder = &top;
  for (const std::string_view& part : parts) {
    const bool isFolder = &part != &parts.back();
    const std::size_t before = files_.size();
    File& member = node(folder, part, isFolder);
    if (files_.size() > before) {
      member.archive_ = top.zip_ ? &top : nullptr;
      member.asset_ = top.asset_;
      member.listed_ = !member.zip_;
      auto& siblings = folder->children_;
      siblings.insert(std::ranges::upper_bound(siblings, member.lowerName_, {}, &File::lowerName), &member);
    } else if (!isFolder || !member.folder_ || member.zip_) {
      return nullptr;
    }
    folder = &member;
  }
  return folder;
}

const ZipArchive& FileTree::open(const File& zip) {
  for (const auto& [file, archive] : openZips_) {
    if (file == &zip) return *archive;
  }
  Bytes content = zip.isOnDisk() ? Bytes() : zip.read();
  auto archive = inFile(zip.path_, [&] {
    return zip.isOnDisk() ? std::make_unique<ZipArchive>(fs::path(zip.path_))
                          : std::make_unique<ZipArchive>(std::move(content));
  });
  if (openZips_.size() == kOpenZips) openZips_.pop_front();
  return *openZips_.emplace_back(&zip, std::move(archive)).second;
}

}  // namespace lemmus
