#include "tools/aclshim/scan/evidence.h"

namespace aclshim::scan {

void Evidence::add_mention(Mention how, const std::string& name, Place place) {
  if (support_for(Kind::kFunction, name)) {
    candidates_.push_back({how, name, std::move(place)});
  }
}

void Evidence::add_own_function(const std::string& name, const std::string& file) {
  own_functions_.insert(name);
  own_functions_with_files_.emplace(name, file);
}

bool Evidence::is_use(const Candidate& candidate) const {
  if (candidate.how == Mention::kString && !calls_dlsym_) {
    return false;
  }
  // A mock of a real function, in the program's tests, must not hide its other uses. Nor must a
  // wrapper of the same name, in a class or a namespace, hide the call that it makes.
  const bool is_declared = is_declared_function(candidate.name);
  const bool is_own_function =
      is_declared || is_out_of_scope_function(candidate.name)
          ? candidate.how != Mention::kGlobal &&
                own_functions_with_files_.contains({candidate.name, candidate.place.file})
          : own_functions_.contains(candidate.name);
  // The pointer that dlsym fills is often named after its function.
  return !is_own_function &&
         (is_declared || candidate.how == Mention::kLookup || !own_names_.contains(candidate.name));
}

void Evidence::add_uses_to(Report& report) const {
  for (const Candidate& candidate : candidates_) {
    if (is_use(candidate)) {
      report.add(Kind::kFunction, candidate.name, candidate.place);
    }
  }
}

}  // namespace aclshim::scan
