#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Patterns for names, in which each * stands for any text. Nothing else is special, since the
// names of tensors hold brackets and dots.
namespace aclshim {

// What each * stood for, if the whole name matches. Earlier ones take as little as they can.
std::optional<std::vector<std::string_view>> match_wildcards(std::string_view pattern,
                                                             std::string_view name);

// The parts of a name such as "step1/out.npz:logits" that a pattern may match: the whole, the
// file with and without its folders, and the member with and without its file.
std::vector<std::string_view> parts_of_name(std::string_view name);
bool matches_name(std::string_view pattern, std::string_view name);

}  // namespace aclshim
