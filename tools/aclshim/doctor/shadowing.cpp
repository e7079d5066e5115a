#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "tools/aclshim/base/cann_libraries.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim::doctor {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLibraryPath = "library-path";

std::string file_name(const CannLibrary& library) { return fmt::format("{}.so", library.stem); }

// An install has many routes to each library, so this compares files and not names.
bool is_ours(const fs::path& file, const std::string& name) {
  std::error_code ignored;
  return equivalent(file, install_root() / "lib64" / name, ignored);
}

std::string owner_of(const fs::path& file) {
  return is_file(fs::path(real_path(file)).parent_path() / "libacl_shim_core.so")
             ? "another acl-shim"
             : "CANN";
}

// A build tree has no set-up script.
std::string set_up_command() {
  if (!variable(kWheelPython).empty()) {
    return R"sh(eval "$(aclshim env)")sh";
  }
  const fs::path script = install_root() / "set_env.sh";
  return is_file(script)
             ? fmt::format("source \"{}\"", script.string())
             : fmt::format("export LD_LIBRARY_PATH=\"{}${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}\"",
                           (install_root() / "lib64").string());
}

// Null unless the file exists, and is one of those that acl-shim provides, whoever's it is.
const CannLibrary* acl_library_at(const fs::path& file) {
  const CannLibrary* library = cann_library_named(file.native());
  return library != nullptr && library->is_provided && is_file(file) &&
                 (!library->has_common_name || lies_beside_acl(file.native()))
             ? library
             : nullptr;
}

struct Candidate {
  fs::path file;
  const char* source;
};

void add_folders(const std::vector<std::string>& folders, const char* source,
                 std::vector<Candidate>& candidates) {
  for (const std::string& folder : folders) {
    for (const CannLibrary& library : kCannLibraries) {
      candidates.push_back({fs::path(folder.empty() ? "." : folder) / file_name(library), source});
    }
  }
}

// In the order in which the loader tries them.
std::vector<Candidate> search_order(TimeLimit limit) {
  std::vector<Candidate> candidates;
  add_folders(split_list(variable("LD_LIBRARY_PATH"), ":;"), "LD_LIBRARY_PATH", candidates);
  const auto ldconfig = find_program_in(split_list(variable("PATH") + ":/sbin"), "ldconfig");
  for (const std::string& line :
       split_list(ldconfig ? output_of(*ldconfig, "-p", limit) : "", "\n")) {
    constexpr std::string_view kArrow = " => ";
    if (const std::size_t arrow = line.find(kArrow); arrow != std::string::npos) {
      candidates.push_back({line.substr(arrow + kArrow.size()), "the loader's cache"});
    }
  }
  add_folders({"/lib64", "/usr/lib64", "/lib", "/usr/lib"}, "the system's folders", candidates);
  return candidates;
}

// Adds a shadow to the report. Inside `aclshim run` it does no harm.
void report_shadow(const fs::path& file, const char* source, const std::string& remedy,
                   Report& report) {
  const std::string text =
      fmt::format("{} comes first, by way of {}: {}", owner_of(file), source, file.string());
  const std::vector<std::string> auditors = split_list(variable("LD_AUDIT"));
  if (std::ranges::any_of(auditors, [](const std::string& module) {
        return is_ours(module, fmt::format("aclshim/{}", kRedirectModule));
      })) {
    report.add({kLibraryPath, kNote, text + "; aclshim run overrides it"});
  } else {
    report.add({kLibraryPath, kProblem, text, remedy + ", or start programs with aclshim run"});
  }
}

void check_preloads(const std::string& list, const char* source, Report& report) {
  for (const std::string& entry : split_list(list, ": \t\n")) {
    // A bare name is searched for, like any other library.
    const CannLibrary* library =
        entry.find('/') != std::string::npos ? acl_library_at(entry) : nullptr;
    if (library != nullptr && !is_ours(entry, file_name(*library))) {
      report_shadow(entry, source, fmt::format("Take it out of {}", source), report);
    }
  }
}

void check_search(TimeLimit limit, Report& report) {
  std::set<fs::path> names_found;
  std::set<fs::path> folders_reported;
  for (const auto& [file, source] : search_order(limit)) {
    const CannLibrary* library = acl_library_at(file);
    // The loader passes over a versioned name when it is asked for a plain one.
    if (library == nullptr || file.filename() != file_name(*library)) {
      continue;
    }
    const bool is_first = names_found.insert(file.filename()).second;
    if (is_ours(file, file.filename())) {
      if (is_first && file.filename() == "libascendcl.so") {
        report.add(
            {kLibraryPath, kOk, fmt::format("programs find this install, by way of {}", source)});
      }
    } else if (folders_reported.insert(file.parent_path()).second) {
      if (is_first) {
        report_shadow(file, source, "Put this install first with " + set_up_command(), report);
      } else {
        report.add({kLibraryPath, kNote,
                    fmt::format("{} comes later, by way of {}: {}", owner_of(file), source,
                                file.string())});
      }
    }
  }
  if (!names_found.contains("libascendcl.so")) {
    report.add({kLibraryPath, kNote, "this install is not on the library path",
                "If a program cannot find libascendcl.so, start it with aclshim run, or " +
                    set_up_command()});
  }
}

// Build scripts read these, and then link what they name and put it on the library path.
void check_toolkit_variables(Report& report) {
  for (const char* name : {"ASCEND_TOOLKIT_HOME", "ASCEND_HOME_PATH", "ASCEND_HOME",
                           "ASCEND_HOME_DIR", "ASCEND_INSTALL_PATH", "ASCEND_CANN_PACKAGE_PATH",
                           "ASCEND_CUSTOM_PATH", "DDK_PATH", "NPU_HOST_LIB"}) {
    const fs::path folder = variable(name);
    if (folder.empty()) {
      continue;
    }
    const std::string fix = fmt::format("Unset {}, and then {}", name, set_up_command());
    fs::path file;
    for (const char* below : {"lib64", "", "runtime/lib64", "runtime/lib64/stub",
                              "ascend-toolkit/latest/lib64", "cann/lib64"}) {
      if (file.empty() && is_file(folder / below / "libascendcl.so")) {
        file = folder / below / "libascendcl.so";
      }
    }
    if (file.empty()) {
      report.add({"toolkit-variables", kWarning,
                  fmt::format("{} is {}, which holds no ACL library", name, folder.string()), fix});
    } else if (!is_ours(file, "libascendcl.so")) {
      report.add({"toolkit-variables", kProblem,
                  fmt::format("{} names {}: {}", name, owner_of(file), folder.string()), fix});
    }
  }
}

}  // namespace

void check_shadowing(TimeLimit limit, Report& report) {
  check_preloads(variable("LD_PRELOAD"), "LD_PRELOAD", report);
  std::ifstream system_preloads("/etc/ld.so.preload");
  for (std::string line; std::getline(system_preloads, line);) {
    check_preloads(line.substr(0, line.find('#')), "/etc/ld.so.preload", report);
  }
  check_search(limit, report);
  check_toolkit_variables(report);
}

}  // namespace aclshim::doctor
