// Copies and memsets. All change what memory holds; copies to the host are calls too.

#include "tools/recorder/wrappers/copies.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

#include "tools/recorder/state/padding.h"
#include "tools/recorder/wrappers/snapshot.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// The stream of an asynchronous call.
using Queue = std::optional<aclrtStream>;

Rows one_row(const void* pointer, std::size_t size) {
  return {format::address_of(pointer), size, size, 1};
}

std::span<const std::byte> host_bytes(Range range) {
  return {static_cast<const std::byte*>(format::pointer_to(range.begin)), range.size()};
}

// The regions of the rows, laid end to end.
std::vector<Region> regions_in(const MemoryTags& tags, const Rows& rows) {
  std::vector<Region> regions;
  for (std::size_t i = 0; i < rows.height; ++i) {
    for (const Region& next : tags.regions_of(rows.row(i))) {
      if (regions.empty() || !regions.back().is_like(next)) {
        const Address reached = regions.empty() ? 0 : regions.back().range.end;
        regions.push_back({{reached, reached}, next.type, next.random});
      }
      regions.back().range.end += static_cast<Address>(next.range.size());
    }
  }
  return regions;
}

// One output of a copy: regions that are alike.
using CopyOutput = std::vector<Region>;

std::vector<CopyOutput> outputs_for(const std::vector<Region>& regions) {
  // There are fewer kinds of region than this, so joining those of a kind keeps within it.
  constexpr std::size_t kMostOutputs = 64;
  std::vector<CopyOutput> outputs;
  for (const Region& region : regions) {
    const auto alike = std::ranges::find_if(
        outputs, [&](const CopyOutput& output) { return output.front().is_like(region); });
    if (regions.size() > kMostOutputs && alike != outputs.end()) {
      alike->push_back(region);
    } else {
      outputs.push_back({region});
    }
  }
  return outputs;
}

format::View view_of(const CopyOutput& output, std::size_t rows) {
  const ElementType& type = *output.front().type;
  std::size_t bytes = 0;
  for (const Region& region : output) {
    bytes += region.range.size();
  }
  std::vector<std::int64_t> shape = {static_cast<std::int64_t>(bytes / rows / type.stored_bytes())};
  if (rows != 1) {
    shape.insert(shape.begin(), static_cast<std::int64_t>(rows));
  }
  return format::View::contiguous(type, shape, 0);
}

std::string store_output(Session& session, const format::View& view, const CopyOutput& output,
                         const Rows& host) {
  if (host.height == 1 && output.size() == 1) {
    const Range range = output.front().range;
    return session.store(view, host_bytes(host.range()).subspan(range.begin, range.size()));
  }
  std::vector<std::byte> joined;
  joined.reserve(view.stored_size());
  for (const Region& region : output) {
    const std::size_t end = region.range.end;
    for (std::size_t next = region.range.begin; next < end;) {
      const auto rest = host_bytes(host.row(next / host.width)).subspan(next % host.width);
      const auto part = rest.first(std::min(rest.size(), end - next));
      joined.insert(joined.end(), part.begin(), part.end());
      next += part.size();
    }
  }
  return session.store(view, joined);
}

// `part` counts through the rows, laid end to end.
std::vector<Range> part_of(const Rows& rows, Range part) {
  std::vector<Range> pieces;
  for (std::size_t next = part.begin; std::cmp_less(next, part.end);) {
    const std::size_t column = next % rows.width;
    const std::size_t size = std::min<std::size_t>(rows.width - column, part.end - next);
    pieces.push_back(
        range_at(rows.row(next / rows.width).begin + static_cast<Address>(column), size));
    next += size;
  }
  return pieces;
}

void check_readback(ShadowMemory& shadow, const Readback& readback, Queue stream, Json& line) {
  if (stream) {
    shadow.stream_is_idle(*stream);
  }
  ShadowMemory::Finding all;
  for (std::size_t i = 0; i < readback.host.height; ++i) {
    const auto row = shadow.observe(readback.device.row(i).begin, host_bytes(readback.host.row(i)));
    all.checked += row.checked;
    all.wrong += row.wrong;
  }
  if (all.wrong > 0) {
    line["unexpected"]["data"] = all.wrong;
  } else if (all.checked == readback.host.width * readback.host.height) {
    line["checked"] = true;
  }
}

void describe_readback(Process& process, const Readback& readback, Queue stream, Json& line) {
  const Rows& host = readback.host;
  const std::vector<Region> regions = regions_in(process.tags, readback.device);
  bool has_arrived = true;
  try {
    if (stream) {
      process.device.wait_for(*stream);
    }
  } catch (const Unreadable& error) {
    line["missing"] = error.what();
    has_arrived = false;
  }
  line["arguments"]["bytes"] = host.width * host.height;
  if (has_arrived && !readback.is_in_model) {
    check_readback(process.shadow, readback, stream, line);
  }
  const bool is_uniform = regions.size() == 1;
  for (const CopyOutput& output : outputs_for(regions)) {
    const format::View view = view_of(output, is_uniform ? host.height : 1);
    Json tensor = format::tensor_to_json(
        is_uniform ? "data" : "data[" + std::to_string(line["outputs"].size()) + ']', view);
    if (has_arrived) {
      tensor["file"] = store_output(process.session, view, output, host);
    }
    if (output.front().random) {
      tensor["random"] = true;
    }
    if (output.size() == 1) {
      describe_padding(tensor, process.tags, part_of(readback.device, output.front().range));
    }
    if (!is_uniform) {
      tensor["start"] = output.front().range.begin;
    }
    line["outputs"].push_back(std::move(tensor));
  }
  if (has_arrived && host.height == 1 && process.tags.is_random(readback.device.range())) {
    process.tags.random_reached_host(host_bytes(host.range()), regions);
  }
}

std::optional<aclmdlRI> model_of(const Process& process, Queue queue) {
  return queue ? process.models.recording_on(*queue) : std::nullopt;
}

void apply_or_add(Process& process, Queue queue, Step step) {
  if (const auto model = model_of(process, queue)) {
    process.models.add(*model, *queue, std::move(step));
  } else if (step.readback) {
    record_readback(process, *step.readback, queue);
  } else {
    apply_step(step, process.tags, Certainty::kSure);
  }
}

// Whether a write that has just been made or queued is over. One that went into a model is not.
bool has_ended(Process& process, Queue queue) {
  if (!queue) {
    return true;
  }
  if (model_of(process, queue)) {
    return false;
  }
  if (!process.device.settles(*queue)) {
    process.shadow.unseen_work(*queue);
    return false;
  }
  process.shadow.stream_is_idle(*queue);
  return true;
}

void shadow_copy(ShadowMemory& shadow, const Rows& to, const Rows& from, bool from_device) {
  if (to.range().begin < from.range().end && from.range().begin < to.range().end) {
    shadow.forget(to.range());
    return;
  }
  for (std::size_t i = 0; i < to.height; ++i) {
    if (from_device) {
      shadow.copied(from.row(i), to.row(i).begin);
    } else {
      shadow.uploaded(to.row(i).begin, host_bytes(from.row(i)));
    }
  }
}

bool is_on_device(const Process& process, const Rows& rows) {
  const std::optional<bool> answer = Device::holds(format::pointer_to(rows.first));
  return answer ? *answer : process.tags.bytes_from(rows.first) > 0;
}

void note_copy(Process& process, const char* function, const Rows& to, const Rows& from,
               aclrtMemcpyKind kind, Queue queue) {
  if (from.range().size() == 0) {
    return;
  }
  // ACL may accept device memory on a side that the kind calls host. Reading that would crash.
  const bool names_no_device = kind == ACL_MEMCPY_HOST_TO_HOST || kind == ACL_MEMCPY_DEFAULT;
  const bool may_be_from_host = names_no_device || kind == ACL_MEMCPY_HOST_TO_DEVICE ||
                                kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
  const bool may_be_to_host = names_no_device || kind == ACL_MEMCPY_DEVICE_TO_HOST;
  // aclrtMemcpy also accepts some host memory on a side that the kind calls device.
  const auto is_as_named = [&](const Rows& rows) {
    return std::string_view(function) != "aclrtMemcpy" ||
           Device::holds(format::pointer_to(rows.first)).value_or(true);
  };
  const bool from_device = may_be_from_host ? is_on_device(process, from) : is_as_named(from);
  const bool to_device = may_be_to_host ? is_on_device(process, to) : is_as_named(to);
  const bool join_rows = from.pitch == from.width && to.pitch == to.width;
  Step step{.kind = StepKind::kCopy, .fields = {{"step", "copy"}}};
  step.operation.operands = {
      {"source", format::Use::kRead, from.view(join_rows), nullptr, !from_device},
      {"destination", format::Use::kWritten, to.view(join_rows), nullptr, !to_device}};
  if (from_device && !to_device) {
    step.readback = Readback{function, from, to, model_of(process, queue).has_value()};
  }
  apply_or_add(process, queue, std::move(step));
  if (to_device && has_ended(process, queue)) {
    shadow_copy(process.shadow, to, from, from_device);
  }
  if (!from_device && to_device && from.height == 1 && !model_of(process, queue)) {
    process.tags.uploaded(host_bytes(from.range()), to.first);
  }
}

// ACL is not asked, since a failed question would replace the text of the program's error.
Json memory_at(const MemoryTags& tags, const void* pointer) {
  const Address address = format::address_of(pointer);
  if (pointer == nullptr) {
    return nullptr;
  }
  if (const std::size_t room = tags.bytes_from(address); room > 0) {
    return room;
  }
  return tags.was_freed(address) ? "freed" : "host";
}

void note_refused_copy(Process& process, const char* function, Json arguments, const void* to,
                       const void* from, aclrtMemcpyKind kind, aclError status) {
  Call call(process.session, "copy", function);
  // It may be none of the enumeration's values.
  std::int32_t given_kind = 0;
  std::memcpy(&given_kind, &kind, sizeof given_kind);
  arguments["kind"] = given_kind;
  arguments["source"] = memory_at(process.tags, from);
  arguments["destination"] = memory_at(process.tags, to);
  if (arguments["source"] == "freed" || arguments["destination"] == "freed") {
    call.line()["unrepeatable"] = "its memory had been freed";
  }
  call.line()["arguments"] = std::move(arguments);
  call.finish(status);
}

void note_memset(Process& process, const Rows& row, std::int32_t value, Queue queue) {
  if (row.width == 0) {
    return;
  }
  Step step{.kind = StepKind::kFill, .fields = {{"step", "memset"}, {"value", value & 0xff}}};
  const bool on_host = model_of(process, queue) && !is_on_device(process, row);
  step.operation.operands = {
      {"destination", format::Use::kWritten, row.view(true), nullptr, on_host}};
  apply_or_add(process, queue, std::move(step));
  if (has_ended(process, queue)) {
    process.shadow.filled(row.range(), static_cast<std::byte>(value));
  }
}

// The stream comes last in each asynchronous form.
template <typename Function, typename... Stream>
aclError forward_copy(Real<Function> real, void* dst, size_t capacity, const void* src,
                      size_t count, aclrtMemcpyKind kind, Stream... stream) {
  const auto copy = [&] { return real(dst, capacity, src, count, kind, stream...); };
  return forward_and_observe(copy, [&](Process& process, aclError status) {
    if (status == ACL_SUCCESS) {
      note_copy(process, real.name, one_row(dst, count), one_row(src, count), kind,
                Queue(stream...));
    } else {
      note_refused_copy(process, real.name, {{"bytes", count}, {"capacity", capacity}}, dst, src,
                        kind, status);
    }
  });
}

template <typename Function, typename... Stream>
aclError forward_rows(Real<Function> real, void* dst, size_t dpitch, const void* src, size_t spitch,
                      size_t width, size_t height, aclrtMemcpyKind kind, Stream... stream) {
  const auto copy = [&] { return real(dst, dpitch, src, spitch, width, height, kind, stream...); };
  return forward_and_observe(copy, [&](Process& process, aclError status) {
    if (status == ACL_SUCCESS) {
      note_copy(process, real.name, {format::address_of(dst), dpitch, width, height},
                {format::address_of(src), spitch, width, height}, kind, Queue(stream...));
    } else {
      note_refused_copy(process, real.name,
                        {{"width", width},
                         {"height", height},
                         {"source_pitch", spitch},
                         {"destination_pitch", dpitch}},
                        dst, src, kind, status);
    }
  });
}

template <typename Function, typename... Stream>
aclError forward_batch(Real<Function> real, void** dsts, size_t* capacities, void** srcs,
                       size_t* sizes, size_t count, aclrtMemcpyBatchAttr* attrs, size_t* indexes,
                       size_t attr_count, size_t* failed, Stream... stream) {
  return forward_and_observe(
      [&] {
        return real(dsts, capacities, srcs, sizes, count, attrs, indexes, attr_count, failed,
                    stream...);
      },
      [&](Process& process, aclError status) {
        if (status != ACL_SUCCESS) {
          process.shadow.abandon_all();  // Some of the copies may have been made.
          Call call(process.session, "copy", real.name);
          call.line()["arguments"]["copies"] = count;
          call.line()["unrepeatable"] = "the copies of a refused batch are not recorded";
          call.finish(status);
          return;
        }
        for (std::size_t i = 0; i < count; ++i) {
          note_copy(process, real.name, one_row(dsts[i], sizes[i]), one_row(srcs[i], sizes[i]),
                    ACL_MEMCPY_DEFAULT, Queue(stream...));
        }
      });
}

}  // namespace

void record_readback(Process& process, const Readback& readback, Queue stream) {
  Call call(process.session, "copy", readback.function);
  if (call.is_selected()) {
    describe_readback(process, readback, stream, call.line());
  }
  call.finish(ACL_SUCCESS);
}

ACL_SHIM_WRAP(aclrtMemcpy, forward_copy)
ACL_SHIM_WRAP(aclrtMemcpyAsync, forward_copy)
ACL_SHIM_WRAP(aclrtMemcpyAsyncWithCondition, forward_copy)
ACL_SHIM_WRAP(aclrtMemcpy2d, forward_rows)
ACL_SHIM_WRAP(aclrtMemcpy2dAsync, forward_rows)
ACL_SHIM_WRAP(aclrtMemcpyBatch, forward_batch)
ACL_SHIM_WRAP(aclrtMemcpyBatchAsync, forward_batch)

ACL_SHIM_AFTER(aclrtMemset, void* pointer, size_t, int32_t value, size_t count) {
  note_memset(process, one_row(pointer, count), value, std::nullopt);
}

ACL_SHIM_AFTER(aclrtMemsetAsync, void* pointer, size_t, int32_t value, size_t count,
               aclrtStream stream) {
  note_memset(process, one_row(pointer, count), value, stream);
}

ACL_SHIM_AFTER(aclrtValueWrite, void* word, uint64_t value, uint32_t, aclrtStream stream) {
  apply_or_add(process, stream, Step::write(word, value));
  if (has_ended(process, stream)) {
    process.shadow.forget(range_at(word, sizeof value));
  }
}

ACL_SHIM_AFTER(aclrtGetOverflowStatus, void*, size_t, aclrtStream stream) {
  process.shadow.unseen_work(stream);
}

}  // namespace aclshim::recorder
