#include "ascendc/compiler/gpu_code.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

#include "ascendc/compiler/tokens.h"
#include "ascendc/include/ascendc/abi.h"

namespace ascendc {
namespace {

constexpr std::string_view kSharedMemory = "acl_shim_shared_memory";
constexpr std::string_view kOutput = "acl_shim_output";

std::string_view ptx_in(std::string_view fat_binary) {
  const std::size_t start = fat_binary.find("\n.version ");
  if (start == std::string_view::npos) {
    throw std::runtime_error("nvcc's output has no PTX");
  }
  return fat_binary.substr(start, fat_binary.find('\0', start) - start);
}

// The words in each function of a PTX module.
class References {
 public:
  explicit References(std::string_view ptx) {
    const Tokens tokens(ptx);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      if (tokens[index] == "." && tokens.is_one_of(index + 1, {"entry", "func"})) {
        const std::size_t name =
            tokens[index + 2] == "(" ? tokens.partner(index + 2) + 1 : index + 2;
        if (tokens[index + 1] == "entry") {
          entries_.insert(tokens[name]);
        }
        index = read_function(tokens, name);
      }
    }
  }

  const std::set<std::string_view>& entries() const { return entries_; }

  bool leads_to(std::string_view function, std::string_view wanted) const {
    std::set<std::string_view> seen;
    for (std::vector pending{function}; !pending.empty();) {
      const auto found = words_.find(pending.back());
      pending.pop_back();
      if (found != words_.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(pending),
                             [&](std::string_view word) { return seen.insert(word).second; });
      }
    }
    return seen.contains(wanted);
  }

 private:
  // Gives the position of its last token.
  std::size_t read_function(const Tokens& tokens, std::size_t name) {
    std::size_t index = name;
    while (index < tokens.size() && !tokens.is_one_of(index, {";", "{"})) {
      ++index;
    }
    for (const std::size_t end = tokens[index] == "{" ? tokens.partner(index) : index; index < end;
         ++index) {
      if (tokens.is_word(index)) {
        words_[tokens[name]].insert(tokens[index]);
      }
    }
    return index;
  }

  std::set<std::string_view> entries_;
  std::map<std::string_view, std::set<std::string_view>> words_;
};

// The runtime sets up a buffer for output only if it finds the entry that takes it.
std::set<std::string_view> needed_entries(const References& references) {
  std::set<std::string_view> entries = references.entries();
  entries.erase(acl_shim::ascendc::kAttachOutput);
  if (std::ranges::any_of(
          entries, [&](std::string_view entry) { return references.leads_to(entry, kOutput); })) {
    entries.insert(acl_shim::ascendc::kAttachOutput);
  }
  return entries;
}

std::string string_literal(std::string_view bytes) {
  std::string text = "\"";
  for (const unsigned char byte : bytes) {
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?') {
      text += static_cast<char>(byte);
    } else {
      text += '\\';
      for (const int shift : {6, 3, 0}) {
        text += static_cast<char>('0' + (byte >> shift & 7));
      }
    }
  }
  return text + '"';
}

}  // namespace

std::string define_gpu_code(std::string_view fat_binary) {
  // The marker's 3 makes it a system header, which has no warnings.
  std::string text = "\n# 1 \"<GPU code>\" 3\nnamespace {\n";
  std::string fields;
  if (!fat_binary.empty()) {
    const References references(ptx_in(fat_binary));
    const std::set<std::string_view> entries = needed_entries(references);
    text += "alignas(16) const char acl_shim_fat_binary[] = " + string_literal(fat_binary) +
            ";\nconst acl_shim::ascendc::GpuEntry acl_shim_gpu_entries[] = {\n";
    for (const std::string_view entry : entries) {
      text += "{" + string_literal(entry) +
              (references.leads_to(entry, kSharedMemory) ? ", true},\n" : ", false},\n");
    }
    text += "{}};\n";
    fields = "acl_shim_fat_binary, acl_shim_gpu_entries, " + std::to_string(entries.size());
    if (!entries.empty()) {
      text +=
          "[[gnu::constructor]] void acl_shim_register() { "
          "aclshimRegisterGpuCode(&acl_shim_gpu_code); }\n";
    }
  }
  return text + "[[maybe_unused]] const acl_shim::ascendc::GpuCode acl_shim_gpu_code{" + fields +
         "};\n}\n";
}

}  // namespace ascendc
