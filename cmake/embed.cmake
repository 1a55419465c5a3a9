# triwizard_embed(TARGET FUNCTION files...) compiles the files into TARGET and defines
#   std::string_view triwizard::FUNCTION(std::string_view file_name);
# which gives a file's bytes, or nothing for an unknown name. Declare it in a header.

if(CMAKE_SCRIPT_MODE_FILE)
  set(code "#include <string_view>\nnamespace triwizard {\n")
  string(APPEND code "std::string_view ${FUNCTION}(std::string_view name) {\n")
  foreach(path IN LISTS FILES)
    get_filename_component(name ${path} NAME)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND code "  if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
  endforeach()
  file(WRITE ${OUTPUT} "${code}  return {};\n}\n}\n")
  return()
endif()

function(triwizard_embed target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DFILES=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
