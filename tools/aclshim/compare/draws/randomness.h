#pragma once

#include <optional>
#include <span>
#include <string>

// Tests of one sequence that should be random. Each says what is wrong with it, if anything is.
// A fair generator fails each of them less than once in a million times.
namespace aclshim {

using Flaw = std::optional<std::string>;

// `shares` are the values of the promised distribution function, which must be uniform on 0 to 1.
// Rounding may have moved each by up to `slack`.
Flaw test_uniformity(std::span<const double> shares, double slack);

// `count` events happened. `expected` and `variance` are those of a sum of independent trials.
bool is_likely_count(double count, double expected, double variance);

// For values that are as likely in one order as in another.
Flaw test_order(std::span<const double> values);

// How many values in a row do not come twice in `count` by chance. `chance` is the most that one
// value can have.
double unrepeatable_length(size_t count, double chance);
Flaw test_repeats(std::span<const double> values, double chance);

double correlation(std::span<const double> x, std::span<const double> y);

}  // namespace aclshim
