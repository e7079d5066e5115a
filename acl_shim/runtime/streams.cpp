#include "acl_shim/runtime/streams.h"

#include <map>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/context.h"

namespace acl_shim {
namespace {

struct Member {
  std::shared_ptr<Stream> stream;
  bool closed = false;
};

struct StreamSet {
  std::mutex mutex;
  std::map<std::int32_t, Member> by_id;
};

std::vector<Member> members(DeviceFilter device) {
  auto& set = immortal<StreamSet>();
  const std::lock_guard lock(set.mutex);
  std::vector<Member> found;
  for (const auto& [id, member] : set.by_id) {
    if (matches(device, member.stream->context().device_id)) {
      found.push_back(member);
    }
  }
  return found;
}

// Forgets a closed stream once it is idle. A device that has faulted runs nothing more.
std::shared_ptr<Milestone> unfinished_work_of(const Member& member) {
  std::shared_ptr<Milestone> work;
  try {
    work = member.stream->unfinished_work();
  } catch (const Error& error) {
    if (error.code() != ACL_ERROR_RT_VECTOR_CORE_EXCEPTION) {
      throw;
    }
  }
  if (!work && member.closed) {
    auto& set = immortal<StreamSet>();
    const std::lock_guard lock(set.mutex);
    set.by_id.erase(member.stream->id());
  }
  return work;
}

}  // namespace

HandleTable<std::shared_ptr<Stream>>& stream_handles() {
  static constinit HandleTable<std::shared_ptr<Stream>> table(HandleKind::kStream);
  return table;
}

std::shared_ptr<Stream> open_stream(std::shared_ptr<Context> context, std::uint32_t priority,
                                    std::uint32_t flags) {
  auto stream = std::make_shared<Stream>(std::move(context), priority, flags);
  auto& set = immortal<StreamSet>();
  const std::lock_guard lock(set.mutex);
  set.by_id[stream->id()].stream = stream;
  return stream;
}

void close_stream(const std::shared_ptr<Stream>& stream) {
  {
    auto& set = immortal<StreamSet>();
    const std::lock_guard lock(set.mutex);
    set.by_id[stream->id()] = {stream, true};
  }
  unfinished_work_of({stream, true});
}

std::vector<std::shared_ptr<Stream>> all_streams(DeviceFilter device) {
  std::vector<std::shared_ptr<Stream>> all;
  for (Member& member : members(device)) {
    all.push_back(std::move(member.stream));
  }
  return all;
}

std::vector<std::shared_ptr<Milestone>> unfinished_work() {
  std::vector<std::shared_ptr<Milestone>> all;
  for (const Member& member : members({})) {
    if (auto work = unfinished_work_of(member)) {
      all.push_back(std::move(work));
    }
  }
  return all;
}

void synchronize_streams(DeviceFilter device, Deadline deadline) {
  std::exception_ptr first_failure;
  for (const Member& member : members(device)) {
    try {
      member.stream->synchronize(deadline);
    } catch (const Error&) {
      if (!first_failure) {
        first_failure = std::current_exception();
      }
    }
    if (member.closed) {
      unfinished_work_of(member);
    }
  }
  if (first_failure) {
    std::rethrow_exception(first_failure);
  }
}

void settle_streams(DeviceFilter device) {
  try {
    synchronize_streams(device);
  } catch (const Error&) {
    // Nobody is left to use the results.
  }
}

}  // namespace acl_shim
