#include "ui/theme.hpp"

namespace triwizard {
namespace {

constexpr Colour rgb(unsigned hex, unsigned alpha = 255) {
  return IM_COL32(hex >> 16U, hex >> 8U & 255U, hex & 255U, alpha);
}

constexpr Palette kDark{
    .page = rgb(0x0f1519),
    .panel = rgb(0x172026),
    .row = rgb(0x1d2830),
    .control = rgb(0x26333c),
    .control_hover = rgb(0x32434f),
    .line = rgb(0x384954),
    .field_edge = rgb(0x6b7f8b),
    .scrim = rgb(0x05080a, 185),
    .text = rgb(0xe8eef1),
    .quiet = rgb(0xa6b6c0),
    .accent = rgb(0x8fd8ff),
    .on_accent = rgb(0x0b1b26),
    .accent_wash = rgb(0x1f3b4d),
    .bad = rgb(0xe3a1ab),
    .bad_wash = rgb(0x42262d),
    .good = rgb(0x8be0ae),
    .good_wash = rgb(0x1b3a2b),
    .route = rgb(0xffc560),
    .route_wash = rgb(0x40331a),
    .student = rgb(0xe3a6ff),
    .past = rgb(0x4a86ab),
    .grid = rgb(0x202c34),
    .hedge = rgb(0x3d8160),
    .start = rgb(0xf2635f),
    .cup = rgb(0xffb43b),
    .ink = rgb(0x1a1210),
    .patronus = rgb(0xffffff),
    .heat = rgb(0xb8431a),
    .lanes = {rgb(0x8fd8ff), rgb(0xe3a6ff), rgb(0xffc560)},
};

constexpr Palette kLight{
    .page = rgb(0xe9eeec),
    .panel = rgb(0xffffff),
    .row = rgb(0xf3f6f6),
    .control = rgb(0xdae3e3),
    .control_hover = rgb(0xcbd7d9),
    .line = rgb(0xc5d0d4),
    .field_edge = rgb(0x788992),
    .scrim = rgb(0x1b2a33, 120),
    .text = rgb(0x14212a),
    .quiet = rgb(0x485862),
    .accent = rgb(0x09649b),
    .on_accent = rgb(0xffffff),
    .accent_wash = rgb(0xdcedf9),
    .bad = rgb(0xa5303f),
    .bad_wash = rgb(0xfbe5e7),
    .good = rgb(0x146c3e),
    .good_wash = rgb(0xddf3e5),
    .route = rgb(0x965800),
    .route_wash = rgb(0xfff0d1),
    .student = rgb(0x8a2fb8),
    .past = rgb(0x3f8fc4),
    .grid = rgb(0xe9eeef),
    .hedge = rgb(0x4c9a70),
    .start = rgb(0xe8524e),
    .cup = rgb(0xffb43b),
    .ink = rgb(0x1a1210),
    .patronus = rgb(0x9be0ff),
    .heat = rgb(0xf5813f),
    .lanes = {rgb(0x09649b), rgb(0x8a2fb8), rgb(0x965800)},
};

}  // namespace

const Palette& palette(bool dark) {
  return dark ? kDark : kLight;
}

Colour faded(Colour colour, float opacity) {
  const auto alpha = static_cast<float>(colour >> IM_COL32_A_SHIFT);
  return (colour & ~IM_COL32_A_MASK) | static_cast<Colour>(alpha * opacity) << IM_COL32_A_SHIFT;
}

}  // namespace triwizard
