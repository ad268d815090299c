#include "audio/adlib/driver.hpp"

#include <algorithm>
#include <utility>

#include "audio/adlib/registers.hpp"
#include "base/error.hpp"

namespace lemmus {
namespace {

enum AdlibCommand : std::uint8_t {
  NextPattern = 0x80,
  Rest,
  Hold,
  EndTune,
  Transpose,
  EndVoice,
  SlideUp,
  SlideDown,
  LaterLoudness,
  FirstLength = 0xE0,
};

/// The offsets in an instrument. Each of the first four has the carrier's value after the modulator's.
enum InstrumentByte : std::uint8_t {
  AttackDecay = 0,
  SustainRelease = 2,
  Character = 4,
  Waveform = 6,
  Semitones = 8,
  Connection,
  Loudness,
  CarrierLoudness,
  KeyScale,
  EarlyRelease = 14,
  InstrumentBytes = 16,
};

constexpr std::array kModulators{0x00, 0x01, 0x02, 0x08, 0x09, 0x0A, 0x10, 0x11, 0x12};
constexpr int kToCarrier = 3;
constexpr int kLowestEffectVoice = 5;
constexpr int kFastestRelease = 0x0F;
constexpr int kFrequencyTable = -0x180;  // These two are counted from the octave table.
constexpr int kSemitoneTable = 0x60;
constexpr int kMostCommandsInARow = 256;
constexpr int kLongestTune = 20'000;

constexpr int attenuation(int loudness) { return 63 - (loudness & 0x7F) / 2; }

}  // namespace

void AdlibDriver::write(int address, int value) {
  writes_.push_back({static_cast<std::uint8_t>(address), static_cast<std::uint8_t>(value)});
}

void AdlibDriver::release(int channel) { write(opl::kKeyAndBlock + channel, voices_[channel].keyOff); }

void AdlibDriver::halt() {
  for (int channel = 0; channel < tuneVoices_; ++channel) {
    release(channel);
    voices_[channel].role = Role::Idle;
  }
  playingTune_ = requestedTune_ = 0;
}

void AdlibDriver::stop() {
  halt();
  // The 18 operators in the order of their offsets, which come in runs of six.
  const auto nthOperator = [](int n) { return n / 6 * 8 + n % 6; };
  for (int channel = 0; channel < kVoices; ++channel) {
    write(opl::kSustainRelease + nthOperator(channel), kFastestRelease);
    write(opl::kSustainRelease + nthOperator(channel + kVoices), kFastestRelease);
    write(opl::kKeyAndBlock + channel, 0);
    voices_[channel].role = Role::Idle;
  }
}

void AdlibDriver::tick() {
  modulator_ = carrier_ = 0;
  if (playingTune_ == 0 && requestedTune_ != 0) startTune(std::exchange(requestedTune_, 0));
  if (requestedEffect_ >= 1 && requestedEffect_ <= kAdlibEffects) startEffect();
  --divider_;
  for (int channel = 0; channel < kVoices; ++channel) {
    const Role role = voices_[channel].role;
    if (role == Role::Effect || (role == Role::Music && divider_ == 0)) step(channel);
  }
  if (divider_ == 0) divider_ = tempo_;
}

bool AdlibDriver::heardEverything() const {
  return std::ranges::all_of(voices_, [](const Voice& voice) {
    return voice.role == Role::Idle || (voice.role == Role::Music && voice.looped);
  });
}

void AdlibDriver::startTune(int tune) {
  if (tune < 1 || tune > image_->layout().tuneCount) {
    halt();
    return;
  }
  const int header = image_->wordAt(image_->layout().tuneTable + 2 * (tune - 1));
  const int voices = image_->byteAt(header + 5);
  if (voices > kVoices) throw Error("it is damaged: tune {} has {} voices", tune, voices);
  playingTune_ = tune;
  tuneBank_ = relativeAt(header + 2);
  tempo_ = image_->byteAt(header + 4);
  tuneVoices_ = voices;
  for (int channel = 0; channel < kVoices; ++channel) {
    Voice& voice = voices_[channel];
    voice.role = channel < voices ? Role::Music : Role::Idle;
    if (channel < voices) {
      const int orderList = relativeAt(header + 6 + 2 * channel);
      voice.remaining = 1;
      voice.position = relativeAt(orderList);
      voice.orderPosition = orderList + 2;
      voice.looped = false;
    }
    release(channel);
  }
  write(opl::kWaveSelect, 0x20);
  write(opl::kDepth, image_->layout().depth);
  write(opl::kKeySplit, 0);
  write(opl::kTimerControl, 0x21);
  divider_ = 1;
}

void AdlibDriver::startEffect() {
  for (int channel = kVoices - 1; channel >= kLowestEffectVoice; --channel) {
    Voice& voice = voices_[channel];
    if (voice.role != Role::Idle) continue;
    voice.role = Role::Effect;
    voice.slide = 0;
    voice.position = image_->wordAt(image_->layout().effectTable + 2 * std::exchange(requestedEffect_, 0));
    read(channel);
    return;
  }
}

void AdlibDriver::step(int channel) {
  Voice& voice = voices_[channel];
  if (--voice.remaining == 0) {
    read(channel);
    return;
  }
  if (voice.slide != 0) {
    voice.note = static_cast<std::uint8_t>(voice.note + voice.slide);
    sound(channel);
  }
  if (image_->byteAt(voice.position) != Hold &&
      image_->byteAt(voice.instrument + EarlyRelease) == voice.remaining) {
    release(channel);
    voice.slide = 0;
  }
}

void AdlibDriver::read(int channel) {
  for (int count = 0; count < kMostCommandsInARow; ++count) {
    if (obey(channel, image_->byteAt(voices_[channel].position++))) return;
  }
  throw Error("it is damaged: the commands near byte {} never play a note", voices_[channel].position);
}

bool AdlibDriver::obey(int channel, int command) {
  Voice& voice = voices_[channel];
  const int instrumentOrigin = image_->layout().instrumentCommand;
  const bool isLoudness = instrumentOrigin == 0xC0 ? (command & 0xF0) == 0xB0 : command == LaterLoudness;
  if (command < NextPattern) {
    voice.note = static_cast<std::uint8_t>(command);
    release(channel);
    sound(channel);
    voice.remaining = voice.length;
    return true;
  }
  if (command >= FirstLength) {
    voice.length = static_cast<std::uint8_t>(command - FirstLength + 1);
    return false;
  }
  if (command > instrumentOrigin) {
    loadInstrument(channel, command - instrumentOrigin);
    return false;
  }
  if (isLoudness) {
    writeLevels(voice, image_->byteAt(voice.position++));
    return false;
  }
  switch (command) {
    case NextPattern: nextPattern(voice); return false;
    case Transpose: voice.transpose = image_->byteAt(voice.position++); return false;
    case SlideUp: voice.slide = 1; return false;
    case SlideDown: voice.slide = -1; return false;
    case Rest:
      release(channel);
      voice.slide = 0;
      [[fallthrough]];
    case Hold: voice.remaining = voice.length; return true;
    case EndTune: halt(); return true;
    case EndVoice:
      release(channel);
      voice.role = Role::Idle;
      return true;
    default: throw Error("it is damaged: byte {} is the unknown command {:02X}", voice.position - 1, command);
  }
}

void AdlibDriver::nextPattern(Voice& voice) {
  if (image_->wordAt(voice.orderPosition) == 0) {
    voice.orderPosition = relativeAt(voice.orderPosition + 2);
    voice.looped = true;
  }
  voice.position = relativeAt(voice.orderPosition);
  voice.orderPosition += 2;
}

void AdlibDriver::loadInstrument(int channel, int number) {
  Voice& voice = voices_[channel];
  // The bank goes by the voice's number, so an effect that gets one of the tune's voices sounds wrong.
  const int bank = channel >= image_->layout().firstEffectVoice ? image_->layout().effectBank : tuneBank_;
  voice.instrument = bank + InstrumentBytes * (number - 1);
  const auto setting = [&](int offset) { return image_->byteAt(voice.instrument + offset); };
  const auto writePair = [&](int address, int offset) {
    write(address + modulator_, setting(offset));
    write(address + carrier_, setting(offset + 1));
  };
  voice.transpose = setting(Semitones);
  modulator_ = kModulators[channel];
  carrier_ = modulator_ + kToCarrier;
  writePair(opl::kAttackDecay, AttackDecay);
  writePair(opl::kSustainRelease, SustainRelease);
  writePair(opl::kWaveform, Waveform);
  write(opl::kConnection + channel, setting(Connection));
  writePair(opl::kCharacter, Character);
  writeLevels(voice, setting(Loudness));
}

void AdlibDriver::writeLevels(const Voice& voice, int modulatorLoudness) {
  const auto setting = [&](int offset) { return image_->byteAt(voice.instrument + offset); };
  const int scale = setting(KeyScale);
  write(opl::kLevel + modulator_, attenuation(modulatorLoudness) | (scale >> 4 & 3) << 6);
  write(opl::kLevel + carrier_, attenuation(setting(Loudness) + setting(CarrierLoudness)) | (scale & 3) << 6);
}

// Some tunes run past the ends of these tables, and the bytes that lie there are part of their sound.
void AdlibDriver::sound(int channel) {
  Voice& voice = voices_[channel];
  const int octaves = image_->layout().octaveTable;
  const int pitch = (voice.note + voice.transpose + 4) & 0xFF;
  const int semitone = image_->byteAt(octaves + kSemitoneTable + pitch);
  int frequency =
      static_cast<std::int16_t>(image_->wordAt(octaves + kFrequencyTable + 2 * (16 * semitone & 0xFF)));
  int block = (image_->byteAt(octaves + pitch) - (frequency < 0 ? 0 : 1)) & 0xFF;
  if (block >= 0x80) {
    ++block;
    frequency >>= 1;
  }
  voice.keyOff = static_cast<std::uint8_t>((frequency >> 8 & 3) | block << 2);
  write(opl::kFrequency + channel, frequency);
  write(opl::kKeyAndBlock + channel, voice.keyOff | opl::kKeyOn);
}

int adlibLength(const AdlibImage& image, int tune, int effect) {
  AdlibDriver driver(image);
  driver.requestTune(tune);
  driver.requestEffect(effect);
  for (int ticks = 0; ticks < kLongestTune; ++ticks) {
    driver.tick();
    driver.clearWrites();
    if (driver.heardEverything()) return ticks;
  }
  return kLongestTune;
}

}  // namespace lemmus
