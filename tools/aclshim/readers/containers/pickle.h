#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim {

// An object of a pickle. Objects may be shared, and may hold themselves.
struct PickleObject {
  enum class Kind : uint8_t {
    kNone,
    kBool,        // `integer`
    kInteger,     // `integer`
    kBigInteger,  // `text` has its bytes, the lowest first
    kFloat,       // `real`
    kString,      // `text`, as UTF-8
    kBytes,       // `text`
    kTuple,       // `items`
    kList,        // `items`; a set too
    kDict,        // `items`: a key, its value, the next key, ...
    kGlobal,      // `text`, such as "collections.OrderedDict"
    kCall,        // `items`: a function, a tuple of arguments, and what was then put in the result
    kPersistent,  // `items`: the identifier of something outside the pickle
  };

  Kind kind = Kind::kNone;
  int64_t integer = 0;
  double real = 0;
  std::string_view text{};
  std::vector<PickleObject*> items{};
  const PickleObject* state = nullptr;  // of a kCall, if the pickle sets one
};

// Reads a pickle of protocol 2 to 5 as plain data. A call is noted, and never made.
class Pickle {
 public:
  static constexpr uint64_t kLongest = uint64_t{64} << 20;

  // Takes one pickle from the front of `bytes`, which must outlive it.
  Pickle(std::string_view& bytes, const std::string& file);
  Pickle(const Pickle&) = delete;
  Pickle& operator=(const Pickle&) = delete;

  const PickleObject& root() const { return *root_; }
  const std::deque<PickleObject>& objects() const { return objects_; }

 private:
  class Parser;

  // A flat store frees any depth of nesting without recursion.
  std::deque<PickleObject> objects_;
  std::deque<std::string> global_names_;
  const PickleObject* root_ = nullptr;
};

}  // namespace aclshim
