#include "tools/aclshim/readers/recording/model_description.h"

#include "acl/acl.h"
#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/constants.h"

namespace aclshim {
namespace {

using format::Json;

constexpr std::size_t kMostStreams = 2048;
constexpr std::size_t kMostEvents = 65536;

// Bounds the text before it is parsed. A parsed value takes far more memory than its text, copying
// one recurses, and an ordered object is searched from its start for each member.
class JsonLimits : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& /*name*/) override {
    constexpr int kMostMembers = 256;
    if (++members_.back() > kMostMembers) {
      fail("an object has more than {} members", kMostMembers);
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& /*error*/) override {
    fail("not JSON in UTF-8, at byte {}", position);
  }

 private:
  bool count() {
    constexpr std::size_t kMostValues = format::kLargestDescription / 8;
    if (++values_ > kMostValues) {
      fail("more than {} values", kMostValues);
    }
    return true;
  }
  bool open() {
    constexpr std::size_t kDeepest = 4 * format::kDeepestModel + 16;
    members_.push_back(0);
    if (members_.size() > kDeepest) {
      fail("nested deeper than the limit of {} levels", kDeepest);
    }
    return count();
  }
  bool close() {
    members_.pop_back();
    return true;
  }

  std::vector<int> members_;
  std::size_t values_ = 0;
};

const Json& member_list(const Json& object, const char* key) {
  if (!object.contains(key) || !object[key].is_array()) {
    fail("\"{}\" must be a list", key);
  }
  return object[key];
}

void require_below(const Json& object, const char* key, std::size_t end) {
  if (!object.contains(key) || !object[key].is_number_unsigned() || object[key] >= end) {
    fail("\"{}\" must be a whole number below {}", key, end);
  }
}

// Gives the first, once there are `count` of the same type and shape.
format::View tensors_alike(const Json& step, std::size_t count) {
  const Json& tensors = member_list(step, "tensors");
  if (tensors.size() != count) {
    fail("it has {} tensors; expected {}", tensors.size(), count);
  }
  format::View first = format::view_from_json(tensors.front());
  const format::View last = format::view_from_json(tensors.back());
  if (first.type != last.type || first.shape != last.shape) {
    fail("its tensors differ in type or shape");
  }
  return first;
}

void require_words(const Json& step, std::size_t count, int least_bits) {
  const format::View word = tensors_alike(step, count);
  if (word.element_count() != 1 || word.type->bits < least_bits) {
    fail("each tensor must be one integer of at least {} bits", least_bits);
  }
}

void require_rows(const Json& step, std::size_t count) {
  tensors_alike(step, count);
  for (const Json& tensor : step["tensors"]) {
    const format::View rows = format::view_from_json(tensor);
    if (rows.type != &format::byte_type() || rows.shape.size() != 2 || rows.element_count() == 0 ||
        rows.strides[1] != 1 || rows.strides[0] < rows.shape[1] ||
        (count == 1 && rows.shape[0] != 1)) {
      fail("each tensor must be {} of bytes", count == 1 ? "one row" : "rows");
    }
  }
}

}  // namespace

ModelDescription::ModelDescription(const std::string& text) {
  try {
    JsonLimits limits;
    Json::sax_parse(text, &limits);
    model_ = Json::parse(text);
    check_model(model_, 1);
  } catch (const std::exception& error) {
    fail("the model's description{}: {}", steps_ > 0 ? fmt::format(", step {}", steps_) : "",
         error.what());
  }
}

void ModelDescription::check_model(const Json& model, int depth) {
  if (depth > format::kDeepestModel) {
    fail("models are nested deeper than the limit of {}", format::kDeepestModel);
  }
  const Json& steps = member_list(model, "steps");
  const std::size_t streams = model.contains("streams") ? member_list(model, "streams").size() : 0;
  if (model.contains("streams") && (streams == 0 || streams > kMostStreams)) {
    fail("a built model has {} streams; expected 1 to {}", streams, kMostStreams);
  }
  may_loop_ = may_loop_ || streams > 0;
  for (const Json& step : steps) {
    ++steps_;
    check_step(step, streams, depth);
  }
}

void ModelDescription::check_step(const Json& step, std::size_t streams, int depth) {
  const std::string kind = step.at("step");
  if (streams > 0) {
    require_below(step, "stream", streams);
  }
  if (step.contains("tensors")) {
    for (const Json& tensor : member_list(step, "tensors")) {
      tensors_.push_back(&tensor);
    }
  }
  if (kind == "operator" || kind == "random" || kind == "media") {
    member_list(step, "tensors");
    has_pictures_ = has_pictures_ || kind == "media";
    draws_ = draws_ || kind == "random";
  } else if (kind == "copy" || kind == "memset") {
    require_rows(step, kind == "copy" ? 2 : 1);
  } else if (kind == "write") {
    require_words(step, 1, 64);
  } else if (kind == "condition") {
    require_words(step, 1, 64);
    require_below(step, "type", ACL_MODEL_RI_COND_TYPE_SWITCH + 1);
    may_loop_ = may_loop_ || step["type"] == ACL_MODEL_RI_COND_TYPE_WHILE;
    for (const Json& branch : member_list(step, "branches")) {
      if (branch.contains("streams")) {
        fail("a branch cannot be a built model");
      }
      check_model(branch, depth + 1);
    }
  } else if (kind == "execute") {
    check_model(step.at("model"), depth + 1);
  } else if (streams > 0 && (kind == "switch" || kind == "activate")) {
    require_below(step, "target", streams);
    if (kind == "switch") {
      require_words(step, 2, 32);
      require_below(step, "condition", ACL_RT_LESS_OR_EQUAL + 1);
    }
  } else if (streams > 0 && (kind == "record" || kind == "wait" || kind == "reset")) {
    require_below(step, "event", kMostEvents);
  } else if (streams == 0 || kind != "end") {
    fail("\"{:.40}\" is not a step of a {} model", kind, streams > 0 ? "built" : "captured");
  }
}

}  // namespace aclshim
