# Writes OUTPUT, which defines page_file() for the files in FOLDER.
cmake_minimum_required(VERSION 3.25)
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(source "#include \"web/page_files.h\"\nstd::string_view adjutant::web::page_file(std::string_view name) {\n")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND source "  if (name == \"${name}\") {\n    static const char bytes[] = {${bytes}};\n"
                       "    return {bytes, sizeof bytes};\n  }\n")
endforeach()
file(WRITE ${OUTPUT} "${source}  return {};\n}\n")
