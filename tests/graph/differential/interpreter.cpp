#include "tests/graph/differential/interpreter.h"

#include <algorithm>

namespace acl_test::differential {
namespace {

bool holds(int64_t left, aclrtCondition comparison, int64_t right) {
  switch (comparison) {
    case ACL_RT_EQUAL: return left == right;
    case ACL_RT_NOT_EQUAL: return left != right;
    case ACL_RT_GREATER: return left > right;
    case ACL_RT_GREATER_OR_EQUAL: return left >= right;
    case ACL_RT_LESS: return left < right;
    case ACL_RT_LESS_OR_EQUAL: return left <= right;
  }
  return false;
}

class Execution {
 public:
  Execution(const Model& model, Memory& memory, const RandomSource& random)
      : model_(model),
        memory_(memory),
        random_(random),
        first_task_(model.is_head.size(), model.tasks.size()),
        activated_(model.built ? model.is_head : std::vector<bool>(model.is_head.size(), true)),
        running_(model.is_head.size()),
        recorded_(model.events),
        reached_end_(!model.built) {
    for (size_t i = model.tasks.size(); i > 0; --i) {
      first_task_[model.tasks[i - 1].stream] = i - 1;
    }
  }

  bool run() {
    for (const ConditionWord& word : model_.words) {
      if (word.assign_default) {
        memory_[word.cell] = word.initial;
      }
    }
    while (next_ < model_.tasks.size()) {
      const Task& task = model_.tasks[next_];
      stream_ = task.stream;
      if (next_++ == first_task_[stream_]) {
        running_[stream_] = activated_[stream_];
        activated_[stream_] = false;
      }
      if (running_[stream_] || std::holds_alternative<Wait>(task.action)) {
        std::visit(*this, task.action);
      }
    }
    return reached_end_ && inner_models_ended_;
  }

  void operator()(const Add& add) {
    const auto wrapping = [](int64_t value) { return static_cast<uint64_t>(value); };
    memory_[add.out] = static_cast<int64_t>(wrapping(memory_[add.self]) +
                                            wrapping(add.alpha) * wrapping(memory_[add.other]));
  }

  void operator()(const Copy& copy) { memory_[copy.to] = memory_[copy.from]; }

  void operator()(const SetLowByte& set) { memory_[set.to] = (memory_[set.to] & ~0xff) | set.byte; }

  void operator()(const Draw& draw) {
    memory_[draw.to] = random_(&memory_[draw.counter], draw.bound);
  }

  void operator()(const Record& record) { recorded_[record.event] = true; }

  // A wait takes the records since the previous one, even if its own stream is not running.
  void operator()(const Wait& wait) {
    running_[stream_] = running_[stream_] && recorded_[wait.event];
    recorded_[wait.event] = false;
  }

  void operator()(const Activate& activate) {
    activated_[activate.target] = true;
    next_ = std::min(next_, first_task_[activate.target]);
  }

  void operator()(const Switch& task) {
    if (holds(memory_[task.left], task.comparison, memory_[task.right])) {
      running_[stream_] = false;
      (*this)(Activate{task.target});
    }
  }

  void operator()(const End& /*end*/) { reached_end_ = true; }

  void operator()(const Conditional& task) {
    if (task.type == ACL_MODEL_RI_COND_TYPE_WHILE) {
      while (memory_[task.word] != 0) {
        run_inner(task.branches.front());
      }
      return;
    }
    const auto word = static_cast<uint64_t>(memory_[task.word]);
    const uint64_t branch = task.type == ACL_MODEL_RI_COND_TYPE_SWITCH ? word : word == 0;
    if (branch < task.branches.size()) {
      run_inner(task.branches[branch]);
    }
  }

  void operator()(const Execute& task) { run_inner(*task.model); }

 private:
  void run_inner(const Model& model) { inner_models_ended_ &= interpret(model, memory_, random_); }

  const Model& model_;
  Memory& memory_;
  const RandomSource& random_;
  std::vector<size_t> first_task_;
  std::vector<bool> activated_;
  std::vector<bool> running_;
  std::vector<bool> recorded_;
  size_t next_ = 0;
  int stream_ = 0;
  bool reached_end_;
  bool inner_models_ended_ = true;
};

}  // namespace

bool interpret(const Model& model, Memory& memory, const RandomSource& random) {
  return Execution(model, memory, random).run();
}

}  // namespace acl_test::differential
