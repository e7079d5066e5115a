// Reads and edits the symbols of a relocatable ELF file.
#pragma once

#include <elf.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ascendc {

class ObjectFile {
 public:
  // Fails unless it is a 64-bit, little-endian one.
  explicit ObjectFile(std::string bytes);
  ObjectFile(const ObjectFile&) = delete;
  ObjectFile& operator=(const ObjectFile&) = delete;

  std::span<Elf64_Shdr> sections() { return sections_; }
  std::span<Elf64_Sym> symbols() { return symbols_; }

  template <typename T>
  std::span<T> contents(const Elf64_Shdr& section) {
    return array_at<T>(section.sh_offset, section.sh_size / sizeof(T));
  }

  std::string_view section_name(std::size_t section) const;
  std::string_view symbol_name(std::size_t symbol) const;
  // 0 if no section defines it.
  std::size_t section_of(std::size_t symbol) const;

  // Gives a new symbol for the same place, which no other library sees. It moves symbols().
  std::uint32_t add_hidden_alias(std::size_t symbol, std::string_view suffix);

  // With the edits.
  std::string bytes();

 private:
  template <typename T>
  std::span<T> array_at(std::size_t offset, std::size_t count) {
    check_range(offset, count, sizeof(T));
    return {reinterpret_cast<T*>(bytes_.data() + offset), count};
  }
  void check_range(std::size_t offset, std::size_t count, std::size_t size) const;

  std::string bytes_;
  std::span<Elf64_Shdr> sections_;
  std::string section_names_;
  // Copies of the tables that grow.
  std::vector<Elf64_Sym> symbols_;
  std::vector<Elf64_Word> large_section_indices_;  // Empty unless st_shndx is too narrow.
  std::string symbol_names_;
};

}  // namespace ascendc
