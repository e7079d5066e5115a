#include "tools/aclshim/readers/containers/zip.h"

#include <minizip/unzip.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/containers/container.h"

namespace aclshim {
namespace {

constexpr size_t kZipBlock = size_t{64} << 10;

// Sums the bytes of an entry the first time that they pass in order.
class CrcCheck {
 public:
  explicit CrcCheck(const ZipEntry& entry) : size_(entry.size), expected_(entry.crc) {}

  void add(const std::string& name, uint64_t offset, std::span<const std::byte> bytes) {
    // PyTorch writes 0 when it is told to skip the sums.
    if (expected_ == 0 || offset > summed_ || offset + bytes.size() <= summed_) {
      return;
    }
    bytes = bytes.subspan(summed_ - offset);
    crc_ = crc32_z(crc_, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    summed_ += bytes.size();
    if (summed_ == size_ && crc_ != expected_) {
      fail("{}: damaged: its CRC is not the one that the archive gives", name);
    }
  }

 private:
  uint64_t size_;
  uLong expected_;
  uLong crc_ = 0;
  uint64_t summed_ = 0;
};

class Inflater {
 public:
  Inflater(SharedBytes stored, const ZipEntry& entry)
      : stored_(std::move(stored)), size_(entry.size), check_(entry) {
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  void read(uint64_t offset, std::span<std::byte> bytes) {
    if (offset < position_) {
      inflateReset(&stream_);
      stream_.avail_in = 0;
      position_ = consumed_ = 0;
    }
    std::vector<std::byte> skipped(std::min<uint64_t>(kZipBlock, offset - position_));
    while (position_ < offset) {
      fill(std::span(skipped).first(std::min<uint64_t>(kZipBlock, offset - position_)));
    }
    for (size_t at = 0; at < bytes.size(); at += kZipBlock) {
      fill(bytes.subspan(at, std::min(kZipBlock, bytes.size() - at)));
    }
  }

 private:
  void fill(std::span<std::byte> bytes) {
    if (inflate_into(bytes) < bytes.size()) {
      fail("{}: damaged: it holds less than the {} bytes that the archive gives", stored_->name(),
           size_);
    }
    const uint64_t offset = std::exchange(position_, position_ + bytes.size());
    if (std::byte more{}; position_ == size_ && inflate_into({&more, 1}) > 0) {
      fail("{}: damaged: it holds more than the {} bytes that the archive gives", stored_->name(),
           size_);
    }
    check_.add(stored_->name(), offset, bytes);
  }

  // Fewer bytes than were asked for mean the end.
  size_t inflate_into(std::span<std::byte> bytes) {
    stream_.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream_.avail_out = static_cast<uInt>(bytes.size());
    for (int status = Z_OK; stream_.avail_out > 0 && status != Z_STREAM_END;) {
      if (stream_.avail_in == 0) {
        input_.resize(std::min<uint64_t>(kZipBlock, stored_->size() - consumed_));
        stored_->read_at(consumed_, input_);
        consumed_ += input_.size();
        stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
        stream_.avail_in = static_cast<uInt>(input_.size());
      }
      status = inflate(&stream_, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END) {
        fail("{}: damaged: {}", stored_->name(),
             stream_.msg != nullptr ? stream_.msg : "its compressed data is cut short");
      }
    }
    return bytes.size() - stream_.avail_out;
  }

  SharedBytes stored_;
  uint64_t size_;
  CrcCheck check_;
  z_stream stream_{};
  std::vector<std::byte> input_;
  uint64_t consumed_ = 0;
  uint64_t position_ = 0;
};

// A step back inflates it again from its start, so reads in no order go to a temporary copy.
class DeflatedEntry {
 public:
  DeflatedEntry(const SharedBytes& stored, const ZipEntry& entry)
      : name_(stored->name()), size_(entry.size), inflater_(stored, entry) {}

  void unpack() {
    if (copy_) {
      return;
    }
    OwnedFile copy(std::tmpfile(), std::fclose);
    std::vector<std::byte> block;
    for (uint64_t at = 0; copy && at < size_; at += block.size()) {
      block.resize(std::min<uint64_t>(kZipBlock, size_ - at));
      inflater_.read(at, block);
      if (std::fwrite(block.data(), 1, block.size(), copy.get()) != block.size()) {
        fail_to_copy();
      }
    }
    if (!copy || std::fflush(copy.get()) != 0) {
      fail_to_copy();
    }
    copy_ = std::move(copy);
  }

  void read(uint64_t offset, std::span<std::byte> bytes) {
    if (!copy_) {
      inflater_.read(offset, bytes);
      return;
    }
    while (!bytes.empty()) {
      const ssize_t count =
          pread(fileno(copy_.get()), bytes.data(), bytes.size(), static_cast<off_t>(offset));
      if (count <= 0) {
        fail_to_copy();
      }
      offset += count;
      bytes = bytes.subspan(count);
    }
  }

 private:
  [[noreturn]] void fail_to_copy() const {
    fail("{}: cannot unpack it to a temporary file: {}", name_, std::strerror(errno));
  }

  std::string name_;
  uint64_t size_;
  Inflater inflater_;
  OwnedFile copy_{nullptr, std::fclose};
};

// minizip 1.1, which Debian 12 and Ubuntu 22.04 have, ignores zip64's sizes and offset on a 64-bit
// host. So these come from the directory's record itself, as laid out in PKWARE's APPNOTE.TXT.
void locate_data(const ByteSource& file, uint64_t record, const unz_file_info64& header,
                 ZipEntry& entry) {
  constexpr uint64_t kZip64Field = 1;
  uint64_t extra = record + 46 + header.size_filename;
  const uint64_t end = extra + header.size_file_extra;
  bool found = false;
  const auto next = [&](uint64_t offset) {
    const uint64_t narrow = file.integer_at(record + offset, 4);
    if (narrow != 0xFFFFFFFF) {
      return narrow;
    }
    while (!found && extra + 4 <= end) {
      found = file.integer_at(extra, 2) == kZip64Field;
      extra += 4 + (found ? 0 : file.integer_at(extra + 2, 2));
    }
    extra += 8;
    return found && extra <= end ? file.integer_at(extra - 8, 8) : narrow;
  };
  entry.size = next(24);
  entry.stored_size = next(20);
  const uint64_t local = next(42);
  if (file.text_at(local, 4) != "PK\3\4" ||
      (!entry.is_deflated && entry.stored_size != entry.size)) {
    fail("{}: damaged: the headers of {:.200} disagree", file.name(), entry.name);
  }
  entry.offset = local + 30 + file.integer_at(local + 26, 2) + file.integer_at(local + 28, 2);
}

ZipEntry current_entry(unzFile archive, const ByteSource& bytes) {
  const std::string& file = bytes.name();
  constexpr uLong kEncrypted = 1;
  unz_file_info64 header{};
  ZipEntry entry;
  int status = unzGetCurrentFileInfo64(archive, &header, nullptr, 0, nullptr, 0, nullptr, 0);
  if (status == UNZ_OK) {
    entry.name.resize(header.size_filename);
    status = unzGetCurrentFileInfo64(archive, &header, entry.name.data(), entry.name.size(),
                                     nullptr, 0, nullptr, 0);
  }
  if (status != UNZ_OK) {
    fail("{}: damaged: the zip archive's directory cannot be read", file);
  }
  if ((header.flag & kEncrypted) != 0) {
    fail("{}: {:.200} is encrypted", file, entry.name);
  }
  entry.is_deflated = header.compression_method == Z_DEFLATED;
  if (header.compression_method != 0 && !entry.is_deflated) {
    fail("{}: {:.200} has compression method {}; expected stored or deflated", file, entry.name,
         header.compression_method);
  }
  locate_data(bytes, unzGetOffset64(archive), header, entry);
  entry.crc = static_cast<uint32_t>(header.crc);
  return entry;
}

void refuse_bombs(const std::vector<ZipEntry>& entries, const std::string& file, uint64_t size) {
  std::vector<const ZipEntry*> in_order;
  uint64_t room = expansion_limit(size);
  for (const ZipEntry& entry : entries) {
    if (entry.offset > size || entry.stored_size > size - entry.offset) {
      fail("{}: truncated: {:.200} goes past the end of the archive", file, entry.name);
    }
    if (entry.size > room) {
      fail(
          "{}: unpacks to more than the limit of 1 GiB and 100 times its own size; "
          "save it without compression",
          file);
    }
    room -= entry.size;
    in_order.push_back(&entry);
  }
  std::ranges::sort(in_order, {}, &ZipEntry::offset);
  for (size_t i = 1; i < in_order.size(); ++i) {
    if (in_order[i]->offset <= in_order[i - 1]->offset + in_order[i - 1]->stored_size) {
      fail("{}: damaged: {:.200} and {:.200} overlap", file, in_order[i - 1]->name,
           in_order[i]->name);
    }
  }
}

}  // namespace

bool has_zip_magic(const ByteSource& file) {
  return file.starts_with("PK\3\4") || file.starts_with("PK\5\6");
}

std::vector<ZipEntry> list_zip(const std::filesystem::path& path) {
  const std::string file = path.string();
  const SharedBytes bytes = bytes_of_file(path);
  if (bytes->starts_with("PK\5\6")) {
    return {};  // It starts with its end.
  }
  const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen64(path.c_str()), unzClose);
  unz_global_info64 directory{};
  if (!archive || unzGetGlobalInfo64(archive.get(), &directory) != UNZ_OK) {
    fail("{}: truncated or damaged: the zip archive has no directory at its end", file);
  }
  if (directory.number_entry > kMostMembers) {
    fail("{}: holds more than the limit of {} files", file, kMostMembers);
  }
  std::vector<ZipEntry> entries;
  for (uint64_t i = 0; i < directory.number_entry; ++i) {
    if (i > 0 && unzGoToNextFile(archive.get()) != UNZ_OK) {
      fail("{}: damaged: the zip archive's directory cannot be read", file);
    }
    ZipEntry entry = current_entry(archive.get(), *bytes);
    if (!entry.name.ends_with('/') || entry.size > 0) {
      entries.push_back(std::move(entry));
    }
  }
  refuse_bombs(entries, file, bytes->size());
  return entries;
}

SharedBytes open_zip_entry(const std::filesystem::path& path, const ZipEntry& entry) {
  SharedBytes stored =
      slice_of(bytes_of_file(path), fmt::format("{}:{:.200}", path.string(), entry.name),
               entry.offset, entry.stored_size);
  if (entry.is_deflated) {
    const auto deflated = std::make_shared<DeflatedEntry>(stored, entry);
    return std::make_shared<ByteSource>(stored->name(), entry.size,
                                        std::bind_front(&DeflatedEntry::read, deflated),
                                        [deflated] { deflated->unpack(); });
  }
  const auto read = [stored, check = CrcCheck(entry)](uint64_t offset, auto bytes) mutable {
    stored->read_at(offset, bytes);
    check.add(stored->name(), offset, bytes);
  };
  return std::make_shared<ByteSource>(stored->name(), entry.size, read);
}

}  // namespace aclshim
