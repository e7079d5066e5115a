#include "acl_shim/api/trace.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string_view>

#include "acl_shim/base/process.h"

namespace acl_shim::trace {
namespace {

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

std::string text_of(const Value& value) {
  switch (value.kind) {
    case Value::Kind::kSigned: return concat(value.signed_value);
    case Value::Kind::kUnsigned: return concat(value.unsigned_value);
    case Value::Kind::kReal: return concat(value.real);
    case Value::Kind::kAddress: break;
    case Value::Kind::kText:
      if (value.address != nullptr) {
        return concat('"', escaped(static_cast<const char*>(value.address)), '"');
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

}  // namespace

std::FILE* open_output() {
  const std::string target = environment("ACL_SHIM_TRACE", "0");
  if (target == "0") {
    return nullptr;
  }
  if (target == "1") {
    return stderr;
  }
  // Appending loses nothing that the file held, and lets several processes share it.
  std::FILE* file = std::fopen(target.c_str(), "ae");
  if (file == nullptr) {
    notice("cannot open the trace file \"", target, "\" (", std::strerror(errno),
           "); tracing to stderr");
    return stderr;
  }
  return file;
}

void write_call(const char* function, const char* names, std::initializer_list<Argument> arguments,
                std::optional<Value> result, const char* error) {
  std::string line = concat("[acl-shim ", gettid(), "] ", function, "(");
  std::string_view rest = names;
  for (const Argument& argument : arguments) {
    // Each name is taken with the separator before it.
    const std::size_t length = rest.find_first_of(",)", 1);
    const std::string_view name = rest.substr(0, length);
    line += concat(name.front() == '(' ? name.substr(1) : name, "=", text_of(argument.value));
    rest.remove_prefix(length);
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
