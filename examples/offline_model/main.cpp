// Prints the class that an offline model gives to a picture.
// Usage: offline_model MODEL.om PICTURE.rgb LABELS.txt

#include "../common/classifier.h"

namespace {

std::vector<float> classify(const std::string& model_path, const std::string& picture_path) {
  const example::Classifier model(model_path);
  const std::string pixels = example::read_file(picture_path);
  if (pixels.size() != model.input_bytes()) {
    example::stop(picture_path + " has " + std::to_string(pixels.size()) +
                  " bytes; the model takes " + std::to_string(model.input_bytes()));
  }
  const example::DeviceArray<char> picture(std::vector<char>(pixels.begin(), pixels.end()));
  return model.scores_of(picture.data());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    example::stop("Usage: offline_model MODEL.om PICTURE.rgb LABELS.txt");
  }
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  example::print_class(classify(argv[1], argv[2]), argv[3]);
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
