#include "acl_shim/ops/network.h"

#include <algorithm>
#include <array>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::ops {
namespace {

// By the alternatives of Network::Argument.
constexpr std::array kArgumentKinds = {
    Parameter::kTensor, Parameter::kTensorList, Parameter::kScalar, Parameter::kIntArray,
    Parameter::kText,   Parameter::kInteger,    Parameter::kReal};

// Gives out offsets by first fit.
class Arena {
 public:
  std::size_t take(std::uint64_t bytes) {
    const std::size_t size = Workspace::aligned(std::max<std::uint64_t>(bytes, 1));
    std::size_t offset = 0;
    for (auto block = ends_.begin(); block != ends_.end() && block->first - offset < size;
         ++block) {
      offset = block->second;
    }
    if (offset + size >= Workspace::kTooLarge) {
      refuse("the network needs an arena of more than 2^62 bytes");
    }
    size_ = std::max(size_, ends_[offset] = offset + size);
    return offset;
  }

  void release(std::size_t offset) { ends_.erase(offset); }
  std::size_t size() const { return size_; }

 private:
  std::map<std::size_t, std::size_t> ends_;  // Of the blocks in use, by their offsets.
  std::size_t size_ = 0;
};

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
  tensors_.push_back(tensor);
  return Id{tensors_.size() - 1};
}

void Network::append_argument(Node& node, Arguments& arguments, const Argument& argument) const {
  const Parameter& parameter = arguments.next();
  if (kArgumentKinds[argument.index()] != parameter.kind) {
    refuse(parameter.name, " is given an argument of another kind than ", node.call.op().name,
           " takes");
  }
  const auto add_tensor = [&](Id id, const char* name) {
    Tensor tensor = (*this)[id];
    if (parameter.access != Access::kWrite && (tensor.lacks_type || tensor.lacks_shape)) {
      refuse(name, " has no type or no shape yet; expected both, as ", node.call.op().name,
             " reads it");
    }
    tensor.set_address(nullptr);  // Overlap is judged at the launch, once all have their places.
    arguments.add(tensor, name);
    node.tensors.resize(arguments.tensors().size());
    node.tensors.back() = id;
  };
  std::visit(
      Overloaded{[&](Id id) {
                   arguments.open<Tensor>();
                   add_tensor(id, parameter.name);
                 },
                 [&](const List& members) {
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

void Network::add(std::string_view name, const std::map<std::string_view, Argument>& arguments) {
  const Operator* op = find_operator(name);
  if (op == nullptr) {
    refuse("there is no operator \"", name, "\"");
  }
  for (const auto& argument : arguments) {
    const auto is_named = [&](const Parameter& each) { return each.name == argument.first; };
    if (std::none_of(op->parameters.begin(), op->parameters.end(), is_named)) {
      refuse(name, " has no parameter \"", argument.first, "\"");
    }
  }
  Node node;
  Arguments& copies = node.call.start(*op);
  for (const Parameter& parameter : op->parameters) {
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
  for (std::size_t i = 0; i < node.tensors.size(); ++i) {
    if (node.tensors[i]) {
      Tensor& tensor = tensors_[static_cast<std::size_t>(*node.tensors[i])];
      std::byte* const address = tensor.data;
      (tensor = node.call.tensors()[i]).set_address(address);
      tensor.name = "";
      tensor.may_be_misaligned = false;
    }
  }
  nodes_.push_back(std::move(node));
  arena_size_.reset();
}

void Network::bind(Id id, void* address) {
  Tensor& tensor = tensors_.at(static_cast<std::size_t>(id));
  not_null(address, "address");
  if (!tensor.has_address) {
    arena_size_.reset();
  }
  tensor.set_address(address);
}

void Network::lay_out_arena() {
  std::map<Id, const Node*> last_uses;
  for (const Node& node : nodes_) {
    for (const std::optional<Id> id : node.tensors) {
      if (id) {
        last_uses[*id] = &node;
      }
    }
  }
  Arena arena;
  offsets_.clear();
  for (Node& node : nodes_) {
    std::vector<std::size_t> ended;
    for (std::size_t i = 0; i < node.tensors.size(); ++i) {
      const std::optional<Id> id = node.tensors[i];
      if (!id || (*this)[*id].has_address) {
        continue;
      }
      if (const Tensor& tensor = node.call.tensors()[i]; !offsets_.contains(*id)) {
        if (tensor.access != Access::kWrite && tensor.element_count > 0) {
          refuse(node.call.op().name, " reads ", tensor.name,
                 "; expected a tensor that is bound, or that an earlier operator writes");
        }
        offsets_[*id] = arena.take(tensor.span_end);
      }
      if (last_uses[*id] == &node) {
        ended.push_back(offsets_[*id]);
      }
    }
    if (node.call.workspace_size() > 0) {
      ended.push_back(node.workspace_offset = arena.take(node.call.workspace_size()));
    }
    for (const std::size_t offset : ended) {
      arena.release(offset);
    }
  }
  arena_size_ = arena.size();
}

std::size_t Network::arena_size() {
  if (!arena_size_) {
    lay_out_arena();
  }
  return arena_size_.value();
}

void Network::launch(Stream& stream, std::byte* arena) {
  if (arena_size() > 0) {
    check_access({"the arena", arena, arena_size(), Workspace::kAlignment},
                 stream.context().device_id, ACLNN_ERR_PARAM_INVALID);
  }
  for (Node& node : nodes_) {
    for (std::size_t i = 0; i < node.tensors.size(); ++i) {
      if (const std::optional<Id> id = node.tensors[i]) {
        const Tensor& tensor = (*this)[*id];
        node.call.move_tensor(i, tensor.has_address ? tensor.data : arena + offsets_.at(*id));
      }
    }
    node.call.prepare(arena + node.workspace_offset);
  }
  for (Node& node : nodes_) {
    node.call.launch(stream, arena + node.workspace_offset, node.call.workspace_size());
  }
}

}  // namespace acl_shim::ops
