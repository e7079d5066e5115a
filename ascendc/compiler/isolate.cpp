#include "ascendc/compiler/isolate.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "ascendc/compiler/object_file.h"

namespace ascendc {
namespace {

// cpu_entry, in ascendc/launch.h.
constexpr std::string_view kEntryPrefix = "_ZN7AscendC6detail9cpu_entryI";

using Sections = std::set<std::size_t>;

class Isolation {
 public:
  explicit Isolation(std::string object)
      : suffix_(".ascendc." + std::to_string(std::hash<std::string>()(object))),
        file_(std::move(object)),
        symbol_count_(file_.symbols().size()),
        relocations_(file_.sections().size()),
        users_(file_.sections().size()) {
    for (const Elf64_Shdr& table : file_.sections()) {
      if (table.sh_type == SHT_RELA && has_flag(table.sh_info, SHF_ALLOC)) {
        relocations_[table.sh_info] = file_.contents<Elf64_Rela>(table);
        for (const Elf64_Rela& relocation : relocations_[table.sh_info]) {
          users_[file_.section_of(ELF64_R_SYM(relocation.r_info))].insert(table.sh_info);
        }
      }
    }
  }

  std::string run() {
    const Sections reached = used_by(entries(), {});
    const Sections kernels = used_by(entries(), variables_of_host(reached));
    Sections launchers = leading_to(entries());
    std::erase_if(launchers, [&](std::size_t each) { return !has_flag(each, SHF_EXECINSTR); });

    for (std::size_t section = 0; section < relocations_.size(); ++section) {
      for (Elf64_Rela& relocation : relocations_[section]) {
        const std::size_t symbol = ELF64_R_SYM(relocation.r_info);
        const std::size_t target = file_.section_of(symbol);
        const bool is_own =
            launchers.contains(target) || (kernels.contains(section) && kernels.contains(target));
        if (is_own && binding(symbol) != STB_LOCAL && !must_be_shared(symbol)) {
          relocation.r_info = ELF64_R_INFO(alias_of(symbol), ELF64_R_TYPE(relocation.r_info));
        }
      }
    }
    launchers.insert(kernels.begin(), kernels.end());
    keep_groups_of(launchers);
    return file_.bytes();
  }

 private:
  bool has_flag(std::size_t section, Elf64_Xword flag) {
    return (file_.sections()[section].sh_flags & flag) != 0;
  }

  int binding(std::size_t symbol) { return ELF64_ST_BIND(file_.symbols()[symbol].st_info); }

  bool is_variable(std::size_t section) {
    return has_flag(section, SHF_WRITE) && !file_.section_name(section).starts_with(".data.rel.ro");
  }

  // Types are compared by address, a program may have its own copy of a library's variable, and a
  // weak symbol outside a group is one that its author means to be overridden.
  bool must_be_shared(std::size_t symbol) {
    const std::size_t section = file_.section_of(symbol);
    const std::string_view name = file_.symbol_name(symbol);
    return section == 0 || has_flag(section, SHF_TLS) || name.starts_with("_ZTI") ||
           name.starts_with("_ZTS") || (binding(symbol) == STB_GLOBAL && is_variable(section)) ||
           (binding(symbol) == STB_WEAK && !has_flag(section, SHF_GROUP));
  }

  Sections entries() {
    Sections found;
    for (std::size_t symbol = 0; symbol < symbol_count_; ++symbol) {
      if (file_.symbol_name(symbol).starts_with(kEntryPrefix) && file_.section_of(symbol) != 0) {
        found.insert(file_.section_of(symbol));
      }
    }
    return found;
  }

  Sections used_by(Sections found, const Sections& left_out) {
    for (std::vector pending(found.begin(), found.end()); !pending.empty();) {
      const std::size_t section = pending.back();
      pending.pop_back();
      for (const Elf64_Rela& relocation : relocations_[section]) {
        const std::size_t symbol = ELF64_R_SYM(relocation.r_info);
        const std::size_t target = file_.section_of(symbol);
        if (!must_be_shared(symbol) && !left_out.contains(target) && found.insert(target).second) {
          pending.push_back(target);
        }
      }
    }
    return found;
  }

  Sections leading_to(Sections found) {
    for (std::vector pending(found.begin(), found.end()); !pending.empty();) {
      const std::size_t section = pending.back();
      pending.pop_back();
      for (const std::size_t user : users_[section]) {
        const bool is_shared_data = has_flag(user, SHF_GROUP) && !has_flag(user, SHF_EXECINSTR);
        if (!is_shared_data && found.insert(user).second) {
          pending.push_back(user);
        }
      }
    }
    return found;
  }

  // Host code may initialise or change these, so a kernel must see the same ones.
  Sections variables_of_host(const Sections& kernels) {
    Sections found;
    for (const std::size_t section : kernels) {
      for (const std::size_t user : users_[section]) {
        if (!kernels.contains(user) && has_flag(user, SHF_EXECINSTR) && is_variable(section)) {
          found.insert(section);
        }
      }
    }
    return found;
  }

  std::uint32_t alias_of(std::size_t symbol) {
    const auto [alias, is_new] = aliases_.try_emplace(symbol);
    if (is_new) {
      alias->second = file_.add_hidden_alias(symbol, suffix_);
    }
    return alias->second;
  }

  // A linker drops a group of sections if it has met its name before, so these are renamed.
  void keep_groups_of(const Sections& kept) {
    std::map<std::size_t, Elf64_Shdr*> group_of;
    for (Elf64_Shdr& group : file_.sections()) {
      if (group.sh_type != SHT_GROUP) {
        continue;
      }
      const auto members = file_.contents<Elf64_Word>(group).subspan(1);
      if (std::ranges::any_of(members, [&](Elf64_Word member) { return kept.contains(member); })) {
        for (const Elf64_Word member : members) {
          group_of[member] = &group;
        }
      }
    }
    for (std::size_t symbol = 0; symbol < symbol_count_; ++symbol) {
      const auto group = group_of.find(file_.section_of(symbol));
      if (group != group_of.end() && binding(symbol) != STB_LOCAL) {
        group->second->sh_info = alias_of(symbol);
        // Other files' definitions now stay beside it.
        unsigned char& info = file_.symbols()[symbol].st_info;
        info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(info));
      }
    }
  }

  const std::string suffix_;
  ObjectFile file_;
  const std::size_t symbol_count_;  // Without the aliases.
  // For each section that is loaded.
  std::vector<std::span<Elf64_Rela>> relocations_;
  std::vector<Sections> users_;
  std::map<std::size_t, std::uint32_t> aliases_;
};

}  // namespace

std::string isolate_kernels(std::string object) { return Isolation(std::move(object)).run(); }

}  // namespace ascendc
