#include "tools/recorder/state/callers.h"

#include <cxxabi.h>
#include <link.h>
#include <unwind.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <optional>
#include <span>

namespace aclshim::recorder {
namespace {

constexpr char kProgramPath[] = "/proc/self/exe";

struct Place {
  std::uintptr_t address;
  std::string path{};
  std::uintptr_t base = 0;
  std::uintptr_t segment_begin = 0;
  std::uintptr_t segment_end = 0;
};

std::optional<Place> place_of(std::uintptr_t address) {
  Place place{address};
  const auto search = [](dl_phdr_info* object, std::size_t, void* data) {
    Place& found = *static_cast<Place*>(data);
    for (const Elf64_Phdr& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      const std::uintptr_t begin = object->dlpi_addr + segment.p_vaddr;
      if (segment.p_type == PT_LOAD && found.address - begin < segment.p_memsz) {
        found = {found.address, *object->dlpi_name != '\0' ? object->dlpi_name : kProgramPath,
                 object->dlpi_addr, begin, begin + segment.p_memsz};
        return 1;
      }
    }
    return 0;
  };
  return dl_iterate_phdr(search, &place) != 0 ? std::optional(place) : std::nullopt;
}

// The return addresses of the first frames outside the recorder.
std::vector<std::uintptr_t> outer_frames(std::size_t count) {
  struct Walk {
    std::uintptr_t own_begin;
    std::uintptr_t own_end;
    std::size_t count;
    std::vector<std::uintptr_t> frames;
  };
  const Place own = place_of(reinterpret_cast<std::uintptr_t>(&outer_frames)).value();
  Walk walk{own.segment_begin, own.segment_end, count, {}};
  walk.frames.reserve(count);
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* data) {
        Walk& state = *static_cast<Walk*>(data);
        const std::uintptr_t address = _Unwind_GetIP(frame);
        if (address < state.own_begin || address >= state.own_end) {
          state.frames.push_back(address);
        }
        return state.frames.size() < state.count ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &walk);
  return std::move(walk.frames);
}

std::string with_offset(const std::string& name, std::uintptr_t offset) {
  char digits[2 * sizeof offset];
  return name + "+0x" +
         std::string(digits, std::to_chars(digits, std::end(digits), offset, 16).ptr);
}

// Nothing if the file is shorter than that.
template <typename T>
std::vector<T> read_array(std::ifstream& file, std::uint64_t offset, std::uint64_t count) {
  const auto size = static_cast<std::uint64_t>(file.seekg(0, std::ios::end).tellg());
  if (!file || offset > size || count > (size - offset) / sizeof(T)) {
    return {};
  }
  std::vector<T> values(count);
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(reinterpret_cast<char*>(values.data()),
            static_cast<std::streamsize>(count * sizeof(T)));
  return values;
}

}  // namespace

std::string readable_name(const char* mangled) {
  const std::unique_ptr<char, void (*)(void*)> demangled(
      abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr), std::free);
  std::string name = demangled ? demangled.get() : mangled;
  constexpr std::string_view kAnonymous = "(anonymous namespace)::";
  for (std::size_t at = 0; (at = name.find(kAnonymous, at)) != std::string::npos;) {
    name.erase(at, kAnonymous.size());
  }
  int depth = 0;
  for (std::size_t at = name.rfind(')') + 1; at-- > 0;) {
    depth += name[at] == ')' ? 1 : name[at] == '(' ? -1 : 0;
    if (depth == 0) {
      return name.substr(0, at);
    }
  }
  return name;
}

// dladdr knows only exported functions, so the file's own table is read.
std::vector<Callers::Function> Callers::read_functions(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const auto header = read_array<Elf64_Ehdr>(file, 0, 1);
  if (header.empty() || std::memcmp(header[0].e_ident, ELFMAG, SELFMAG) != 0) {
    return {};
  }
  const auto sections = read_array<Elf64_Shdr>(file, header[0].e_shoff, header[0].e_shnum);
  std::vector<Function> functions;
  for (const Elf64_Shdr& table : sections) {
    if ((table.sh_type != SHT_SYMTAB && table.sh_type != SHT_DYNSYM) ||
        table.sh_link >= sections.size()) {
      continue;
    }
    for (const Elf64_Sym& symbol :
         read_array<Elf64_Sym>(file, table.sh_offset, table.sh_size / sizeof(Elf64_Sym))) {
      if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size > 0) {
        functions.push_back(
            {symbol.st_value, symbol.st_size, sections[table.sh_link].sh_offset + symbol.st_name});
      }
    }
  }
  std::ranges::stable_sort(functions, {}, &Function::start);
  return functions;
}

std::string Callers::describe(const std::string& path, std::uintptr_t offset) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = by_path_.try_emplace(path);
  Object& object = entry->second;
  if (is_new) {
    object.functions = read_functions(path);
  }
  std::string& text = object.places[offset];
  if (!text.empty()) {
    return text;
  }
  std::error_code error;
  const std::string file_name = (path == kProgramPath ? std::filesystem::read_symlink(path, error)
                                                      : std::filesystem::path(path))
                                    .filename();
  // A call may be its function's last instruction, so the byte before the return address counts.
  const auto after = std::ranges::upper_bound(object.functions, offset - 1, {}, &Function::start);
  if (after == object.functions.begin() || offset - after[-1].start > after[-1].size) {
    return text = with_offset(file_name, offset);
  }
  std::string symbol;
  std::ifstream file(path, std::ios::binary);
  std::getline(file.seekg(static_cast<std::streamoff>(after[-1].name_at)), symbol, '\0');
  constexpr std::size_t kLongestName = 160;
  std::string name = readable_name(symbol.c_str());
  if (name.size() > kLongestName) {
    name.replace(kLongestName, name.size(), "...");
  }
  return text = with_offset(name, offset - after[-1].start) + " (" + file_name + ')';
}

std::string Callers::find(std::string_view kernel) {
  constexpr std::size_t kLauncherFrames = 5;
  std::vector<std::string> frames;
  for (const std::uintptr_t address : outer_frames(kernel.empty() ? 1 : kLauncherFrames)) {
    if (const std::optional<Place> place = place_of(address)) {
      frames.push_back(describe(place->path, address - place->base));
    }
  }
  // Some of the launcher's names are too much for the demangler.
  const auto is_launcher = [&](const std::string& frame) {
    const std::string own_name = std::string(kernel) + '+';
    return !kernel.empty() &&
           (frame.find("AscendC::detail::") != std::string::npos ||
            frame.find("7AscendC6detail") != std::string::npos || frame.starts_with(own_name) ||
            frame.starts_with("void " + own_name));
  };
  const auto launcher = std::find_if(frames.rbegin(), frames.rend(), is_launcher);
  if (launcher.base() != frames.end()) {
    return *launcher.base();
  }
  return frames.empty() ? "" : frames.back();
}

}  // namespace aclshim::recorder
