#include "tests/ops/random/fixture.h"

#include <cstring>

namespace acl_test::random {

INSTANTIATE_TEST_SUITE_P(Every, RandomKindTest, testing::ValuesIn(every_kind()), test_name);

void set_immediate(aclrtRandomParaInfo& parameter, uint64_t bits, size_t bytes) {
  parameter.isAddr = 0;
  parameter.size = static_cast<uint8_t>(bytes);
  std::memcpy(parameter.valueOrAddr, &bits, bytes);
}

void set_address(aclrtRandomParaInfo& parameter, const void* address) {
  parameter.isAddr = 1;
  std::memcpy(parameter.valueOrAddr, &address, sizeof(address));
}

// The members of the union have one layout.
aclrtRandomParaInfo& first_of(aclrtRandomNumTaskInfo& info) {
  return info.randomNumFuncParaInfo.paramInfo.uniformDisInfo.min;
}

aclrtRandomParaInfo& second_of(aclrtRandomNumTaskInfo& info) {
  return info.randomNumFuncParaInfo.paramInfo.uniformDisInfo.max;
}

Numbers read_results(const Request& request, const void* device) {
  std::vector<uint8_t> bytes(request.result_bytes());
  if (!bytes.empty()) {
    download(bytes.data(), device, bytes.size());
  }
  const Type& type = type_of(request.type);
  Numbers values(request.count);
  for (size_t i = 0; i < values.size(); ++i) {
    if (request.function == kMask) {
      values[i] = (bytes[i / 8] >> (i % 8)) & 1;
    } else {
      uint64_t bits = 0;
      std::memcpy(&bits, &bytes[i * type.bytes], type.bytes);
      values[i] = type.decode(bits);
    }
  }
  if (request.function == kMask && request.count % 8 != 0) {
    EXPECT_EQ(bytes.back() >> (request.count % 8), 0) << "the spare bits of " << request;
  }
  return values;
}

aclrtRandomNumTaskInfo RandomTest::task(const Request& request, void* result) const {
  aclrtRandomNumTaskInfo info;
  std::memset(&info, 0xdb, sizeof(info));
  info.dataType = request.type;
  info.randomNumFuncParaInfo.funcType = request.function;
  info.randomResultAddr = result;
  info.randomCounterAddr = counter_address();
  const Type& type = type_of(request.type);
  set_immediate(first_of(info), type.encode(request.first), type.bytes);
  if (request.function != kMask) {
    set_immediate(second_of(info), type.encode(request.second), type.bytes);
  }
  set_immediate(info.randomSeed, request.seed, sizeof(uint64_t));
  set_immediate(info.randomNum, request.count, sizeof(uint64_t));
  return info;
}

aclrtRandomNumTaskInfo RandomTest::indirect_task(const Request& request, void* result) const {
  aclrtRandomNumTaskInfo info = task(request, result);
  const auto redirect = [this](aclrtRandomParaInfo& parameter, Slot slot) {
    parameter.size = 0xdb;
    set_address(parameter, address_of(slot));
  };
  redirect(first_of(info), kFirst);
  if (request.function != kMask) {
    redirect(second_of(info), kSecond);
  }
  redirect(info.randomSeed, kSeed);
  redirect(info.randomNum, kCount);
  return info;
}

void RandomTest::store_parameters(const Request& request) const {
  const Type& type = type_of(request.type);
  const uint64_t first = type.encode(request.first);
  const uint64_t second = type.encode(request.second);
  upload(address_of(kFirst), &first, type.bytes);
  upload(address_of(kSecond), &second, type.bytes);
  write_device(address_of(kSeed), request.seed);
  write_device(address_of(kCount), request.count);
}

void RandomTest::queue(const aclrtRandomNumTaskInfo& info) const {
  MUST(aclrtRandomNumAsync(&info, stream_, nullptr));
}

void RandomTest::run(const aclrtRandomNumTaskInfo& info) const {
  queue(info);
  synchronize();
}

aclmdlRI RandomTest::capture(const aclrtRandomNumTaskInfo& info) const {
  aclmdlRI model = nullptr;
  MUST(aclmdlRICaptureBegin(stream_, ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL));
  queue(info);
  MUST(aclmdlRICaptureEnd(stream_, &model));
  return model;
}

void RandomTest::execute(aclmdlRI model) const {
  MUST(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
}

Numbers RandomTest::draw(const Request& request) const {
  const DeviceBuffer result(request.result_bytes());
  run(task(request, result.data()));
  return read_results(request, result.data());
}

Numbers RandomTest::draw_indirect(const Request& request) const {
  const DeviceBuffer result(request.result_bytes());
  store_parameters(request);
  run(indirect_task(request, result.data()));
  return read_results(request, result.data());
}

}  // namespace acl_test::random
