#include "tools/aclshim/readers/json_file.h"

#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/line_reader.h"

namespace aclshim {

nlohmann::json read_json_file(const std::filesystem::path& file) {
  constexpr size_t kLargest = size_t{1} << 20;
  LineReader lines(InputFile(file, InputFile::Pipes::kAccept));
  std::string text;
  while (const std::optional<std::string> line = lines.next()) {
    text.append(*line).append("\n");
    if (text.size() > kLargest) {
      fail("{}: larger than the limit of 1 MiB", file.string());
    }
  }
  try {
    return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    fail("{}: {:.300}", file.string(), error.what());
  }
}

}  // namespace aclshim
