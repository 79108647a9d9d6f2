# `cmake --install` and the Debian package. fixtures/catalog/installation.cc finds these places from
# the program's own, so an installed tree may be moved.

install(TARGETS sandgauge EXPORT sandgauge RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
install(TARGETS sandgauge-guest sandgauge-assembler sandgauge-outside
        RUNTIME DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/sandgauge")
install(DIRECTORY products DESTINATION "${CMAKE_INSTALL_DATADIR}/sandgauge")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

# The kernel that scripts/setup unpacked is another project's, so it goes only where it is asked for:
# cmake --install build --component kernel
install(FILES "${PROJECT_BINARY_DIR}/kernel/vmlinuz"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/sandgauge/kernel" COMPONENT kernel EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sandgauge authors" CACHE STRING "The package's Maintainer field")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Probes containers, userspace kernels and microVMs for what they let through, writes reports,\n"
    "and gates image builds and engine upgrades against a baseline.")
string(JOIN "" CPACK_DEBIAN_PACKAGE_DESCRIPTION ${CPACK_DEBIAN_PACKAGE_DESCRIPTION})
if(NOT SANDGAUGE_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_DEBIAN_PACKAGE_DEPENDS "strace, util-linux")
# The rest is for building a suite of one's own against the library.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates curl git
  cmake g++ pkg-config libarchive-dev libboost-filesystem-dev libfmt-dev libgmock-dev
  libgtest-dev libpugixml-dev libseccomp-dev libssl-dev libyaml-dev nlohmann-json3-dev)
# The engines are what is measured, and Debian's runc would displace Docker's own containerd.io.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bubblewrap, crun, docker.io, podman, qemu-system-x86, runc, runsc")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
