// Reads and edits the symbols of a relocatable ELF file.
#pragma once

#include <elf.h>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ascendc {

class ObjectFile {
 public:
  // Fails unless it is a 64-bit, little-endian one.
  explicit ObjectFile(std::string bytes) : bytes_(std::move(bytes)) {
    const Elf64_Ehdr& header = array_at<Elf64_Ehdr>(0, 1).front();
    if (!bytes_.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64 ||
        header.e_ident[EI_DATA] != ELFDATA2LSB || header.e_type != ET_REL) {
      throw std::runtime_error("the compiler's output is not a 64-bit, little-endian ELF object");
    }
    // Numbers that do not fit in the file's header are in that of the first section.
    const Elf64_Shdr& first = array_at<Elf64_Shdr>(header.e_shoff, 1).front();
    sections_ =
        array_at<Elf64_Shdr>(header.e_shoff, header.e_shnum != 0 ? header.e_shnum : first.sh_size);
    const auto text_of = [&](std::size_t section) {
      const std::span<char> text = contents<char>(sections_[section]);
      return std::string(text.begin(), text.end());
    };
    section_names_ = text_of(header.e_shstrndx != SHN_XINDEX ? header.e_shstrndx : first.sh_link);
    for (const Elf64_Shdr& section : sections_) {
      if (section.sh_type == SHT_SYMTAB) {
        const auto table = contents<Elf64_Sym>(section);
        symbols_.assign(table.begin(), table.end());
        symbol_names_ = text_of(section.sh_link);
      } else if (section.sh_type == SHT_SYMTAB_SHNDX) {
        const auto table = contents<Elf64_Word>(section);
        large_section_indices_.assign(table.begin(), table.end());
      }
    }
  }

  ObjectFile(const ObjectFile&) = delete;
  ObjectFile& operator=(const ObjectFile&) = delete;

  std::span<Elf64_Shdr> sections() { return sections_; }
  std::span<Elf64_Sym> symbols() { return symbols_; }

  template <typename T>
  std::span<T> contents(const Elf64_Shdr& section) {
    return array_at<T>(section.sh_offset, section.sh_size / sizeof(T));
  }

  std::string_view section_name(std::size_t section) const {
    return &section_names_.at(sections_[section].sh_name);
  }

  std::string_view symbol_name(std::size_t symbol) const {
    return &symbol_names_.at(symbols_.at(symbol).st_name);
  }

  // 0 if no section defines it.
  std::size_t section_of(std::size_t symbol) const {
    const Elf64_Section index = symbols_.at(symbol).st_shndx;
    if (index == SHN_XINDEX) {
      return large_section_indices_.at(symbol);
    }
    return index < SHN_LORESERVE ? index : 0;
  }

  // Gives a new symbol for the same place, which no other library sees. It moves symbols().
  std::uint32_t add_hidden_alias(std::size_t symbol, std::string_view suffix) {
    Elf64_Sym alias = symbols_.at(symbol);
    alias.st_name = symbol_names_.size();
    alias.st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(alias.st_info));
    alias.st_other += STV_HIDDEN - ELF64_ST_VISIBILITY(alias.st_other);
    symbol_names_ += std::string(symbol_name(symbol)).append(suffix) + '\0';
    if (!large_section_indices_.empty()) {
      large_section_indices_.push_back(large_section_indices_.at(symbol));
    }
    symbols_.push_back(alias);
    return symbols_.size() - 1;
  }

  // With the edits. Tables that have grown go to the end of the file, so that nothing else moves.
  std::string bytes() {
    constexpr std::size_t kAlignment = alignof(Elf64_Sym);
    std::string tail;
    const auto move_to_tail = [&](Elf64_Shdr& section, const auto& table) {
      tail.append(kAlignment - (bytes_.size() + tail.size()) % kAlignment, '\0');
      section.sh_offset = bytes_.size() + tail.size();
      section.sh_size = std::span(table).size_bytes();
      tail.append(reinterpret_cast<const char*>(table.data()), section.sh_size);
    };
    for (Elf64_Shdr& section : sections_) {
      if (section.sh_type == SHT_SYMTAB) {
        move_to_tail(section, symbols_);
        move_to_tail(sections_[section.sh_link], symbol_names_);
      } else if (section.sh_type == SHT_SYMTAB_SHNDX) {
        move_to_tail(section, large_section_indices_);
      }
    }
    return bytes_ + tail;
  }

 private:
  template <typename T>
  std::span<T> array_at(std::size_t offset, std::size_t count) {
    if (offset > bytes_.size() || count > (bytes_.size() - offset) / sizeof(T)) {
      throw std::runtime_error("the compiler's output is cut short");
    }
    return {reinterpret_cast<T*>(bytes_.data() + offset), count};
  }

  std::string bytes_;
  std::span<Elf64_Shdr> sections_;
  std::string section_names_;
  // Copies of the tables that grow.
  std::vector<Elf64_Sym> symbols_;
  std::vector<Elf64_Word> large_section_indices_;  // Empty unless st_shndx is too narrow.
  std::string symbol_names_;
};

}  // namespace ascendc
