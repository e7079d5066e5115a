#include "tests/profiler/recorder.h"

#define NVTX_NO_IMPL
#include <nvtx3/nvToolsExt.h>

#include <map>
#include <mutex>
#include <utility>

namespace acl_test {
namespace {

// Ids that do not fit in 32 bits, so that cutting one short shows.
constexpr nvtxRangeId_t kFirstId = nvtxRangeId_t{1} << 40;

std::mutex mutex;
std::vector<std::string> events;
std::map<nvtxRangeId_t, std::string> ranges;
std::string domain_name;

nvtxDomainHandle_t create_domain(const char* name) {
  domain_name = name;
  return reinterpret_cast<nvtxDomainHandle_t>(&domain_name);
}

void note(nvtxDomainHandle_t domain, const std::string& event) {
  events.push_back(*reinterpret_cast<const std::string*>(domain) + " " + event);
}

std::string text_of(const nvtxEventAttributes_t* event) {
  const bool well_formed = event->version == NVTX_VERSION && event->size == sizeof *event &&
                           event->messageType == NVTX_MESSAGE_TYPE_ASCII;
  return well_formed ? event->message.ascii : "(malformed)";
}

void mark(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  const std::lock_guard lock(mutex);
  note(domain, "mark " + text_of(event));
}

int push(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  const std::lock_guard lock(mutex);
  note(domain, "push " + text_of(event));
  return NVTX_NO_PUSH_POP_TRACKING;
}

int pop(nvtxDomainHandle_t domain) {
  const std::lock_guard lock(mutex);
  note(domain, "pop");
  return NVTX_NO_PUSH_POP_TRACKING;
}

nvtxRangeId_t start(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  const std::lock_guard lock(mutex);
  note(domain, "start " + text_of(event));
  return ranges.emplace(kFirstId + ranges.size(), text_of(event)).first->first;
}

void end(nvtxDomainHandle_t domain, nvtxRangeId_t id) {
  const std::lock_guard lock(mutex);
  note(domain, "end " + ranges[id]);
}

}  // namespace

std::vector<std::string> take_nvtx_events() {
  const std::lock_guard lock(mutex);
  return std::exchange(events, {});
}

extern "C" int InitializeInjectionNvtx2(NvtxGetExportTableFunc_t get_export_table) {
  const auto* callbacks =
      static_cast<const NvtxExportTableCallbacks*>(get_export_table(NVTX_ETID_CALLBACKS));
  NvtxFunctionTable table = nullptr;
  unsigned size = 0;
  if (callbacks->GetModuleFunctionTable(NVTX_CB_MODULE_CORE2, &table, &size) == 0) {
    return 0;
  }
  const auto install = [&](NvtxCallbackIdCore2 id, auto* function) {
    *table[id] = reinterpret_cast<NvtxFunctionPointer>(function);
  };
  install(NVTX_CBID_CORE2_DomainCreateA, create_domain);
  install(NVTX_CBID_CORE2_DomainMarkEx, mark);
  install(NVTX_CBID_CORE2_DomainRangePushEx, push);
  install(NVTX_CBID_CORE2_DomainRangePop, pop);
  install(NVTX_CBID_CORE2_DomainRangeStartEx, start);
  install(NVTX_CBID_CORE2_DomainRangeEnd, end);
  return 1;
}

}  // namespace acl_test
