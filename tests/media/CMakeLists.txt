file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(acl_tests PRIVATE ${sources})
target_link_libraries(acl_tests PRIVATE acl_shim::acl_dvpp)

if(TARGET acl_shim_codecs)
  add_subdirectory(codecs)
endif()

# Python cannot load libraries that have a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(opencv_test "${PROJECT_SOURCE_DIR}/tests/atc/python.sh" onnx
    "${CMAKE_CURRENT_SOURCE_DIR}/vpc_opencv_test.py")
  set(paths
    "PYTHONPATH=${PROJECT_BINARY_DIR}/python/site-packages:${PROJECT_SOURCE_DIR}/benchmarks")
  acl_shim_add_device_test(NAME vpc_opencv COMMAND ${opencv_test}
    DEVICES cpu gpusim ENVIRONMENT "${paths}" TIMEOUT 900)
  acl_shim_add_device_test(NAME vpc_opencv_large COMMAND ${opencv_test} --large
    DEVICES cpu ENVIRONMENT "${paths}" TIMEOUT 900)
  set_property(TEST vpc_opencv_large.cpu APPEND PROPERTY LABELS slow)
  foreach(test vpc_opencv.cpu vpc_opencv.gpusim vpc_opencv_large.cpu)
    if(TEST ${test} AND NOT ACL_SHIM_REQUIRE_COMMAND)
      set_property(TEST ${test} PROPERTY SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endif()
if(TARGET acl_shim_video)
  add_subdirectory(video)
endif()
