cmake_minimum_required(VERSION 3.14)
project(repro CXX)

# The set_env.sh of CANN sets ASCEND_HOME_PATH, and so does that of acl-shim.
set(toolkit "$ENV{ASCEND_HOME_PATH}" /usr/local/Ascend/ascend-toolkit/latest)
find_path(ACL_INCLUDE acl/acl.h HINTS ${toolkit} PATH_SUFFIXES include)

add_executable(repro main.cpp)
target_compile_features(repro PRIVATE cxx_std_17)
target_include_directories(repro PRIVATE "${ACL_INCLUDE}" "${ACL_INCLUDE}/aclnn")
foreach(name ascendcl nnopbase opapi)
  find_library(ACL_${name} ${name} HINTS ${toolkit} PATH_SUFFIXES lib64)
  target_link_libraries(repro PRIVATE "${ACL_${name}}")
endforeach()
