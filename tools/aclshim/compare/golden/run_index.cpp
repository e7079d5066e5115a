#include "tools/aclshim/compare/golden/run_index.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/golden/samples.h"

namespace aclshim {
namespace {

CoarseRounding coarser(const CoarseRounding& x, const CoarseRounding& y) {
  return {less_precise(y.coarsest, x.coarsest), std::max(x.steps, y.steps)};
}

CoarseRounding after_call(const CoarseRounding& inputs, Dtype output, OperatorClass work) {
  if (!info(output).is_float()) {
    return {};
  }
  if (info(output).epsilon > info(Dtype::kFloat32).epsilon) {
    return coarser(inputs, {output, inputs.steps + 1});
  }
  return work == OperatorClass::kRoundedMatmul
             ? coarser(inputs, {Dtype::kFloat16, inputs.steps + 1})
             : inputs;
}

std::optional<std::string> what_went_wrong(const RecordedCall& call) {
  if (call.status != 0) {
    return fmt::format("{} with status {}", call.kind == CallKind::kWait ? "failed" : "was refused",
                       call.status);
  }
  if (call.failure != 0) {
    return fmt::format("failed on the device with status {}", call.failure);
  }
  return call.missing ? std::optional("has no data: " + *call.missing) : std::nullopt;
}

}  // namespace

std::string IndexedCall::title() const {
  return fmt::format("call {}{}{}, {}", process, process.empty() ? "" : "/", number, producer.name);
}

const TensorUse* Contents::first_use(Role role) const {
  const auto found = std::ranges::find(uses, role, &TensorUse::role);
  return found == uses.end() ? nullptr : *found;
}

ArrayFile Contents::open() const {
  ArrayFile array = uses.front()->call->recording->open(tensor);
  if (!array.c_order()) {
    fail("{}: a recording's tensors must be in C order", array.path().string());
  }
  return array;
}

RunIndex::RunIndex(const std::filesystem::path& folder, Report& report) {
  add_process(folder, "", report);
  for (const std::filesystem::path& other : other_recordings(folder)) {
    add_process(other, other.filename().string(), report);
  }
}

void RunIndex::add_process(const std::filesystem::path& folder, const std::string& process,
                           Report& report) {
  constexpr size_t kFailuresNamed = 5;
  Recording& recording = recordings_.emplace_back(folder);
  ProcessEnd& end = ends_.emplace_back();
  by_file_.clear();
  IndexedCall* last_work = nullptr;
  std::vector<std::string> failures;
  std::vector<std::string> refusals;  // since the last work
  uint64_t survived = 0;
  while (const std::optional<RecordedCall> recorded = recording.next()) {
    IndexedCall& call = calls_.emplace_back();
    call.recording = &recording;
    call.process = process;
    call.number = recorded->number;
    call.order = calls_.size();
    call.kind = recorded->kind;
    call.producer = producer_of(*recorded);
    call.last_work = end.last_work;
    if (const auto wrong = what_went_wrong(*recorded)) {
      // Refused work wrote nothing. If the program goes on, its later results show any harm.
      const bool is_refusal =
          recorded->status != 0 && call.kind != CallKind::kWait && call.kind != CallKind::kCopy;
      (is_refusal ? refusals : failures).push_back(fmt::format("{}, {}", call.title(), *wrong));
    }
    add_tensors(*recorded, call);
    // Format 1 does not say when a model runs, so its calls stand for that.
    const bool runs_now = !recorded->captured || recording.version() == 1;
    if (call.kind == CallKind::kCopy) {
      end.read_backs.insert(end.read_backs.end(), call.tensors.begin(), call.tensors.end());
      if (last_work != nullptr) {
        last_work->read_backs.insert(last_work->read_backs.end(), call.tensors.begin(),
                                     call.tensors.end());
      }
    } else if (call.kind != CallKind::kWait && recorded->status == 0 && runs_now) {
      end.last_work = last_work = &call;
      end.read_backs.clear();
      survived += std::exchange(refusals, {}).size();
    }
  }
  failures.insert(failures.end(), refusals.begin(), refusals.end());
  std::copy_n(failures.begin(), std::min(failures.size(), kFailuresNamed),
              std::back_inserter(report.gaps));
  if (survived > 0) {
    report.notes.push_back(
        fmt::format("Calls in {} that were refused, after which the program went on: {}.",
                    folder.string(), survived));
  }
  std::vector<const TensorUse*> last = end.read_backs;
  if (end.last_work != nullptr) {
    last.insert(last.end(), end.last_work->tensors.begin(), end.last_work->tensors.end());
  }
  for (const TensorUse* use : last) {
    by_file_.at(use->contents->tensor.file)->is_final |= use->role != Role::kInput;
  }
  end.is_filtered = !recording.header().value("filters", nlohmann::json()).empty();
  if (const std::optional<std::string>& reason = recording.cut_short()) {
    report.gaps.push_back(fmt::format("{} is cut short: {}", folder.string(), *reason));
  }
  if (recording.is_replay()) {
    report.notes.push_back(fmt::format(
        "{} is a replay: each call ran on recorded inputs, so a match tests only that call.",
        folder.string()));
  }
}

void RunIndex::add_tensors(const RecordedCall& recorded, IndexedCall& call) {
  CoarseRounding of_inputs;
  for (const RecordedTensor& tensor : recorded.inputs) {
    if (const Contents* input = add_use(tensor, Role::kInput, call)) {
      of_inputs = coarser(of_inputs, input->rounding);
    }
  }
  const Role role = call.kind == CallKind::kCopy ? Role::kReadBack : Role::kOutput;
  for (const RecordedTensor& tensor : recorded.outputs) {
    Contents* output = add_use(tensor, role, call);
    if (output != nullptr && role == Role::kOutput && output->uses.size() == 1) {
      output->rounding = after_call(of_inputs, output->dtype, call.producer.operator_class);
      if (output->rounding.steps > 0) {
        coarse_[{output->dtype, output->count}].unread.push_back(output);
      }
      // A model lists its outputs step by step, and each may feed the next.
      of_inputs = call.kind == CallKind::kModel ? coarser(of_inputs, output->rounding) : of_inputs;
    }
  }
}

Contents* RunIndex::add_use(const RecordedTensor& tensor, Role role, IndexedCall& call) {
  if (tensor.file.empty()) {
    return nullptr;
  }
  Contents*& contents = by_file_[tensor.file];
  if (contents == nullptr) {
    const std::optional<Dtype> dtype = dtype_named(tensor.dtype);
    const std::optional<uint64_t> count = element_count(tensor.shape);
    if (!dtype || !count) {
      fail("{}: {} has a type or a shape that no file can hold", call.title(), tensor.name);
    }
    contents = &contents_.emplace_back();
    contents->tensor = tensor;
    contents->dtype = *dtype;
    contents->count = *count;
    contents->may_be_untyped = dtype == Dtype::kUint8 && call.kind != CallKind::kOperator &&
                               call.kind != CallKind::kRandom && call.kind != CallKind::kOffline &&
                               call.kind != CallKind::kAclop && call.kind != CallKind::kMedia;
    by_count_[*count].push_back(contents);
    by_bytes_[contents->bytes()].push_back(contents);
  }
  const TensorUse& use = uses_.emplace_back(TensorUse{&call, role, tensor.name, contents});
  contents->uses.push_back(&use);
  call.tensors.push_back(&use);
  if (contents->uses.size() == 1 && role != Role::kOutput) {
    contents->rounding = trace(*contents);
  }
  return contents;
}

// A read-back, or a reshaped or transposed view, has another file than the output that it shows.
CoarseRounding RunIndex::trace(const Contents& contents) {
  const auto found = coarse_.find({contents.dtype, contents.count});
  if (found == coarse_.end()) {
    return {};
  }
  CoarseOutputs& outputs = found->second;
  for (const Contents* output : std::exchange(outputs.unread, {})) {
    outputs.by_checksum.emplace(unordered_checksum(output->open()), output->rounding);
  }
  const auto origin = outputs.by_checksum.find(unordered_checksum(contents.open()));
  return origin == outputs.by_checksum.end() ? CoarseRounding{} : origin->second;
}

const IndexedCall* RunIndex::find(const std::string& process, int64_t number) const {
  const auto found = std::ranges::find_if(calls_, [&](const IndexedCall& call) {
    return call.number == number && call.process == process;
  });
  return found == calls_.end() ? nullptr : &*found;
}

bool shows_part_of(const Contents& read_back, const TensorUse& output) {
  const auto shares_a_run = [&](const Contents& other) {
    return other.bytes() <= read_back.bytes() ? has_run_of(read_back.open(), other.open())
                                              : has_run_of(other.open(), read_back.open());
  };
  // What was there before the call is none of its work.
  const auto held_it_before = [&](const TensorUse* use) {
    return use->role == Role::kInput && use->name == output.name &&
           (use->contents == output.contents ||
            (use->contents->bytes() > read_back.bytes() && shares_a_run(*use->contents)));
  };
  const std::vector<const TensorUse*>& tensors = output.call->tensors;
  return output.role == Role::kOutput && shares_a_run(*output.contents) &&
         std::ranges::none_of(tensors, held_it_before);
}

}  // namespace aclshim
