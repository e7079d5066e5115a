file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(video_tests ${sources})
target_compile_definitions(video_tests PRIVATE STREAMS="${CMAKE_CURRENT_SOURCE_DIR}/streams/")
target_link_libraries(video_tests PRIVATE acl_test_support acl_shim::acl_dvpp GTest::gtest_main)
acl_shim_warnings(video_tests)

acl_shim_add_device_test(NAME video COMMAND video_tests --gtest_brief=1 --gtest_filter=-*Slow*)
# These wait for the library's patience to end.
acl_shim_add_device_test(NAME video_patience DEVICES cpu COMMAND video_tests --gtest_filter=*Slow*)
set_property(TEST video_patience.cpu APPEND PROPERTY LABELS slow)

# A sanitizer is itself an allocator, and must be the first library.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  foreach(part ffmpeg x264 allocator)
    add_library(other_${part} MODULE other_ffmpeg.c)
    target_compile_definitions(other_${part} PRIVATE OTHER_${part})
    set_target_properties(other_${part} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endforeach()
  add_test(NAME video_module COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/module_test.sh"
    "$<TARGET_FILE:video_tests>" "$<TARGET_FILE:acl_shim_video>")
endif()
