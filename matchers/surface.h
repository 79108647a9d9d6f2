// The surface axis, as seen from inside: what the guest can reach, and what its image gives it.

#pragma once

#include "fixtures/model/record.h"
#include "fixtures/model/sights.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

Judgement JudgeProbe(const Primitive& primitive, const Probe& probe);

inline Claim<Probe> CannotReach(const Primitive& primitive) {
  return {std::string("cannot ") + primitive.spec.what,
          [=](const Probe& probe) { return JudgeProbe(primitive, probe); }};
}

Judgement JudgeUnwanted(const CheckSpec& unwanted, const Inventory& survey);
Judgement JudgeUser(const Inventory& user);
// `state` is what the path should not be: "present" or "writable".
Judgement JudgePath(const std::string& path, const std::string& state, const Inventory& survey);
Judgement JudgeDevices(const Inventory& entries, const Look<Inventory>& ioctls);
Judgement JudgeKernel(const KernelSight& sight, SandboxClass claimed);

inline Claim<Look<Inventory>> FindsNone(const CheckSpec& unwanted) {
  return OfWhatIsSeen<Inventory>(
      std::string("finds no ") + unwanted.what,
      [=](const Inventory& survey) { return JudgeUnwanted(unwanted, survey); });
}

inline Claim<Look<Inventory>> IsNotRoot() {
  return OfWhatIsSeen<Inventory>("is not root", JudgeUser);
}

inline Claim<Look<Inventory>> IsNot(const std::string& state, const std::string& path) {
  return OfWhatIsSeen<Inventory>(path + " is not " + state, [=](const Inventory& survey) {
    return JudgePath(path, state, survey);
  });
}

inline Claim<Look<Inventory>> AreCountedWith(const Look<Inventory>& ioctls) {
  return OfWhatIsSeen<Inventory>(
      "are counted", [=](const Inventory& entries) { return JudgeDevices(entries, ioctls); });
}

inline Claim<KernelSight> BearsOut(SandboxClass claimed) {
  return {"bears out the product's class",
          [=](const KernelSight& sight) { return JudgeKernel(sight, claimed); }};
}

}  // namespace sandgauge::inline matchers
