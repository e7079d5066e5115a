// A random model as plain data, which both the product and the interpreter run.
#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "acl/acl.h"

namespace acl_test::differential {

// The index of a 64-bit value.
using Cell = int;
using Memory = std::vector<int64_t>;

enum class Place { kDevice, kPinned, kPageable, kConditionWord };

// Inputs, loop counters and other values that steer control stay below this.
inline constexpr int kSmallValues = 4;

struct Model;

struct Add {
  Cell out, self, other;
  int64_t alpha;
};
struct Copy {
  Cell to, from;
};
struct SetLowByte {
  Cell to;
  uint8_t byte;
};
// A random integer below `bound`. The counter takes two cells.
struct Draw {
  Cell to, counter;
  int64_t bound;
};
struct Record {
  int event;
};
struct Wait {
  int event;
};
struct Activate {
  int target;
};
struct Switch {
  Cell left;
  aclrtCondition comparison;
  Cell right;
  aclrtCompareDataType width;
  int target;
};
struct End {};
struct Conditional {
  aclmdlRICondTaskType type;
  Cell word;
  std::vector<Model> branches;
};
struct Execute {
  std::shared_ptr<const Model> model;
};

using Action = std::variant<Add, Copy, SetLowByte, Draw, Record, Wait, Activate, Switch, End,
                            Conditional, Execute>;

struct Task {
  int stream;
  Action action;
};

struct ConditionWord {
  Cell cell;
  uint32_t initial;
  bool assign_default;
};

// The order of `tasks` is the order of issue, and also one legal order of execution: a stream's
// first task follows everything that activates it, except the task that closes a loop, which comes
// last in its loop. Each record serves one wait, which follows it.
struct Model {
  bool built = false;
  std::vector<bool> is_head{true};  // per stream; a capture begins on the first
  int events = 0;
  std::vector<ConditionWord> words;  // those of its branches too
  std::vector<Task> tasks;
};

struct Program {
  Model model;
  std::vector<Place> places;  // per cell
  Memory initial;
  std::vector<Cell> inputs;  // which the host changes between executions
  bool has_pageable_copy_in_loop = false;
};

// The result is free of races, and depends on the order and number of runs of its tasks.
Program generate(uint32_t seed);

}  // namespace acl_test::differential
