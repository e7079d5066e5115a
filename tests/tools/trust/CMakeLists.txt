# For scripts/trust.sh, which needs PyTorch.
add_library(trust_stand_in MODULE stand_in.cpp)
target_link_libraries(trust_stand_in PRIVATE acl_shim_headers ${CMAKE_DL_LIBS})
acl_shim_warnings(trust_stand_in)
