#pragma once

#include <cstdint>

#include "tests/ops/random/reference.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test::random {

// These set only the bytes that the API may read.
void set_immediate(aclrtRandomParaInfo& parameter, uint64_t bits, size_t bytes);
void set_address(aclrtRandomParaInfo& parameter, const void* address);

// The ratio, the minimum or the mean; and the maximum or the standard deviation.
aclrtRandomParaInfo& first_of(aclrtRandomNumTaskInfo& info);
aclrtRandomParaInfo& second_of(aclrtRandomNumTaskInfo& info);

// Downloads a request's results. A mask gives one 0 or 1 for each bit.
Numbers read_results(const Request& request, const void* device);

class RandomTest : public AclTest {
 protected:
  RandomTest() { set_counter(0); }

  // At an odd address.
  uint8_t* counter_address() const { return counter_.data<uint8_t>() + 1; }
  void set_counter(Counter value) const { write_device(counter_address(), value); }
  Counter counter() const { return read_device<Counter>(counter_address()); }

  // Every parameter is an immediate, and every other byte is garbage.
  aclrtRandomNumTaskInfo task(const Request& request, void* result) const;
  // Every parameter is an odd device address. store_parameters() sets their values.
  aclrtRandomNumTaskInfo indirect_task(const Request& request, void* result) const;
  void store_parameters(const Request& request) const;

  void queue(const aclrtRandomNumTaskInfo& info) const;
  void run(const aclrtRandomNumTaskInfo& info) const;
  aclmdlRI capture(const aclrtRandomNumTaskInfo& info) const;
  void execute(aclmdlRI model) const;

  // Each runs one task into a guarded buffer of exactly the right size.
  Numbers draw(const Request& request) const;
  Numbers draw_indirect(const Request& request) const;

 private:
  enum Slot { kFirst, kSecond, kSeed, kCount, kSlots };
  uint8_t* address_of(Slot slot) const { return parameters_.data<uint8_t>() + 1 + 10 * slot; }

  DeviceBuffer counter_{1 + sizeof(Counter)};
  DeviceBuffer parameters_{10 * kSlots};
};

// Its parameter is each of every_kind().
class RandomKindTest : public RandomTest, public testing::WithParamInterface<Request> {};

}  // namespace acl_test::random
