#include "tests/reliability/fuzz/caller.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "acl/acl.h"
#include "acl/acl_prof.h"
#include "tests/reliability/fuzz/rules.h"
#include "tests/reliability/fuzz/stories.h"
#include "tests/support/checks.h"

namespace acl_test::fuzz {
namespace {

constexpr std::string_view kFreesAllMemory = "aclFinalize*|aclrtResetDeviceForce";
// Mapping replaces the memory that an earlier mapping left to a model.
constexpr std::string_view kFreesSomeMemory =
    "aclrtFree*|acldvppFree|aclrtMapMem|aclrtUnmapMem|aclrtReleaseMemAddress|aclrtHostUnregister";
// These undo much of what the threads have built.
constexpr std::string_view kRare =
    "aclFinalize*|aclrtResetDevice|aclrtResetDeviceForce|aclrtDeviceTaskAbort|aclrtCreateContext";
constexpr std::string_view kReturnsAnEarlierCode = "aclrtGetLastError|aclrtPeekAtLastError";

size_t index_of(const Function& function, std::string_view patterns) {
  const auto& all = function.parameters;
  return std::find_if(all.begin(), all.end(),
                      [&](const Parameter& each) { return matches(patterns, each.name); }) -
         all.begin();
}

// A refusal is the library's own, and names the call. These codes mean that bad input got further.
void check_refusal(const Function& function, int code) {
  const std::string message = aclGetRecentErrMsg();
  const bool got_further = code == ACL_ERROR_RT_INTERNAL_ERROR ||
                           code == ACL_ERROR_RT_DRV_INTERNAL_ERROR ||
                           code == ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  if (got_further || !message.starts_with(function.name + ": ")) {
    ADD_FAILURE() << function.name << " returned " << code << ": " << message;
  }
}

// Their ids are counted up, so a new one bounds the rest.
void stop_open_ranges() {
  static uint32_t stopped = 0;
  uint32_t newest = 0;
  void* stamp = aclprofCreateStamp();
  ASSERT_EQ(aclprofRangeStart(stamp, &newest), ACL_SUCCESS);
  aclprofDestroyStamp(stamp);
  while (stopped < newest) {
    aclprofRangeStop(++stopped);
  }
}

}  // namespace

struct Caller::Target {
  explicit Target(const Function& described)
      : function(described),
        result_kind(find_kind(function.name == "aclprofCreateStamp" ? "stamp" : function.returns)) {
    for (const Parameter& parameter : function.parameters) {
      makers.push_back(maker_for(function, parameter));
    }
    for (const Kind& kind : kinds()) {
      if (!kind.destroyer.empty() &&
          (kind.destroyer == function.name || kind.destroyer == function.name + "Force")) {
        destroyed_kind = &kind;
      }
    }
  }

  bool has_rules() const {
    return std::find(makers.begin(), makers.end(), nullptr) == makers.end();
  }

  const Function& function;
  const Kind* result_kind;
  const Kind* destroyed_kind = nullptr;
  std::vector<Maker> makers;
  size_t stream = index_of(function, "stream");
  size_t activated = index_of(function, "activeStream|trueStream");
  bool frees_all = matches(kFreesAllMemory, function.name);
  bool frees = frees_all || matches(kFreesSomeMemory, function.name);
  bool is_rare = matches(kRare, function.name);
  // There are so many that they would crowd out the rest.
  bool is_operator = function.name.starts_with("aclnn");
  bool can_refuse = function.returns_code() && !matches(kReturnsAnEarlierCode, function.name);
};

std::vector<std::string> parameters_without_rules() {
  std::vector<std::string> missing;
  for (const auto& target : Caller::targets()) {
    for (size_t i = 0; i < target.makers.size(); ++i) {
      if (const Parameter& parameter = target.function.parameters[i]; !target.makers[i]) {
        missing.push_back(target.function.name + "(" + parameter.type + " " + parameter.name + ")");
      }
    }
  }
  return missing;
}

const std::vector<Caller::Target>& Caller::targets() {
  static const std::vector<Target> all(implemented_functions().begin(),
                                       implemented_functions().end());
  return all;
}

const Caller::Target* Caller::find_target(std::string_view name) {
  const auto found = std::find_if(targets().begin(), targets().end(),
                                  [&](const Target& each) { return each.function.name == name; });
  return found != targets().end() && found->has_rules() ? &*found : nullptr;
}

Caller::Caller(uint64_t seed, Surroundings& surroundings, std::shared_mutex& memory_lock)
    : random_(seed), surroundings_(surroundings), memory_lock_(memory_lock) {
  for (const Target& target : targets()) {
    tallies_[target.function.name] = {};
  }
}

void Caller::run_until(uint64_t total) {
  while (calls_ < total) {
    if (random_() % 16 == 0) {
      tell(stories()[random_() % stories().size()]);
    } else {
      step(random_target(false), {}, random_() % 2 == 0);
    }
    story_objects_.clear();
  }
}

void Caller::clean_up() {
  for (const Object object : surroundings_.world.take_all()) {
    destroy(object);
  }
  stop_open_ranges();
  EXPECT_EQ(aclInit(nullptr), ACL_SUCCESS);
  // Random calls leave failed work behind, which is all that it may complain of.
  if (aclFinalize() != ACL_SUCCESS) {
    EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"failed, and no wait has reported it"}));
  }
}

const Caller::Target& Caller::random_target(bool needs_stream) {
  while (true) {
    const Target* drawn = &targets()[random_() % targets().size()];
    if (drawn->is_operator && random_() % 10 != 0) {
      continue;
    }
    // Operators take turns, as chance alone would miss some of so many.
    for (bool seeks = drawn->is_operator && !needs_stream; seeks; seeks = !drawn->is_operator) {
      drawn = &targets()[next_operator_++ % targets().size()];
    }
    const Target& target = *drawn;
    if (target.has_rules() && (!target.is_rare || random_() % 8 == 0) &&
        (!needs_stream || target.stream < target.makers.size())) {
      return target;
    }
  }
}

void Caller::tell(std::string_view story) {
  const bool goes_wrong = random_() % 2 == 0;
  for (const std::string& text : split(story, ';')) {
    const auto words = split(text.substr(text.find_first_not_of(' ')), ' ');
    if (const Target* target = words[0] == "*" ? &random_target(true) : find_target(words[0])) {
      step(*target, fixed_arguments(*target, words), goes_wrong && random_() % 8 == 0);
    }
  }
}

Caller::Fixed Caller::fixed_arguments(const Target& target, const std::vector<std::string>& words) {
  Fixed fixed;
  for (size_t i = 1; i < words.size(); ++i) {
    const auto sides = split(words[i], '=');
    const char mark = sides[1][0];
    if (mark == '\'' || mark == '/') {
      const std::string text =
          mark == '/' ? surroundings_.directory + sides[1] : sides[1].substr(1);
      fixed[sides[0]] = bits_of(story_texts_.insert(text).first->c_str());
      continue;
    }
    if (mark != '@') {
      fixed[sides[0]] = mark == '#'
                            ? surroundings_.world.live(*find_kind(sides[1].substr(1)), random_())
                            : std::stoull(sides[1]);
      continue;
    }
    const Function& function = target.function;
    const Kind* kind = find_kind(function.parameters.at(index_of(function, sides[0])).type);
    int skipped = std::stoi(sides[1].substr(1));
    for (const Object& object : story_objects_) {
      if (object.kind == kind && skipped-- == 0) {
        fixed[sides[0]] = object.value;
      }
    }
  }
  return fixed;
}

void Caller::step(const Target& target, const Fixed& fixed, bool wild) {
  const int code = call(target, fixed, wild);
  if ((code == ACL_ERROR_RT_CONTEXT_NULL || code == ACL_ERROR_RT_STREAM_CONTEXT) &&
      random_() % 2 == 0) {
    call(*find_target("aclrtSetDevice"), {}, false);
  }
  for (const Object object : std::exchange(surplus_, {})) {
    destroy(object);
  }
}

int Caller::call(const Target& target, const Fixed& fixed, bool wild) {
  std::unique_lock exclusive(memory_lock_, std::defer_lock);
  std::shared_lock shared(memory_lock_, std::defer_lock);
  target.frees ? exclusive.lock() : shared.lock();

  const Function& function = target.function;
  const size_t count = function.parameters.size();
  Draft draft{random_, surroundings_, story_objects_};
  const size_t spoiled = wild && count > 0 ? random_() % count : count;
  for (size_t i = 0; i < count; ++i) {
    draft.wild = i == spoiled || (wild && draft.one_in(8));
    const auto given = fixed.find(function.parameters[i].name);
    draft.arguments.push_back(given == fixed.end() || draft.wild ? target.makers[i](draft)
                                                                 : given->second);
  }
  // A stream activates only those with a higher handle, so no model loops for ever.
  if (target.activated < count &&
      draft.arguments[target.activated] <= draft.arguments[target.stream]) {
    std::swap(draft.arguments[target.activated], draft.arguments[target.stream]);
    if (draft.arguments[target.activated] == draft.arguments[target.stream]) {
      draft.arguments[target.activated] = 0;
    }
  }

  const Bits result = function.call(draft.arguments.data());
  ++calls_;
  const int code = target.can_refuse ? static_cast<int>(result) : ACL_SUCCESS;
  if (code != ACL_SUCCESS || (target.result_kind != nullptr && result == 0)) {
    ++tallies_[function.name].refusals;
    check_refusal(function, code);
  } else {
    ++tallies_[function.name].successes;
    note_success(target, draft, result);
  }
  return code;
}

void Caller::note_success(const Target& target, const Draft& draft, Bits result) {
  World& world = surroundings_.world;
  const auto add = [&](Object object) {
    if (object.kind == nullptr || object.value == 0) {
      return;
    }
    if (!object.kind->is_memory) {
      story_objects_.push_back(object);
    }
    if (const auto surplus = world.add(object)) {
      surplus_.push_back(*surplus);
    }
  };
  add({target.result_kind, result});
  for (const auto& [kind, value] : draft.outputs) {
    add({kind, *value});
  }
  if (target.destroyed_kind != nullptr) {
    world.note_destroyed({target.destroyed_kind, draft.arguments[0]});
  }
  if (target.frees_all) {
    world.note_all_memory_freed();
  }
}

void Caller::destroy(Object object) {
  if (const Target* target = find_target(object.kind->destroyer)) {
    call(*target, {{target->function.parameters[0].name, object.value}}, false);
  }
}

}  // namespace acl_test::fuzz
