#include "tools/recorder/format/element_type.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace aclshim::format {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename Key>
const ElementType* element_type_with(Key ElementType::*member, Key key) {
  const auto* found = std::find_if(std::begin(kElementTypes), std::end(kElementTypes),
                                   [&](const ElementType& type) { return type.*member == key; });
  return found == std::end(kElementTypes) ? nullptr : found;
}

}  // namespace

const ElementType* find_element_type(aclDataType id) {
  return element_type_with(&ElementType::id, id);
}

const ElementType* find_element_type(std::string_view name) {
  return element_type_with(&ElementType::name, name);
}

const ElementType& byte_type() {
  static const ElementType& type = *find_element_type(ACL_UINT8);
  return type;
}

}  // namespace aclshim::format
