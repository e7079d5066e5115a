// Makers of good and bad arguments. None is bad in a way that a C library cannot detect, such as a
// short array, and none asks for work that never ends.
#pragma once

#include <string_view>

#include "tests/reliability/fuzz/draft.h"

namespace acl_test::fuzz {

Bits wild_number(Draft& draft);
Bits huge_size(Draft& draft);

Maker number(std::vector<Bits> good, Maker bad = wild_number);
Maker size(std::vector<Bits> good);
// The bad value is null.
Maker or_null(Maker good);

Bits handle_of(const Kind& kind, Draft& draft);
Maker handle(std::string_view kind);
Maker new_object(const Kind& kind);
// Zeroed bytes, for a plain result.
Maker output(size_t bytes);

Bits memory_of(std::string_view kind, Draft& draft);
Bits device_memory(Draft& draft);
Bits pageable_memory(Draft& draft);
Bits any_memory(Draft& draft);
// May be stale, which is safe only where the call does not touch it: the address may be reused.
Maker memory_to_free(std::string_view kind);

// A bad array is null, or has one bad element.
Maker array_of(Maker element);
Maker integers(std::vector<int64_t> good);
Maker text(std::string_view good);
Maker any_text(std::vector<std::string_view> good);
Maker path(std::string_view name);

Bits random_task(Draft& draft);
Bits conditional_task(Draft& draft);
Bits physical_properties(Draft& draft);
Bits batch_attributes(Draft& draft);
Bits malloc_config(Draft& draft);

}  // namespace acl_test::fuzz
