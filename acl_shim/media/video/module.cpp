#include "acl_shim/media/video/module.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <string_view>

#include "acl_shim/base/module.h"
#include "acl_shim/base/process.h"

namespace acl_shim::media {
namespace {

constexpr const char* kVideoModuleFile = "libacl_shim_video.so";

// The symbols of x264 and x265 carry no versions. So if a program links an FFmpeg of its own, ours
// would be bound to the program's encoders, and crash. The first two are one of each.
constexpr std::array kContestedSymbols = {"x264_param_default", "x265_api_query",
                                          "avcodec_version"};

struct LoadedModule {
  const VideoModule& module;
  // For x264 and x265: whether FFmpeg has been bound to another than its own.
  std::array<bool, 2> is_displaced;
};

bool comes_from(const char* symbol, std::string_view library) {
  Dl_info info{};
  const void* address = dlsym(RTLD_DEFAULT, symbol);
  return address == nullptr ||
         (dladdr(address, &info) != 0 &&
          std::string_view(info.dli_fname).find(library) != std::string_view::npos);
}

// RTLD_DEEPBIND makes the module prefer its own libraries. But it would also pass by an allocator
// that the program has put in place, such as tcmalloc or a sanitizer's.
bool should_bind_deeply() {
  return std::ranges::any_of(
             kContestedSymbols,
             [](const char* name) { return dlsym(RTLD_DEFAULT, name) != nullptr; }) &&
         comes_from("calloc", "/libc.so") && comes_from("_Znwm", "/libstdc++.so");
}

LoadedModule load_video_module() {
  const auto path = module_path(kVideoModuleFile);
  if (!has_module(kVideoModuleFile)) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "this build has no video (there is no ", path.string(),
         "); install FFmpeg's headers (libavcodec-dev on Debian and Ubuntu), and build acl-shim "
         "again");
  }
  const bool is_deep = should_bind_deeply();
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL | (is_deep ? RTLD_DEEPBIND : 0));
  const auto* module = static_cast<const VideoModule*>(
      library != nullptr ? dlsym(library, kVideoModuleSymbol) : nullptr);
  if (module == nullptr) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "video needs FFmpeg, which did not load (", dlerror(),
         "); install that version of it (apt install ffmpeg), or build acl-shim with the FFmpeg "
         "that you have");
  }
  if (std::string_view(module->shim_version) != ACL_SHIM_VERSION) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, path.string(), " is of acl-shim ", module->shim_version,
         "; expected ", ACL_SHIM_VERSION);
  }
  module->check_library();
  const auto is_displaced = [&](const char* name) {
    const void* global = dlsym(RTLD_DEFAULT, name);
    return !is_deep && global != nullptr && global != dlsym(library, name);
  };
  return {*module, {is_displaced(kContestedSymbols[0]), is_displaced(kContestedSymbols[1])}};
}

const LoadedModule& loaded_module() {
  static const LoadedModule loaded = load_video_module();
  return loaded;
}

// Most programs ignore the code of the call that creates a channel.
template <typename Open>
auto open_or_say_why(Open open) {
  try {
    return open(loaded_module());
  } catch (const Error& error) {
    static std::once_flag once;
    std::call_once(once, [&] { notice(error.what()); });
    throw;
  }
}

}  // namespace

std::unique_ptr<VideoDecoder> open_decoder(acldvppStreamFormat format, bool is_eager) {
  return open_or_say_why(
      [&](const LoadedModule& loaded) { return loaded.module.open_decoder(format, is_eager); });
}

std::unique_ptr<VideoEncoder> open_encoder(const EncoderSettings& settings) {
  return open_or_say_why([&](const LoadedModule& loaded) {
    const bool is_h265 = settings.format == H265_MAIN_LEVEL;
    if (loaded.is_displaced[is_h265 ? 1 : 0]) {
      fail(
          ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "this program has another ", is_h265 ? "x265" : "x264",
          " than the FFmpeg of acl-shim, and its own allocator or a sanitizer, which keeps the two "
          "from being separated; drop one of those, or build both with the same FFmpeg");
    }
    return loaded.module.open_encoder(settings);
  });
}

}  // namespace acl_shim::media
