#include "tests/reliability/fuzz/values.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "acl/acl.h"

namespace acl_test::fuzz {
namespace {

constexpr Bits kOne = 1;

// Recorded copies use it for as long as their models live. It is larger than any good size.
struct alignas(4096) HostBlock {
  std::array<std::byte, 16 << 10> bytes;
};
std::array<HostBlock, 4> host_blocks;

Bits any_handle(Draft& draft) {
  const Kind& kind = kinds()[draft.random() % kinds().size()];
  return kind.is_memory ? 0 : draft.surroundings.world.live(kind, draft.random());
}

// Makes one field of a structure, or element of an array, which is bad only if `wild`.
Bits part(Draft& draft, bool wild, const Maker& make) {
  const bool outer = std::exchange(draft.wild, wild);
  const Bits bits = make(draft);
  draft.wild = outer;
  return bits;
}

// Makes the fields of a structure. A bad structure has some bad ones.
template <typename T>
void fill(Draft& draft, T& field, const Maker& make) {
  const Bits bits = part(draft, draft.wild && draft.one_in(4), make);
  std::memcpy(&field, &bits, sizeof field);  // NOLINT(bugprone-sizeof-expression)
}

void fill_parameter(Draft& draft, aclrtRandomParaInfo& parameter, uint8_t width,
                    const Maker& value) {
  fill(draft, parameter.isAddr, number({0, 0, 0, 0, 1}));
  fill(draft, parameter.valueOrAddr, parameter.isAddr == 0 ? value : device_memory);
  fill(draft, parameter.size, number({width}));
}

// A bad pointer to a structure is null now and then, and otherwise leads to bad fields.
template <typename T>
Bits pointer_to(Draft& draft, T* structure) {
  return draft.wild && draft.one_in(4) ? 0 : bits_of(structure);
}

}  // namespace

Bits wild_number(Draft& draft) {
  return draft.one_of({~Bits{0}, ~Bits{1}, INT32_MAX, kOne << 31, kOne << 63, 0xffff,
                       draft.random() % 64, draft.random()});
}

// Huge also when it is cut to 32 bits, or else 0.
Bits huge_size(Draft& draft) {
  return draft.one_of({0, kOne << 47, kOne << 61, kOne << 63, ~Bits{0}, ~Bits{0} - 31, INT64_MAX,
                       kOne << 62 | INT32_MAX});
}

Maker number(std::vector<Bits> good, Maker bad) {
  return [good = std::move(good), bad = std::move(bad)](Draft& draft) {
    return draft.wild ? bad(draft) : good[draft.random() % good.size()];
  };
}

Maker size(std::vector<Bits> good) { return number(std::move(good), huge_size); }

Maker or_null(Maker good) {
  return [good = std::move(good)](Draft& draft) { return draft.wild ? 0 : good(draft); };
}

Bits handle_of(const Kind& kind, Draft& draft) {
  World& world = draft.surroundings.world;
  if (draft.wild) {
    return draft.one_of({0, world.stale(kind, draft.random()), any_handle(draft), draft.random(),
                         bits_of(host_blocks.data()),
                         world.live(kind, draft.random()) ^ kOne << draft.random() % 64});
  }
  const auto own = std::find_if(draft.story_objects.rbegin(), draft.story_objects.rend(),
                                [&](const Object& object) { return object.kind == &kind; });
  return own != draft.story_objects.rend() ? own->value : world.live(kind, draft.random());
}

Maker handle(std::string_view kind) {
  return [found = find_kind(kind)](Draft& draft) { return handle_of(*found, draft); };
}

Maker new_object(const Kind& kind) {
  return or_null([&kind](Draft& draft) {
    return bits_of(draft.outputs.emplace_back(&kind, draft.scratch<Bits>()).second);
  });
}

Maker output(size_t bytes) {
  return or_null([bytes](Draft& draft) { return bits_of(draft.scratch<std::byte>(bytes)); });
}

Bits memory_of(std::string_view kind, Draft& draft) {
  World& world = draft.surroundings.world;
  const Bits good = world.live(*find_kind(kind), draft.random());
  if (!draft.wild) {
    return good;
  }
  return draft.one_of(
      {0, 64, ~Bits{7}, any_handle(draft), good + 1, good + 8, part(draft, false, any_memory)});
}

Bits device_memory(Draft& draft) {
  return memory_of(draft.one_in(8) ? "reserved" : "device", draft);
}

Bits pageable_memory(Draft& draft) {
  return draft.wild ? memory_of("pinned", draft)
                    : bits_of(&host_blocks[draft.random() % host_blocks.size()]);
}

Bits any_memory(Draft& draft) {
  if (draft.one_in(2)) {
    return device_memory(draft);
  }
  return draft.one_in(2) ? memory_of("pinned", draft) : pageable_memory(draft);
}

Maker memory_to_free(std::string_view kind) {
  return [kind](Draft& draft) {
    return draft.wild && draft.one_in(2)
               ? draft.surroundings.world.stale(*find_kind(kind), draft.random())
               : memory_of(kind, draft);
  };
}

Maker array_of(Maker element) {
  return [element = std::move(element)](Draft& draft) {
    Bits* values = draft.scratch<Bits>(kArrayLength);
    const size_t bad = draft.wild ? draft.random() % 2 : kArrayLength;
    for (size_t i = 0; i < kArrayLength; ++i) {
      values[i] = part(draft, i == bad, element);
    }
    return pointer_to(draft, values);
  };
}

Maker integers(std::vector<int64_t> good) {
  // Twice the length, for arrays of pairs.
  good.resize(2 * kArrayLength, good.back());
  return [good = std::move(good)](Draft& draft) {
    auto* values = draft.scratch<int64_t>(good.size());
    std::copy(good.begin(), good.end(), values);
    if (draft.wild) {
      values[draft.random() % 2] = static_cast<int64_t>(wild_number(draft));
    }
    return pointer_to(draft, values);
  };
}

namespace {

Bits copy_of(Draft& draft, std::string_view text) {
  char* copy = draft.scratch<char>(text.size() + 1);
  text.copy(copy, text.size());
  return bits_of(copy);
}

}  // namespace

Maker text(std::string_view good) {
  return [good](Draft& draft) {
    if (!draft.wild) {
      return copy_of(draft, good);
    }
    return draft.one_in(2) ? 0
                           : copy_of(draft, "\xff%n%s" + std::string(draft.random() % 5000, 'x'));
  };
}

Maker any_text(std::vector<std::string_view> good) {
  return [good = std::move(good)](Draft& draft) {
    return text(good[draft.random() % good.size()])(draft);
  };
}

Maker path(std::string_view name) {
  return [name](Draft& draft) {
    const std::string& directory = draft.surroundings.directory;
    if (!draft.wild) {
      return copy_of(draft, directory + "/" + std::string(name));
    }
    return draft.one_of(
        {0, copy_of(draft, directory), copy_of(draft, directory + "/no/such/file")});
  };
}

Bits random_task(Draft& draft) {
  constexpr Bits kHalf = 0x3f000000;
  auto& task = *draft.scratch<aclrtRandomNumTaskInfo>();
  auto& function = task.randomNumFuncParaInfo;
  fill(draft, task.dataType, number({ACL_FLOAT, ACL_FLOAT, ACL_INT32}));
  fill(draft, function.funcType, number({0, 1, 2, 3}));
  fill_parameter(draft, function.paramInfo.uniformDisInfo.min, 4, number({0}));
  fill_parameter(draft, function.paramInfo.uniformDisInfo.max, 4, number({kHalf}));
  fill(draft, task.randomResultAddr, device_memory);
  fill(draft, task.randomCounterAddr, device_memory);
  fill_parameter(draft, task.randomSeed, 8, wild_number);
  fill_parameter(draft, task.randomNum, 8, size({1, 9, 100}));
  return pointer_to(draft, &task);
}

Bits conditional_task(Draft& draft) {
  auto& task = *draft.scratch<aclmdlRICondTaskParams>();
  fill(draft, task.handle, handle("aclmdlRICondHandle"));
  // No WHILE: nothing here would end it.
  fill(draft, task.type,
       number({ACL_MODEL_RI_COND_TYPE_IF, ACL_MODEL_RI_COND_TYPE_SWITCH}, huge_size));
  fill(draft, task.size, size({1, 2}));
  Bits* branches = draft.scratch<Bits>(kArrayLength);
  draft.outputs.emplace_back(find_kind("aclmdlRI"), branches);
  fill(draft, task.modelRIArray, or_null(number({bits_of(branches)})));
  return bits_of(&task);
}

Bits physical_properties(Draft& draft) {
  auto& properties = *draft.scratch<aclrtPhysicalMemProp>();
  fill(draft, properties.handleType, number({0}));
  fill(draft, properties.allocationType, number({0}));
  fill(draft, properties.memAttr, number({ACL_HBM_MEM_HUGE}));
  fill(draft, properties.location.id, number({0}));
  fill(draft, properties.location.type, number({ACL_MEM_LOCATION_TYPE_DEVICE}));
  return pointer_to(draft, &properties);
}

Bits batch_attributes(Draft& draft) {
  auto* attributes = draft.scratch<aclrtMemcpyBatchAttr>(kArrayLength);
  fill(draft, attributes->dstLoc.id, number({0}));
  fill(draft, attributes->dstLoc.type, number({ACL_MEM_LOCATION_TYPE_DEVICE}));
  fill(draft, attributes->srcLoc.type, number({ACL_MEM_LOCATION_TYPE_HOST}));
  return pointer_to(draft, attributes);
}

Bits malloc_config(Draft& draft) {
  auto& config = *draft.scratch<aclrtMallocConfig>();
  auto* attributes = draft.scratch<aclrtMallocAttribute>(kArrayLength);
  fill(draft, attributes->attr, number({1, 2, 3}));
  fill(draft, config.attrs, or_null(number({bits_of(attributes)})));
  fill(draft, config.numAttrs, size({0, 1}));
  return pointer_to(draft, &config);
}

}  // namespace acl_test::fuzz
