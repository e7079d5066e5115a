#include "tests/tools/compare/fuzz_containers.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/containers/named_arrays.h"

namespace aclshim {
namespace {

// A CRC of 0 is not checked, which lets a mutation reach the pickle or the array behind it.
void clear_crcs(std::string& bytes) {
  for (const auto& [signature, offset] : {std::pair("PK\3\4", 14), std::pair("PK\1\2", 16)}) {
    for (size_t at = 0; (at = bytes.find(signature, at)) != std::string::npos; ++at) {
      bytes.replace(at + offset, 4, 4, '\0');
    }
  }
}

}  // namespace

std::string mutated_container(const std::filesystem::path& sample, std::mt19937_64& random) {
  constexpr std::string_view kOpcodes = "()012NKJMhqRbQ]}aestu\x85\x86\x87\x88\x8a\x94[{\",9";
  const auto below = [&](size_t limit) { return random() % limit; };
  const SharedBytes file = bytes_of_file(sample);
  std::string bytes = file->text_at(0, file->size());
  if (sample.extension() == ".pt" || below(2) == 0) {
    clear_crcs(bytes);
  }
  // Most edits keep the length, as every offset behind them depends on it.
  for (size_t edits = 1 + below(3); edits > 0 && !bytes.empty(); --edits) {
    const size_t at = below(bytes.size());
    const size_t size = std::min(1 + below(8), bytes.size() - at);
    const size_t from = below(bytes.size() - size + 1);
    switch (below(12)) {
      case 0: bytes.erase(at, size); break;
      case 1: bytes.insert(at, bytes.substr(from, below(60))); break;
      case 2: bytes.resize(at); break;
      case 3: bytes.replace(at, size, size, below(2) == 0 ? '\0' : '\xFF'); break;
      case 4: bytes.replace(at, size, bytes.substr(from, size)); break;
      case 5:
      case 6: bytes[at] = kOpcodes[below(kOpcodes.size())]; break;
      case 7:
      case 8: bytes[at] = static_cast<char>(random()); break;
      default: bytes[at] = static_cast<char>(bytes[at] + (below(2) == 0 ? 1 : -1));
    }
  }
  return bytes;
}

std::optional<uint64_t> read_container_in_part(const std::filesystem::path& path) {
  uint64_t elements = 0;
  try {
    for (const Item& item : list_items(path)) {
      if (item.kind == Item::Kind::kArray) {
        const ArrayFile array = item.open();
        const uint64_t count = std::min<uint64_t>(array.count(), 1000);
        std::vector<std::byte> bytes(count * info(array.dtype()).width);
        array.read_stored(0, bytes);
        array.read_stored(array.count() - count, bytes);
        if (count == array.count()) {
          bytes = array.read_all();
        }
        elements += array.count();
      }
    }
  } catch (const Failure&) {
    return std::nullopt;
  }
  return elements;
}

}  // namespace aclshim
