#include "acl_shim/media/codecs/codecs.h"

#include <string>
#include <string_view>

#include "acl_shim/base/module.h"
#include "acl_shim/base/process.h"

namespace acl_shim::media {
namespace {

constexpr const char* kCodecsModule = "libacl_shim_codecs.so";

// Programs often print only the code, and this is mended outside the program.
[[noreturn]] void refuse_codecs(const std::string& reason) {
  const std::string text = concat("JPEG and PNG are not available, because ", reason);
  [[maybe_unused]] static const bool is_told = (notice(text), true);
  fail(ACL_ERROR_FEATURE_UNSUPPORTED, text);
}

const Codecs& load_codecs() {
  if (!has_module(kCodecsModule)) {
    refuse_codecs(concat("there is no ", module_path(kCodecsModule).string(),
                         "; build acl-shim with libjpeg-dev and libpng-dev installed"));
  }
  std::string reason;
  const auto* found = static_cast<Codecs*>(module_symbol(kCodecsModule, "aclshim_codecs", reason));
  if (found == nullptr) {
    refuse_codecs(concat(reason, "; install libjpeg-turbo and libpng"));
  }
  if (std::string_view(found->version) != ACL_SHIM_VERSION) {
    refuse_codecs(
        concat(kCodecsModule, " is version ", found->version, "; expected ", ACL_SHIM_VERSION));
  }
  return *found;
}

}  // namespace

const Codecs& codecs() {
  static const Codecs& loaded = load_codecs();
  return loaded;
}

}  // namespace acl_shim::media
