#include "acl_shim/ops/products/equation.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "acl_shim/ops/checks.h"

namespace acl_shim::ops {
namespace {

constexpr std::string_view kSubscripts = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kEllipsis = "...";
constexpr std::string_view kArrow = "->";

struct Subscripts {
  Dims letters;
  std::optional<int> ellipsis;  // The number of letters before it.

  // Ellipses broadcast, so their last dimensions have the same label.
  Dims labels(int ellipsis_rank) const {
    return !ellipsis
               ? letters
               : letters.slice(0, *ellipsis) + Dims::range(kMaxRank - ellipsis_rank, kMaxRank) +
                     letters.slice(*ellipsis, letters.size());
  }
};

class EquationParser {
 public:
  EquationParser(Text text, TensorList tensors) : text_(text), tensors_(tensors) {
    equation_.extents.fill(1);
  }

  Equation parse() && {
    const std::size_t arrow = text_.find(kArrow);
    std::string_view inputs = text_.substr(0, arrow);
    const auto operands = std::count(inputs.begin(), inputs.end(), ',') + 1;
    if (operands != std::ssize(tensors_)) {
      reject("subscripts for each of the ", tensors_.size(), " members of ", tensors_.name);
    }
    for (const Tensor& tensor : tensors_) {
      const std::size_t comma = inputs.find(',');
      add_input(read(inputs.substr(0, comma)), tensor);
      inputs.remove_prefix(comma == std::string_view::npos ? inputs.size() : comma + 1);
    }
    set_output(arrow == std::string_view::npos ? implicit_output()
                                               : read(text_.substr(arrow + kArrow.size())));
    return std::move(equation_);
  }

 private:
  template <typename... Parts>
  [[noreturn]] void reject(const Parts&... expected) const {
    refuse(text_.name, " is \"", text_, "\"; expected ", expected...);
  }

  void add_letter(Subscripts& subscripts, std::int64_t label) const {
    if (subscripts.letters.size() == kMaxRank) {
      reject("at most ", kMaxRank, " subscripts for a tensor");
    }
    subscripts.letters.push_back(label);
  }

  Subscripts read(std::string_view part) const {
    Subscripts subscripts;
    for (std::size_t at = 0; at < part.size(); ++at) {
      if (const std::size_t letter = kSubscripts.find(part[at]); letter != std::string_view::npos) {
        add_letter(subscripts, kMaxRank + static_cast<std::int64_t>(letter));
      } else if (part.substr(at).starts_with(kEllipsis) && !subscripts.ellipsis) {
        subscripts.ellipsis = subscripts.letters.size();
        at += kEllipsis.size() - 1;
      } else if (part[at] != ' ') {
        reject("only letters and at most one ellipsis in \"", part, "\"");
      }
    }
    return subscripts;
  }

  void add_input(const Subscripts& subscripts, const Tensor& tensor) {
    const int unnamed = tensor.rank - subscripts.letters.size();
    if (unnamed < 0 || (unnamed > 0 && !subscripts.ellipsis)) {
      reject("a subscript for each dimension of ", tensor.name, ", which has shape ",
             text_of(shape_of(tensor)));
    }
    ellipsis_rank_ = std::max(ellipsis_rank_, unnamed);
    const Dims& labels = equation_.inputs.emplace_back(subscripts.labels(unnamed));
    for (int dim = 0; dim < tensor.rank; ++dim) {
      const std::int64_t label = labels[dim];
      const std::int64_t own = tensor.shape[dim];
      // A diagonal does not broadcast.
      const auto first = std::find(labels.begin(), labels.end(), label) - labels.begin();
      std::int64_t& extent = equation_.extents[label];
      if (own != tensor.shape[first] || (own != 1 && extent != 1 && own != extent)) {
        refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected ",
               own != tensor.shape[first] ? tensor.shape[first] : extent, " elements in dimension ",
               dim, ", as ", text_.name, " is \"", text_, "\"");
      }
      extent = own == 1 ? extent : own;
      ++uses_[label];
    }
  }

  Subscripts implicit_output() const {
    Subscripts subscripts{{}, 0};
    for (int label = kMaxRank; label < Equation::kLabels; ++label) {
      if (uses_[label] == 1) {
        add_letter(subscripts, label);
      }
    }
    return subscripts;
  }

  void set_output(const Subscripts& subscripts) {
    const Dims& letters = subscripts.letters;
    for (const std::int64_t label : letters) {
      if (uses_[label] == 0 || std::count(letters.begin(), letters.end(), label) > 1) {
        reject("the output's subscript ", kSubscripts.substr(label - kMaxRank, 1),
               " once in the output, and in an input too");
      }
    }
    equation_.output = subscripts.labels(ellipsis_rank_);
  }

  Text text_;
  TensorList tensors_;
  Equation equation_{};
  std::array<int, Equation::kLabels> uses_{};
  int ellipsis_rank_ = 0;
};

}  // namespace

Dims Equation::extents_of(const Dims& labels) const {
  Dims shape;
  for (const std::int64_t label : labels) {
    shape.push_back(extents[label]);
  }
  return shape;
}

Equation parse_equation(Text text, TensorList tensors) {
  return EquationParser(text, tensors).parse();
}

}  // namespace acl_shim::ops
