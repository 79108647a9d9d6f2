find_package(pugixml REQUIRED)

add_subdirectory(record)
sandgauge_library(reports USES records pugixml::pugixml)
