// What the examples that classify a picture share: files, an offline model, and its verdict.
#pragma once

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <string>

#include "runtime.h"

namespace example {

[[noreturn]] inline void stop(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(EXIT_FAILURE);
}

inline std::string read_file(const std::string& path) {
  std::ostringstream content;
  if (!(content << std::ifstream(path, std::ios::binary).rdbuf())) {
    stop(path + " is empty, or cannot be read");
  }
  return content.str();
}

inline std::vector<std::string> read_labels(const std::string& path) {
  const std::string text = read_file(path);
  if (text.find('\0') != std::string::npos) {
    stop(path + " is UTF-16 or binary; expected UTF-8");
  }
  std::istringstream lines(text.substr(text.rfind("\xEF\xBB\xBF", 0) == 0 ? 3 : 0));
  std::vector<std::string> labels;
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) {
      labels.push_back(line);
    }
  }
  return labels;
}

// The inputs or the outputs of an execution. This model has one of each.
class Dataset {
 public:
  Dataset(void* data, std::size_t bytes) : buffer_(aclCreateDataBuffer(data, bytes)) {
    CHECK(aclmdlAddDatasetBuffer(dataset_, buffer_));
  }
  Dataset(const Dataset&) = delete;
  Dataset& operator=(const Dataset&) = delete;
  ~Dataset() {
    CHECK(aclDestroyDataBuffer(buffer_));
    CHECK(aclmdlDestroyDataset(dataset_));
  }

  aclmdlDataset* get() const { return dataset_; }

 private:
  aclDataBuffer* buffer_;
  aclmdlDataset* dataset_ = aclmdlCreateDataset();
};

// An offline model that takes one picture, and gives a score for each class.
class Classifier {
 public:
  explicit Classifier(const std::string& path) {
    CHECK(aclmdlLoadFromFile(path.c_str(), &model_));
    CHECK(aclmdlGetDesc(description_, model_));
    if (aclmdlGetOutputDataType(description_, 0) != ACL_FLOAT || output_bytes() == 0) {
      stop(path + " has no FP32 scores of a fixed size as its output");
    }
  }
  Classifier(const Classifier&) = delete;
  Classifier& operator=(const Classifier&) = delete;
  ~Classifier() {
    CHECK(aclmdlDestroyDesc(description_));
    CHECK(aclmdlUnload(model_));
  }

  std::size_t input_bytes() const { return aclmdlGetInputSizeByIndex(description_, 0); }

  aclmdlIODims input_shape() const {
    aclmdlIODims shape;
    CHECK(aclmdlGetInputDims(description_, 0, &shape));
    return shape;
  }

  // The picture is in device memory.
  std::vector<float> scores_of(void* picture) const {
    const DeviceArray<float> scores(output_bytes() / sizeof(float));
    const Dataset inputs(picture, input_bytes());
    const Dataset outputs(scores.data(), scores.bytes());
    CHECK(aclmdlExecute(model_, inputs.get(), outputs.get()));
    return scores.read();
  }

 private:
  std::size_t output_bytes() const { return aclmdlGetOutputSizeByIndex(description_, 0); }

  uint32_t model_ = 0;
  aclmdlDesc* description_ = aclmdlCreateDesc();
};

inline void print_class(const std::vector<float>& scores, const std::string& labels_path) {
  const std::vector<std::string> labels = read_labels(labels_path);
  if (labels.size() != scores.size()) {
    stop(labels_path + " has " + std::to_string(labels.size()) +
         " lines that end in LF or CRLF; the model has " + std::to_string(scores.size()) +
         " classes");
  }
  const auto best = std::max_element(scores.begin(), scores.end());
  double total = 0;
  for (const float score : scores) {
    total += std::exp(score - *best);
  }
  const auto index = static_cast<std::size_t>(best - scores.begin());
  std::printf("class %zu, %s: %.0f%%\n", index, labels[index].c_str(), 100 / total);
}

}  // namespace example
