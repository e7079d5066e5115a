// Numbers a process's calls, and writes them in that order.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "tools/recorder/format/settings.h"
#include "tools/recorder/format/writer.h"
#include "tools/recorder/state/callers.h"

namespace aclshim::recorder {

using format::Json;

class Session {
 public:
  explicit Session(format::Settings settings);

  const format::Settings& settings() const { return settings_; }
  bool has_stopped() const { return stopped_; }
  bool has_calls() const { return begun_ > 0; }

  std::string store(const format::View& view, std::span<const std::byte> elements);
  std::string store_description(std::string_view text);
  // Ends the recording early, and says why.
  void stop(const std::exception& cause);
  // Calls that still follow are added. Safe in a signal handler, and after vfork.
  void note_exit();
  // Where the program made the call that this thread is in.
  std::string caller() { return callers_.find(""); }

 private:
  friend class Call;

  std::uint64_t begin_call();
  // A null line leaves the call out.
  void end_call(std::uint64_t number, Json line);
  void open(const Json& header);
  void end_if_exiting();

  const format::Settings settings_;
  const pid_t pid_;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> exiting_ = false;
  std::atomic<std::uint64_t> begun_ = 0;

  Callers callers_;

  std::mutex mutex_;
  std::optional<format::Writer> writer_;
  std::uint64_t written_ = 0;
  // Calls that ended before an earlier one of another thread.
  std::map<std::uint64_t, Json> waiting_;
};

// One line of the manifest. It is dropped unless the filters select it.
class Call {
 public:
  Call(Session& session, const char* kind, const char* name);

  bool is_selected() const { return selected_; }
  Json& line() { return line_; }
  void finish(int status);

 private:
  Session& session_;
  std::uint64_t number_;
  bool selected_;
  Json line_;
};

}  // namespace aclshim::recorder
