// Reads the file that lists a model's steps.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tools/recorder/format/values.h"

namespace aclshim {

class ModelDescription {
 public:
  // Throws if it is malformed, whatever device it is meant for.
  explicit ModelDescription(const std::string& text);
  ModelDescription(const ModelDescription&) = delete;
  ModelDescription& operator=(const ModelDescription&) = delete;

  const format::Json& model() const { return model_; }
  // Of every step, at any depth.
  const std::vector<const format::Json*>& tensors() const { return tensors_; }
  bool draws() const { return draws_; }
  bool has_pictures() const { return has_pictures_; }
  bool may_loop() const { return may_loop_; }

 private:
  void check_model(const format::Json& model, int depth);
  void check_step(const format::Json& step, std::size_t streams, int depth);

  format::Json model_;
  std::vector<const format::Json*> tensors_;
  std::size_t steps_ = 0;
  bool draws_ = false;
  bool has_pictures_ = false;
  bool may_loop_ = false;
};

}  // namespace aclshim
