#include "acl_shim/graph/listing.h"

#include <array>
#include <nlohmann/json.hpp>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/graph/model.h"
#include "acl_shim/graph/task_group.h"
#include "core/types/data_type.h"

namespace acl_shim::model {
namespace {

using Json = nlohmann::ordered_json;

// What a task's describe() writes to.
struct Description {
  static std::string word(aclDataType type) { return type_name(type); }
  static std::string word(const auto& part) { return concat(part); }

  Description& operator()(const auto&... parts) {
    ((words += word(parts)), ...);
    return *this;
  }
  void to(const void* result, aclDataType type) { (*this)(", as ", type, ", to ", result); }

  std::string words;
};

constexpr std::array kMemoryNames = {"device", "pinned", "pageable"};
constexpr std::array kComparisonNames = {"==", "!=", ">", ">=", "<", "<="};
constexpr std::array kValueTestNames = {">=", "==", "and", "nor"};
constexpr std::array kConditionalNames = {"if", "while", "switch"};

std::string place(const void* address, MemoryKind kind) {
  return concat(kMemoryNames.at(static_cast<std::size_t>(kind)), " ", address);
}

Json entry(const char* type, const std::string& detail) {
  return {{"type", type}, {"detail", detail}};
}

Json list_task(const Task& task) {
  return std::visit(
      Overloaded{[](const CopyTask& copy) {
                   const std::string rows = copy.rows > 1 ? concat(copy.rows, " rows of ") : "";
                   return entry("copy", concat(rows, copy.size, " bytes from ",
                                               place(copy.source, copy.source_kind), " to ",
                                               place(copy.destination, copy.destination_kind)));
                 },
                 [](const FillTask& fill) {
                   return entry("memset", concat(fill.size, " bytes of ", int{fill.value}, " at ",
                                                 place(fill.destination, fill.destination_kind)));
                 },
                 [](const StoreTask& store) {
                   return entry("write_value", concat(store.value, " to ", store.word));
                 },
                 [](const auto& kernel) {
                   Description text;
                   kernel.describe(text);
                   return entry("kernel", text.words);
                 }},
      task);
}

Json list_host_task(const HostTask& task) {
  if (const auto* wait = std::get_if<ValueWait>(&task.work)) {
    return entry("wait_value", concat("word ", wait->word, " ", kValueTestNames.at(wait->test), " ",
                                      wait->value));
  }
  if (const auto* computation = std::get_if<Computation>(&task.work)) {
    return entry("host_computation", computation->call);
  }
  const auto& callback = std::get<Callback>(task.work);
  return entry(callback.subscription ? "callback" : "host_function",
               concat(callback.blocks ? "blocking" : "not blocking", ", with ", callback.data));
}

Json list_group(const TaskGroup& group) {
  const auto contents = group.latest();
  Json listed = entry("group", concat("after ", contents->version, " updates"));
  listed["tasks"] = Json::array();
  for (const Task& task : contents->tasks) {
    listed["tasks"].push_back(list_task(task));
  }
  return listed;
}

Json list_streams(const Definition& definition);

Json list_step(const Step& step, const Definition& definition) {
  const auto stream = [&](std::uint32_t lane) {
    return concat("stream ", definition.lanes[lane].stream_id);
  };
  return std::visit(
      Overloaded{
          [](const Task& task) { return list_task(task); },
          [](const HostTask& task) { return list_host_task(task); },
          [](const GroupStep& replaceable) { return list_group(*replaceable.group); },
          [](const ConditionalStep& conditional) {
            Json listed =
                entry(kConditionalNames.at(conditional.type), concat("word ", conditional.word));
            for (const auto& branch : conditional.branches) {
              listed["branches"].push_back({{"streams", list_streams(*branch)}});
            }
            return listed;
          },
          [](const CallStep& call) {
            Json listed = entry("execute", "another model");
            listed["branches"].push_back({{"streams", list_streams(*call.callee)}});
            return listed;
          },
          [](const WaitStep& wait) { return entry("wait", concat("event use ", wait.join)); },
          [](const RecordStep& record) {
            return entry("record", concat("event use ", record.join));
          },
          [&](const SwitchStep& jump) {
            return entry("switch_stream",
                         concat("to ", stream(jump.target_lane), " if int", 8 * jump.width, " at ",
                                jump.left, " ", kComparisonNames.at(jump.comparison), " that at ",
                                jump.right));
          },
          [&](const ActivateStep& activate) {
            return entry("activate", stream(activate.target_lane));
          },
          [](const EndStep&) { return entry("end", "of the model"); }},
      step);
}

Json list_streams(const Definition& definition) {
  Json streams = Json::array();
  for (const Lane& lane : definition.lanes) {
    Json tasks = Json::array();
    for (const Step& step : lane.steps) {
      tasks.push_back(list_step(step, definition));
    }
    streams.push_back(
        {{"id", lane.stream_id}, {"head", lane.is_head}, {"tasks", std::move(tasks)}});
  }
  return streams;
}

Json list_model(aclmdlRI handle) {
  const Lock lock = lock_models();
  const auto model = find_model(lock, handle);
  const auto& executable = model->root->executable;
  Json listed = {{"id", model->id}, {"kind", model->is_built ? "built" : "captured"}};
  if (!executable) {
    listed["runs_as"] = "undecided";
    listed["reason"] = "the model has not been ended";
  } else if (const auto reason = executable->why_not_a_graph()) {
    listed["runs_as"] = "scheduler";
    listed["reason"] = *reason;
  } else {
    listed["runs_as"] = "graph";
  }
  listed["streams"] = list_streams(*model->definition);
  return listed;
}

std::string text_of(const Json& value) { return value.get<std::string>(); }

std::string line_of(const Json& task, const std::string& indent) {
  return concat(indent, text_of(task["type"]), ": ", text_of(task["detail"]), "\n");
}

void print_streams(const Json& streams, const std::string& indent, std::string& text) {
  for (const Json& stream : streams) {
    text +=
        concat(indent, "stream ", stream["id"], stream["head"].get<bool>() ? " (head)" : "", "\n");
    for (const Json& task : stream["tasks"]) {
      text += line_of(task, indent + "  ");
      for (const Json& member : task.value("tasks", Json::array())) {
        text += line_of(member, indent + "    ");
      }
      const auto branches = task.find("branches");
      for (std::size_t index = 0; branches != task.end() && index < branches->size(); ++index) {
        text += concat(indent, "    branch ", index, "\n");
        print_streams((*branches)[index]["streams"], indent + "      ", text);
      }
    }
  }
}

}  // namespace

std::string list_as_text(aclmdlRI handle) {
  const Json model = list_model(handle);
  std::string text = concat(
      "model ", model["id"], " (", text_of(model["kind"]), ") runs as: ", text_of(model["runs_as"]),
      model.contains("reason") ? ", because " + text_of(model["reason"]) : "", "\n");
  print_streams(model["streams"], "  ", text);
  return text;
}

std::string list_as_json(aclmdlRI handle) { return list_model(handle).dump(2) + "\n"; }

}  // namespace acl_shim::model
