// acl-shim's own libraries, for the subcommands that call them. The command links none.
#pragma once

#include <string>

// ACL_SHIM_LOADED(acl, aclrtMalloc)(...) calls that function.
#define ACL_SHIM_LOADED(acl, name) (acl).function<decltype(name)>(#name)

namespace aclshim {

// Loads those of this install, whatever the library path holds. They stay loaded.
class InstalledAcl {
 public:
  InstalledAcl();

  template <typename Function>
  Function* function(const std::string& name) const {
    return reinterpret_cast<Function*>(find(name));
  }

  std::string recent_error() const;

 private:
  void* find(const std::string& name) const;

  void* core_;
  void* runtime_;
  void* operators_;
};

}  // namespace aclshim
