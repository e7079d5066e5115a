// Rules of virtual memory.
#include <cuda.h>

#include <iostream>

#include "gpusim/rules/rules.h"

#define DRIVER(name, ...) \
  static_cast<cudaError_t>(reinterpret_cast<decltype(&(name))>(entry_point(#name))(__VA_ARGS__))

namespace rules {
namespace {

constexpr size_t kGranule = 2 << 20;

void* entry_point(const char* name) {
  void* function = nullptr;
#if CUDART_VERSION >= 13000
  MUST(cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault));
#else
  MUST(cudaGetDriverEntryPoint(name, &function, cudaEnableDefault));
#endif
  return function;
}

CUmemAllocationProp on_device(int device) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  properties.location.id = device;
  return properties;
}

CUdeviceptr reserve(size_t granules) {
  MUST(cudaSetDevice(0));
  CUdeviceptr address = 0;
  MUST(DRIVER(cuMemAddressReserve, &address, granules * kGranule, 0, 0, 0));
  return address;
}

CUmemGenericAllocationHandle create(size_t bytes) {
  const CUmemAllocationProp properties = on_device(0);
  CUmemGenericAllocationHandle handle{};
  MUST(DRIVER(cuMemCreate, &handle, bytes, &properties, 0));
  return handle;
}

void grant(CUdeviceptr address, size_t bytes, int device) {
  const CUmemAccessDesc access{on_device(device).location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  ASK(DRIVER(cuMemSetAccess, address, bytes, &access, 1));
}

// Returns the first word.
uint32_t* map(CUdeviceptr address, size_t granules = 1, bool with_access = true) {
  ASK(DRIVER(cuMemMap, address, granules * kGranule, 0, create(granules * kGranule), 0));
  if (with_access) {
    grant(address, granules * kGranule, 0);
  }
  return reinterpret_cast<uint32_t*>(address);
}

void increment(uint32_t* word) {
  ASK(Launch{.words = word}.on(nullptr));
  ASK(cudaDeviceSynchronize());
}

void physical_size(bool legal) {
  MUST(cudaSetDevice(0));
  create(legal ? kGranule : 512);
}

void map_part(bool legal) {
  const CUdeviceptr address = reserve(2);
  ASK(DRIVER(cuMemMap, address, kGranule, legal ? 0 : kGranule, create((legal ? 1 : 2) * kGranule),
             0));
}

void map_twice(bool legal) {
  const CUdeviceptr address = reserve(2);
  map(address);
  map(address + (legal ? kGranule : 0));
}

void map_released(bool legal) {
  const CUdeviceptr address = reserve(1);
  const auto handle = create(kGranule);
  MUST(DRIVER(cuMemRelease, legal ? create(kGranule) : handle));
  ASK(DRIVER(cuMemMap, address, kGranule, 0, handle, 0));
}

void unmap_part(bool legal) {
  const CUdeviceptr address = reserve(2);
  map(address, 2);
  ASK(DRIVER(cuMemUnmap, address, (legal ? 2 : 1) * kGranule));
}

void free_mapped_addresses(bool legal) {
  const CUdeviceptr address = reserve(1);
  map(address);
  if (legal) {
    MUST(DRIVER(cuMemUnmap, address, kGranule));
  }
  ASK(DRIVER(cuMemAddressFree, address, kGranule));
}

void use_unmapped(bool legal) {
  const CUdeviceptr address = reserve(2);
  map(address);
  uint32_t* word = map(address + kGranule);
  MUST(DRIVER(cuMemUnmap, address + (legal ? 0 : kGranule), kGranule));
  increment(word);
}

void unmap_under_a_kernel(bool waits_first, bool maps_again) {
  const CUdeviceptr address = reserve(1);
  cudaStream_t stream = new_stream();
  MUST(Launch{.words = map(address)}.on(stream));
  if (waits_first) {
    MUST(cudaStreamSynchronize(stream));
  }
  ASK(DRIVER(cuMemUnmap, address, kGranule));
  if (maps_again) {
    map(address);
  }
  ASK(cudaStreamSynchronize(stream));
}

void unmap_in_use(bool legal) { unmap_under_a_kernel(legal, false); }
void remap_in_use(bool legal) { unmap_under_a_kernel(legal, true); }

void fill_across_a_hole(bool legal) {
  const CUdeviceptr address = reserve(3);
  uint32_t* words = map(address);
  map(address + 2 * kGranule);
  if (legal) {
    map(address + kGranule);
  }
  ASK(cudaMemset(words, 0, 3 * kGranule));
  expect_word(&words[2 * kGranule / sizeof *words], 0);
}

void copy_from_mapping_of_peer(bool legal) {
  const CUdeviceptr address = reserve(1);
  const uint32_t* word = map(address);
  MUST(cudaSetDevice(1));
  MUST(cudaDeviceEnablePeerAccess(0, 0));
  grant(address, kGranule, legal ? 1 : 0);
  ASK(cudaMemcpy(device_words(), word, sizeof *word, cudaMemcpyDefault));
}

void host_reads_mapping(bool legal) {
  const uint32_t value = *(legal ? pinned_words() : map(reserve(1)));
  std::cout << "the host read " << value << '\n';
}

}  // namespace

std::vector<Case> mapping_cases() {
  return {
      {"physical-size", "virtual-memory", physical_size},
      {"map-part", "virtual-memory", map_part},
      {"map-twice", "virtual-memory", map_twice},
      {"map-past-reservation", "virtual-memory",
       [](bool legal) { map(reserve(legal ? 2 : 1), 2); }},
      {"map-released", "invalid-handle", map_released},
      {"unmap-part", "virtual-memory", unmap_part},
      {"free-mapped-addresses", "virtual-memory", free_mapped_addresses},
      {"free-a-mapping", "invalid-free",
       [](bool legal) { ASK(cudaFree(legal ? device_words() : map(reserve(1)))); }},
      {"use-without-access", "foreign-memory",
       [](bool legal) { increment(map(reserve(1), 1, legal)); }},
      {"use-unmapped", "use-after-free", use_unmapped},
      {"unmap-in-use", "use-after-free", unmap_in_use, "--delay-ms=60000"},
      {"remap-in-use", "use-after-free", remap_in_use, "--delay-ms=60000"},
      {"fill-across-a-hole", "out-of-bounds", fill_across_a_hole},
      {"copy-from-mapping-of-peer", "foreign-memory", copy_from_mapping_of_peer, "--devices=2"},
      {"host-reads-mapping", "host-access", host_reads_mapping},
  };
}

}  // namespace rules
