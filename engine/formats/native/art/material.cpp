#include "formats/native/art/material.hpp"

#include <ranges>

#include "formats/native/fields.hpp"

namespace lemmus::native {
namespace {

constexpr std::array<std::string_view, 12> kPatternNames{"plain",  "grain",  "soil",    "stones",
                                                         "strata", "facets", "leaves",  "bricks",
                                                         "plates", "truss",  "stripes", "rings"};

struct MaterialKey {
  std::string_view name;
  int Material::* member;
  Range range;
};

constexpr Range kShadeRange{-200, 200};
constexpr std::array<MaterialKey, 15> kMaterialNumbers{{{"round", &Material::round, {0, 200}},
                                                        {"rough", &Material::rough, {0, 32}},
                                                        {"wave", &Material::wave, {2, 200}},
                                                        {"across", &Material::across, {2, 256}},
                                                        {"down", &Material::down, {2, 256}},
                                                        {"tone", &Material::tone, kShadeRange},
                                                        {"contrast", &Material::contrast, kShadeRange},
                                                        {"bevel", &Material::bevel, {0, 12}},
                                                        {"light", &Material::light, kShadeRange},
                                                        {"rim", &Material::rim, kShadeRange},
                                                        {"core", &Material::core, kShadeRange},
                                                        {"fade", &Material::fade, kShadeRange},
                                                        {"dither", &Material::dither, {0, 100}},
                                                        {"cap_depth", &Material::capDepth, {0, 64}},
                                                        {"fringe_length", &Material::fringeLength, {0, 24}}}};
constexpr std::array<MaterialKey, 4> kMaterialRamps{{{"ramp", &Material::ramp},
                                                     {"accent", &Material::accent},
                                                     {"cap", &Material::cap},
                                                     {"fringe", &Material::fringe}}};

}  // namespace

Material readMaterial(Fields& fields, const Paintbox& paintbox, std::string* spelling) {
  const auto chosen = [&](std::string_view key, std::span<const std::string_view> names) {
    const std::size_t index = fields.choice(key, names);
    if (spelling) *spelling += fmt::format("{} = {}, ", key, quotedText(names[index]));
    return index;
  };
  Material material;
  if (fields.has("material")) {
    const std::vector<std::string_view> names(std::from_range,
                                              paintbox.materials | std::views::transform(&Material::name));
    material = paintbox.materials[chosen("material", names)];
  } else {
    fields.require(paintbox.materials.empty() || fields.has("ramp") ? "ramp" : "material");
  }
  const std::vector<std::string_view> ramps(paintbox.ramps.begin(), paintbox.ramps.end());
  for (const MaterialKey& key : kMaterialRamps) {
    if (fields.has(key.name)) material.*key.member = static_cast<int>(chosen(key.name, ramps));
  }
  if (fields.has("pattern")) material.pattern = static_cast<Pattern>(chosen("pattern", kPatternNames));
  for (const MaterialKey& key : kMaterialNumbers) {
    if (!fields.has(key.name)) continue;
    material.*key.member = fields.number(key.name, 0, key.range);
    if (spelling) *spelling += fmt::format("{} = {}, ", key.name, material.*key.member);
  }
  return material;
}

}  // namespace lemmus::native
