#include "tools/aclshim/scan/torch_uses.h"

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/text.h"

namespace aclshim::scan {
namespace {

constexpr std::string_view kPlugIn = "torch_npu";

// One name for what PyTorch offers under several.
std::string usual_torch_name(std::string name) {
  constexpr std::pair<std::string_view, std::string_view> kAliases[] = {
      {"torch_npu.npu.", "torch.npu."},
      {"torch.ops.npu.", "torch_npu."},
      {"torch.npu_", "torch_npu.npu_"},
  };
  for (const auto& [alias, usual] : kAliases) {
    if (name.starts_with(alias)) {
      name.replace(0, alias.size(), usual);
    }
  }
  // An overload, as in torch_npu.npu_swiglu.out.
  if (name.starts_with("torch_npu.npu_") || name.starts_with("torch_npu._npu_")) {
    name.resize(std::min(name.size(), name.find('.', kPlugIn.size() + 1)));
  }
  return name;
}

bool is_of_plug_in(std::string_view name) {
  return name.starts_with("torch_npu.") || name.starts_with("torch.npu.");
}

}  // namespace

void TorchUses::add_use(std::string name, const PythonNames::Use& use, const Place& place) {
  if (name == "torch.compile" && use.callee != "import") {
    if (use.has_backend && use.backend.empty()) {
      uses_.push_back({name, place, "the backend of torch.compile is known only at run time"});
      return;
    }
    name += "(" + std::string(use.has_backend ? use.backend : "inductor") + ")";
  } else if (name == "torch.distributed.init_process_group" && use.is_called) {
    // The word hccl is reported wherever it stands. transfer_to_npu makes that of nccl.
    const std::string_view backend = use.has_backend ? use.backend : use.literal;
    if (backend != "gloo" && backend.find("hccl") == std::string_view::npos) {
      uses_.push_back({name, place, "this process group may use HCCL, which is not provided"});
    }
    return;
  }
  if (is_one_of(name, {"torch_npu", "torch_npu.npu", "torch.npu", "torch.ops.npu"})) {
    if (!use.is_tested && !is_one_of(use.callee, {"import", "dir", "hasattr", "print"})) {
      uses_.push_back({name, place,
                       "the module " + name +
                           " is passed on or renamed, so its calls are chosen at run time; run the "
                           "program"});
    }
  } else if (support_for(Kind::kTorchName, name)) {
    uses_.push_back({name, place});
  } else if (is_of_plug_in(name) && use.callee != "import") {
    uses_.push_back({name, place, "the scan does not know " + name + "; run the program"});
  }
}

void TorchUses::add_file(const std::string& file, const PythonNames& names,
                         const std::vector<PythonWord>& choices) {
  for (const PythonNames::Use& use : names.uses) {
    const Place place{file, use.line};
    const std::string name = names.full_name_of(use.name);
    if (name.starts_with("torch")) {
      importers_.insert(file);
      add_use(usual_torch_name(name), use, place);
    } else if (name.starts_with("triton")) {
      add_use("triton", use, place);
    } else if (const size_t dot = use.name.rfind('.');
               name.empty() && use.is_called && dot != std::string::npos) {
      add_use("torch.Tensor" + use.name.substr(dot), use, place);
    }
  }
  for (const PythonWord& word : choices) {
    choices_.push_back({std::string(word.text), {file, word.line}});
  }
}

void TorchUses::add_to(Report& report) const {
  const std::string plug_in(kPlugIn);
  std::unordered_set<std::string_view> files(importers_.begin(), importers_.end());
  const std::set<std::string> with_torch = report.python_files_with(files);
  // PyTorch loads torch_npu by itself.
  for (const Use& choice : choices_) {
    if (choice.name.find("npu") != std::string::npos &&
        with_torch.contains(real_path(choice.place.file))) {
      report.add(Kind::kModule, plug_in, choice.place);
    } else {
      report.add_gap(choice.place, choice.name,
                     choice.name + " selects a framework's Ascend plug-in; add its libraries");
    }
  }
  const auto entry = report.entries.find({Kind::kModule, plug_in});
  files.clear();
  if (entry != report.entries.end()) {
    for (const Place& place : entry->second.places) {
      files.insert(place.file);
    }
  }
  const std::set<std::string> on_npu = report.python_files_with(files);
  for (const Use& use : uses_) {
    if (!is_of_plug_in(use.name) && !on_npu.contains(real_path(use.place.file))) {
      continue;
    }
    if (use.gap.empty()) {
      report.add(Kind::kTorchName, use.name, use.place);
    } else {
      report.add_gap(use.place, use.name, use.gap);
    }
  }
}

}  // namespace aclshim::scan
