// Prints the class that an offline model gives to a picture.
// Usage: offline_model MODEL.om PICTURE.rgb LABELS.txt

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <string>

#include "../common/runtime.h"

namespace {

[[noreturn]] void stop(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(EXIT_FAILURE);
}

std::string read_file(const std::string& path) {
  std::ostringstream content;
  if (!(content << std::ifstream(path, std::ios::binary).rdbuf())) {
    stop(path + " is empty, or cannot be read");
  }
  return content.str();
}

std::vector<std::string> read_labels(const std::string& path) {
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

std::vector<float> scores_of(const char* model_path, const std::string& picture_path) {
  uint32_t model = 0;
  CHECK(aclmdlLoadFromFile(model_path, &model));
  aclmdlDesc* description = aclmdlCreateDesc();
  CHECK(aclmdlGetDesc(description, model));
  const std::size_t input_bytes = aclmdlGetInputSizeByIndex(description, 0);
  const std::size_t output_bytes = aclmdlGetOutputSizeByIndex(description, 0);
  if (aclmdlGetOutputDataType(description, 0) != ACL_FLOAT || output_bytes == 0) {
    stop(std::string(model_path) + " has no FP32 scores of a fixed size as its output");
  }
  CHECK(aclmdlDestroyDesc(description));

  const std::string pixels = read_file(picture_path);
  if (pixels.size() != input_bytes) {
    stop(picture_path + " has " + std::to_string(pixels.size()) + " bytes; the model takes " +
         std::to_string(input_bytes));
  }
  const example::DeviceArray<char> picture(std::vector<char>(pixels.begin(), pixels.end()));
  const example::DeviceArray<float> scores(output_bytes / sizeof(float));
  const Dataset inputs(picture.data(), picture.bytes());
  const Dataset outputs(scores.data(), scores.bytes());
  CHECK(aclmdlExecute(model, inputs.get(), outputs.get()));
  CHECK(aclmdlUnload(model));
  return scores.read();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    stop("Usage: offline_model MODEL.om PICTURE.rgb LABELS.txt");
  }
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  const std::vector<float> scores = scores_of(argv[1], argv[2]);
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());

  const std::vector<std::string> labels = read_labels(argv[3]);
  if (labels.size() != scores.size()) {
    stop(std::string(argv[3]) + " has " + std::to_string(labels.size()) +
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
