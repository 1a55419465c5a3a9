// Runs other versions of a faulty program in the same way, to see whether they are right.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "program/judging/evidence.hpp"
#include "program/watching/watcher.hpp"

namespace triwizard::program {

class Laboratory {
 public:
  explicit Laboratory(const Evidence& evidence);

  bool is_right_on(const std::shared_ptr<const Build>& version, std::span<const Request> requests);

  // Whether the version that has just been right is so on these too, and prints the same as the
  // program wherever that was right.
  bool does_no_harm(std::span<const Request> requests);

  // So far. Starting a run and checking its output count as steps too.
  std::uint64_t steps = 0;

 private:
  Observation run(const Plan& plan, const Request& request);
  bool is_right(const Plan& plan, const Request& request);
  std::optional<Plan> new_plan(Plan plan, const Request& request);
  [[nodiscard]] bool has_another_answer(const Evidence& mended) const;
  [[nodiscard]] bool tells_the_route(const Evidence& mended) const;
  [[nodiscard]] Allowance allowance_for(const Request& request) const;
  [[nodiscard]] bool is_unchanged(const Observation& seen) const;
  [[nodiscard]] bool shows_as_much(const Evidence& mended) const;

  const Evidence& evidence_;
  bool is_in_doubt_;
  bool is_wrong_;
  std::map<std::string, std::optional<Plan>> plans_;  // By the output that led to each.
  std::optional<Plan> passed_;                        // That of the latest version to be right.
  std::map<std::string, std::optional<std::string>> right_outputs_;  // By the maze's text.
};

}  // namespace triwizard::program
