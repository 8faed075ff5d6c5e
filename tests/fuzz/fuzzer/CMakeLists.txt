add_executable(adjutant-fuzzer fuzzer.cpp ../targets.cpp ../../support/scratch.cpp)
target_include_directories(adjutant-fuzzer PRIVATE ../..)
target_link_libraries(adjutant-fuzzer PRIVATE adjutant_session adjutant_editor sodium zip)
target_link_options(adjutant-fuzzer PRIVATE -fsanitize=fuzzer)
