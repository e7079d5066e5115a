# acl_shim_warnings(TARGET): the project's warnings, for host code and .cu files alike.
function(acl_shim_warnings target)
  set(host -Wall -Wextra -Wshadow -Wnon-virtual-dtor)
  # C callers may pass any integer as an enumeration, and the checks for that must stay.
  list(APPEND host -fno-strict-enums)
  set(cuda -Xcompiler=-Wall,-Wextra)
  if(ACL_SHIM_WERROR)
    list(APPEND host -Werror)
    list(APPEND cuda -Werror=all-warnings)
  endif()
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${host}>"
    "$<$<COMPILE_LANGUAGE:CUDA>:${cuda}>")
endfunction()
