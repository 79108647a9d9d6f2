# Links the host's programs statically, so that they run on any Linux and load no library at their
# start. The tests and a team's suite link the same objects to the shared libraries.

# libraries.txt names their Debian packages, for scripts/cross and scripts/package.
set(distribution_archives archive acl bz2 lz4 lzma zstd z ssl crypto boost_filesystem gmock gtest
                          nl-route-3 nl-3 pugixml resolv seccomp yaml)

add_library(fmt_code STATIC "${CMAKE_CURRENT_LIST_DIR}/fmt_code.cc")
target_link_libraries(fmt_code PRIVATE fmt::fmt)

# Adds to the list `ours` each library of this project that `target` links, however indirectly.
function(sandgauge_find_ours target)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(TARGET "${library}" AND NOT library MATCHES "::" AND NOT library IN_LIST ours)
      list(APPEND ours ${library})
      sandgauge_find_ours(${library})
    endif()
  endforeach()
  set(ours ${ours} PARENT_SCOPE)
endfunction()

# Our libraries would bring the distribution's shared ones along, so they are linked as plain files.
# Only what they say about compiling is kept.
function(sandgauge_link_statically program)
  set(ours fmt_code)
  sandgauge_find_ours(${program})
  get_target_property(direct ${program} LINK_LIBRARIES)
  foreach(library IN LISTS direct)
    if(library IN_LIST ours)
      foreach(usage INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
        set_property(TARGET ${program} APPEND PROPERTY ${usage} "$<TARGET_PROPERTY:${library},INTERFACE_${usage}>")
      endforeach()
    endif()
  endforeach()

  foreach(library IN LISTS ours)
    get_target_property(type ${library} TYPE)
    if(type STREQUAL OBJECT_LIBRARY)
      target_sources(${program} PRIVATE "$<TARGET_OBJECTS:${library}>")
    elseif(type STREQUAL STATIC_LIBRARY)
      list(APPEND files "$<TARGET_FILE:${library}>")
      add_dependencies(${program} ${library})
    endif()
  endforeach()
  set_property(TARGET ${program} PROPERTY LINK_LIBRARIES
    -Wl,--start-group ${files} ${distribution_archives} -Wl,--end-group)
  # Position-independent, so that its addresses are still random.
  target_link_options(${program} PRIVATE -static-pie LINKER:--gc-sections)
endfunction()

sandgauge_link_statically(sandgauge)
sandgauge_link_statically(sandgauge-outside)
