#pragma once

#include <string_view>

#include "acl/acl_base.h"

namespace aclshim::format {

struct ElementType {
  aclDataType id;
  std::string_view name;
  int bits;
  // A file holds a type that NumPy lacks as integers, one for each element.
  std::string_view stored_name;
  std::string_view descr;

  int stored_bytes() const { return (bits + 7) / 8; }
};

// Null for a type whose layout is not known.
const ElementType* find_element_type(aclDataType id);
const ElementType* find_element_type(std::string_view name);

const ElementType& byte_type();

}  // namespace aclshim::format
