#pragma once

#include <locale>
#include <memory>
#include <new>
#include <sstream>
#include <stdexcept>
#include <string>

#include "acl/acl_base.h"

namespace acl_shim {

// The one exception that the library throws. The C edge returns its code, and keeps its text,
// behind the name of the call, for aclGetRecentErrMsg.
class Error : public std::exception {
 public:
  Error(aclError code, const std::string& text)
      : text_(std::make_shared<const std::string>(text)), code_(code) {}
  // A move would leave no text.
  Error(const Error&) = default;
  Error& operator=(const Error&) = default;

  const char* what() const noexcept override { return text_->c_str(); }
  aclError code() const { return code_; }

 private:
  // Threads share copies. std::runtime_error counts them where the thread sanitizer cannot see.
  std::shared_ptr<const std::string> text_;
  aclError code_;
};

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  (text << ... << parts);
  return text.str();
}

// Name the argument, its value and what was expected.
template <typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(aclError code, const Parts&... parts) {
  throw Error(code, concat(parts...));
}

// Call inside a catch block.
inline Error current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {ACL_ERROR_RT_MEMORY_ALLOCATION, "out of host memory"};
  } catch (const std::exception& error) {
    return {ACL_ERROR_RT_INTERNAL_ERROR, error.what()};
  }
}

template <typename T>
T* not_null(T* pointer, const char* name, aclError code = ACL_ERROR_INVALID_PARAM) {
  if (pointer == nullptr) {
    fail(code, name, " is null");
  }
  return pointer;
}

}  // namespace acl_shim
