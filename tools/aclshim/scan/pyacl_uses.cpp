#include "tools/aclshim/scan/pyacl_uses.h"

#include "tools/aclshim/base/text.h"

namespace aclshim::scan {

void add_pyacl_uses(const PythonNames& names, const std::filesystem::path& file, Report& report) {
  for (const PythonNames::Use& use : names.uses) {
    std::string name = names.full_name_of(use.name);
    const Place place{file, use.line};
    // Such as acl.__file__ and acl.init.__doc__.
    const size_t attribute = name.find(".__");
    name = name.substr(0, attribute);
    if (name != "acl" && !name.starts_with("acl.")) {
      continue;
    }
    if (!is_pyacl_module(name)) {
      report.add(Kind::kPythonFunction, name, place);
    } else if (attribute == std::string::npos &&
               !is_one_of(use.callee, {"import", "dir", "hasattr", "print"})) {
      report.add_gap(place, name,
                     "the module " + name +
                         " is passed on or renamed, so its functions are known " +
                         "only at run time; run the program with ACL_SHIM_TRACE=1");
    }
    if (takes_operator_type(name)) {
      report.add_operator_call(std::string(use.literal), place);
    }
  }
  for (const PythonWord& type : names.operator_types) {
    if (!type.text.empty()) {
      report.add_operator_variable(std::string(type.text), {file, type.line});
    }
  }
}

}  // namespace aclshim::scan
