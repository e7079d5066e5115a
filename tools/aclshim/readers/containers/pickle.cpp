#include "tools/aclshim/readers/containers/pickle.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/aclshim/base/failure.h"

namespace aclshim {

// The opcodes are described in Python's pickletools.
class Pickle::Parser {
 public:
  Parser(Pickle& pickle, std::string_view& bytes, const std::string& file)
      : pickle_(pickle), rest_(bytes), file_(file) {}

  const PickleObject* parse() {
    for (size_t steps = 0; steps < 4 * kMostObjects; ++steps) {
      const auto opcode = static_cast<uint8_t>(take(1)[0]);
      if (opcode == '.') {  // STOP
        return pop();
      }
      step(opcode);
    }
    too_large();
  }

 private:
  using Kind = PickleObject::Kind;
  static constexpr size_t kMostObjects = 2'000'000;

  void step(uint8_t opcode) {
    switch (opcode) {
      case 0x80: take(1); return;                                      // PROTO
      case 0x95: take(8); return;                                      // FRAME
      case '(': return marks_.push_back(stack_.size());                // MARK
      case '0': pop(); return;                                         // POP
      case '1': pop_to_mark(); return;                                 // POP_MARK
      case '2': return stack_.push_back(top());                        // DUP
      case 'q': return remember(number(1));                            // BINPUT
      case 'r': return remember(number(4));                            // LONG_BINPUT
      case 0x94: return remember(memo_.size());                        // MEMOIZE
      case 'h': return recall(number(1));                              // BINGET
      case 'j': return recall(number(4));                              // LONG_BINGET
      case 'N': return push({});                                       // NONE
      case 0x88: return push({.kind = Kind::kBool, .integer = 1});     // NEWTRUE
      case 0x89: return push({.kind = Kind::kBool});                   // NEWFALSE
      case 'K': return push_integer(number(1));                        // BININT1
      case 'M': return push_integer(number(2));                        // BININT2
      case 'J': return push_signed(4);                                 // BININT
      case 0x8a: return push_signed(number(1));                        // LONG1
      case 0x8b: return push_signed(number(4));                        // LONG4
      case 'G': return push_float();                                   // BINFLOAT
      case 'U':                                                        // SHORT_BINSTRING
      case 0x8c: return push_text(Kind::kString, 1);                   // SHORT_BINUNICODE
      case 'T':                                                        // BINSTRING
      case 'X': return push_text(Kind::kString, 4);                    // BINUNICODE
      case 0x8d: return push_text(Kind::kString, 8);                   // BINUNICODE8
      case 'C': return push_text(Kind::kBytes, 1);                     // SHORT_BINBYTES
      case 'B': return push_text(Kind::kBytes, 4);                     // BINBYTES
      case 0x8e:                                                       // BINBYTES8
      case 0x96: return push_text(Kind::kBytes, 8);                    // BYTEARRAY8
      case ')': return push_items(Kind::kTuple, {});                   // EMPTY_TUPLE
      case 0x85:                                                       // TUPLE1
      case 0x86:                                                       // TUPLE2
      case 0x87: return push_items(Kind::kTuple, pop(opcode - 0x84));  // TUPLE3
      case 't': return push_items(Kind::kTuple, pop_to_mark());        // TUPLE
      case ']':                                                        // EMPTY_LIST
      case 0x8f: return push_items(Kind::kList, {});                   // EMPTY_SET
      case 'l':                                                        // LIST
      case 0x91: return push_items(Kind::kList, pop_to_mark());        // FROZENSET
      case 'a': return extend(Kind::kList, pop(1));                    // APPEND
      case 'e':                                                        // APPENDS
      case 0x90: return extend(Kind::kList, pop_to_mark());            // ADDITEMS
      case '}': return push_items(Kind::kDict, {});                    // EMPTY_DICT
      case 's': return extend(Kind::kDict, pop(2));                    // SETITEM
      case 'u': return extend(Kind::kDict, pop_to_mark());             // SETITEMS
      case 'c': return push_global_of_lines();                         // GLOBAL
      case 0x93: return push_global_of_stack();                        // STACK_GLOBAL
      case 'R':                                                        // REDUCE
      case 0x81: return push_items(Kind::kCall, pop(2));               // NEWOBJ
      case 'b': return set_state();                                    // BUILD
      case 'Q': return push_items(Kind::kPersistent, pop(1));          // BINPERSID
      default: malformed(fmt::format("the opcode 0x{:02x} is not one that tensors need", opcode));
    }
  }

  [[noreturn]] void malformed(std::string_view why) const {
    fail("{}: the pickle is malformed: {}", file_, why);
  }

  [[noreturn]] void too_large() const {
    fail("{}: the pickle has more than the limit of {} objects", file_, kMostObjects);
  }

  std::string_view take(uint64_t size) {
    if (size > rest_.size()) {
      fail("{}: the pickle is truncated, or longer than the limit of 64 MiB", file_);
    }
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }

  uint64_t number(size_t size) {
    uint64_t value = 0;
    std::memcpy(&value, take(size).data(), size);
    return value;
  }

  void push(PickleObject object) {
    if (pickle_.objects_.size() == kMostObjects) {
      too_large();
    }
    stack_.push_back(&pickle_.objects_.emplace_back(std::move(object)));
  }

  void push_integer(uint64_t bits) {
    push({.kind = Kind::kInteger, .integer = static_cast<int64_t>(bits)});
  }

  void push_signed(uint64_t size) {
    if (size > 8) {
      push({.kind = Kind::kBigInteger, .text = take(size)});
      return;
    }
    const uint64_t sign = size == 0 ? 0 : uint64_t{1} << (8 * size - 1);
    push_integer((number(size) ^ sign) - sign);
  }

  void push_float() {
    push({.kind = Kind::kFloat, .real = std::bit_cast<double>(__builtin_bswap64(number(8)))});
  }

  void push_text(Kind kind, size_t length_size) {
    push({.kind = kind, .text = take(number(length_size))});
  }

  void push_items(Kind kind, std::vector<PickleObject*> items) {
    push({.kind = kind, .items = std::move(items)});
  }

  void push_global(std::string_view module, std::string_view name) {
    constexpr size_t kMostGlobals = 10'000;
    if (pickle_.global_names_.size() == kMostGlobals) {
      fail("{}: the pickle names more than the limit of {} classes", file_, kMostGlobals);
    }
    push({.kind = Kind::kGlobal,
          .text = pickle_.global_names_.emplace_back(
              fmt::format("{}.{}", module.substr(0, 200), name.substr(0, 200)))});
  }

  std::string_view line() {
    const std::string_view text = take(rest_.find('\n'));
    take(1);
    return text;
  }

  void push_global_of_lines() {
    const std::string_view module = line();
    push_global(module, line());
  }

  void push_global_of_stack() {
    const std::vector<PickleObject*> names = pop(2);
    push_global(names[0]->text, names[1]->text);
  }

  void need(size_t count) const {
    if (stack_.size() - (marks_.empty() ? 0 : marks_.back()) < count) {
      malformed("it takes from an empty stack");
    }
  }

  PickleObject* top() const {
    need(1);
    return stack_.back();
  }

  std::vector<PickleObject*> pop(size_t count) {
    need(count);
    std::vector<PickleObject*> items(stack_.end() - static_cast<ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
  }

  PickleObject* pop() { return pop(1)[0]; }

  std::vector<PickleObject*> pop_to_mark() {
    if (marks_.empty()) {
      malformed("a mark is missing");
    }
    std::vector<PickleObject*> items = pop(stack_.size() - marks_.back());
    marks_.pop_back();
    return items;
  }

  void extend(Kind kind, const std::vector<PickleObject*>& items) {
    PickleObject& target = *top();
    if ((target.kind != kind && target.kind != Kind::kCall) ||
        (kind == Kind::kDict && items.size() % 2 != 0)) {
      malformed("items are added to something that cannot hold them");
    }
    target.items.insert(target.items.end(), items.begin(), items.end());
  }

  void set_state() {
    const PickleObject* state = pop();
    if (top()->kind != Kind::kCall) {
      malformed("plain data is given a state");
    }
    top()->state = state;
  }

  void remember(uint64_t index) {
    if (index >= kMostObjects) {
      too_large();
    }
    memo_.resize(std::max<size_t>(memo_.size(), index + 1));
    memo_[index] = top();
  }

  void recall(uint64_t index) {
    if (index >= memo_.size() || memo_[index] == nullptr) {
      malformed("it refers to an object that it has not made");
    }
    stack_.push_back(memo_[index]);
  }

  Pickle& pickle_;
  std::string_view& rest_;
  const std::string& file_;
  std::vector<PickleObject*> stack_;
  std::vector<size_t> marks_;
  std::vector<PickleObject*> memo_;
};

Pickle::Pickle(std::string_view& bytes, const std::string& file) {
  root_ = Parser(*this, bytes, file).parse();
}

}  // namespace aclshim
