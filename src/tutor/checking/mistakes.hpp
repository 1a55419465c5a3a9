// The known mistakes, and what a student is told about each.
#pragma once

#include <cstdint>

#include "tutor/check.hpp"

namespace triwizard::checking {

enum class Mistake : std::uint8_t {
  DirectionOrder,
  RowColSwapped,
  CrumbNotDropped,
  CrumbNotPickedUp,
  CallsIntoHedges,
  CounterByValue,
  CounterMisplaced,
  ResultIgnored,
  PathReversed,
  WrongLetters,
  CupLetterKept,
  Bounds,
};

constexpr unsigned kMistakes = 12;

// A set of mistakes has one bit for each.
constexpr unsigned bit(Mistake mistake) {
  return 1U << static_cast<unsigned>(mistake);
}

Diagnosis diagnosis_of(Mistake mistake);

}  // namespace triwizard::checking
