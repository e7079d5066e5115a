// What acl-shim provides, from the tables in api/.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aclshim::scan {

enum class Status { kSupported, kLimited, kMissing, kOutOfScope };

// A kName is a keyword or a name in a C++ namespace, such as __aicore__ or AscendC::Add. A
// kOperator is a type of aclop, such as SoftmaxV2. A kPythonFunction is one of pyACL, such as
// acl.rt.malloc. A kTorchName is one of PyTorch or torch_npu, such as torch_npu.npu_swiglu.
enum class Kind {
  kFunction,
  kName,
  kHeader,
  kLibrary,
  kModule,
  kFile,
  kType,
  kConstant,
  kCommand,
  kOperator,
  kPythonFunction,
  kTorchName
};

struct Support {
  Status status;
  std::string_view reason;
};

// Nothing, if the name has nothing to do with ACL, or is a header, type or constant of acl-shim.
std::optional<Support> support_for(Kind kind, const std::string& name);

// The name that an operator's two phases share. Any other name is returned as it is.
std::string without_phase(std::string_view function);

bool is_declared_function(std::string_view name);
// Whether its first parameter is a type of aclop.
bool takes_operator_type(std::string_view function);
// Such as acl or acl.rt.
bool is_pyacl_module(std::string_view name);
bool is_out_of_scope_function(const std::string& name);
// Whether a kName has a rule of its own, and not just a pattern that matches it.
bool is_listed_name(std::string_view name);
bool is_declared_type(std::string_view name);
// Whether an #include of this path finds one of acl-shim's headers.
bool is_shipped_header(std::string_view path);

// Whether acl-shim ships this header or library.
bool is_provided(Kind kind, const std::string& name);
// Whether it belongs to the system or the language, and so hides no use of ACL.
bool is_unrelated(Kind kind, const std::string& name);
// Whether it is a header of a well-known library that is no part of the program, such as OpenCV.
bool is_dependency_header(const std::string& path);
// Whether the name of a header, module or library has a word such as "acl" or "ascend" in it.
bool looks_like_wrapper(std::string_view name);
// Whether it is a keyword, or acl-shim's headers for Ascend C have it anywhere.
bool is_known_to_kernels(std::string_view name);
// libfoo for lib/libfoo.so.1.
std::string library_stem(std::string_view path);

bool is_spelled_like_constant(std::string_view name);
// Whether this may be the first part of a function's name.
bool starts_like_api(std::string_view text);
// Whether this is the start of a name that is finished at run time, such as "aclnn" or "aclrt%s".
bool is_name_fragment(std::string_view text);

}  // namespace aclshim::scan
