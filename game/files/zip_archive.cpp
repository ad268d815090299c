#include "game/files/zip_archive.hpp"

#include <zip.h>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace lemmus {
namespace {

class ZipFailure {
 public:
  ZipFailure() { zip_error_init(&error_); }
  ZipFailure(const ZipFailure&) = delete;
  ZipFailure& operator=(const ZipFailure&) = delete;
  ~ZipFailure() { zip_error_fini(&error_); }

  zip_error_t* get() { return &error_; }

 private:
  zip_error_t error_{};
};

template <typename MakeSource>
zip_t* openZip(MakeSource makeSource) {
  ZipFailure failure;
  if (zip_source_t* source = makeSource(failure.get())) {
    if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, failure.get())) return archive;
    zip_source_free(source);
  }
  throw Error("is cut off, damaged or not a zip file ({}); get a new copy",
              zip_error_strerror(failure.get()));
}

Error cannotUnzip(std::string_view cause) {
  return Error("cannot be unzipped ({}); unzip it with another program, or get a new copy", cause);
}

}  // namespace

ZipArchive::ZipArchive(const std::filesystem::path& path) : archive_(nullptr, zip_discard) {
  std::error_code unknown;
  if (std::filesystem::file_size(path, unknown) > kMaxFileBytes && !unknown) {
    throw Error("is over the limit of {} MiB for a file; unzip it, and name the folder", kMaxFileBytes >> 20);
  }
  archive_.reset(
      openZip([&](zip_error_t* error) { return zip_source_file_create(path.c_str(), 0, -1, error); }));
}

ZipArchive::ZipArchive(Bytes content) : content_(std::move(content)), archive_(nullptr, zip_discard) {
  archive_.reset(openZip([&](zip_error_t* error) {
    return zip_source_buffer_create(content_.data(), content_.size(), 0, error);
  }));
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names(zip_get_num_entries(archive_.get(), 0));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (const char* name = zip_get_name(archive_.get(), i, ZIP_FL_ENC_GUESS)) names[i] = name;
  }
  return names;
}

Bytes ZipArchive::read(std::size_t index, std::size_t most) const {
  zip_stat_t status;
  if (zip_stat_index(archive_.get(), index, 0, &status) != 0) throw cannotUnzip(zip_strerror(archive_.get()));
  if (status.size > kMaxFileBytes) {
    throw Error("is over the limit of {} MiB for a file, once unzipped", kMaxFileBytes >> 20);
  }
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(zip_fopen_index(archive_.get(), index, 0),
                                                                 zip_fclose);
  if (!member) throw cannotUnzip(zip_strerror(archive_.get()));

  const auto take = [&](std::uint8_t* into, std::size_t count) {
    const zip_int64_t taken = zip_fread(member.get(), into, count);
    if (taken < 0) throw cannotUnzip(zip_file_strerror(member.get()));
    return static_cast<std::size_t>(taken);
  };
  Bytes content(std::min<std::size_t>(status.size, most));
  // libzip compares the checksum only when a read meets the end.
  std::uint8_t surplus = 0;
  if (take(content.data(), content.size()) < content.size() ||
      (most > status.size && take(&surplus, 1) > 0)) {
    throw cannotUnzip("its stated size is wrong");
  }
  return content;
}

}  // namespace lemmus
