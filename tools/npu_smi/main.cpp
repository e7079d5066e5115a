// npu-smi info: lists the devices, for builds that detect the chip by running it.
#include <acl/acl.h>
#include <aclshim/aclshim.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr int kExitCannotRun = 2;
constexpr std::string_view kUsage =
    "usage: npu-smi info\n"
    "Lists the devices that acl-shim runs on. This npu-smi has no other command or option.\n";

using Row = std::array<std::string, 3>;

void require(bool succeeded) {
  if (!succeeded) {
    throw std::runtime_error(aclGetRecentErrMsg());
  }
}

std::string chip_name() {
  constexpr std::string_view kBrand = "Ascend";
  const std::string name = aclrtGetSocName();
  return name.starts_with(kBrand) && name != kBrand ? name.substr(kBrand.size()) : name;
}

// A GPU that is full, or that another process holds exclusively, cannot be opened.
std::string total_mebibytes(int device) {
  if (aclrtSetDevice(device) != ACL_SUCCESS) {
    return "unavailable";
  }
  size_t free = 0;
  size_t total = 0;
  const aclError status = aclrtGetMemInfo(ACL_HBM_MEM, &free, &total);
  aclrtResetDevice(device);
  return status == ACL_SUCCESS ? std::to_string(total >> 20) : "unavailable";
}

std::vector<Row> describe_devices() {
  require(aclInit(nullptr) == ACL_SUCCESS);
  uint32_t count = 0;
  require(aclrtGetDeviceCount(&count) == ACL_SUCCESS);
  if (count == 0) {
    throw std::runtime_error("none is visible");
  }
  std::vector<Row> rows;
  for (int device = 0; device < static_cast<int>(count); ++device) {
    const char* name = aclshimGetDeviceName(device);
    require(name != nullptr);
    std::string identity = std::to_string(device);
    identity.resize(std::string_view("NPU  ").size(), ' ');
    rows.push_back({identity + chip_name(), name, total_mebibytes(device)});
  }
  aclFinalize();
  return rows;
}

// ggml takes the chip from the third field of line 7, so six lines come before the first device.
void print_table(const std::vector<Row>& devices) {
  const Row heading = {"NPU  Name", "Real device", "Memory (MiB)"};
  std::array<size_t, std::tuple_size_v<Row>> widths{};
  for (size_t column = 0; column < widths.size(); ++column) {
    widths[column] = heading[column].size();
    for (const Row& device : devices) {
      widths[column] = std::max(widths[column], device[column].size());
    }
  }
  const auto print_rule = [&](char dash) {
    for (const size_t width : widths) {
      std::cout << '+' << std::string(width + 2, dash);
    }
    std::cout << "+\n";
  };
  const auto print_row = [&](const Row& row) {
    for (size_t column = 0; column < widths.size(); ++column) {
      std::cout << "| " << row[column] << std::string(widths[column] - row[column].size() + 1, ' ');
    }
    std::cout << "|\n";
  };

  std::cout << "npu-smi from acl-shim " ACL_SHIM_VERSION
               ". These devices are not Ascend NPUs.\n"
               "Name is the chip that programs are told of; ACL_SHIM_SOC_NAME sets it.\n\n";
  print_rule('-');
  print_row(heading);
  print_rule('=');
  std::ranges::for_each(devices, print_row);
  print_rule('-');
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view command = argc > 1 ? argv[1] : "";
  if (argc == 2 && (command == "--help" || command == "-h")) {
    std::cout << kUsage;
    return 0;
  }
  if (argc != 2 || command != "info") {
    if (argc > 1) {
      std::cerr << "npu-smi: '" << argv[command == "info" ? 2 : 1] << "' is not supported\n";
    }
    std::cerr << kUsage;
    return kExitCannotRun;
  }
  try {
    print_table(describe_devices());
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "npu-smi: acl-shim has no device: " << error.what() << '\n';
    return kExitCannotRun;
  }
}
