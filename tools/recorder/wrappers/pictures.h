// Turns the pictures and files of DVPP into a call's operands.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/recorder/format/picture.h"
#include "tools/recorder/wrappers/launch.h"

namespace aclshim::recorder {

struct PlacedPicture : format::Picture {
  Address data = 0;
};

PlacedPicture describe_picture(const acldvppPicDesc* desc);

// The arguments and the operands of one call.
// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
class MediaOperation {
 public:
  explicit MediaOperation(Process& process) : process_(process) {}

  void add_channel(const acldvppChannelDesc* channel);
  // These three add to the argument `inputs` or `outputs`.
  // A crop may read one pixel beyond an odd side: `reach` has the last column and row of any.
  void add_input(const PlacedPicture& picture, format::Area reach = {});
  // Only `area` is written, if there is one.
  void add_output(const PlacedPicture& picture, std::optional<format::Area> area = std::nullopt);
  // For a decoder, whose picture is known only when fill_output is called.
  void add_unfilled_output(const PlacedPicture& picture);
  void fill_output(const PlacedPicture& picture);
  void add_stream(format::Use use, const void* data, std::uint32_t size);
  void add_memory(const std::string& name, format::Use use, Address data, std::size_t size);

  Operation operation;
  std::string unreadable;     // Why its data is not known, should it be accepted.
  std::string unrepeatable;   // Why it cannot be tried again, should it be refused.
  std::uint32_t failure = 0;  // The return code in its descriptor.

 private:
  std::string add_picture(format::Use use, const PlacedPicture& picture);
  void add_planes(const std::string& name, format::Use use, const PlacedPicture& picture,
                  std::optional<format::Area> area);

  Process& process_;
};

// Records the call that `forward` makes on a stream. `add_results` runs once its work has ended.
aclError record_media(const char* function, aclrtStream stream,
                      const std::function<aclError()>& forward,
                      const std::function<void(Process&, MediaOperation&)>& describe,
                      const std::function<void(MediaOperation&)>& add_results);

}  // namespace aclshim::recorder
