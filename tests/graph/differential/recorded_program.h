#pragma once

#include <map>

#include "tests/graph/differential/program.h"
#include "tests/support/buffers.h"
#include "tests/support/models.h"

namespace acl_test::differential {

void queue_draw(void* to, void* counter, int64_t bound, aclrtStream stream);

// A program as a model of the product, with memory of its own.
class RecordedProgram {
 public:
  explicit RecordedProgram(const Program& program);
  RecordedProgram(const RecordedProgram&) = delete;
  RecordedProgram& operator=(const RecordedProgram&) = delete;
  ~RecordedProgram();

  aclmdlRI model() const { return models_.at(&program_.model); }
  void write(Cell cell, int64_t value);
  Memory read() const;

 private:
  struct Issuer;

  aclmdlRI record(const Model& model);
  void issue_tasks(const Model& model, std::vector<aclrtStream> streams);
  void* address(Cell cell);

  const Program& program_;
  DeviceBuffer device_;
  PinnedBuffer pinned_;
  Memory pageable_;
  std::map<Cell, Condition> conditions_;
  std::map<const Model*, aclmdlRI> models_;
  std::vector<aclrtStream> streams_;
};

}  // namespace acl_test::differential
