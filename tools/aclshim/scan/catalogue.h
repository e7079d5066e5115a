// What acl-shim provides, from the tables in api/.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aclshim::scan {

enum class Status { kSupported, kLimited, kMissing, kOutOfScope };

// A kName is a keyword or a name in a C++ namespace, such as __aicore__ or AscendC::Add.
enum class Kind { kFunction, kName, kHeader, kLibrary, kModule, kFile };

struct Support {
  Status status;
  std::string_view reason;
};

// Nothing, if the name has nothing to do with ACL or is a header that acl-shim ships.
std::optional<Support> support_for(Kind kind, const std::string& name);

// The name that an operator's two phases share. Any other name is returned as it is.
std::string without_phase(std::string_view function);

bool is_declared_function(std::string_view name);
bool is_out_of_scope_function(const std::string& name);
// Whether a kName has a rule of its own, and not just a pattern that matches it.
bool is_listed_name(std::string_view name);
bool is_declared_type(std::string_view name);
// Whether an #include of this path finds one of acl-shim's headers.
bool is_shipped_header(std::string_view path);

// Whether this may be the first part of a function's name.
bool starts_like_api(std::string_view text);
// Whether this is the start of a name that is finished at run time, such as "aclnn" or "aclrt%s".
bool is_name_fragment(std::string_view text);

}  // namespace aclshim::scan
