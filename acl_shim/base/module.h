#pragma once

#include <filesystem>
#include <string>

// A module is a library of ours that lies beside this one, and is loaded at its first use. So the
// rest starts on a host that lacks what the module links.
namespace acl_shim {

std::filesystem::path module_path(const char* file);
bool has_module(const char* file);
// Loads the module for good. Gives null and the loader's words if it, or the symbol, is not there.
void* module_symbol(const char* file, const char* symbol, std::string& reason);

}  // namespace acl_shim
