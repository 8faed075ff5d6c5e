find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
# Its own headers alone: it may also name minizip's folder, whose zip.h would hide libzip's.
set_target_properties(PkgConfig::xlsxwriter PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${xlsxwriter_INCLUDEDIR})

# The part of wxWidgets that has no window. It turns bytes into text, in every program.
find_package(wxWidgets 3.2 REQUIRED COMPONENTS base)
add_library(wx::base INTERFACE IMPORTED)
target_include_directories(wx::base INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(wx::base INTERFACE ${wxWidgets_DEFINITIONS})
target_link_libraries(wx::base INTERFACE ${wxWidgets_LIBRARIES})

# One folder, one library. It may include the libraries in SEES, and each of its FOLDERS may include
# those that are listed before it. Any other include stops the build. The files named in WITHOUT are
# left out, as are those that end in the name of another system.
function(adjutant_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SEES;FOLDERS;LIBRARIES;WITHOUT")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_custom_command(
    OUTPUT ${name}.includes-checked
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DLIBRARY=${name} "-DSEES=${layer_SEES}"
            "-DFOLDERS=${layer_FOLDERS}" -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.includes-checked
    DEPENDS ${files} check_includes.cmake
    COMMENT "Checking the includes of ${name}/"
    VERBATIM)
  foreach(unwanted IN ITEMS main ".*_${other_system}" ${layer_WITHOUT})
    list(FILTER files EXCLUDE REGEX "/${unwanted}\\.cpp$")
  endforeach()
  add_library(adjutant_${name} STATIC ${files} ${name}.includes-checked)
  set(sees ${layer_SEES})
  list(TRANSFORM layer_SEES PREPEND adjutant_)
  target_include_directories(adjutant_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(adjutant_${name} PUBLIC ${layer_SEES} fmt::fmt tl::expected
                                         PRIVATE ${layer_LIBRARIES})
  target_precompile_headers(adjutant_${name} PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <string> <variant> <vector> <fmt/format.h>)
  # Nearly every file above the engine includes the seam, and parsing it is half their cost.
  if(engine IN_LIST sees)
    target_precompile_headers(adjutant_${name} PRIVATE <filesystem> <set> [["engine/ruling/case.h"]] [["engine/display/presentation.h"]])
  endif()
endfunction()

adjutant_layer(text LIBRARIES PkgConfig::utf8proc wx::base)
adjutant_layer(system SEES text WITHOUT terminal_.* LIBRARIES wx::base)
if(WIN32)
  target_link_libraries(adjutant_system PUBLIC iphlpapi mswsock ws2_32)
endif()
adjutant_layer(model SEES text LIBRARIES Boost::headers)
adjutant_layer(engine SEES text model
  FOLDERS terms ruling language sides display scenario commands listing
  LIBRARIES PkgConfig::sodium)

# Every game has the same folders, so a new one needs no line here.
file(GLOB games RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games CONFIGURE_DEPENDS games/*)
list(FILTER games EXCLUDE REGEX "\\.")
foreach(game IN LISTS games)
  list(APPEND game_folders ${game}/terms ${game}/rules ${game}/orbat ${game}/orbat/listing
       ${game}/orbat/own_words ${game}/display ${game})
endforeach()
adjutant_layer(games SEES text model engine FOLDERS ${game_folders})

adjutant_layer(formats SEES text system model engine games
  FOLDERS files xml house_rules orbat forces listing table mapper import
          orbat/write listing/write table/write mapper/write
  LIBRARIES pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::zip PkgConfig::xlsxwriter PkgConfig::sodium)
adjutant_layer(session SEES text system model engine games formats
  FOLDERS history store sides
  LIBRARIES nlohmann_json::nlohmann_json PkgConfig::sodium SQLite::SQLite3)
adjutant_layer(editor SEES text system model engine formats LIBRARIES pugixml::pugixml)

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_BINDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_bin)
cmake_path(ABSOLUTE_PATH data_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_data)
file(RELATIVE_PATH data_from_bin ${full_bin} ${full_data})
set_source_files_properties(formats/files/shipped.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "ADJUTANT_DATA_FROM_BIN=\"${data_from_bin}\";ADJUTANT_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
adjutant_layer(print SEES text system model engine formats session LIBRARIES PkgConfig::md4c PkgConfig::qrencode)
target_link_libraries(adjutant_print PUBLIC PkgConfig::pango)

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
adjutant_layer(web SEES text system model engine formats session print
                   LIBRARIES Boost::headers PkgConfig::sodium Threads::Threads ZLIB::ZLIB)
file(GLOB page CONFIGURE_DEPENDS web/page/*)
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/web/page -DOUTPUT=page_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/web/embed.cmake
  DEPENDS ${page} web/embed.cmake
  COMMENT "Embedding the players' page"
  VERBATIM)
target_sources(adjutant_web PRIVATE page_files.cpp)

if(ADJUTANT_TERMINAL)
  find_package(CLI11 REQUIRED)
  adjutant_layer(cli SEES text system model engine formats session print web)
  if(WIN32)
    target_sources(adjutant_system PRIVATE system/terminal_windows.cpp)
  else()
    pkg_check_modules(editline REQUIRED IMPORTED_TARGET libedit)
    target_sources(adjutant_system PRIVATE system/terminal_posix.cpp)
    target_link_libraries(adjutant_system PRIVATE PkgConfig::editline)
  endif()

  add_executable(adjutant cli/main.cpp)
  target_compile_definitions(adjutant PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(adjutant PRIVATE adjutant_cli CLI11::CLI11)
  adjutant_resources(adjutant "Adjutant in a console")
  install(TARGETS adjutant)
endif()

if(ADJUTANT_TERMINAL AND NOT WIN32)
  # Scripts may call the program by its other name.
  set(other_name ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/adjutant-players)
  add_custom_command(TARGET adjutant POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink adjutant ${other_name}
                     BYPRODUCTS ${other_name})
  add_custom_target(adjutant-players DEPENDS adjutant)
  install(FILES ${other_name} TYPE BIN)
endif()

if(ADJUTANT_WINDOW)
  find_package(wxWidgets 3.2 REQUIRED COMPONENTS html core base)
  if(__WXGTK__ IN_LIST wxWidgets_DEFINITIONS)
    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0)
    set(printing WITHOUT printer_wx LIBRARIES PkgConfig::gtk)
  else()
    set(printing WITHOUT printer_gtk)
  endif()
  pkg_check_modules(markdown REQUIRED IMPORTED_TARGET md4c-html)
  adjutant_layer(gui SEES text system model engine games formats session editor print web
    FOLDERS common battle players editor
    LIBRARIES PkgConfig::markdown Boost::headers ${printing})
  target_include_directories(adjutant_gui SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
  target_compile_definitions(adjutant_gui PUBLIC ${wxWidgets_DEFINITIONS} PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(adjutant_gui PUBLIC ${wxWidgets_LIBRARIES})
  target_precompile_headers(adjutant_gui PRIVATE <filesystem> <wx/wx.h> <wx/html/htmlwin.h>)

  add_executable(adjutant-gui WIN32 gui/main.cpp)
  target_link_libraries(adjutant-gui PRIVATE adjutant_gui)
  adjutant_resources(adjutant-gui Adjutant)
  install(TARGETS adjutant-gui)
endif()
