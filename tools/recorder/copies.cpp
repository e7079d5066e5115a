// Allocations, copies and memsets. All change what memory holds; copies to the host are calls too.

#include "tools/recorder/copies.h"

#include <new>

#include "tools/recorder/process.h"
#include "tools/recorder/symbols.h"

namespace aclshim::recorder {
namespace {

// The stream of an asynchronous call.
using Queue = std::optional<aclrtStream>;

Rows one_row(const void* pointer, std::size_t size) {
  return {format::address_of(pointer), size, size, 1};
}

Rows rows_at(const void* pointer, std::size_t pitch, std::size_t width, std::size_t height) {
  return {format::address_of(pointer), pitch, width, height};
}

std::span<const std::byte> host_bytes(Range range) {
  return {static_cast<const std::byte*>(format::pointer_to(range.begin)), range.size()};
}

// The rows on the host, in the type that the device is known to hold.
format::View host_view(const Process& process, const Readback& readback) {
  const Rows& host = readback.host;
  const ElementType* type = &process.contents.type_of(readback.device.range());
  if (host.width % type->stored_bytes() != 0) {
    type = &format::byte_type();
  }
  std::vector<std::int64_t> shape = {static_cast<std::int64_t>(host.width / type->stored_bytes())};
  if (host.height != 1) {
    shape.insert(shape.begin(), static_cast<std::int64_t>(host.height));
  }
  return format::View::contiguous(*type, shape, 0);
}

std::string store_rows(Process& process, const format::View& view, const Rows& rows) {
  if (rows.height == 1) {
    return process.session.store(view, host_bytes(rows.range()));
  }
  std::vector<std::byte> joined;
  for (std::size_t i = 0; i < rows.height; ++i) {
    const auto row = host_bytes(rows.row(i));
    joined.insert(joined.end(), row.begin(), row.end());
  }
  return process.session.store(view, joined);
}

std::optional<aclmdlRI> model_of(const Process& process, Queue queue) {
  return queue ? process.models.recording_on(*queue) : std::nullopt;
}

void apply_or_add(Process& process, Queue queue, Effect effect) {
  if (const auto model = model_of(process, queue)) {
    process.models.add(*model, std::move(effect));
  } else {
    effect(Certainty::kSure);
  }
}

void note_readback(Process& process, const Readback& readback, Queue queue) {
  if (const auto model = model_of(process, queue)) {
    process.models.add(*model, readback);
  } else {
    record_readback(process, readback, queue);
  }
}

void note_overwrite(Process& process, const Rows& rows, bool random, Queue queue) {
  apply_or_add(process, queue, [&contents = process.contents, rows, random](Certainty certainty) {
    for (std::size_t i = 0; i < rows.height; ++i) {
      contents.written(rows.row(i), random, certainty);
    }
  });
}

void note_copy(Process& process, const char* function, const Rows& to, const Rows& from,
               aclrtMemcpyKind kind, Queue queue) {
  if (from.range().size() == 0 || kind == ACL_MEMCPY_HOST_TO_HOST) {
    return;
  }
  bool from_device = kind != ACL_MEMCPY_HOST_TO_DEVICE && kind != ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
  bool to_device = kind != ACL_MEMCPY_DEVICE_TO_HOST;
  if (kind == ACL_MEMCPY_DEFAULT) {
    from_device = Device::holds(format::pointer_to(from.first));
    to_device = Device::holds(format::pointer_to(to.first));
  }
  if (from_device && to_device) {
    apply_or_add(process, queue, [&contents = process.contents, to, from](Certainty certainty) {
      for (std::size_t i = 0; i < to.height; ++i) {
        contents.copied(from.row(i), to.row(i).begin, certainty);
      }
    });
  } else if (from_device) {
    note_readback(process, {function, from, to}, queue);
  } else if (to_device) {
    const bool random = from.height == 1 && !model_of(process, queue) &&
                        process.contents.is_random_from_host(host_bytes(from.range()));
    note_overwrite(process, to, random, queue);
  }
}

// The stream comes last in each asynchronous form.
template <typename Function, typename... Stream>
aclError forward_copy(Real<Function> real, void* dst, size_t capacity, const void* src,
                      size_t count, aclrtMemcpyKind kind, Stream... stream) {
  return forward_then([&] { return real(dst, capacity, src, count, kind, stream...); },
                      [&](Process& process) {
                        note_copy(process, real.name, one_row(dst, count), one_row(src, count),
                                  kind, Queue(stream...));
                      });
}

template <typename Function, typename... Stream>
aclError forward_rows(Real<Function> real, void* dst, size_t dpitch, const void* src, size_t spitch,
                      size_t width, size_t height, aclrtMemcpyKind kind, Stream... stream) {
  return forward_then(
      [&] { return real(dst, dpitch, src, spitch, width, height, kind, stream...); },
      [&](Process& process) {
        note_copy(process, real.name, rows_at(dst, dpitch, width, height),
                  rows_at(src, spitch, width, height), kind, Queue(stream...));
      });
}

template <typename Function, typename... Stream>
aclError forward_batch(Real<Function> real, void** dsts, size_t* capacities, void** srcs,
                       size_t* sizes, size_t count, aclrtMemcpyBatchAttr* attrs, size_t* indexes,
                       size_t attr_count, size_t* failed, Stream... stream) {
  return forward_then(
      [&] {
        return real(dsts, capacities, srcs, sizes, count, attrs, indexes, attr_count, failed,
                    stream...);
      },
      [&](Process& process) {
        for (std::size_t i = 0; i < count; ++i) {
          note_copy(process, real.name, one_row(dsts[i], sizes[i]), one_row(srcs[i], sizes[i]),
                    ACL_MEMCPY_DEFAULT, Queue(stream...));
        }
      });
}

template <typename Function, typename... Stream>
aclError forward_memset(Real<Function> real, void* pointer, size_t capacity, int32_t value,
                        size_t count, Stream... stream) {
  return forward_then([&] { return real(pointer, capacity, value, count, stream...); },
                      [&](Process& process) {
                        note_overwrite(process, one_row(pointer, count), false, Queue(stream...));
                      });
}

aclError forward_malloc(Real<decltype(aclrtMalloc)> real, void** pointer, size_t size,
                        aclrtMemMallocPolicy policy) {
  return forward_then(
      [&] { return real(pointer, size, policy); },
      [&](Process& process) { process.contents.allocated(one_row(*pointer, size).range()); });
}

}  // namespace

Range Rows::row(std::size_t index) const {
  const Address begin = first + static_cast<Address>(index * pitch);
  return {begin, begin + static_cast<Address>(width)};
}

Range Rows::range() const {
  return width == 0 || height == 0 ? Range{} : Range{first, row(height - 1).end};
}

void record_readback(Process& process, const Readback& readback, Queue stream) {
  Call call(process.session, "copy", readback.function);
  if (call.is_selected()) {
    const format::View view = host_view(process, readback);
    const bool random = process.contents.is_random(readback.device.range());
    Json tensor = format::tensor_to_json("data", view);
    try {
      if (stream) {
        process.device.wait_for(*stream);
      }
      tensor["file"] = store_rows(process, view, readback.host);
      if (random && readback.host.height == 1) {
        process.contents.random_reached_host(host_bytes(readback.host.range()));
      }
    } catch (const Unreadable& error) {
      call.line()["missing"] = error.what();
    }
    if (random) {
      tensor["random"] = true;
    }
    call.line()["arguments"]["bytes"] = view.stored_size();
    call.line()["outputs"].push_back(std::move(tensor));
  }
  call.finish(ACL_SUCCESS);
}

ACL_SHIM_INTERPOSE aclError aclrtMalloc(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
  return forward_malloc(ACL_SHIM_REAL(aclrtMalloc), devPtr, size, policy);
}

ACL_SHIM_INTERPOSE aclError aclrtMallocAlign32(void** devPtr, size_t size,
                                               aclrtMemMallocPolicy policy) {
  return forward_malloc(ACL_SHIM_REAL(aclrtMallocAlign32), devPtr, size, policy);
}

ACL_SHIM_INTERPOSE aclError aclrtMallocCached(void** devPtr, size_t size,
                                              aclrtMemMallocPolicy policy) {
  return forward_malloc(ACL_SHIM_REAL(aclrtMallocCached), devPtr, size, policy);
}

ACL_SHIM_INTERPOSE aclError aclrtMapMem(void* virPtr, size_t size, size_t offset,
                                        aclrtDrvMemHandle handle, uint64_t flags) {
  return forward_then(
      [&] { return ACL_SHIM_REAL(aclrtMapMem)(virPtr, size, offset, handle, flags); },
      [&](Process& process) { process.contents.allocated(one_row(virPtr, size).range()); });
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count,
                                        aclrtMemcpyKind kind) {
  return forward_copy(ACL_SHIM_REAL(aclrtMemcpy), dst, destMax, src, count, kind);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpyAsync(void* dst, size_t destMax, const void* src,
                                             size_t count, aclrtMemcpyKind kind,
                                             aclrtStream stream) {
  return forward_copy(ACL_SHIM_REAL(aclrtMemcpyAsync), dst, destMax, src, count, kind, stream);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpyAsyncWithCondition(void* dst, size_t destMax,
                                                          const void* src, size_t count,
                                                          aclrtMemcpyKind kind,
                                                          aclrtStream stream) {
  return forward_copy(ACL_SHIM_REAL(aclrtMemcpyAsyncWithCondition), dst, destMax, src, count, kind,
                      stream);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpy2d(void* dst, size_t dpitch, const void* src, size_t spitch,
                                          size_t width, size_t height, aclrtMemcpyKind kind) {
  return forward_rows(ACL_SHIM_REAL(aclrtMemcpy2d), dst, dpitch, src, spitch, width, height, kind);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpy2dAsync(void* dst, size_t dpitch, const void* src,
                                               size_t spitch, size_t width, size_t height,
                                               aclrtMemcpyKind kind, aclrtStream stream) {
  return forward_rows(ACL_SHIM_REAL(aclrtMemcpy2dAsync), dst, dpitch, src, spitch, width, height,
                      kind, stream);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpyBatch(void** dsts, size_t* destMax, void** srcs,
                                             size_t* sizes, size_t numBatches,
                                             aclrtMemcpyBatchAttr* attrs, size_t* attrsIndexes,
                                             size_t numAttrs, size_t* failIdx) {
  return forward_batch(ACL_SHIM_REAL(aclrtMemcpyBatch), dsts, destMax, srcs, sizes, numBatches,
                       attrs, attrsIndexes, numAttrs, failIdx);
}

ACL_SHIM_INTERPOSE aclError aclrtMemcpyBatchAsync(void** dsts, size_t* destMax, void** srcs,
                                                  size_t* sizes, size_t numBatches,
                                                  aclrtMemcpyBatchAttr* attrs, size_t* attrsIndexes,
                                                  size_t numAttrs, size_t* failIndex,
                                                  aclrtStream stream) {
  return forward_batch(ACL_SHIM_REAL(aclrtMemcpyBatchAsync), dsts, destMax, srcs, sizes, numBatches,
                       attrs, attrsIndexes, numAttrs, failIndex, stream);
}

ACL_SHIM_INTERPOSE aclError aclrtMemset(void* devPtr, size_t maxCount, int32_t value,
                                        size_t count) {
  return forward_memset(ACL_SHIM_REAL(aclrtMemset), devPtr, maxCount, value, count);
}

ACL_SHIM_INTERPOSE aclError aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value,
                                             size_t count, aclrtStream stream) {
  return forward_memset(ACL_SHIM_REAL(aclrtMemsetAsync), devPtr, maxCount, value, count, stream);
}

}  // namespace aclshim::recorder
