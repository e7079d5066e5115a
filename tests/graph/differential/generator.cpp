#include <random>
#include <utility>

#include "tests/graph/differential/program.h"

namespace acl_test::differential {
namespace {

constexpr int kMaxDepth = 4;
constexpr int kMaxLoopDepth = 3;
// The first cells hold their own index, and are never written.
constexpr Cell kZero = 0;
constexpr Cell kOne = 1;

// A model or branch that is being generated.
struct Draft {
  Model model;
  Draft* root = this;  // which owns the condition words
  std::vector<int> free_events;
  std::vector<int> strays;
};

// One thread of control. Races are avoided by ownership: a strand writes only its sum and new
// cells, and reads only those and cells that nothing writes until the strand has been joined.
struct Strand {
  Draft* draft;
  int stream;
  Cell sum;
  std::vector<Cell> readable;
  std::vector<Cell> small;  // readable, and below kSmallValues
  int depth = 0;
  int loops = 0;
  bool in_parallel = false;
};

// Where strands meet: at a stream that they all activate, or that waits for their records.
struct Meeting {
  int stream;
  int event = -1;
};

class Generator {
 public:
  explicit Generator(uint32_t seed) : random_(seed) {}

  Program run() {
    for (int value = 0; value < kSmallValues; ++value) {
      new_cell();
    }
    Strand strand{nullptr, 0, new_cell(), {}, {}};
    for (int i = 0; i < 4; ++i) {
      strand.small.push_back(new_input(Place::kDevice));
    }
    pinned_input_ = new_input(Place::kPinned);
    pageable_input_ = new_input(Place::kPageable);
    allows_pageable_in_loop_ = one_in(8);
    patterns_left_ = 2 + below(10);
    program_.model = whole_model(strand);
    return std::move(program_);
  }

 private:
  // The standard distributions differ between libraries; the engine does not.
  int below(int bound) { return static_cast<int>(random_() % bound); }
  bool one_in(int n) { return below(n) == 0; }
  Cell any_of(const std::vector<Cell>& cells) {
    return cells[below(static_cast<int>(cells.size()))];
  }

  Cell new_cell(Place place = Place::kDevice) {
    const auto cell = static_cast<Cell>(program_.places.size());
    program_.places.push_back(place);
    program_.initial.push_back(cell);
    return cell;
  }

  Cell new_input(Place place) { return program_.inputs.emplace_back(new_cell(place)); }

  static int new_stream(const Strand& strand, bool head = false) {
    std::vector<bool>& is_head = strand.draft->model.is_head;
    is_head.push_back(head);
    return static_cast<int>(is_head.size()) - 1;
  }

  static int take_event(const Strand& strand) {
    std::vector<int>& free = strand.draft->free_events;
    if (free.empty()) {
      return strand.draft->model.events++;
    }
    const int event = free.back();
    free.pop_back();
    return event;
  }

  static void emit(const Strand& strand, Action action) {
    strand.draft->model.tasks.push_back({strand.stream, std::move(action)});
  }

  static void wait_and_free(const Strand& strand, int event) {
    emit(strand, Wait{event});
    strand.draft->free_events.push_back(event);
  }

  static void mix(const Strand& strand, Cell cell) {
    emit(strand, Add{strand.sum, cell, strand.sum, 3});
  }

  static Strand nested(Strand strand, int stream) {
    strand.stream = stream;
    ++strand.depth;
    return strand;
  }

  Model whole_model(Strand strand) {
    Draft draft;
    draft.model.built = one_in(2);
    strand.draft = &draft;
    strand.stream = 0;
    strand.in_parallel = false;
    if (draft.model.built && one_in(4)) {
      built_parallel(strand, true);
    }
    do {
      sequence(strand);
    } while (strand.depth == 0 && patterns_left_ > 0);
    if (draft.model.built) {
      emit(strand, End{});
    }
    for (const int stream : draft.strays) {
      const Cell runs = new_cell();
      draft.model.tasks.push_back({stream, Add{runs, kOne, runs, 3}});
    }
    return std::move(draft.model);
  }

  // May move the strand to another stream.
  void sequence(Strand& strand) {
    for (int steps = below(4); steps > 0; --steps) {
      if (patterns_left_ <= 0 || strand.depth >= kMaxDepth || one_in(2)) {
        work(strand);
        continue;
      }
      --patterns_left_;
      if (one_in(7)) {
        inner_model(strand);
      } else if (strand.draft->model.built) {
        built_pattern(strand);
      } else if (one_in(4)) {
        captured_fork(strand);
      } else {
        conditional(strand);
      }
    }
  }

  void work(const Strand& strand) {
    switch (below(8)) {
      case 0: return host_traffic(strand);
      case 1: {
        const Cell value = new_cell();
        draw(strand, value, 1'000'003);
        return mix(strand, value);
      }
      case 2: return emit(strand, SetLowByte{strand.sum, static_cast<uint8_t>(below(256))});
      case 3: return mix(strand, any_of(strand.small));
      default: return mix(strand, strand.readable.empty() ? kOne : any_of(strand.readable));
    }
  }

  void draw(const Strand& strand, Cell to, int64_t bound) {
    const Cell counter = new_cell();
    new_cell();
    emit(strand, Draw{to, counter, bound});
  }

  void host_traffic(const Strand& strand) {
    const bool pageable = (strand.loops == 0 || allows_pageable_in_loop_) && one_in(2);
    program_.has_pageable_copy_in_loop |= pageable && strand.loops > 0;
    const Place place = pageable ? Place::kPageable : Place::kPinned;
    const Cell host = new_cell(place);
    const auto read = [&](Cell from) {
      const Cell value = new_cell();
      emit(strand, Copy{value, from});
      mix(strand, value);
    };
    if (one_in(2)) {
      read(one_in(2) ? host : pageable ? pageable_input_ : pinned_input_);
    }
    emit(strand, Copy{host, strand.sum});
    if (one_in(4)) {
      const Cell second = new_cell(one_in(2) ? place : Place::kPinned);
      emit(strand, Copy{second, host});
      read(second);
    } else if (one_in(2)) {
      read(host);
    }
  }

  void set_small(const Strand& strand, Cell cell) {
    if (one_in(5)) {
      draw(strand, cell, kSmallValues);
    } else {
      emit(strand, Copy{cell, any_of(strand.small)});
    }
  }

  void inner_model(const Strand& strand) {
    const auto model = std::make_shared<const Model>(whole_model(nested(strand, 0)));
    for (int runs = 1 + below(2); runs > 0; --runs) {
      emit(strand, Execute{model});
    }
  }

  // A strand that runs beside `parent`, and sees the parent's sum as it is now unless it is a head.
  Strand child_of(const Strand& parent, bool head = false) {
    Strand child = nested(parent, new_stream(parent, head));
    child.sum = new_cell();
    child.in_parallel = true;
    if (!head) {
      child.readable = {new_cell()};
      emit(parent, Copy{child.readable.front(), parent.sum});
    }
    return child;
  }

  void captured_fork(const Strand& strand) {
    std::vector<Strand> children;
    for (int count = 1 + below(3); count > 0; --count) {
      const Strand& child = children.emplace_back(child_of(strand));
      const int event = take_event(strand);
      emit(strand, Record{event});
      wait_and_free(child, event);
    }
    for (Strand& child : children) {
      work(child);
      sequence(child);
    }
    for (const Strand& child : children) {
      Strand own = nested(strand, strand.stream);
      sequence(own);
      const int event = take_event(strand);
      emit(child, Record{event});
      wait_and_free(strand, event);
      mix(strand, child.sum);
    }
  }

  void conditional(const Strand& strand) {
    const Cell word = new_cell(Place::kConditionWord);
    program_.initial[word] = below(kSmallValues);
    strand.draft->root->model.words.push_back(
        {word, static_cast<uint32_t>(program_.initial[word]), one_in(2)});
    if (!one_in(4)) {
      set_small(strand, word);
    }
    const bool loops = strand.loops < kMaxLoopDepth && one_in(3);
    const auto choice = one_in(2) ? ACL_MODEL_RI_COND_TYPE_IF : ACL_MODEL_RI_COND_TYPE_SWITCH;
    Conditional task{loops ? ACL_MODEL_RI_COND_TYPE_WHILE : choice, word, {}};
    const int most_branches = choice == ACL_MODEL_RI_COND_TYPE_IF ? 2 : 5;
    for (int count = loops ? 1 : 1 + below(most_branches); count > 0; --count) {
      Draft branch;
      branch.root = strand.draft->root;
      Strand body = nested(strand, 0);
      body.draft = &branch;
      if (loops) {
        ++body.loops;
        body.small.push_back(word);
      }
      sequence(body);
      if (loops) {
        emit(body, Add{word, word, kOne, -1});
      }
      task.branches.push_back(std::move(branch.model));
    }
    emit(strand, std::move(task));
    if (!loops && one_in(2)) {
      emit(strand, Add{word, word, kOne, 1});  // shows whether the default is assigned again
    }
  }

  void built_pattern(Strand& strand) {
    const int pattern = below(12);
    if (pattern < 3) {
      built_choice(strand);
    } else if (pattern < 6) {
      built_parallel(strand, false);
    } else if (pattern < 10 && strand.loops < kMaxLoopDepth) {
      built_loop(strand);
    } else if (strand.in_parallel || !one_in(3)) {
      emit(strand, Activate{new_stray(strand)});
    } else {
      switch_at_random(strand, new_stray(strand));  // a dead end, which may miss the end task
    }
  }

  // A stream that nothing joins. However often it is activated, it runs once.
  int new_stray(const Strand& strand) {
    std::vector<int>& strays = strand.draft->strays;
    return strays.empty() || one_in(2) ? strays.emplace_back(new_stream(strand)) : strays.back();
  }

  void switch_to(const Strand& strand, int target, Cell left, aclrtCondition comparison,
                 Cell right) {
    const auto width = one_in(2) ? ACL_RT_SWITCH_INT32 : ACL_RT_SWITCH_INT64;
    emit(strand, Switch{left, comparison, right, width, target});
  }

  void switch_at_random(const Strand& strand, int target) {
    const Cell left = any_of(strand.small);
    const auto comparison = static_cast<aclrtCondition>(below(ACL_RT_LESS_OR_EQUAL + 1));
    switch_to(strand, target, left, comparison, 1 + below(2));
  }

  static Meeting meeting_by_event(const Strand& strand) {
    const Meeting meeting{new_stream(strand), take_event(strand)};
    emit(strand, Activate{meeting.stream});
    return meeting;
  }

  Meeting new_meeting(const Strand& strand) {
    return one_in(2) ? Meeting{new_stream(strand)} : meeting_by_event(strand);
  }

  static void arrive(const Strand& strand, const Meeting& meeting) {
    emit(strand, meeting.event < 0 ? Action{Activate{meeting.stream}} : Record{meeting.event});
  }

  static void continue_from(const Meeting& meeting, Strand& strand) {
    strand.stream = meeting.stream;
    if (meeting.event >= 0) {
      wait_and_free(strand, meeting.event);
    }
  }

  void built_choice(Strand& strand) {
    const Meeting meeting = new_meeting(strand);
    std::vector<Strand> arms = {nested(strand, strand.stream)};
    for (int count = 1 + below(3); count > 0; --count) {
      if (meeting.event < 0 && one_in(4)) {
        switch_at_random(strand, meeting.stream);
      } else {
        switch_at_random(strand, arms.emplace_back(nested(strand, new_stream(strand))).stream);
      }
      if (one_in(3)) {
        work(strand);
      }
    }
    for (Strand& arm : arms) {
      sequence(arm);
      arrive(arm, meeting);
    }
    continue_from(meeting, strand);
  }

  void built_parallel(Strand& strand, bool heads) {
    const bool parent_waits = one_in(3);
    Meeting meeting = parent_waits ? Meeting{-1, take_event(strand)} : new_meeting(strand);
    std::vector<Strand> children;
    for (int count = 1 + below(3); count > 0; --count) {
      const Strand& child = children.emplace_back(child_of(strand, heads));
      if (!heads) {
        emit(strand, Activate{child.stream});
      }
    }
    for (Strand& child : children) {
      if (&child != &children.front() && one_in(3)) {
        switch_at_random(child, new_stray(child));  // it may never arrive
      }
      work(child);
      sequence(child);
      arrive(child, meeting);
    }
    Strand own = nested(strand, strand.stream);
    own.in_parallel = true;
    sequence(own);
    if (parent_waits) {
      meeting.stream = own.stream;
    } else {
      arrive(own, meeting);
    }
    continue_from(meeting, strand);
    for (const Strand& child : children) {
      mix(strand, child.sum);
    }
  }

  void built_loop(Strand& strand) {
    enum Exit { kFallThrough, kSwitchAtTop, kSwitchAtBottom, kEvent };
    const auto exit = static_cast<Exit>(below(kEvent + 1));
    const Cell counter = new_cell();
    set_small(strand, counter);
    Meeting after = exit == kEvent ? meeting_by_event(strand) : Meeting{new_stream(strand)};
    const int top = new_stream(strand);
    emit(strand, Activate{top});

    Strand body = nested(strand, top);
    ++body.loops;
    body.small.push_back(counter);
    if (exit == kSwitchAtTop) {
      switch_to(body, after.stream, counter, ACL_RT_LESS_OR_EQUAL, kZero);
    } else if (exit == kEvent) {
      arrive(body, after);
    }
    work(body);
    sequence(body);
    emit(body, Add{counter, counter, kOne, -1});
    if (exit == kSwitchAtBottom) {
      switch_to(body, after.stream, counter, ACL_RT_LESS, kOne);
    }
    if (exit == kSwitchAtTop || exit == kSwitchAtBottom) {
      emit(body, Activate{top});
    } else {
      switch_to(body, top, counter, ACL_RT_GREATER, kZero);
    }
    if (exit == kFallThrough) {
      after.stream = body.stream;
    }
    continue_from(after, strand);
  }

  std::mt19937 random_;
  Program program_;
  Cell pinned_input_ = 0;
  Cell pageable_input_ = 0;
  bool allows_pageable_in_loop_ = false;
  int patterns_left_ = 0;
};

}  // namespace

Program generate(uint32_t seed) { return Generator(seed).run(); }

}  // namespace acl_test::differential
