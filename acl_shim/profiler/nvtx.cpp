#include "acl_shim/profiler/nvtx.h"

#if ACL_SHIM_HAVE_NVTX
#include <nvtx3/nvToolsExt.h>
#endif

namespace acl_shim::nvtx {

#if ACL_SHIM_HAVE_NVTX

namespace {

// The first call loads the tool. Without one, the domain is null.
nvtxDomainHandle_t domain() {
  static const nvtxDomainHandle_t handle = nvtxDomainCreateA("ACL");
  return handle;
}

nvtxEventAttributes_t event_named(const char* text) {
  nvtxEventAttributes_t event{};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = text;
  return event;
}

}  // namespace

const char* why_nothing_is_recorded() {
  return domain() != nullptr ? nullptr
                             : "no NVTX tool is attached; run the program under \"nsys profile\"";
}

void mark(const char* text) {
  const nvtxEventAttributes_t event = event_named(text);
  nvtxDomainMarkEx(domain(), &event);
}

void push_range(const char* text) {
  const nvtxEventAttributes_t event = event_named(text);
  nvtxDomainRangePushEx(domain(), &event);
}

void pop_range() { nvtxDomainRangePop(domain()); }

RangeId start_range(const char* text) {
  const nvtxEventAttributes_t event = event_named(text);
  return nvtxDomainRangeStartEx(domain(), &event);
}

void end_range(RangeId id) { nvtxDomainRangeEnd(domain(), id); }

#else

// The same as NVTX with no tool attached.
const char* why_nothing_is_recorded() { return "this library was built without NVTX"; }
void mark(const char* /*text*/) {}
void push_range(const char* /*text*/) {}
void pop_range() {}
RangeId start_range(const char* /*text*/) { return 0; }
void end_range(RangeId /*id*/) {}

#endif

}  // namespace acl_shim::nvtx
