#pragma once

#include <string>

#include "acl_shim/offline/description.h"

namespace acl_shim::api {

void write_dims(const std::string& name, const offline::Shape& shape, aclmdlIODims* dims);
// Fails, naming the argument `index`, unless there is one.
const offline::Port& port_at(const std::vector<offline::Port>& ports, std::size_t index);

}  // namespace acl_shim::api
