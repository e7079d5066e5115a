// Stands between a video channel and the program's callback. ACL gets the recorder's callback, and
// a ticket in the place of each frame's user data.
#pragma once

#include <algorithm>

#include "tools/recorder/state/symbols.h"
#include "tools/recorder/wrappers/video_frames.h"

namespace aclshim::recorder {

// Of the decoders or of the encoders. It outlives the recording, as their callbacks do.
template <typename Input, typename Output>
class Relay {
 public:
  using Callback = void (*)(Input*, Output*, void*);

  static Relay& get() {
    static auto* const relay = new Relay;
    return *relay;
  }

  // Gives the callback for ACL.
  Callback intercept(const void* desc, Callback callback) {
    const std::lock_guard lock(mutex_);
    channels_[desc].callback = callback;
    latest_ = callback != nullptr ? callback : latest_;
    return callback != nullptr ? receive : nullptr;
  }
  Callback programs_own(const void* desc, Callback held) {
    const std::lock_guard lock(mutex_);
    return held == receive ? channels_[desc].callback : held;
  }
  void set(const void* desc, const char* name, std::uint32_t value) {
    const std::lock_guard lock(mutex_);
    channels_[desc].settings[name] = value;
  }
  void forget(const void* desc) {
    const std::lock_guard lock(mutex_);
    channels_.erase(desc);
  }

  // make_frame(process, settings) gives null for an end of stream that has no frame.
  // forward(user data) makes the call.
  template <typename MakeFrame, typename Forward>
  aclError send(const void* desc, void* user_data, bool ends, MakeFrame make_frame,
                Forward forward) {
    const Entry entry;
    std::unique_lock lock(mutex_);
    const auto found = channels_.find(desc);
    const Channel channel = found != channels_.end() ? found->second : Channel();
    lock.unlock();
    std::shared_ptr<VideoFrame> frame;
    entry.observe([&](Process& process) { frame = make_frame(process, channel.settings); });
    const Ticket ticket =
        channel.callback != nullptr ? issue({channel.callback, user_data}, desc, frame) : 0;
    const aclError status = forward(ticket != 0 ? reinterpret_cast<void*>(ticket) : user_data);
    lock.lock();
    if (status != ACL_SUCCESS && frame) {
      channels_[desc].frames -= pending_.erase(ticket);
    } else if (status == ACL_SUCCESS && ends) {
      channels_[desc].frames = 0;
    }
    lock.unlock();
    if (status != ACL_SUCCESS && frame) {
      entry.observe([&](Process&) { frame->finish_refused(status); });
    }
    return status;
  }

  void close(const void* desc) {
    std::vector<std::shared_ptr<VideoFrame>> left;
    {
      const std::lock_guard lock(mutex_);
      channels_[desc].frames = 0;
      std::erase_if(pending_, [&](const auto& each) {
        return each.second.first == desc && left.emplace_back(each.second.second);
      });
    }
    std::ranges::for_each(left, &VideoFrame::finish_unanswered);
  }

 private:
  using Ticket = std::uintptr_t;  // From 1.
  struct Sent {
    Callback callback;
    void* user_data;
  };
  // NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
  struct Channel {
    Callback callback = nullptr;
    Json settings = Json::object();
    int number = 0;            // Each stream has its own.
    std::uint64_t frames = 0;  // Of this stream.
  };

  // A callback may come twice, so a ticket stays valid for this many sends.
  static constexpr std::size_t kValidTickets = 1 << 20;

  Ticket issue(Sent sent, const void* desc, const std::shared_ptr<VideoFrame>& frame) {
    const std::lock_guard lock(mutex_);
    sent_.resize(std::min<std::size_t>(++issued_ + 1, kValidTickets));
    sent_[issued_ % kValidTickets] = sent;
    if (frame) {
      Channel& channel = channels_[desc];
      channel.number = channel.frames == 0 ? ++streams_ : channel.number;
      frame->number(channel.number, channel.frames++);
      pending_[issued_] = {desc, frame};
    }
    return issued_;
  }

  static bool has_result(const acldvppPicDesc* /*picture*/) { return false; }
  static bool has_result(const acldvppStreamDesc* stream) {
    return stream != nullptr && ACL_SHIM_REAL(acldvppGetStreamDescSize)(stream) > 0;
  }

  static void receive(Input* input, Output* output, void* user_data) {
    Relay& relay = get();
    const auto ticket = reinterpret_cast<Ticket>(user_data);
    std::unique_lock lock(relay.mutex_);
    const Sent sent = ticket != 0 && ticket <= relay.issued_ ? relay.sent_[ticket % kValidTickets]
                                                             : Sent{relay.latest_, user_data};
    const auto pending = relay.pending_.extract(ticket);
    lock.unlock();
    const ProgramCallback scope;
    Entry().observe([&](Process& process) {
      if (pending) {
        pending.mapped().second->finish(output);
      } else if (has_result(output)) {
        Call call(process.session, "media", "aclvencSendFrame");
        call.line()["missing"] = "its callback has data, but answers no frame";
        call.finish(ACL_SUCCESS);
      }
    });
    sent.callback(input, output, sent.user_data);
  }

  std::mutex mutex_;
  std::map<const void*, Channel> channels_;
  std::map<Ticket, std::pair<const void*, std::shared_ptr<VideoFrame>>> pending_;
  std::vector<Sent> sent_;
  Ticket issued_ = 0;
  int streams_ = 0;
  Callback latest_ = nullptr;
};

}  // namespace aclshim::recorder
