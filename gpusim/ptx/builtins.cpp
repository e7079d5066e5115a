// Special registers, and the device functions that the driver supplies.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>

#include "gpusim/fault.h"
#include "gpusim/ptx/lanewise.h"
#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim::ptx {
namespace {

constexpr int kMaxPrintfArguments = 32;

// `mode` holds the axis of a register that has three.
template <class F>
Handler special(F /*value*/) {
  return [](Warp& warp, const Instruction& instruction, Mask lanes) {
    write_lanes(warp.write(instruction.out[0]), lanes,
                [&](int lane) -> Word { return F{}(warp, instruction.mode, lane); });
  };
}

// Read once, as the lanes of a warp all see the same time.
void read_global_timer(Warp& warp, const Instruction& instruction, Mask lanes) {
  const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
  write_lanes(warp.write(instruction.out[0]), lanes, [&](int) -> Word { return now.count(); });
}

Handler reader_of(std::string_view name) {
  // A cycle is an instruction, so that loops which wait for a clock come to an end.
  const Handler clock =
      special([](Warp& warp, int, int) { return warp.environment().counters.instructions; });
  const Handler zero = special([](Warp&, int, int) { return 0; });
  const std::initializer_list<Named<Handler>> readers = {
      {"%tid", special([](Warp& warp, int axis, int lane) {
         return warp.block().grid().thread_positions[warp.thread(lane)][axis];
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
      {"%globaltimer", read_global_timer},
      {"%smid", zero},
      {"%envreg1", zero},
      {"%envreg2", zero},
  };
  return by_name(name, readers);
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
    return read_as<T>(
        warp_.locate(lane_, Space::kGeneric, address - sizeof(T), sizeof(T), Warp::kLoad));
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

template <class T>
std::string format_one(const std::string& conversion, T value) {
  std::string text(std::max(0, std::snprintf(nullptr, 0, conversion.c_str(), value)), '\0');
  std::snprintf(text.data(), text.size() + 1, conversion.c_str(), value);
  return text;
}

// The device knows %[flags][width][.precision][size]type. Returns where the type must be.
size_t find_conversion_type(const char* conversion) {
  constexpr const char* kDigits = "0123456789";
  const char* next = conversion + 1;
  next += std::strspn(next, "# 0+-");
  next += *next == '*' ? 1 : std::strspn(next, kDigits);
  next += *next == '.' ? 1 + std::strspn(next + 1, kDigits) : 0;
  next += *next == 'h' ? 1 : std::min<size_t>(std::strspn(next, "l"), 2);
  return next - conversion;
}

// Takes the arguments of one call of printf in turn.
class Formatter {
 public:
  explicit Formatter(const Caller& caller) : caller_(caller), next_(caller.argument(1)) {}

  int arguments_taken() const { return taken_; }

  std::string apply(const std::string& format) {
    std::string text;
    for (size_t at = 0; at < format.size(); ++at) {
      if (format[at] != '%') {
        text += format[at];
        continue;
      }
      const size_t end = at + find_conversion_type(&format[at]);
      const std::string conversion = format.substr(at, end + 1 - at);
      if (std::string_view("%cdiouxXpeEfgGaAs").find(format[end]) == std::string_view::npos) {
        report_violation("printf-format",
                         concat("device printf knows no conversion that starts with '", conversion,
                                "'; its sizes are h, l and ll"));
        return text + format.substr(at);
      }
      text += convert(conversion);
      at = end;
    }
    if (taken_ > kMaxPrintfArguments) {
      report_violation("printf-format",
                       concat("device printf has ", taken_, " arguments; expected at most ",
                              kMaxPrintfArguments));
    }
    return text;
  }

 private:
  template <class T>
  T take() {
    ++taken_;
    return caller_.take<T>(next_);
  }

  std::string convert(std::string conversion) {
    if (const size_t star = conversion.find('*'); star != std::string::npos) {
      conversion.replace(star, 1, std::to_string(take<int32_t>()));
    }
    if (conversion.back() == '%') {
      return "%";
    }
    if (conversion.back() == 's') {
      return format_one(conversion, caller_.text(take<Word>()).c_str());
    }
    if (std::strchr("eEfgGaA", conversion.back()) != nullptr) {
      return format_one(conversion, take<double>());
    }
    return conversion.find_first_of("lp") == std::string::npos
               ? format_one(conversion, take<int32_t>())
               : format_one(conversion, take<Word>());
  }

  const Caller& caller_;
  Word next_;
  int taken_ = 0;
};

void print(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_lane(lanes, [&](int lane) {
    const Caller caller(warp, instruction, lane);
    Formatter formatter(caller);
    warp.environment().print(formatter.apply(caller.text(caller.argument(0))));
    caller.set_result(formatter.arguments_taken());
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
  const Handler reader = reader_of(name.substr(0, dot));
  const size_t axis =
      dot == std::string_view::npos ? 0 : std::string_view("xyz").find(name.substr(dot + 1));
  if (reader == nullptr || axis == std::string_view::npos) {
    return nullptr;
  }
  instruction.mode = static_cast<uint8_t>(axis);
  return reader;
}

Handler builtin_function(std::string_view name) {
  return by_name(name, {{"cudaGraphSetConditional", set_conditional},
                        {"vprintf", print},
                        {"__assertfail", fail_assertion}});
}

}  // namespace gpusim::ptx
