#include "acl_shim/media/video/module.h"

#include <mutex>
#include <string_view>

#include "acl_shim/base/module.h"
#include "acl_shim/base/process.h"

namespace acl_shim::media {
namespace {

constexpr const char* kVideoModuleFile = "libacl_shim_video.so";

const VideoModule& load_video_module() {
  const auto path = module_path(kVideoModuleFile);
  if (!has_module(kVideoModuleFile)) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "this build has no video (there is no ", path.string(),
         "); install FFmpeg's headers (libavcodec-dev on Debian and Ubuntu), and build acl-shim "
         "again");
  }
  std::string reason;
  const auto* module =
      static_cast<const VideoModule*>(module_symbol(kVideoModuleFile, kVideoModuleSymbol, reason));
  if (module == nullptr) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "video needs FFmpeg, which did not load (", reason,
         "); install that version of it (apt install ffmpeg), or build acl-shim with the FFmpeg "
         "that you have");
  }
  if (std::string_view(module->shim_version) != ACL_SHIM_VERSION) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, path.string(), " is of acl-shim ", module->shim_version,
         "; expected ", ACL_SHIM_VERSION);
  }
  module->check_library();
  return *module;
}

}  // namespace

const VideoModule& video_module() {
  try {
    static const VideoModule& module = load_video_module();
    return module;
  } catch (const Error& error) {
    // Most programs ignore the code of the call that creates a channel.
    static std::once_flag once;
    std::call_once(once, [&] { notice(error.what()); });
    throw;
  }
}

}  // namespace acl_shim::media
