#include "tools/aclshim/compare/files/items.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/compare/measure/wrong_type.h"

namespace aclshim {
namespace {

// One side of a pair of arrays, with what the options say of it.
class ArraySide {
 public:
  ArraySide(const Item& item, const Item& partner, const CompareOptions& options) : item_(item) {
    const auto for_either = [&](const auto& rules) {
      const auto* own = find_by_name(rules, item.name());
      return own != nullptr ? own : find_by_name(rules, partner.name());
    };
    const ByName<Dtype>* dtype = for_either(options.dtypes_by_name);
    const ByName<Shape>* shape = for_either(options.shapes_by_name);
    dtype_ = dtype != nullptr ? dtype->value : options.dtype;
    shape_ = shape != nullptr ? shape->value : options.shape;
    is_vouched_for_ = dtype != nullptr && dtype->is_exact();
    if (item.kind == Item::Kind::kArray) {
      open_with_header();
    }
  }

  // What the options leave unsaid comes from the other side, if that is open.
  void open_if_raw(const ArraySide& other) {
    if (array_) {
      return;
    }
    if (!dtype_ && !other.array_) {
      fail("{}: a raw file does not say its type; give --dtype", item_.path.string());
    }
    const Dtype dtype = dtype_ ? *dtype_ : other.array().dtype();
    const bool fits_other =
        other.array_ && file_size(item_.path) == other.array().count() * info(dtype).width;
    array_ = open_raw(item_.path, dtype, !shape_ && fits_other ? other.array().shape() : shape_);
    has_given_type_ = true;
  }

  void refuse_wrong_type(decltype(why_wrong_type)* why_wrong = why_wrong_type) const {
    if (const auto why = is_vouched_for_ ? std::nullopt : why_wrong(array())) {
      fail(
          "{0}: this does not look like {1}: {2}. Give this file's type by its name, as in "
          "--dtype {3}=int32, or --dtype {3}={1} if that is right",
          array().path().string(), info(array().dtype()).name, *why, item_.name());
    }
  }

  const ArrayFile& array() const { return array_.value(); }
  bool has_given_type() const { return has_given_type_; }
  const std::optional<Dtype>& given_dtype() const { return dtype_; }
  const std::optional<Shape>& given_shape() const { return shape_; }

 private:
  // --dtype names the type of bits that were saved as unsigned integers, and never changes others.
  void open_with_header() {
    array_ = item_.open();
    const DtypeInfo& stored = info(array_->dtype());
    if (dtype_ && item_.opaque_type.empty() && stored.npy_code.starts_with('u') &&
        info(*dtype_).is_float() && stored.width == info(*dtype_).width) {
      array_->reinterpret(*dtype_);
      has_given_type_ = true;
    }
  }

  const Item& item_;
  std::optional<Dtype> dtype_;
  std::optional<Shape> shape_;
  bool is_vouched_for_ = false;
  bool has_given_type_ = false;
  std::optional<ArrayFile> array_;
};

// A type such as float8 compares bit for bit, and only with itself.
void judge_opaque_types(const Item& a, const Item& b, const ArrayPair& pair, TensorResult& result) {
  const auto name = [](const Item& item, const ArrayFile& array) {
    return item.opaque_type.empty() ? info(array.dtype()).name : item.opaque_type;
  };
  const bool has_raw_side = a.kind == Item::Kind::kRaw || b.kind == Item::Kind::kRaw;
  const std::string types =
      fmt::format("A is {} and B is {}", name(a, pair.a()), name(b, pair.b()));
  if (a.opaque_type != b.opaque_type && !has_raw_side) {
    result.remark(Status::kMissing, types + ", whose values cannot be compared");
    return;
  }
  judge_elements(pair, {.source = "compared by their bits"}, result);
  result.notes.push_back(types + "; their bits must be equal");
}

TensorResult judge_arrays(const Item& item_a, const Item& item_b, const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  ArraySide a(item_a, item_b, options);
  ArraySide b(item_b, item_a, options);
  const bool both_raw = item_a.kind == Item::Kind::kRaw && item_b.kind == Item::Kind::kRaw;
  const bool neither_raw = item_a.kind != Item::Kind::kRaw && item_b.kind != Item::Kind::kRaw;
  // In a folder, the option is for the raw files beside these.
  if (neither_raw && a.given_shape() && a.given_shape() != a.array().shape() &&
      comparison.report.kind == InputKind::kArrays) {
    fail("--shape {} applies only to raw files, and {} has the shape {}",
         shape_text(*a.given_shape()), a.array().path().string(), shape_text(a.array().shape()));
  }
  a.open_if_raw(b);
  b.open_if_raw(a);
  // Where only B is no good as a float, it is a wrong result, and it differs.
  if (a.has_given_type() && b.has_given_type()) {
    a.refuse_wrong_type();
  }
  if (b.has_given_type() && b.array().dtype() == Dtype::kBool) {
    b.refuse_wrong_type();
  }
  TensorResult result;
  const std::optional<ArrayPair> pair = pair_up(a.array(), b.array(), comparison.progress, result);
  if (!pair) {
    if (both_raw) {
      result.notes.emplace_back("the files have different sizes, so one may be cut short");
    }
    return result;
  }
  if (!item_a.opaque_type.empty() || !item_b.opaque_type.empty()) {
    judge_opaque_types(item_a, item_b, *pair, result);
    return result;
  }
  // A Python float is a float64, but most are computed from float32 values, as a mean loss is.
  const bool is_python_float =
      pair->dtype() == Dtype::kFloat64 && (item_a.is_python_float || item_b.is_python_float);
  const Dtype precision = is_python_float ? Dtype::kFloat32 : pair->dtype();
  judge_elements(*pair, allowing_sums(comparison.tolerances.choose(precision, item_a.name())),
                 result);
  if (a.has_given_type() && b.has_given_type() && result.status == Status::kAgree &&
      !result.identical()) {
    a.refuse_wrong_type(why_maybe_wrong_type);
  }
  explain_mismatches(*pair, std::nullopt, options, result);
  if (const std::optional<Element>& worst = result.errors.value().worst_absolute;
      result.status == Status::kDiffer && worst && worst->error <= result.tolerance.unit_atol) {
    result.notes.emplace_back(
        "the errors are small, but so is A. If A is only what is left after larger terms "
        "cancelled, give --atol");
  }
  if (pair->count() == 0) {
    result.notes.emplace_back("neither has an element, so only the shapes were compared");
  }
  if (const std::optional<Dtype>& given = a.given_dtype();
      given && a.array().dtype() != given && b.array().dtype() != given) {
    result.notes.emplace_back("--dtype was not used, as the headers give the type");
  }
  return result;
}

bool have_same_bytes(const InputFile& a, const InputFile& b) {
  constexpr uint64_t kBlock = uint64_t{64} << 10;
  std::vector<std::byte> of_a;
  std::vector<std::byte> of_b;
  for (uint64_t at = 0; a.size() == b.size() && at < a.size() && of_a == of_b; at += kBlock) {
    of_a.resize(std::min(kBlock, a.size() - at));
    of_b.resize(of_a.size());
    a.read_at(at, of_a);
    b.read_at(at, of_b);
  }
  return a.size() == b.size() && of_a == of_b;
}

// A log in a folder is one entry, which tells of its worst line.
void judge_logs_in_folders(const Item& a, const Item& b, const Comparison& comparison,
                           Entry& entry) {
  CompareOptions options = comparison.options;
  options.a = a.path;
  options.b = b.path;
  options.dtype = value_by_name(options.dtypes_by_name, a.name());
  Report lines;
  compare_logs({options, comparison.tolerances, comparison.progress, lines}, a.name());
  comparison.report.values += lines.values;
  const auto worst = std::ranges::max_element(lines.entries, {}, &Entry::status);
  if (worst->status != Status::kAgree) {
    entry.remark(lines.count(Status::kDiffer) > 0 ? Status::kDiffer : worst->status,
                 fmt::format("as a log, {} lines differ and {} hide data; see line {}",
                             lines.count(Status::kDiffer), lines.count(Status::kMissing),
                             worst->in_a.value_or(worst->in_b.value_or(0))));
    entry.notes.insert(entry.notes.end(), worst->notes.begin(), worst->notes.end());
  }
}

void judge_other_files(const Item& a, const Item& b, const Comparison& comparison, Entry& entry) {
  const InputFile file_a(a.path);
  const InputFile file_b(b.path);
  const bool are_logs = is_log_name(a.path) && is_log_name(b.path);
  if (file_a.size() == 0 && file_b.size() == 0 && lower_case_extension(a.path) == ".log") {
    entry.notes.emplace_back("both are empty");
  } else if (are_logs && (file_a.size() == 0 || file_b.size() == 0)) {
    entry.remark(Status::kMissing, "not compared: a log is empty");
  } else if (are_logs) {
    judge_logs_in_folders(a, b, comparison, entry);
  } else if (have_same_bytes(file_a, file_b)) {
    entry.notes.emplace_back("the two have the same bytes");
  } else {
    entry.remark(Status::kMissing,
                 "not compared: the bytes differ, and the format is not known. Give --dtype "
                 "NAME=TYPE if it is raw, or leave it out with --exclude");
  }
}

std::string what_it_is(const Item& item) {
  switch (item.kind) {
    case Item::Kind::kText: return fmt::format("\"{:.200}\"", item.text);
    case Item::Kind::kOtherFile: return "a file of no known format";
    default: return "an array";
  }
}

}  // namespace

bool is_log_name(const std::filesystem::path& path) {
  return is_one_of(lower_case_extension(path), {".log", ".txt", ".csv"});
}

void judge_items(const Item& a, const Item& b, const Comparison& comparison, Entry& entry) {
  const auto is_array = [](const Item& item) {
    return item.kind == Item::Kind::kArray || item.kind == Item::Kind::kRaw;
  };
  if (is_array(a) && is_array(b)) {
    entry.add(judge_arrays(a, b, comparison));
  } else if (a.kind == Item::Kind::kOtherFile && b.kind == a.kind) {
    judge_other_files(a, b, comparison, entry);
  } else if (a.kind != b.kind || a.text != b.text) {
    entry.remark(Status::kDiffer,
                 fmt::format("A is {}, and B is {}", what_it_is(a), what_it_is(b)));
  }
}

}  // namespace aclshim
