target_sources(acl_shim_objects PRIVATE
)
