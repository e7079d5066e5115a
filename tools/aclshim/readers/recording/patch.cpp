#include "tools/aclshim/readers/recording/patch.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/patches.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {
namespace {

constexpr std::size_t kPatchHeaderBytes = format::kPatchMagic.size() + format::kHashDigits;

}  // namespace

Patch::Patch(const std::filesystem::path& path) : file_(path) {
  std::string header(kPatchHeaderBytes, '\0');
  if (file_.size() >= header.size()) {
    file_.read_at(0, std::as_writable_bytes(std::span(header)));
  }
  base_ = header.substr(format::kPatchMagic.size());
  if (!header.starts_with(format::kPatchMagic) ||
      base_.find_first_not_of("0123456789abcdef") != std::string::npos) {
    fail("{}: not a patch; expected {} and a hash in hex", path.string(), format::kPatchMagic);
  }
}

void Patch::apply(std::span<std::byte> data) const {
  const std::string name = file_.path().string();
  if (file_.size() - kPatchHeaderBytes > data.size()) {
    fail("{}: the patch is larger than its tensor", name);
  }
  std::vector<std::byte> runs(file_.size() - kPatchHeaderBytes);
  file_.read_at(kPatchHeaderBytes, runs);
  std::uint64_t reached = 0;
  for (std::span<const std::byte> rest = runs; !rest.empty();) {
    format::PatchRun run{};
    std::memcpy(&run, rest.data(), std::min(sizeof run, rest.size()));
    if (rest.size() < sizeof run || run.size > rest.size() - sizeof run) {
      fail("{}: truncated in a run", name);
    }
    if (run.start < reached || run.start > data.size() || run.size > data.size() - run.start) {
      fail("{}: the run of {} bytes at {} is out of order, or outside the tensor's {} bytes", name,
           run.size, run.start, data.size());
    }
    std::memcpy(data.data() + run.start, rest.data() + sizeof run, run.size);
    reached = run.start + run.size;
    rest = rest.subspan(sizeof run + run.size);
  }
}

ArrayFile patched(const ArrayFile& base, std::span<const Patch> chain,
                  const std::filesystem::path& name) {
  std::vector<std::byte> data = base.read_all();
  std::for_each(chain.rbegin(), chain.rend(), [&](const Patch& patch) { patch.apply(data); });
  const std::string header = format::npy_header(*format::find_element_type(info(base.dtype()).name),
                                                {base.shape().begin(), base.shape().end()});
  if (format::content_hash(data, header) != name.stem().string()) {
    fail("{}: its patches on {} give other contents than its name says, so a file is damaged",
         name.string(), base.path().filename().string());
  }
  return {name.string(), base.dtype(), base.shape(), std::move(data)};
}

}  // namespace aclshim
