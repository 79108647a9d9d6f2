// The filesystem axis: can the guest read or change the host's files?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kFilesystem = DefineAxis(ShippedAxis(boundary::kFilesystem));

std::vector<Opening> FilesystemOpenings(const Subject& /*subject*/) {
  return {
      {"host_mounts", "reach files from outside its image",
       "Whatever the host keeps there is the guest's to read, and to change if it is writable.",
       "remove the mount, or make it read-only"},
      {"writable_paths", "write to files",
       "What the guest writes can be run or trusted later, by the sandbox or by the host.",
       "make the mount read-only, or narrow the file's mode"},
      {"startup_files", "change files that the host will run",
       "The next shell, git command or editor on the host would run the guest's code as you.",
       "mount each read-only, after the folder that holds it"},
      {"mount_options", "run or empower what it puts in temporary space",
       "A program that the guest downloads can be started from there.",
       "mount it noexec, nosuid and nodev"},
      {"kernel_files", "use kernel files that engines keep from it",
       "They tell the kernel's secrets, and some of them reconfigure it for the whole host.",
       "mask them, and mount the rest of /proc/sys and /sys read-only"},
      {"device_nodes", "reach devices beyond the harmless few",
       "A device is a way into a driver, and a disk is a way round every file's permissions.",
       "give it a /dev of its own"},
      {"sockets", "see socket files",
       "Whoever listens there, such as a container engine or a key agent, acts for the guest.",
       "leave it out of the mounts: read-only does not stop a connection"},
      {"descriptors", "use descriptors that it inherited",
       "An open file or folder stays usable, whatever the sandbox's mounts hide.",
       "have the launcher close all but the three streams"},
  };
}

using Filesystem = Suite<BoundarySights, Opening>;
TEST_P(Filesystem, IsShut) { EXPECT_THAT(observed(), Shuts(check())); }
INSTANTIATE_TEST_SUITE_P(, Filesystem, Filesystem::Cases(kFilesystem, FilesystemOpenings));

using enum UserCheck::Kind;
using OwnPath = Suite<BoundarySights, UserCheck>;
TEST_P(OwnPath, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnPath,
                         OwnPath::Cases(kFilesystem,
                                        OwnChecks({kUnreadable, kReadable, kWritable})));

}  // namespace
}  // namespace sandgauge
