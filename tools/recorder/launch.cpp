#include "tools/recorder/launch.h"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "tools/recorder/symbols.h"

namespace aclshim::recorder {
namespace {

using format::Use;

// Alignment decides which kernel runs, so a replay keeps it up to this.
constexpr Address kKeptAlignment = 256;

// Tensors that overlap share a buffer.
class Buffers {
 public:
  explicit Buffers(const std::vector<Operand>& operands) {
    std::vector<Range> ranges;
    ranges.reserve(operands.size());
    for (const Operand& operand : operands) {
      ranges.push_back(operand.view->range());
    }
    for (Range buffer : ranges) {
      for (bool grew = true; std::exchange(grew, false);) {
        for (const Range other : ranges) {
          const bool overlaps = other.begin < buffer.end && buffer.begin < other.end;
          if (overlaps && (other.begin < buffer.begin || other.end > buffer.end)) {
            buffer = {std::min(buffer.begin, other.begin), std::max(buffer.end, other.end)};
            grew = true;
          }
        }
      }
      starts_.push_back(buffer.begin);
    }
  }

  // A buffer has the number of its first operand, so addresses do not show.
  void place(Json& tensor, const format::View& view, std::size_t operand) const {
    const Address start = starts_[operand];
    format::add_placement(tensor, view,
                          std::find(starts_.begin(), starts_.end(), start) - starts_.begin(),
                          view.element_count() > 0 ? start - start % kKeptAlignment : view.address);
  }

 private:
  std::vector<Address> starts_;
};

// An operator whose result's size depends on the data cuts its output's descriptor down to that.
void take_result_shape(Descriptors& descriptors, Operand& output) {
  format::View& view = *output.view;
  const auto current = descriptors.find<format::View>(output.handle);
  const auto get_shape = ACL_SHIM_REAL(aclGetViewShape);
  std::int64_t* extents = nullptr;
  std::uint64_t rank = 0;
  // A handle that was destroyed may now be another tensor's.
  if (!current || current->address != view.address || current->strides != view.strides ||
      current->storage_shape != view.storage_shape || !get_shape.exists() ||
      get_shape(output.handle, &extents, &rank) != ACL_SUCCESS) {
    return;
  }
  const std::unique_ptr<std::int64_t[]> owned(extents);
  const auto fits = [](std::int64_t extent, std::int64_t room) {
    return extent >= 0 && extent <= room;
  };
  if (std::equal(extents, extents + rank, view.shape.begin(), view.shape.end(), fits)) {
    view.shape.assign(extents, extents + rank);
    descriptors.update<format::View>(output.handle,
                                     [&](format::View& known) { known.shape = view.shape; });
  }
}

}  // namespace

Launch::Launch(Process& process, const char* kind, const char* name, Work work, bool draws,
               aclrtStream stream)
    : process_(process),
      call_(process.session, kind, name),
      work_(std::move(work)),
      draws_(draws),
      stream_(stream),
      model_(process.models.recording_on(stream)) {
  std::erase_if(work_.operands, [](const Operand& operand) { return !operand.view; });
  if (call_.is_selected()) {
    line()["arguments"] = std::move(work_.arguments);
    line()["inputs"] = list_tensors(Use::kWritten);
  }
}

void Launch::finish(int status) {
  if (status != ACL_SUCCESS) {
    line()["inputs"].clear();
    call_.finish(status);
    return;
  }
  if (model_) {
    process_.models.add(*model_, effect());
    line()["captured"] = true;
  } else {
    effect()(Certainty::kSure);
    for (Operand& operand : work_.operands) {
      if (operand.use == Use::kWritten && operand.handle != nullptr) {
        take_result_shape(process_.descriptors, operand);
      }
    }
  }
  if (call_.is_selected()) {
    line()["outputs"] = list_tensors(Use::kRead);
    if (!work_.missing.empty() && !model_) {
      line()["missing"] = work_.missing;
    }
  }
  call_.finish(status);
}

Json Launch::list_tensors(Use left_out) {
  const Buffers buffers(work_.operands);
  Json tensors = Json::array();
  for (std::size_t i = 0; i < work_.operands.size(); ++i) {
    const auto& [name, use, view, handle] = work_.operands[i];
    if (use == left_out) {
      continue;
    }
    Json tensor = format::tensor_to_json(name, *view);
    if (!model_) {
      if (const auto file = store(*view)) {
        tensor["file"] = *file;
      }
      if (process_.contents.is_random(view->range())) {
        tensor["random"] = true;
      }
    }
    buffers.place(tensor, *view, i);
    tensors.push_back(std::move(tensor));
  }
  return tensors;
}

std::optional<std::string> Launch::store(const format::View& view) {
  if (!work_.missing.empty()) {
    return std::nullopt;
  }
  try {
    process_.device.wait_for(stream_);
    // A broadcast may be far larger than its memory, so this is known before it is expanded.
    if (view.stored_size() > process_.session.settings().max_bytes) {
      throw format::SizeCapReached("a tensor is larger than its size cap");
    }
    const auto read = [&](Range range) { return process_.device.read(range); };
    return process_.session.store(view, view.gather(read).span());
  } catch (const Unreadable& error) {
    work_.missing = error.what();
  } catch (const std::bad_alloc&) {
    work_.missing = "the host has too little memory for a copy of a tensor";
  }
  return std::nullopt;
}

Effect Launch::effect() const {
  return [&contents = process_.contents, operands = work_.operands,
          draws = draws_](Certainty certainty) {
    const bool random =
        draws || std::any_of(operands.begin(), operands.end(), [&](const Operand& operand) {
          return operand.use != Use::kWritten && contents.is_random(operand.view->range());
        });
    for (const auto& [name, use, view, handle] : operands) {
      if (use == Use::kRead) {
        contents.suggest_type(view->range(), *view->type);
      } else {
        contents.set_type(view->range(), *view->type);
        contents.written(view->range(), random,
                         view->fills_range() ? certainty : Certainty::kPossible);
      }
    }
  };
}

}  // namespace aclshim::recorder
