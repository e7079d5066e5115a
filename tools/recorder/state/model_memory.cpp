#include "tools/recorder/state/model_memory.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace aclshim::recorder {
namespace {

using format::View;
using Types = RangeMap<const ElementType*>;

// The bytes of a view.
struct Footprint {
  explicit Footprint(const View& view) : runs{view.range()} {
    constexpr std::size_t kMostRuns = std::size_t{1} << 16;
    if (view.fills_range()) {
      return;
    }
    std::vector<std::pair<std::int64_t, std::int64_t>> dims;  // Bytes of stride, and size.
    for (std::size_t dim = 0; dim < view.shape.size(); ++dim) {
      if (view.shape[dim] > 1 && view.strides[dim] != 0) {
        dims.emplace_back(std::abs(view.strides[dim]) * view.type->stored_bytes(), view.shape[dim]);
      }
    }
    std::ranges::sort(dims);
    std::vector<Range> found = {{runs[0].begin, runs[0].begin + view.type->stored_bytes()}};
    for (const auto& [stride, size] : dims) {
      if (found.size() == 1 && stride <= found[0].end - found[0].begin) {
        found[0].end += (size - 1) * stride;
        continue;
      }
      const std::size_t inner = found.size();
      if (static_cast<std::size_t>(size) > kMostRuns / inner) {
        is_exact = false;
        return;
      }
      for (std::size_t i = inner; i < inner * size; ++i) {
        found.push_back({found[i - inner].begin + stride, found[i - inner].end + stride});
      }
    }
    is_exact = view.type->bits >= 8;
    if (is_exact) {
      runs = std::move(found);
    }
  }

  std::vector<Range> runs;
  bool is_exact = true;  // Otherwise the one run has gaps that are not the view's.
};

enum class Role { kRead, kWrite, kWorkspace };

struct Access {
  Access(Operand what, Role how, int on_path, bool whole)
      : operand(std::move(what)),
        role(how),
        path(on_path),
        footprint(*operand.view),
        is_whole(whole) {}

  const ElementType* type() const { return operand.view->type; }

  Operand operand;
  Role role;
  int path;
  Footprint footprint;
  bool is_whole;  // If it happens, it touches every element.
};

bool is_real(const ElementType& type) {
  return type.name.find("float") != std::string_view::npos || type.name.starts_with("complex");
}

// Integers must agree exactly, so their sign makes no difference.
bool are_alike(const ElementType& a, const ElementType& b) {
  return &a == &b || (a.bits == b.bits && !is_real(a) && !is_real(b));
}

Range first_row(const View& rows) { return {rows.address, rows.address + rows.shape[1]}; }

bool is_untyped(const Step& step) {
  return step.kind == StepKind::kCopy || step.fields["step"] == "memset";
}

std::vector<Operand> operands_of(const Operation& operation) {
  std::vector<Operand> operands = operation.operands;
  operands.insert(operands.end(), operation.late_operands.begin(), operation.late_operands.end());
  std::erase_if(operands,
                [](const Operand& operand) { return operand.view->element_count() == 0; });
  return operands;
}

// For each copy and memset: the types with which its first row is next used. The walk goes round
// twice, as that use may be in the next turn of a loop.
std::vector<Types> next_uses(const std::vector<Execution::Task>& tasks) {
  std::vector<Types> uses(tasks.size());
  Types next;
  for (std::size_t turn = 2 * tasks.size(); turn-- > 0;) {
    const std::size_t index = turn % tasks.size();
    const Step& step = tasks[index].step;
    if (!is_untyped(step)) {
      for (const Operand& operand : operands_of(step.operation)) {
        next.assign(operand.view->range(), operand.view->type);
      }
      continue;
    }
    const View& to = *step.operation.operands.back().view;
    for (const auto& [range, type] : next.within(first_row(to))) {
      uses[index].assign(range, type);
      next.assign(shifted(range, step.operation.operands.front().view->address - to.address), type);
    }
  }
  return uses;
}

// Turns tasks into typed reads and writes. The bytes of a copy get the type that the model gave its
// source, or else the one that it next uses its destination with.
class AccessList {
 public:
  AccessList(const std::vector<Execution::Task>& tasks, const MemoryTags& tags) : tags_(tags) {
    const std::vector<Types> uses = next_uses(tasks);
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      const Step& step = tasks[i].step;
      path_ = tasks[i].path;
      prefix_ = std::to_string(i + 1) + '.' +
                step.fields.value("name", step.fields["step"].get<std::string>()) + '.';
      if (is_untyped(step)) {
        add_untyped(step, uses[i]);
      } else {
        add_typed(step.operation);
      }
    }
  }

  std::vector<Access> accesses;
  bool retypes = false;

 private:
  void add_typed(const Operation& operation) {
    const std::vector<Operand> operands = operands_of(operation);
    for (const Operand& operand : operands) {
      if (operand.use != format::Use::kWritten) {
        add(operand, Role::kRead);
      }
    }
    if (operation.workspace.size() > 0) {
      const View bytes = View::filling(operation.workspace, format::byte_type());
      accesses.emplace_back(Operand{"", format::Use::kWritten, bytes}, Role::kWorkspace, path_,
                            true);
    }
    for (const Operand& operand : operands) {
      if (operand.use != format::Use::kRead) {
        add(operand, Role::kWrite, !operation.may_write_less);
      }
    }
  }

  // The ranges count from the start of a row.
  Types row_types(const Step& step, const Types& uses) const {
    const Operand& from = step.operation.operands.front();
    const Range source = first_row(*from.view);
    const bool is_copy = step.kind == StepKind::kCopy;
    Types types;
    if (is_copy && !from.on_host) {
      for (const Region& region : tags_.regions_of(source)) {
        types.assign(region.range, region.type);
      }
    }
    const Range destination = first_row(*step.operation.operands.back().view);
    for (const auto& [range, type] : uses.within(destination)) {
      types.assign(shifted(range, -destination.begin), type);
    }
    for (const auto& [range, type] : types_.within(is_copy ? source : Range{})) {
      types.assign(shifted(range, -source.begin), type);
    }
    return types;
  }

  void add_untyped(const Step& step, const Types& uses) {
    const std::vector<Operand>& sides = step.operation.operands;
    const auto parts =
        row_types(step, uses).covering({0, sides[0].view->shape[1]}, &format::byte_type());
    for (std::size_t side = 0; side < sides.size(); ++side) {
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto [range, wanted] = parts[i];
        const int size = wanted->stored_bytes();
        const bool fits = wanted->bits >= 8 && range.size() % size == 0 &&
                          std::ranges::all_of(sides, [&](const Operand& each) {
                            return each.view->shape[0] == 1 || each.view->strides[0] % size == 0;
                          });
        const ElementType& type = fits ? *wanted : format::byte_type();
        Operand part = sides[side];
        part.name += parts.size() > 1 ? '[' + std::to_string(i) + ']' : "";
        part.view = part_of_rows(*sides[side].view, range, type);
        add(part, side + 1 < sides.size() ? Role::kRead : Role::kWrite);
        // Only zeros mean the same in a float of any width.
        retypes = retypes || (step.fields.value("value", 0) != 0 && is_real(type));
      }
    }
  }

  static View part_of_rows(const View& rows, Range part, const ElementType& type) {
    const std::int64_t count = (part.end - part.begin) / type.stored_bytes();
    if (rows.shape[0] == 1) {
      return View::contiguous(type, {count}, rows.address + part.begin);
    }
    View view = View::contiguous(type, {rows.shape[0], count}, rows.address + part.begin);
    view.strides[0] = rows.strides[0] / type.stored_bytes();
    return view;
  }

  void add(Operand operand, Role role, bool is_whole = true) {
    operand.name = prefix_ + operand.name;
    const Access& access = accesses.emplace_back(std::move(operand), role, path_, is_whole);
    const ElementType& type = *access.type();
    // After a write that may not happen, the memory may have either type.
    const bool replaces =
        role == Role::kWrite && path_ == 0 && is_whole && access.footprint.is_exact;
    for (const Range run : access.footprint.runs) {
      for (const auto& [range, held] : types_.within(replaces ? Range{} : run)) {
        retypes = retypes || !are_alike(*held, type);
      }
      types_.assign(run, &type);
    }
  }

  const MemoryTags& tags_;
  Types types_;
  std::string prefix_;
  int path_ = 0;
};

// What was written on path 0, and on each other path.
class Coverage {
 public:
  void add(const Access& write) {
    if (write.is_whole && write.footprint.is_exact) {
      for (const Range run : write.footprint.runs) {
        by_path_[write.path].assign(run, true);
      }
    }
  }

  // What is left of the access, if it happens.
  std::vector<Range> rest_of(const Access& access) {
    std::vector<Range> rest = access.footprint.runs;
    for (const int path : {0, access.path}) {
      for (const Range run : std::exchange(rest, {})) {
        for (const auto& [range, is_covered] : by_path_[path].covering(run, false)) {
          if (!is_covered) {
            rest.push_back(range);
          }
        }
      }
    }
    return rest;
  }

 private:
  std::map<int, RangeMap<bool>> by_path_;
};

// A list that has each view once.
class OperandList {
 public:
  void add(const Operand& operand) {
    const View& view = *operand.view;
    if (seen_.emplace(view.range().begin, view.type->id, view.shape, view.strides).second) {
      operands.push_back(operand);
    }
  }

  std::vector<Operand> operands;

 private:
  std::set<std::tuple<Address, int, std::vector<std::int64_t>, std::vector<std::int64_t>>> seen_;
};

std::vector<Operand> inputs_of(const std::vector<Access>& accesses) {
  OperandList inputs;
  Coverage written;
  for (const Access& access : accesses) {
    const bool may_show = access.role == Role::kRead ||
                          (access.role == Role::kWrite && (access.path != 0 || !access.is_whole));
    if (may_show && !written.rest_of(access).empty()) {
      inputs.add(access.operand);
    }
    if (access.role == Role::kWrite) {
      written.add(access);
    }
  }
  return std::move(inputs.operands);
}

// Memory that was used again for another type, or as workspace, no longer holds a result.
class OutputList {
 public:
  explicit OutputList(const std::vector<Access>& accesses) {
    // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++'s reverse_view.
    for (auto access = accesses.rbegin(); access != accesses.rend(); ++access) {
      if (access->role == Role::kWrite) {
        add(*access);
      }
      if (access->role != Role::kRead) {
        later_.add(*access);
        for (const Range run : access->footprint.runs) {
          for (const auto& [range, writer] : last_writers_.covering(run, nullptr)) {
            if (writer == nullptr) {
              last_writers_.assign(range, &*access);
            }
          }
        }
      }
    }
    std::ranges::reverse(outputs.operands);
  }

  OperandList outputs;
  std::string missing;

 private:
  bool is_spoilt(Range run, const Access& write) const {
    return std::ranges::any_of(last_writers_.within(run), [&](const auto& piece) {
      return piece.value->role == Role::kWorkspace ||
             !are_alike(*piece.value->type(), *write.type());
    });
  }

  void add(const Access& write) {
    const std::vector<Range> rest = later_.rest_of(write);
    const auto spoilt = [&](Range run) { return is_spoilt(run, write); };
    if (rest.empty()) {
      return;
    }
    if (std::ranges::none_of(write.footprint.runs, spoilt)) {
      outputs.add(write.operand);
      return;
    }
    constexpr std::size_t kMostParts = 1024;
    if (std::ranges::any_of(rest, spoilt) || !write.footprint.is_exact ||
        rest.size() > kMostParts) {
      missing =
          "what is left of " + write.operand.name + " is not known, as its memory is used again";
      return;
    }
    const int size = write.type()->stored_bytes();
    const Address origin = write.operand.view->range().begin;
    for (std::size_t i = rest.size(); i-- > 0;) {
      // An element that was partly overwritten is no value.
      const Address begin = rest[i].begin + (size - (rest[i].begin - origin) % size) % size;
      if (const std::int64_t count = (rest[i].end - begin) / size; count > 0) {
        Operand part = write.operand;
        part.name += '[' + std::to_string(i) + ']';
        part.view = View::contiguous(*write.type(), {count}, begin);
        outputs.add(part);
      }
    }
  }

  Coverage later_;
  RangeMap<const Access*> last_writers_;
};

bool overlap_with_other_types(const std::vector<Operand>& inputs) {
  Types types;
  for (const Operand& input : inputs) {
    for (const Range run : Footprint(*input.view).runs) {
      for (const auto& [range, type] : types.within(run)) {
        if (!are_alike(*type, *input.view->type)) {
          return true;
        }
      }
      types.assign(run, input.view->type);
    }
  }
  return false;
}

}  // namespace

ModelMemory memory_of(const Execution& execution, const MemoryTags& tags) {
  const AccessList list(execution.tasks, tags);
  OutputList left(list.accesses);
  ModelMemory memory{inputs_of(list.accesses), std::move(left.outputs.operands), list.retypes,
                     left.missing};
  memory.retypes = memory.retypes || overlap_with_other_types(memory.inputs);
  return memory;
}

}  // namespace aclshim::recorder
