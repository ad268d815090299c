#include "game/cli/json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace lemmus::cli {
namespace {

std::string jsonLine(const JsonObject& object) {
  auto json = nlohmann::ordered_json::object();
  for (const auto& member : object) {
    std::visit([&](const auto& value) { json[member.first] = value; }, member.second);
  }
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

void printJson(const JsonObject& object) { fmt::print("{}\n", jsonLine(object)); }

void printJson(const JsonArray& array) {
  fmt::print("[");
  for (const JsonObject& object : array)
    fmt::print("{}\n  {}", &object == array.data() ? "" : ",", jsonLine(object));
  fmt::print("\n]\n");
}

}  // namespace lemmus::cli
