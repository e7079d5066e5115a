// Branches, calls and exits.
#include "gpusim/fault.h"
#include "gpusim/ptx/lanewise.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

void branch(Warp& warp, const Instruction& instruction, Mask lanes) {
  warp.jump(lanes, instruction.targets[0]);
}

void branch_by_index(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_value(warp, instruction, lanes, kB32, [&](uint64_t index, Mask same) {
    if (index >= instruction.targets.size()) {
      throw Fault{Fault::kTrap, concat("there is no branch target ", index)};
    }
    warp.jump(same, instruction.targets[index]);
  });
}

void call_directly(Warp& warp, const Instruction& instruction, Mask lanes) {
  warp.call(lanes, *instruction.call->callee, *instruction.call);
}

void call_by_address(Warp& warp, const Instruction& instruction, Mask lanes) {
  Program& program = *warp.launch().program;
  for_each_value(warp, instruction, lanes, kB64, [&](uint64_t address, Mask same) {
    const FunctionSource* source = program.module().function_at(address);
    if (source == nullptr || source->body.empty()) {
      throw Fault{Fault::kTrap, concat("this module has no function at ", hex(address))};
    }
    warp.call(same, decoded(program, *source), *instruction.call);
  });
}

Handler decode_call(Decoder& decoder, Instruction& instruction) {
  const auto call = std::make_shared<Call>();
  instruction.call = call;
  size_t next = 0;
  const auto take_slots = [&](std::vector<Slot>& slots) {
    if (next < decoder.argument_count() && decoder.argument(next).kind == Argument::kList) {
      for (const Argument& item : decoder.argument(next++).items) {
        slots.push_back(decoder.slot(item));
      }
    }
  };
  take_slots(call->results);
  const Argument& callee = decoder.argument(next++);
  take_slots(call->arguments);

  if (decoder.is_register(callee)) {
    instruction.in[0] = decoder.source(callee, kB64);
    return call_by_address;
  }
  const FunctionSource* source = decoder.program().module().function(callee.name);
  if (source != nullptr && !source->body.empty()) {
    call->callee = &decoded(decoder.program(), *source);
    return call_directly;
  }
  const Handler builtin = builtin_function(callee.name);
  if (builtin == nullptr) {
    unsupported(concat("unknown device function '", callee.name, "'"));
  }
  if (callee.name == "vprintf") {
    decoder.program().note_printf();
  }
  return builtin;
}

}  // namespace

void return_from_function(Warp& warp, const Instruction& /*instruction*/, Mask lanes) {
  warp.return_to_caller(lanes);
}

Handler decode_control(Decoder& decoder, Instruction& instruction) {
  Handler handler = nullptr;
  if (decoder.is("nanosleep")) {
    decoder.take_type();
    return [](Warp& warp, const Instruction&, Mask) { warp.note_poll(); };
  }
  if (decoder.is("bra")) {
    decoder.branch_to(decoder.argument(0).name);
    handler = branch;
  } else if (decoder.is("brx") && decoder.take("idx")) {
    instruction.in[0] = decoder.source(decoder.argument(0), kB32);
    decoder.branch_to(decoder.argument(1).name);
    handler = branch_by_index;
  } else if (decoder.is("call")) {
    handler = decode_call(decoder, instruction);
  } else if (decoder.is("ret")) {
    handler = return_from_function;
  } else if (decoder.is("exit")) {
    handler = [](Warp& warp, const Instruction&, Mask lanes) { warp.exit(lanes); };
  } else if (decoder.is("trap", "brkpt")) {
    handler = [](Warp&, const Instruction&, Mask) {
      throw Fault{Fault::kTrap, "a thread trapped"};
    };
  } else {
    return nullptr;
  }
  decoder.ignore({"uni"});
  instruction.ends_block = true;
  instruction.falls_through = decoder.is("call");
  return handler;
}

}  // namespace gpusim::ptx
