# Compiles a target's C++ sources from one directory as one file, which parses shared headers once.
# So names in those sources must differ, even in unnamed namespaces. A source with options of its
# own, or with SKIP_UNITY_BUILD_INCLUSION, stays apart. A target with ACL_SHIM_ONE_UNIT joins
# all its directories.
function(acl_shim_unite_target target)
  # An Ascend C source is compiled alone, with its own GPU code.
  get_target_property(unites ${target} UNITY_BUILD)
  if(unites STREQUAL "OFF")
    return()
  endif()
  get_target_property(is_one_unit ${target} ACL_SHIM_ONE_UNIT)
  get_target_property(base ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(groups "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}")
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(RELATIVE_PATH directory BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    # A family's generated planners join its hand-written ones.
    string(REGEX REPLACE "^generated/ops/" "acl_shim/ops/" directory "${directory}")
    string(MAKE_C_IDENTIFIER "${directory}" group)
    get_property(given SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP)
    if(is_one_unit)
      set(group ${target})
    elseif(given)
      set(group ${given})
    endif()
    list(APPEND groups ${group})
    list(APPEND members_of_${group} "${source}")
  endforeach()
  list(REMOVE_DUPLICATES groups)
  foreach(group IN LISTS groups)
    list(LENGTH members_of_${group} count)
    if(count GREATER 1)
      set_source_files_properties(${members_of_${group}} TARGET_DIRECTORY ${target}
        PROPERTIES UNITY_GROUP ${group})
      set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
      # GCC takes an included source for a header, where an unnamed namespace would be a mistake.
      target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
    endif()
  endforeach()
endfunction()

# Does that for every target in the directory and below it.
function(acl_shim_unite_directory directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    acl_shim_unite_target(${target})
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    acl_shim_unite_directory("${child}")
  endforeach()
endfunction()
