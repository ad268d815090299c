#include "game/files/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }

 private:
  int number_;
};

Error cannotRead(const fs::path& path) {
  const int cause = errno;
  return Error("{}: cannot be read ({}); check its name and permissions", path.string(),
               std::generic_category().message(cause));
}

Error cannotWrite(const fs::path& path, int cause) {
  return Error("{}: cannot be written ({}); free some space or choose a folder that you can write to",
               path.string(), std::generic_category().message(cause));
}

/// The whole content, safely on disk under a hidden name beside its target. That name goes with this object.
class Draft {
 public:
  Draft(const fs::path& target, ByteView content) {
    std::error_code failure;
    if (target.has_parent_path()) fs::create_directories(target.parent_path(), failure);
    if (failure) throw cannotWrite(target, failure.value());

    int number = -1;
    for (int attempt = 0; number < 0; ++attempt) {
      path_ = target.parent_path() / fmt::format(".lemmus-{}-{}.part", getpid(), attempt);
      number = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (number < 0 && errno != EEXIST) throw cannotWrite(target, errno);
    }
    if (!store(Descriptor(number), content)) {
      const int cause = errno;
      unlink(path_.c_str());
      throw cannotWrite(target, cause);
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!path_.empty()) unlink(path_.c_str());
  }

  /// Gives it its name, or returns false and leaves the cause in errno.
  bool publish(const fs::path& target) {
    struct stat old{};
    if (stat(target.c_str(), &old) == 0) chmod(path_.c_str(), old.st_mode & 0777);
    return published(rename(path_.c_str(), target.c_str()));
  }
  bool publishIfNew(const fs::path& target) {
    const int result = renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target.c_str(), RENAME_NOREPLACE);
    // Network file systems cannot rename in that way, but they can link.
    if (result != 0 && errno == EINVAL) return link(path_.c_str(), target.c_str()) == 0;
    return published(result);
  }

 private:
  static bool store(const Descriptor& file, ByteView content) {
    while (!content.empty()) {
      const auto written = write(file.number(), content.data(), content.size());
      if (written < 0 && errno == EINTR) continue;
      if (written < 0) return false;
      content = content.subspan(written);
    }
    return fsync(file.number()) == 0;
  }

  bool published(int result) {
    if (result != 0) return false;
    // The new name outlasts a power cut only once its folder is on disk too.
    const fs::path folder = path_.replace_filename(".");
    fsync(Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).number());
    path_.clear();
    return true;
  }

  fs::path path_;
};

}  // namespace

Bytes readFile(const fs::path& path, std::size_t most) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status{};
  if (file.number() < 0 || fstat(file.number(), &status) != 0) throw cannotRead(path);
  if (!S_ISREG(status.st_mode)) throw Error("{}: is not an ordinary file; name a file", path.string());
  if (static_cast<std::size_t>(status.st_size) > kMaxFileBytes) {
    throw Error("{}: is over the limit of {} MiB for a file", path.string(), kMaxFileBytes >> 20);
  }
  Bytes content(std::min<std::size_t>(status.st_size, most));
  for (std::size_t done = 0; done < content.size();) {
    const auto count = read(file.number(), content.data() + done, content.size() - done);
    if (count < 0) throw cannotRead(path);
    if (count == 0) content.resize(done);
    done += count;
  }
  return content;
}

fs::path fileToReplace(const fs::path& path) {
  std::error_code failure;
  fs::path target = fs::canonical(path, failure);
  if (failure) return path;
  if (!fs::is_regular_file(target, failure))
    throw Error("{}: is not an ordinary file; choose another name", path.string());
  // A rename would replace it all the same.
  if (access(target.c_str(), W_OK) != 0 && errno == EACCES)
    throw Error("{}: is read-only; make it writable or choose another name", path.string());
  return target;
}

void writeFile(const fs::path& path, ByteView content) {
  const fs::path target = fileToReplace(path);
  if (!Draft(target, content).publish(target)) throw cannotWrite(path, errno);
}

fs::path writeNewFile(const fs::path& wanted, ByteView content) {
  Draft draft(wanted, content);
  fs::path path = wanted;
  for (int number = 2; !draft.publishIfNew(path); ++number) {
    if (errno != EEXIST) throw cannotWrite(path, errno);
    path.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  return path;
}

FolderLock::FolderLock(const fs::path& folder) {
  constexpr int kAttempts = 3000;
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace lemmus
