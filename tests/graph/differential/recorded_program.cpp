#include "tests/graph/differential/recorded_program.h"

#include <algorithm>
#include <cstring>

#include "tests/support/fixture.h"
#include "tests/support/integers.h"

namespace acl_test::differential {
namespace {

aclrtRandomParaInfo immediate(int64_t value) {
  aclrtRandomParaInfo parameter{};
  std::memcpy(parameter.valueOrAddr, &value, sizeof value);
  parameter.size = sizeof value;
  return parameter;
}

bool is_on_device(Place place) { return place == Place::kDevice || place == Place::kConditionWord; }

}  // namespace

void queue_draw(void* to, void* counter, int64_t bound, aclrtStream stream) {
  aclrtRandomNumTaskInfo task{};
  task.dataType = ACL_INT64;
  task.randomNumFuncParaInfo.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
  task.randomNumFuncParaInfo.paramInfo.uniformDisInfo = {immediate(0), immediate(bound)};
  task.randomResultAddr = to;
  task.randomCounterAddr = counter;
  task.randomSeed = immediate(7);
  task.randomNum = immediate(1);
  MUST(aclrtRandomNumAsync(&task, stream, nullptr));
}

// Makes the call that stands for one task.
struct RecordedProgram::Issuer {
  RecordedProgram& owner;
  aclmdlRI model;
  const std::vector<aclrtStream>& streams;
  const std::vector<aclrtEvent>& events;
  aclrtStream stream;

  void* at(Cell cell) const { return owner.address(cell); }

  void operator()(const Add& add) const {
    add_words(at(add.out), at(add.self), at(add.other), add.alpha, stream);
  }

  void operator()(const Copy& copy) const {
    constexpr aclrtMemcpyKind kKinds[2][2] = {
        {ACL_MEMCPY_HOST_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE},
        {ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_DEVICE_TO_DEVICE}};
    const std::vector<Place>& places = owner.program_.places;
    copy_word(at(copy.to), at(copy.from),
              kKinds[is_on_device(places[copy.from])][is_on_device(places[copy.to])], stream);
  }

  void operator()(const SetLowByte& set) const {
    MUST(aclrtMemsetAsync(at(set.to), 1, set.byte, 1, stream));
  }

  void operator()(const Draw& draw) const {
    queue_draw(at(draw.to), at(draw.counter), draw.bound, stream);
  }

  void operator()(const Record& task) const { MUST(aclrtRecordEvent(events[task.event], stream)); }

  void operator()(const Wait& task) const {
    MUST(aclrtStreamWaitEvent(stream, events[task.event]));
  }

  void operator()(const Activate& task) const {
    MUST(aclrtActiveStream(streams[task.target], stream));
  }

  void operator()(const Switch& task) const {
    MUST(aclrtSwitchStream(at(task.left), task.comparison, at(task.right), task.width,
                           streams[task.target], nullptr, stream));
  }

  void operator()(const End& /*end*/) const { MUST(aclmdlRIEndTask(model, stream)); }

  void operator()(const Conditional& task) const {
    std::vector<StreamWork> bodies;
    bodies.reserve(task.branches.size());
    for (const Model& branch : task.branches) {
      bodies.emplace_back([&](aclrtStream first) { owner.issue_tasks(branch, {first}); });
    }
    add_conditional(stream, owner.conditions_.at(task.word), task.type, bodies);
  }

  void operator()(const Execute& task) const {
    MUST(aclmdlRIExecuteAsync(owner.record(*task.model), stream));
  }
};

RecordedProgram::RecordedProgram(const Program& program)
    : program_(program),
      device_(program.initial),
      pinned_(program.initial),
      pageable_(program.initial) {
  record(program.model);
}

RecordedProgram::~RecordedProgram() {
  for (const auto& [description, model] : models_) {
    EXPECT_OK(aclmdlRIDestroy(model));
  }
  for (aclrtStream stream : streams_) {
    EXPECT_OK(aclrtDestroyStream(stream));
  }
}

void RecordedProgram::write(Cell cell, int64_t value) {
  MUST(aclrtMemcpy(address(cell), sizeof value, &value, sizeof value, ACL_MEMCPY_DEFAULT));
}

Memory RecordedProgram::read() const {
  Memory memory = device_.download<int64_t>();
  for (Cell cell = 0; cell < static_cast<Cell>(memory.size()); ++cell) {
    if (program_.places[cell] == Place::kPinned) {
      memory[cell] = pinned_.data<int64_t>()[cell];
    } else if (program_.places[cell] == Place::kPageable) {
      memory[cell] = pageable_[cell];
    }
  }
  for (const auto& [cell, condition] : conditions_) {
    memory[cell] = read_device<int64_t>(condition.word);
  }
  return memory;
}

aclmdlRI RecordedProgram::record(const Model& model) {
  aclmdlRI& handle = models_[&model];
  if (handle != nullptr) {
    return handle;
  }
  if (model.built) {
    handle = begin_build();
    std::vector<aclrtStream> bound;
    for (const bool head : model.is_head) {
      const uint32_t flag = head ? ACL_MODEL_STREAM_FLAG_HEAD : ACL_MODEL_STREAM_FLAG_DEFAULT;
      bound.push_back(streams_.emplace_back(bind_stream(handle, flag)));
    }
    issue_tasks(model, bound);
    MUST(aclmdlRIBuildEnd(handle, nullptr));
    return handle;
  }
  aclrtStream first = streams_.emplace_back(new_stream());
  handle = begin_capture(first);
  for (const ConditionWord& word : model.words) {
    conditions_[word.cell] = new_condition(handle, word.initial, word.assign_default);
  }
  issue_tasks(model, {first});
  return end_capture(first);
}

void RecordedProgram::issue_tasks(const Model& model, std::vector<aclrtStream> streams) {
  while (streams.size() < model.is_head.size()) {
    streams.push_back(streams_.emplace_back(new_stream()));
  }
  std::vector<aclrtEvent> events(model.events);
  std::generate(events.begin(), events.end(), new_event);
  aclmdlRI built = model.built ? models_.at(&model) : nullptr;
  for (const Task& task : model.tasks) {
    std::visit(Issuer{*this, built, streams, events, streams[task.stream]}, task.action);
  }
  for (aclrtEvent event : events) {
    MUST(aclrtDestroyEvent(event));
  }
}

void* RecordedProgram::address(Cell cell) {
  switch (program_.places[cell]) {
    case Place::kDevice: return device_.data<int64_t>() + cell;
    case Place::kPinned: return pinned_.data<int64_t>() + cell;
    case Place::kPageable: return &pageable_[cell];
    case Place::kConditionWord: return conditions_.at(cell).word;
  }
  return nullptr;
}

}  // namespace acl_test::differential
