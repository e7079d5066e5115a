target_sources(acl_shim_objects PRIVATE
  binary.cpp
  elementwise.cpp
  overlap.cpp
  promotion.cpp
  select.cpp
)
