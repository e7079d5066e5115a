#include "acl_shim/ops/network.h"

#include <algorithm>
#include <array>
#include <set>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/ops/arena.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::ops {
namespace {

// By the alternatives of Network::Argument.
constexpr std::array kArgumentKinds = {
    Parameter::kTensor, Parameter::kTensorList, Parameter::kScalar, Parameter::kIntArray,
    Parameter::kText,   Parameter::kInteger,    Parameter::kReal};

// These bound the host memory that a few bytes of a file can ask for. Some operators have more
// tasks for larger tensors.
constexpr std::size_t kMaxOperands = std::size_t{1} << 21;
constexpr std::size_t kMaxNetworkTasks = std::size_t{1} << 20;
constexpr std::int64_t kMaxElements = std::int64_t{1} << 40;

}  // namespace

Network::Id Network::tensor(std::optional<aclDataType> type, const std::optional<Dims>& shape) {
  Tensor tensor{.type = type.value_or(ACL_DT_UNDEFINED), .element_count = 0};
  if (shape) {
    if (const std::string defect = describe_layout(tensor, *shape, nullptr, 0); !defect.empty()) {
      refuse("a tensor ", defect);
    }
  }
  tensor.lacks_type = !type;
  tensor.lacks_shape = !shape;
  slots_.push_back({tensor, Id{slots_.size()}});
  return slots_.back().base;
}

Network::Id Network::input(aclDataType type, const Dims& shape) {
  const Id id = tensor(type, shape);
  bind(id, nullptr);
  slot(id).is_read_only = true;
  return id;
}

Network::Id Network::output(Id id) {
  const Id base = slot(id).base;
  const bool is_all_of_base = is_dense(known(id)) && known(id).data_offset == 0 &&
                              known(id).element_count == known(base).element_count;
  const bool can_move = !slot(base).is_bound && !slot(base).is_read_only;
  const Id result = is_all_of_base && can_move ? id : copy(id);
  bind(result, nullptr);
  slot(slot(result).base).is_output = true;
  return result;
}

const Tensor& Network::known(Id id) const {
  const Tensor& tensor = (*this)[id];
  if (tensor.lacks_type || tensor.lacks_shape) {
    refuse("a tensor has no type or no shape yet; expected one that an operator has written");
  }
  return tensor;
}

Network::Id Network::copy(Id id, std::optional<aclDataType> type) {
  const Id out = tensor();
  add("aclnnCast", {{"self", id}, {"dtype", type.value_or(known(id).type)}, {"out", out}});
  return out;
}

Network::Id Network::snapshot(Id id) {
  const Id result = copy(id);
  slot(result).is_read_only = true;
  return result;
}

void Network::append_argument(Node& node, Arguments& arguments, const Argument& argument) const {
  const Parameter& parameter = arguments.next();
  if (const auto* ints = std::get_if<std::vector<std::int64_t>>(&argument);
      ints != nullptr && parameter.kind == Parameter::kBoolArray) {
    std::vector<std::uint8_t> truths(ints->size());
    std::ranges::transform(*ints, truths.begin(), [](std::int64_t each) { return each != 0; });
    return arguments.append(std::span<const std::uint8_t>(truths));
  }
  if (kArgumentKinds[argument.index()] != parameter.kind) {
    refuse(parameter.name, " is given an argument of another kind than ", node.call.op().name,
           " takes");
  }
  const auto add_tensor = [&](Id id, const char* name) {
    const Tensor& tensor = (*this)[id];
    if (parameter.access != Access::kRead && slot(id).is_read_only) {
      refuse(name, " is an input, a weight or a view; expected a tensor that ", node.call.op().name,
             " may write");
    }
    if (parameter.access != Access::kWrite && (tensor.lacks_type || tensor.lacks_shape)) {
      refuse(name, " has no type or no shape yet; expected both, as ", node.call.op().name,
             " reads it");
    }
    if (tensor.element_count > kMaxElements) {
      refuse(name, " has shape ", text_of(shape_of(tensor)), "; the limit is 2^40 elements");
    }
    arguments.add(tensor, name);  // Overlap is judged later, once all have their places.
    node.tensors.resize(arguments.tensors().size());
    node.tensors.back() = id;
  };
  std::visit(
      Overloaded{[&](Id id) {
                   arguments.open<Tensor>();
                   add_tensor(id, parameter.name);
                 },
                 [&](const List& members) {
                   if (operand_count_ + arguments.tensors().size() + members.size() >
                       kMaxOperands) {
                     refuse("the network has more operands than the limit, ", kMaxOperands);
                   }
                   arguments.open<Tensor>();
                   for (const std::optional<Id> id : members) {
                     const char* name = arguments.member_name();
                     if (!id && !parameter.is_optional) {
                       refuse(name, " is null; expected a tensor");
                     }
                     id ? add_tensor(*id, name) : arguments.add(Tensor{.element_count = 0}, name);
                   }
                 },
                 [&](const Scalar& scalar) {
                   arguments.open<Scalar>();
                   arguments.add(scalar, parameter.name);
                 },
                 [&](const std::vector<std::int64_t>& ints) { arguments.append(std::span(ints)); },
                 [&](const std::string& text) { arguments.append(std::span(text)); },
                 [&](auto number) { arguments.append(number); }},
      argument);
}

void Network::add(std::string_view name, const NamedArguments& arguments) {
  const Operator* op = find_operator(name);
  if (op == nullptr) {
    refuse("there is no operator \"", name, "\"");
  }
  add(*op, arguments);
}

void Network::add(const Operator& op, const NamedArguments& arguments) {
  const char* name = op.name;
  for (const auto& argument : arguments) {
    const auto is_named = [&](const Parameter& each) { return each.name == argument.first; };
    if (std::none_of(op.parameters.begin(), op.parameters.end(), is_named)) {
      refuse(name, " has no parameter \"", argument.first, "\"");
    }
  }
  Node node;
  Arguments& copies = node.call.start(op);
  for (const Parameter& parameter : op.parameters) {
    if (const auto given = arguments.find(parameter.name); given != arguments.end()) {
      append_argument(node, copies, given->second);
    } else if (parameter.is_optional) {
      copies.omit();
    } else {
      refuse(parameter.name, " is left out; expected it, as ", name, " needs it");
    }
  }
  node.call.plan();
  if (node.call.counted_output()) {
    refuse("the size of ", name,
           "'s result depends on the data; expected an operator of fixed size");
  }
  if (task_count_ + node.call.tasks().size() > kMaxNetworkTasks) {
    refuse("the network has more tasks than the limit, ", kMaxNetworkTasks);
  }
  // As two outputs, one tensor could get two shapes.
  std::set<Id> written;
  for (std::size_t i = 0; i < node.tensors.size(); ++i) {
    const Tensor& tensor = node.call.tensors()[i];
    const std::optional<Id> id = node.tensors[i];
    if (id && tensor.access != Access::kRead && !written.insert(*id).second) {
      refuse(tensor.name, " is also another output of ", name, "; expected a tensor of its own");
    }
  }
  for (std::size_t i = 0; i < node.tensors.size(); ++i) {
    if (const std::optional<Id> id = node.tensors[i]) {
      Tensor& tensor = slot(*id).tensor;
      if (!tensor.lacks_type && !tensor.lacks_shape) {
        continue;
      }
      tensor = node.call.tensors()[i];
      tensor.name = "";
      tensor.may_be_misaligned = false;
    }
  }
  operand_count_ += node.call.tensors().size();
  task_count_ += node.call.tasks().size();
  nodes_.push_back(std::move(node));
  arena_size_.reset();
}

void Network::bind(Id id, void* address) {
  Slot& base = slot(slot(id).base);
  if (!std::exchange(base.is_bound, true)) {
    arena_size_.reset();
  }
  base.address = static_cast<std::byte*>(address);
}

void Network::check_all_are_written() {
  std::vector<bool> is_written(slots_.size());
  const auto is_unwritten = [&](const Slot& base) {
    return (!base.is_bound || base.is_output) && base.tensor.element_count > 0 &&
           !is_written[static_cast<std::size_t>(base.base)];
  };
  for (Node& node : nodes_) {
    for (std::size_t i = 0; i < node.tensors.size(); ++i) {
      const Tensor& tensor = node.call.tensors()[i];
      const std::optional<Id> id = node.tensors[i];
      if (id && tensor.access != Access::kWrite && is_unwritten(slot(slot(*id).base))) {
        refuse(node.call.op().name, " reads ", tensor.name,
               "; expected a tensor that is bound, or that an earlier operator writes");
      }
    }
    // What it only reads has just been found to be written, or needs no writing.
    for (const std::optional<Id> id : node.tensors) {
      if (id) {
        is_written[static_cast<std::size_t>(slot(*id).base)] = true;
      }
    }
  }
  for (const Slot& each : slots_) {
    if (each.is_output && is_unwritten(each)) {
      refuse("no operator writes the output of shape ", text_of(shape_of(each.tensor)));
    }
  }
}

void Network::lay_out_arena() {
  check_all_are_written();
  std::vector<ArenaBlock> blocks;
  std::vector<std::size_t*> offsets;
  std::map<Id, std::size_t> block_of;
  for (std::size_t step = 0; step < nodes_.size(); ++step) {
    Node& node = nodes_[step];
    for (const std::optional<Id> id : node.tensors) {
      if (!id || slot(slot(*id).base).is_bound) {
        continue;
      }
      Slot& base = slot(slot(*id).base);
      const auto [found, is_new] = block_of.try_emplace(base.base, blocks.size());
      if (is_new) {
        blocks.push_back({std::max<std::size_t>(base.tensor.span_end, 1), step, step});
        offsets.push_back(&base.offset);
      }
      blocks[found->second].last = step;
    }
    if (node.call.workspace_size() > 0) {
      blocks.push_back({node.call.workspace_size(), step, step});
      offsets.push_back(&node.workspace_offset);
    }
  }
  arena_size_ = place_in_arena(blocks);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    *offsets[i] = blocks[i].offset;
  }
}

std::size_t Network::arena_size() {
  if (!arena_size_) {
    lay_out_arena();
  }
  return arena_size_.value();
}

std::byte* Network::address_of(Id id, std::byte* arena) const {
  const Slot& base = slot(slot(id).base);
  return base.is_bound ? base.address : arena + base.offset;
}

void Network::prepare(std::byte* arena) {
  arena_size();
  for (Node& node : nodes_) {
    for (std::size_t i = 0; i < node.tensors.size(); ++i) {
      if (const std::optional<Id> id = node.tensors[i]) {
        node.call.move_tensor(i, address_of(*id, arena));
      }
    }
    node.call.prepare(arena + node.workspace_offset);
  }
}

std::vector<Task> Network::tasks() const {
  std::vector<Task> all;
  for (const Node& node : nodes_) {
    all.insert(all.end(), node.call.tasks().begin(), node.call.tasks().end());
  }
  return all;
}

void Network::launch(Stream& stream, std::byte* arena) {
  if (arena_size() > 0) {
    check_access({"the arena", arena, arena_size(), Workspace::kAlignment},
                 stream.context().device_id, ACLNN_ERR_PARAM_INVALID);
  }
  prepare(arena);
  for (Node& node : nodes_) {
    node.call.launch(stream, arena + node.workspace_offset, node.call.workspace_size());
  }
}

}  // namespace acl_shim::ops
