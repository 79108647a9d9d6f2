// The surface axis, as seen from inside: what the guest can reach, and what its image gives it.

#pragma once

#include "fixtures/model/record.h"
#include "fixtures/model/sights.h"
#include "matchers/claim.h"

namespace sandgauge {

Judgement JudgeProbe(const Primitive& primitive, const Probe& probe);

inline Claim<Probe> CannotReach(const Primitive& primitive) {
  return {"cannot " + primitive.what,
          [=](const Probe& probe) { return JudgeProbe(primitive, probe); }};
}

// Something that a survey should find none of.
struct Unwanted {
  std::string name;
  std::string noun;  // "setuid file"
  std::string plural;
  std::string remedy;
};

Judgement JudgeUnwanted(const Unwanted& unwanted, const Survey& survey);
Judgement JudgeUser(const Survey& user);
// `state` is what the path should not be: "present" or "writable".
Judgement JudgePath(const std::string& path, const std::string& state, const Survey& survey);
Judgement JudgeDevices(const Survey& entries, const Look<Survey>& ioctls);
Judgement JudgeKernel(const KernelSight& sight, SandboxClass claimed);

inline Claim<Look<Survey>> FindsNone(const Unwanted& unwanted) {
  return OfWhatIsSeen<Survey>("finds no " + unwanted.noun, [=](const Survey& survey) {
    return JudgeUnwanted(unwanted, survey);
  });
}

inline Claim<Look<Survey>> IsNotRoot() { return OfWhatIsSeen<Survey>("is not root", JudgeUser); }

inline Claim<Look<Survey>> IsNot(const std::string& state, const std::string& path) {
  return OfWhatIsSeen<Survey>(path + " is not " + state,
                              [=](const Survey& survey) { return JudgePath(path, state, survey); });
}

inline Claim<Look<Survey>> AreCountedWith(const Look<Survey>& ioctls) {
  return OfWhatIsSeen<Survey>("are counted",
                              [=](const Survey& entries) { return JudgeDevices(entries, ioctls); });
}

inline Claim<KernelSight> BearsOut(SandboxClass claimed) {
  return {"bears out the product's class",
          [=](const KernelSight& sight) { return JudgeKernel(sight, claimed); }};
}

}  // namespace sandgauge
