#include "acl_shim/api/trace.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string_view>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/base/switch.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/pool/host_memory.h"

namespace acl_shim::trace {
namespace {

using Describers = std::vector<std::function<std::string(const void*)>>;

// A program's text must not be able to end the line, or drive the terminal.
std::string escaped(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string safe;
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    if (byte < 0x20 || byte == 0x7f) {
      safe += {'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
    } else {
      safe += each;
    }
  }
  return safe;
}

std::string address_text(const void* address) {
  return address != nullptr ? concat(address) : "null";
}

std::string text_of(const Value& value, std::size_t text_limit = SIZE_MAX) {
  switch (value.kind) {
    case Value::Kind::kSigned: return concat(value.signed_value);
    case Value::Kind::kUnsigned: return concat(value.unsigned_value);
    case Value::Kind::kReal: return concat(value.real);
    case Value::Kind::kAddress: break;
    case Value::Kind::kText:
      if (value.address != nullptr) {
        const auto* text = static_cast<const char*>(value.address);
        const std::size_t length =
            text_limit == SIZE_MAX ? std::strlen(text) : strnlen(text, text_limit);
        return concat('"', escaped({text, length}), '"');
      }
      break;
    case Value::Kind::kDescriptor:
      for (const auto& describer : immortal<Describers>()) {
        if (const std::string contents = describer(value.address); !contents.empty()) {
          return concat(value.address, " ", escaped(contents));
        }
      }
      break;
    case Value::Kind::kCondTask: {
      const auto& params = *static_cast<const aclmdlRICondTaskParams*>(value.address);
      return concat("{handle=", address_text(params.handle),
                    ", type=", static_cast<int>(params.type), ", size=", params.size, "}");
    }
  }
  return address_text(value.address);
}

// From "(a, b)".
std::vector<std::string_view> split_names(std::string_view list) {
  std::vector<std::string_view> names;
  for (std::size_t begin = 1; begin + 1 < list.size();) {
    const std::size_t end = list.find_first_of(",)", begin);
    names.push_back(list.substr(begin, end - begin));
    begin = end + 2;
  }
  return names;
}

bool is_length(std::string_view name, const Value& value) {
  return value.kind == Value::Kind::kUnsigned &&
         (name == "len" || name == "length" || name.ends_with("Len") || name.ends_with("Length"));
}

}  // namespace

std::FILE* open_wanted_output() {
  const std::string target = environment("ACL_SHIM_TRACE", "0");
  if (const std::optional<bool> on = parse_switch(target)) {
    return *on ? stderr : nullptr;
  }
  // Appending loses nothing that the file held, and lets several processes share it.
  std::FILE* file = std::fopen(target.c_str(), "ae");
  if (file == nullptr) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "cannot open the trace file \"", target, "\" (",
         std::strerror(errno), ")");
  }
  return file;
}

std::FILE* open_output() {
  try {
    return open_wanted_output();
  } catch (const Error& error) {
    notice(error.what(), "; tracing to stderr");
    return stderr;
  }
}

bool is_in_host_memory(const void* address) {
  const MemoryKind kind = locate(address).kind;
  return kind == MemoryKind::kPinned ||
         (kind == MemoryKind::kPageable && may_be_host_memory(address, 1));
}

void add_describer(Describers::value_type describer) {
  immortal<Describers>().push_back(std::move(describer));
}

void write_call(const char* function, const char* names, std::initializer_list<Argument> arguments,
                std::optional<Value> result, const char* error) {
  std::string line = concat("[acl-shim ", gettid(), "] ", function, "(");
  const std::vector<std::string_view> parameters = split_names(names);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = std::data(arguments)[i];
    // Text that is followed by its length need not end in a zero.
    std::size_t text_limit = SIZE_MAX;
    if (i + 1 < arguments.size() && is_length(parameters.at(i + 1), (&argument)[1].value)) {
      text_limit = (&argument)[1].value.unsigned_value;
    }
    line += concat(i > 0 ? ", " : "", parameters.at(i), "=", text_of(argument.value, text_limit));
    if (argument.written) {
      line += " -> " + text_of(*argument.written);
    }
  }
  line += result ? ") = " + text_of(*result) : ")";
  if (error != nullptr) {
    line += " (" + escaped(error) + ")";
  }
  line += '\n';
  std::fputs(line.c_str(), output());
  std::fflush(output());
}

}  // namespace acl_shim::trace
