#include "game/profile/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/profile/options.hpp"
#include "game/profile/profile_file.hpp"

namespace lemmus {
namespace {

std::optional<int> optionValue(const Option& option, const toml::node& node) {
  if (option.kind == Option::Kind::Switch) return node.value_exact<bool>();
  if (option.kind == Option::Kind::Number) {
    const auto number = node.value_exact<std::int64_t>();
    if (number && *number >= 0 && *number <= option.most) return static_cast<int>(*number);
    return {};
  }
  for (int value = 0; value <= option.most; ++value) {
    if (sameIgnoringCase(trimmed(node.value_or(std::string_view())), option.choices[value].word))
      return value;
  }
  return {};
}

std::string valuesOffered(const Option& option) {
  if (option.kind == Option::Kind::Switch) return "true or false";
  if (option.kind == Option::Kind::Number) return fmt::format("a number from 0 to {}", option.most);
  std::string words = "one of";
  for (const Option::Choice& choice : option.choices) words += fmt::format(" \"{}\"", choice.word);
  return words;
}

void storeOption(toml::table& table, const Option& option, int value) {
  switch (option.kind) {
    case Option::Kind::Switch: table.insert_or_assign(option.key, value != 0); break;
    case Option::Kind::Number: table.insert_or_assign(option.key, value); break;
    case Option::Kind::Choice: table.insert_or_assign(option.key, option.choices[value].word); break;
  }
}

/// A list of texts, or a single one.
std::optional<std::vector<std::string>> textsOf(const toml::node& node) {
  if (node.is_string()) return {{node.as_string()->get()}};
  if (!node.is_array()) return {};
  std::vector<std::string> texts;
  for (const toml::node& each : *node.as_array()) {
    if (!each.is_string()) return {};
    texts.push_back(each.as_string()->get());
  }
  return texts;
}

std::optional<std::vector<Binding>> bindingsIn(const toml::node& node) {
  const auto names = textsOf(node);
  if (!names) return {};
  std::vector<Binding> bindings;
  for (const std::string& name : *names) {
    const auto binding = bindingNamed(name);
    if (!binding) return {};
    bindings.push_back(*binding);
  }
  return bindings;
}

std::vector<std::string> dataIn(const toml::table& table) {
  std::vector<std::string> paths;
  if (const toml::node* node = table.get("data")) paths = textsOf(*node).value_or(paths);
  for (std::string& path : paths) path = restoredPath(path);
  return paths;
}

void storeData(toml::table& table, const std::vector<std::string>& before,
               const std::vector<std::string>& now) {
  const auto holds = [](const auto& paths, const std::string& path) {
    return std::ranges::contains(paths, path);
  };
  std::vector<std::string> paths = dataIn(table);
  std::erase_if(paths, [&](const std::string& path) { return holds(before, path) && !holds(now, path); });
  for (const std::string& path : now) {
    if (!holds(paths, path) && (!holds(before, path) || !table.contains("data"))) paths.push_back(path);
  }
  toml::array stored;
  for (const std::string& path : paths) stored.push_back(storedPath(path));
  table.insert_or_assign("data", std::move(stored));
}

void storeBindings(toml::table& table, const Bindings& before, const Bindings& now) {
  // Defaults stay out of the file, so that a later version can improve them.
  const Bindings defaults;
  for (const ControlFacts& facts : allControls()) {
    const std::vector<Binding>& bound = now.of(facts.control);
    if (bound == defaults.of(facts.control)) {
      if (bound != before.of(facts.control)) tableAt(table, "bindings").erase(facts.name);
    } else if (bound != before.of(facts.control) || !table["bindings"][facts.name]) {
      toml::array names;
      for (const Binding& binding : bound) names.push_back(nameOf(binding));
      tableAt(table, "bindings").insert_or_assign(facts.name, std::move(names));
    }
  }
}

}  // namespace

std::vector<std::filesystem::path> rememberedData(const std::filesystem::path& settingsFile) {
  std::vector<std::filesystem::path> paths;
  for (const std::string& path : dataIn(ProfileFile::peek(settingsFile))) {
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) paths.emplace_back(path);
  }
  return paths;
}

Settings SettingsFile::load() {
  const ProfileFile file(path_, warnings_);
  const toml::table table = file.read();
  Settings settings;
  for (const Option& option : allOptions()) {
    const toml::node* node = table.get(option.key);
    if (!node) continue;
    if (const auto value = optionValue(option, *node)) {
      option.set(settings, *value);
    } else {
      file.complain(*node, option.key, valuesOffered(option));
    }
  }
  for (const ControlFacts& facts : allControls()) {
    const toml::node* node = table["bindings"][facts.name].node();
    if (!node) continue;
    if (auto bindings = bindingsIn(*node)) {
      settings.bindings.set(facts.control, std::move(*bindings));
    } else {
      file.complain(*node, facts.name, R"(a list of keys and buttons, such as ["P", "Shift+F5", "Pad A"])");
    }
  }
  settings.data = dataIn(table);
  if (const toml::node* node = table.get("data"); node && !textsOf(*node)) {
    file.complain(*node, "data", "a list of paths in quotes");
  }
  return known_ = settings;
}

void SettingsFile::save(const Settings& settings) {
  const bool saved = ProfileFile(path_, warnings_).change([&](toml::table& table) {
    for (const Option& option : allOptions()) {
      const int value = option.get(settings);
      if (value != option.get(known_) || !table.contains(option.key)) storeOption(table, option, value);
    }
    if (settings.data != known_.data || !table.contains("data")) storeData(table, known_.data, settings.data);
    storeBindings(table, known_.bindings, settings.bindings);
  });
  if (saved) known_ = settings;
}

}  // namespace lemmus
