# acl_shim_warnings(TARGET): the project's warnings, for host code and .cu files alike.
function(acl_shim_warnings target)
  set(host -Wall -Wextra -Wshadow -Wnon-virtual-dtor)
  set(cuda -Xcompiler=-Wall,-Wextra)
  if(ACL_SHIM_WERROR)
    list(APPEND host -Werror)
    list(APPEND cuda -Werror=all-warnings)
  endif()
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${host}>"
    "$<$<COMPILE_LANGUAGE:CUDA>:${cuda}>")
endfunction()
