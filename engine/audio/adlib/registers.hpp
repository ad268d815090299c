#pragma once

/// The registers of the OPL2 chip, and the two that we use of the OPL3.
namespace lemmus::opl {

inline constexpr int kWaveSelect = 0x01;
inline constexpr int kTimerControl = 0x04;
inline constexpr int kKeySplit = 0x08;
inline constexpr int kDepth = 0xBD;
inline constexpr int kOpl3Mode = 0x05;  ///< In the second bank.

// Add an operator's offset.
inline constexpr int kCharacter = 0x20;
inline constexpr int kLevel = 0x40;
inline constexpr int kAttackDecay = 0x60;
inline constexpr int kSustainRelease = 0x80;
inline constexpr int kWaveform = 0xE0;

// Add a channel.
inline constexpr int kFrequency = 0xA0;
inline constexpr int kKeyAndBlock = 0xB0;
inline constexpr int kConnection = 0xC0;

inline constexpr int kKeyOn = 0x20;
inline constexpr int kToLeft = 0x10;
inline constexpr int kToRight = 0x20;

}  // namespace lemmus::opl
