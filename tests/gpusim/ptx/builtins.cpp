// Special registers, and the device functions that the driver supplies.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>

#include "tests/gpusim/fault.h"
#include "tests/gpusim/ptx/lanewise.h"
#include "tests/gpusim/text.h"

namespace gpusim::ptx {
namespace {

using Word = uint64_t;

// `mode` holds the axis of a register that has three.
template <class F>
Handler special(F /*value*/) {
  return [](Warp& warp, const Instruction& instruction, Mask lanes) {
    write_lanes(warp.write(instruction.out[0]), lanes,
                [&](int lane) -> Word { return F{}(warp, instruction.mode, lane); });
  };
}

const std::map<std::string_view, Handler>& special_registers() {
  // Time is the count of instructions, so that loops which wait for a clock come to an end.
  const Handler clock =
      special([](Warp& warp, int, int) { return warp.environment().counters.instructions; });
  const Handler zero = special([](Warp&, int, int) { return 0; });
  static const auto& table = *new std::map<std::string_view, Handler>{
      {"%tid", special([](Warp& warp, int axis, int lane) {
         return warp.block().grid().thread_position(warp.thread(lane))[axis];
       })},
      {"%ntid", special([](Warp& warp, int axis, int) { return warp.launch().block[axis]; })},
      {"%ctaid", special([](Warp& warp, int axis, int) { return warp.block().position()[axis]; })},
      {"%nctaid", special([](Warp& warp, int axis, int) { return warp.launch().grid[axis]; })},
      {"%laneid", special([](Warp&, int, int lane) { return lane; })},
      {"%warpid", special([](Warp& warp, int, int) { return warp.thread(0) / kWarpSize; })},
      {"%lanemask_eq", special([](Warp&, int, int lane) { return Word{1} << lane; })},
      {"%lanemask_lt", special([](Warp&, int, int lane) { return low_bits(lane); })},
      {"%lanemask_le", special([](Warp&, int, int lane) { return low_bits(lane + 1); })},
      {"%lanemask_ge", special([](Warp&, int, int lane) { return ~low_bits(lane); })},
      {"%lanemask_gt", special([](Warp&, int, int lane) { return ~low_bits(lane + 1); })},
      {"%dynamic_smem_size",
       special([](Warp& warp, int, int) { return warp.launch().dynamic_shared_bytes; })},
      {"%clock", clock},
      {"%clock64", clock},
      {"%globaltimer", clock},
      {"%smid", zero},
      {"%envreg1", zero},
      {"%envreg2", zero},
  };
  return table;
}

// One thread's view of a call.
class Caller {
 public:
  Caller(Warp& warp, const Instruction& instruction, int lane)
      : warp_(warp), call_(*instruction.call), lane_(lane) {}

  Word argument(size_t index) const {
    const Slot slot = call_.arguments.at(index);
    Word value = 0;
    std::memcpy(&value, warp_.frame_memory(lane_) + slot.offset, std::min(slot.size, 8U));
    return value;
  }

  void set_result(int32_t value) const {
    if (!call_.results.empty()) {
      std::memcpy(warp_.frame_memory(lane_) + call_.results[0].offset, &value, sizeof(value));
    }
  }

  // Reads an aligned value at or after `address`, and moves past it.
  template <class T>
  T take(Word& address) const {
    address = (address + sizeof(T) - 1) / sizeof(T) * sizeof(T) + sizeof(T);
    T value;
    std::memcpy(&value,
                warp_.locate(lane_, Space::kGeneric, address - sizeof(T), sizeof(T), Warp::kLoad),
                sizeof(T));
    return value;
  }

  std::string text(Word address) const {
    std::string result;
    while (const char c = take<char>(address)) {
      result += c;
    }
    return result;
  }

 private:
  Warp& warp_;
  const Call& call_;
  int lane_;
};

// Returns the number of values that it printed.
int print_formatted(const Caller& caller) {
  const std::string format = caller.text(caller.argument(0));
  Word values = caller.argument(1);
  int count = 0;
  for (size_t at = 0; at < format.size(); ++at) {
    const size_t end = format.find_first_of("%diouxXcpeEfFgGaAs", at + 1);
    if (format[at] != '%' || end == std::string::npos) {
      std::putchar(format[at]);
      continue;
    }
    std::string spec = format.substr(at, end + 1 - at);
    at = end;
    for (size_t star = 0; (star = spec.find('*')) != std::string::npos;) {
      spec.replace(star, 1, std::to_string(caller.take<int32_t>(values)));
    }
    if (spec.back() == '%') {
      std::putchar('%');
      continue;
    }
    ++count;
    if (spec.back() == 's') {
      std::printf(spec.c_str(), caller.text(caller.take<Word>(values)).c_str());
    } else if (std::strchr("eEfFgGaA", spec.back()) != nullptr) {
      std::printf(spec.c_str(), caller.take<double>(values));
    } else if (spec.find_first_of("lzp") != std::string::npos) {
      std::printf(spec.c_str(), caller.take<Word>(values));
    } else {
      std::printf(spec.c_str(), caller.take<int32_t>(values));
    }
  }
  return count;
}

void print(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_lane(lanes, [&](int lane) {
    const Caller caller(warp, instruction, lane);
    caller.set_result(print_formatted(caller));
  });
}

void fail_assertion(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Caller caller(warp, instruction, std::countr_zero(lanes));
  throw Fault{Fault::kAssert, concat(caller.text(caller.argument(1)), ":", caller.argument(2),
                                     ": assertion '", caller.text(caller.argument(0)), "' failed")};
}

void set_conditional(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_lane(lanes, [&](int lane) {
    const Caller caller(warp, instruction, lane);
    warp.environment().set_condition(
        caller.argument(0), static_cast<uint32_t>(caller.argument(1)),
        warp.block().index() * kMaxThreadsPerBlock + warp.thread(lane));
  });
}

}  // namespace

Handler special_register(std::string_view name, Instruction& instruction) {
  const size_t dot = name.find('.');
  const auto found = special_registers().find(name.substr(0, dot));
  const size_t axis =
      dot == std::string_view::npos ? 0 : std::string_view("xyz").find(name.substr(dot + 1));
  if (found == special_registers().end() || axis == std::string_view::npos) {
    return nullptr;
  }
  instruction.mode = static_cast<uint8_t>(axis);
  return found->second;
}

Handler builtin_function(std::string_view name) {
  if (name == "cudaGraphSetConditional") {
    return set_conditional;
  }
  if (name == "vprintf") {
    return print;
  }
  return name == "__assertfail" ? fail_assertion : nullptr;
}

}  // namespace gpusim::ptx
