#include "tools/recorder/state/session.h"

#include <unistd.h>

#include <fstream>
#include <system_error>
#include <utility>

#include "tools/recorder/state/device.h"
#include "tools/recorder/state/notice.h"

namespace aclshim::recorder {
namespace {

std::vector<std::string> command_line() {
  std::vector<std::string> words;
  std::ifstream file("/proc/self/cmdline");
  for (std::string word; std::getline(file, word, '\0');) {
    words.push_back(word);
  }
  return words;
}

int thread_number() {
  static std::atomic<int> threads = 0;
  thread_local const int number = ++threads;
  return number;
}

}  // namespace

Session::Session(format::Settings settings) : settings_(std::move(settings)), pid_(getpid()) {}

std::string Session::store(const format::View& view, std::span<const std::byte> elements) {
  const std::lock_guard lock(mutex_);
  return stopped_ ? std::string() : writer_->store(view, elements);
}

std::string Session::store_description(std::string_view text) {
  const std::lock_guard lock(mutex_);
  return stopped_ ? std::string() : writer_->store_description(text);
}

void Session::stop(const std::exception& cause) {
  const std::lock_guard lock(mutex_);
  if (stopped_.exchange(true)) {
    return;
  }
  const bool at_cap = dynamic_cast<const format::SizeCapReached*>(&cause) != nullptr;
  if (writer_) {
    writer_->end(at_cap ? format::End::kSizeCap : format::End::kWriteFailed, written_);
  }
  notice("the recording stops after call " + std::to_string(written_) + ": " + cause.what());
}

void Session::note_exit() {
  if (getpid() == pid_) {
    exiting_ = true;
    // Whoever holds the lock is in the middle of a call, which makes the recording incomplete.
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock.owns_lock()) {
      end_if_exiting();
    }
  }
}

std::uint64_t Session::begin_call() {
  if (begun_ == 0) {
    const Json header = {{"source", "record"},
                         {"command", command_line()},
                         {"device", Device::name()},
                         {"filters", settings_.filters()}};
    const std::lock_guard lock(mutex_);
    if (!writer_) {
      open(header);
    }
  }
  return ++begun_;
}

// The first process to make a call gets the folder itself.
void Session::open(const Json& header) {
  std::filesystem::path folder = settings_.folder;
  for (int process = 1; !writer_;) {
    try {
      writer_.emplace(folder, settings_.max_bytes);
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::file_exists || !exists(folder / format::kManifestName)) {
        throw;
      }
      folder = settings_.folder / (format::kProcessFolder + std::to_string(++process));
    }
  }
  if (folder != settings_.folder) {
    notice(settings_.folder.string() + " holds a recording already, so process " +
           std::to_string(pid_) + " writes to " + folder.string());
  }
  writer_->write_header(header);
}

void Session::end_call(std::uint64_t number, Json line) {
  const std::lock_guard lock(mutex_);
  waiting_.emplace(number, std::move(line));
  while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == written_ + 1) {
    if (const auto next = waiting_.extract(waiting_.begin()); !next.mapped().is_null()) {
      writer_->append(next.mapped());
    }
    ++written_;
  }
  end_if_exiting();
}

void Session::end_if_exiting() {
  if (exiting_ && writer_ && !stopped_ && written_ == begun_) {
    writer_->end(format::End::kComplete, written_);
  }
}

Call::Call(Session& session, const char* kind, const char* name)
    : session_(session),
      number_(session.begin_call()),
      selected_(session.settings().selects(number_, name)),
      line_({{"call", number_},
             {"kind", kind},
             {"name", name},
             {"status", 0},
             {"thread", thread_number()},
             {"arguments", Json::object()},
             {"inputs", Json::array()},
             {"outputs", Json::array()}}) {
  if (selected_) {
    line_["caller"] = session.callers_.find(std::string_view(kind) == "kernel" ? name : "");
  }
}

void Call::finish(int status) {
  line_["status"] = status;
  session_.end_call(number_, selected_ ? std::move(line_) : Json());
}

}  // namespace aclshim::recorder
